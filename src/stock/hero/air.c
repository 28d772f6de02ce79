/* The hero off the ground: jumping, falling and the pogo stick, and what it does on meeting things. */
#include "stock/hero/hero.h"

/* In BOOST: the stick left the ground on the last tick, and its speed is still to be chosen. */
enum { BOOST_STARTING = -1 };

static bool jump_is_held(const hero *h) {
    return h->player->held & BUTTON_JUMP;
}

static void steer(const hero *h, hero_setting gain, hero_setting most) {
    if (h->across != 0)
        h->self->vx = clamp(h->self->vx + h->across * h->set[gain], -h->set[most], h->set[most]);
}

static void fly_on_foot(const hero *h, bool boosting) {
    int32_t boost = hero_state(h, BOOST);
    boosting = boosting && boost > 0;
    hero_set_state(h, BOOST, boosting ? boost - 1 : 0);
    if (boosting)
        actor_float(h->w, h->self);
    actor_set_x_state(h->self, h->across);
    steer(h, AIR_STEER, AIR_SPEED);
    if (h->across == 0)
        h->self->vx = approach(h->self->vx, 0, h->set[AIR_DRAG]);
    hero_go(h, h->self->vy < 0 || !hero_can(h, TO_FALL) ? TO_JUMP : TO_FALL);
}

/* On ice it keeps the speed that it has. */
static void take_off(const hero *h, fixed run) {
    if (h->self->vx == 0 || !hero_is_on_ice(h))
        h->self->vx = h->across * run;
}

void hero_start_jump(const hero *h, fixed speed, fixed run, int32_t boost) {
    hero_spend(h, BUTTON_JUMP);
    h->self->vy = -speed;
    take_off(h, run);
    hero_set_state(h, BOOST, boost);
    hero_set_state(h, FOOTING_UNTIL, 0);
    hero_sound(h, JUMP_SOUND);
    fly_on_foot(h, true); /* a tap that came early has been let go by now, and still counts for this tick */
}

static void change_stick(const hero *h, hero_setting to) {
    hero_spend(h, BUTTON_POGO);
    hero_set_state(h, BOOST, 0);
    hero_set_state(h, FOOTING_UNTIL, 0);
    hero_go(h, to);
}

void hero_air(const hero *h) {
    if (hero_stands(h)) {
        hero_ground(h);
        return;
    }
    if (hero_try_shoot(h, TO_AIR_SHOOT, TO_AIR_SHOOT_UP, TO_AIR_SHOOT_DOWN) || hero_try_pole(h))
        return;
    if (hero_wants(h, BUTTON_JUMP) && h->self->vy >= 0 && h->w->now.tick <= hero_state(h, FOOTING_UNTIL))
        hero_start_jump(h, h->self->jump_velocity, h->set[JUMP_RUN], h->set[JUMP_BOOST]);
    else
        fly_on_foot(h, jump_is_held(h));
    if (hero_wants(h, BUTTON_POGO) && hero_can(h, TO_POGO))
        change_stick(h, TO_POGO);
}

static void steer_stick(const hero *h) {
    steer(h, POGO_STEER, POGO_SPEED);
    actor_set_x_state(h->self, sign_of(h->self->vx));
}

void hero_start_pogo(const hero *h) {
    hero_spend(h, BUTTON_JUMP);
    change_stick(h, TO_POGO);
    hero_set_state(h, BOOST, BOOST_STARTING);
    take_off(h, h->set[JUMP_RUN]);
    h->self->vy = -h->set[POGO_LEAP];
    actor_float(h->w, h->self);
    steer_stick(h);
    hero_sound(h, POGO_SOUND);
}

static void bounce(const hero *h) {
    h->self->vy = -h->set[POGO_BOUNCE];
    hero_set_state(h, BOOST, h->set[POGO_BOOST]);
    hero_sound(h, POGO_SOUND);
}

void hero_pogo(const hero *h) {
    hero_spend(h, BUTTON_JUMP); /* on the stick, it acts by being held */
    if (hero_stands(h))
        bounce(h);
    int32_t boost = hero_state(h, BOOST);
    if (boost == BOOST_STARTING) {
        h->self->vy = -h->set[jump_is_held(h) ? POGO_BOUNCE : POGO_START];
        boost = h->set[POGO_START_BOOST];
    }
    if (hero_try_shoot(h, TO_AIR_SHOOT, TO_AIR_SHOOT_UP, TO_AIR_SHOOT_DOWN))
        return;
    if (boost > 0 && (jump_is_held(h) || boost <= h->set[POGO_FREE_BOOST]))
        actor_float(h->w, h->self);
    hero_set_state(h, BOOST, max_of(boost - 1, 0));
    steer_stick(h);
    if (hero_wants(h, BUTTON_POGO))
        change_stick(h, hero_can(h, TO_FALL) ? TO_FALL : TO_JUMP);
}

static void land(const hero *h, bool on_foot) {
    stock_spawn(h->w, h->self, h->set[LAND_EFFECT], (point){0, 0});
    if (hero_is(h, TO_POGO)) {
        bounce(h);
        return;
    }
    if (!hero_is_on_ice(h))
        h->self->vx = 0;
    hero_sound(h, LAND_SOUND);
    if (on_foot)
        hero_go(h, TO_STAND);
}

void hero_react(const hero *h, unsigned hit) {
    actor *self = h->self;
    if (self->gravity == 0)
        return; /* it is holding on to something */
    bool on_foot = hero_is(h, TO_JUMP) || hero_is(h, TO_FALL);
    if (hit & HIT_CEILING) {
        hero_set_state(h, BOOST, 0);
        hero_sound(h, BUMP_SOUND);
    }
    if (hit & HIT_FLOOR) {
        land(h, on_foot);
    } else if (hit & HIT_EDGE && !self->grounded && (hero_is(h, TO_WALK) || hero_is(h, TO_STAND))) {
        if (!hero_left_ice(h))
            self->vx = self->dir * h->set[EDGE_SPEED];
        hero_go(h, TO_FALL);
    } else if (hit & (HIT_LEFT | HIT_RIGHT) && on_foot) {
        hero_meet_wall(h, hit & HIT_LEFT ? -1 : 1);
    }
}
