/* The hero's shooting. */
#include "stock/hero/hero.h"

bool hero_try_shoot(const hero *h, hero_setting forward, hero_setting upward, hero_setting downward) {
    if (!hero_wants(h, BUTTON_FIRE) || !hero_can(h, forward))
        return false;
    hero_setting action = h->down < 0 ? upward : h->down > 0 ? downward : forward;
    hero_spend(h, BUTTON_FIRE);
    hero_set_state(h, BOOST, 0);
    if (h->across != 0)
        actor_face(h->self, h->across);
    actor_set_x_state(h->self, 0);
    hero_go(h, hero_can(h, action) ? action : forward);
    return true;
}

static void fire(const hero *h) {
    actor *self = h->self;
    value *ammo = h->set[AMMO] == NONE ? NULL : &h->w->vars[h->set[AMMO]];
    if (ammo && value_to_count(*ammo) <= 0) {
        hero_sound(h, EMPTY_SOUND);
        return;
    }
    bool up = hero_is(h, TO_SHOOT_UP) || hero_is(h, TO_AIR_SHOOT_UP) || hero_is(h, TO_POLE_SHOOT_UP);
    bool down = hero_is(h, TO_AIR_SHOOT_DOWN) || hero_is(h, TO_POLE_SHOOT_DOWN);
    self->aim = down ? DEGREES(180) : 0;
    self->aim_set = up || down;
    if (weapon_fire(h->w, self, actor_aim(self)) && ammo)
        *ammo = value_integer(value_to_count(*ammo) - 1);
    self->aim_set = false;
}

void hero_shoot(const hero *h) {
    /* The tick of the press was the move's first, so the action's age is the count of ticks since. */
    int32_t since = h->self->action_age, last = h->set[SHOOT_TICKS] - 1;
    if (hero_stands(h) && hero_find_footing(h))
        hero_skate(h, 0);
    if (since == min_of(h->set[SHOT_DELAY], last))
        fire(h);
    if (hero_is(h, TO_POLE_SHOOT) || hero_is(h, TO_POLE_SHOOT_UP) || hero_is(h, TO_POLE_SHOOT_DOWN))
        hero_keep_hold(h, since >= last);
    else if (since >= last)
        hero_go(h, hero_stands(h) || !hero_can(h, TO_FALL) ? TO_STAND : TO_FALL);
}
