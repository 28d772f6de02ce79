/* The hero on its feet: walking, looking, and the presses that start other moves. */
#include "stock/hero/hero.h"

#include "sim/camera.h"

/* The look settings are given for a view of this height. */
enum { LOOK_VIEW_HEIGHT = 200 };

static void walk(const hero *h, bool on_ice) {
    probe p = hero_probe(h);
    fixed speed = h->set[WALK_SPEED] +
                  scale(h->set[SLOPE_SPEED], clamp(surface_descent(&p, h->across), -FIXED_ONE, FIXED_ONE), FIXED_ONE);
    if (on_ice)
        hero_skate(h, h->across * max_of(speed, 0));
    else
        actor_nudge(h->w, h->self, h->across * max_of(speed, 0), 0);
    hero_go(h, hero_can(h, TO_WALK) ? TO_WALK : TO_STAND);
}

static void look(const hero *h, hero_setting action, hero_setting feet_y) {
    /* The press came a tick before the action began. */
    if (hero_is(h, action) && h->self->action_age >= h->set[LOOK_TICKS]) {
        fixed y = scale(h->set[feet_y], h->w->defs->view_height, PX(LOOK_VIEW_HEIGHT));
        camera_look(h->w, y / FIXED_ONE * FIXED_ONE, h->set[LOOK_SPEED]);
    }
    hero_go(h, hero_can(h, action) ? action : TO_STAND);
}

static void drop_through(const hero *h) {
    if (!hero_can_sink(h, h->self->x))
        return;
    hero_hold_still(h);
    h->self->clip = CLIP_NO_PLATFORMS; /* until the action changes, which is at this tick's end */
    actor_nudge(h->w, h->self, 0, h->set[DROP]);
    hero_set_state(h, FOOTING_UNTIL, 0);
    actor_set_action(h->w, h->self, h->set[TO_FALL] >= 0 ? h->set[TO_FALL] : actor_action_index(h->self));
}

static bool try_leap(const hero *h) {
    if (hero_wants(h, BUTTON_POGO) && hero_can(h, TO_POGO)) {
        hero_start_pogo(h);
        return true;
    }
    if (!hero_wants(h, BUTTON_JUMP) || !hero_can(h, TO_JUMP))
        return false;
    hero_start_jump(h, h->self->jump_velocity, h->set[JUMP_RUN], h->set[JUMP_BOOST]);
    return true;
}

static void crouch(const hero *h) {
    look(h, TO_LOOK_DOWN, LOOK_DOWN_Y);
    if (hero_wants(h, BUTTON_JUMP)) {
        hero_spend(h, BUTTON_JUMP);
        drop_through(h);
    }
}

void hero_ground(const hero *h) {
    actor *self = h->self;
    if (!hero_stands(h)) {
        hero_air(h);
        return;
    }
    bool on_ice = hero_find_footing(h);
    hero_set_state(h, BOOST, 0);
    hero_set_state(h, FOOTING_UNTIL, h->w->now.tick + h->set[LATE_JUMP]);
    bool crouches = h->down > 0 && h->across == 0 && !hero_wants(h, BUTTON_FIRE) && !hero_wants(h, BUTTON_POGO);
    if (hero_is(h, TO_LOOK_DOWN) && !crouches && hero_can(h, TO_STAND_UP)) {
        hero_go(h, TO_STAND_UP);
        return;
    }
    actor_set_x_state(self, h->across);
    if (hero_try_shoot(h, TO_SHOOT, TO_SHOOT_UP, TO_SHOOT) || (!crouches && try_leap(h)) || hero_try_use(h) ||
        hero_try_pole(h))
        return;
    if (on_ice && h->across == 0)
        hero_skate(h, 0);
    if (h->across != 0)
        walk(h, on_ice);
    else if (crouches)
        crouch(h);
    else if (h->down < 0)
        look(h, TO_LOOK_UP, LOOK_UP_Y);
    else
        hero_go(h, TO_STAND);
}
