/* hero.h: what the hero's moves share.
 *
 * A chosen action takes over only on the next tick, yet the hero moves on the tick of a press. So a move that starts
 * another makes that one's first tick itself, by calling it, and chooses its action for the ticks after. */
#pragma once

#include "sim/contact.h"
#include "stock/hero/settings.h"

typedef struct {
    world *w;
    actor *self;
    const player_state *player;
    const int32_t *set; /* by hero_setting */
    int32_t across;     /* the direction held: -1, 0 or 1 */
    int32_t down;       /* the same for up and down */
} hero;

static inline int32_t hero_state(const hero *h, hero_setting state) {
    return stock_state(h->w, h->self, h->set[state]);
}

static inline void hero_set_state(const hero *h, hero_setting state, int32_t n) {
    stock_set_state(h->w, h->self, h->set[state], n);
}

static inline value *hero_target(const hero *h) {
    return &actor_vars(h->w, h->self)[h->set[TARGET]];
}

static inline bool hero_can(const hero *h, hero_setting action) {
    return h->set[action] >= 0;
}

/* Whether it is in that action, or has chosen it. */
static inline bool hero_is(const hero *h, hero_setting action) {
    return hero_can(h, action) &&
           h->set[action] == (h->self->chosen != NONE ? h->self->chosen : actor_action_index(h->self));
}

static inline bool hero_stands(const hero *h) {
    return h->self->grounded && h->self->vy >= 0;
}

static inline probe hero_probe(const hero *h) {
    return probe_of(&h->w->terrain, h->self);
}

static inline void hero_sound(const hero *h, hero_setting sound) {
    world_sound(h->w, h->set[sound], h->self);
}

/* Chooses an action, unless it is in it already or has none such. */
void hero_go(const hero *h, hero_setting action);
/* Lets go of a ledge, a pole or a ladder. */
void hero_let_go(const hero *h);
/* Whether a press of the button is waiting to act. */
bool hero_wants(const hero *h, unsigned button);
void hero_spend(const hero *h, unsigned buttons);
/* Stops it where it is, for this tick, whatever its action's gravity. */
void hero_hold_still(const hero *h);

/* One tick of each move. */
void hero_ground(const hero *h);
void hero_air(const hero *h);
void hero_pogo(const hero *h);
void hero_hang(const hero *h);
void hero_pull_up(const hero *h);
void hero_pole(const hero *h); /* or a ladder, for which it calls the next */
void hero_ladder(const hero *h);
void hero_shoot(const hero *h);
void hero_approach(const hero *h);
void hero_react(const hero *h, unsigned hit);

/* In the air: catches the wall's ledge, if it is level with the hands. */
void hero_meet_wall(const hero *h, int32_t side);

/* Whether any pole runs through its box. */
bool hero_has_pole(const hero *h);
/* Whether what it holds is a ladder. */
bool hero_has_ladder(const hero *h);
/* The action for going up (-1) or down (1) a ladder, or for resting on it. */
hero_setting hero_ladder_action(const hero *h, int32_t way);
/* Moves to the middle of its column and holds on there, if it may. */
bool hero_take_hold(const hero *h);
/* Whether nothing firmer than a platform would be under its feet at `x`. */
bool hero_can_sink(const hero *h, fixed x);
/* The first floor, platforms included, within `depth` of the feet once they have moved by `dx`. */
fixed hero_floor_within(const hero *h, fixed dx, fixed depth);
void hero_step_off(const hero *h, fixed dx, fixed floor);
/* Onto the floor under the feet, or where what it holds leads through a hole, onto the rim. */
bool hero_try_step_off(const hero *h);

bool hero_is_on_ice(const hero *h);
/* Whether it began this tick on ice. */
bool hero_left_ice(const hero *h);
/* Begins a tick on the ground, and returns whether that is ice. If not, `vx` becomes 0. */
bool hero_find_footing(const hero *h);
/* On ice: brings `vx` toward `speed`. */
void hero_skate(const hero *h, fixed speed);

/* The first tick of each. Those that return a bool first see whether the buttons and the place call for it. */
void hero_start_jump(const hero *h, fixed speed, fixed run, int32_t boost);
void hero_start_pogo(const hero *h);
bool hero_try_pole(const hero *h); /* or else a ladder */
bool hero_try_ladder(const hero *h);
bool hero_try_use(const hero *h);
/* With `downward` the same as `forward`, it cannot shoot down. */
bool hero_try_shoot(const hero *h, hero_setting forward, hero_setting upward, hero_setting downward);
