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
void hero_pole(const hero *h); /* or a ladder */
void hero_shoot(const hero *h);
void hero_approach(const hero *h);
void hero_react(const hero *h, unsigned hit);

/* In the air: catches the wall's ledge, if it is level with the hands. */
void hero_meet_wall(const hero *h, int32_t side);

/* While it shoots from a pole or a ladder: lets go if that is gone, and otherwise with `rests` goes back to it. */
void hero_keep_hold(const hero *h, bool rests);
/* Whether nothing firmer than a platform would be under its feet at `x`. */
bool hero_can_sink(const hero *h, fixed x);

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
bool hero_try_use(const hero *h);
/* With `downward` the same as `forward`, it cannot shoot down. */
bool hero_try_shoot(const hero *h, hero_setting forward, hero_setting upward, hero_setting downward);
