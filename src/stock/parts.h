/* parts.h: what the files of stock behaviours share: ways to write their tables, and a few helpers. */
#pragma once

#include "base/angle.h"
#include "stock/stock.h"

/* The rest of a stock_param after its name. */
#define SPEED(initial, about) PARAM_LENGTH, initial, -MAX_SPEED, MAX_SPEED, NULL, about
#define DISTANCE(initial, about) PARAM_LENGTH, initial, 0, MAX_BOX, NULL, about
#define OFFSET(initial, about) PARAM_LENGTH, initial, -MAX_BOX, MAX_BOX, NULL, about
#define TICKS(initial, about) PARAM_INTEGER, initial, 0, MAX_ACTION_TICKS, NULL, about
#define NUMBER(initial, low, high, about) PARAM_INTEGER, initial, low, high, NULL, about
#define YES_OR_NO(initial, about) PARAM_BOOLEAN, initial, 0, 1, NULL, about
#define NAME_OF(what, initial, about) PARAM_##what, 0, 0, 0, initial, about
#define STATE(initial, about) PARAM_STATE, initial, 0, 0, NULL, about
#define STATE_REF(about) PARAM_STATE_REF, 0, 0, 0, NULL, about

#define PARAMS(table) table, COUNT_OF(table)
#define NO_PARAMS NULL, 0

#define AS(type) (1U << HOOK_##type)
#define EACH_TICK (AS(TICK) | AS(THINK))

/* The head of a behaviour's `run`. Few need all four arguments. */
#define BEHAVIOUR(name)                                                                                                \
    static void name(MAY_BE_UNUSED world *w, MAY_BE_UNUSED actor *self, MAY_BE_UNUSED const hook *me,                  \
                     MAY_BE_UNUSED hook_event *event)

/* Each file's behaviours, ended by one with no name. */
extern const stock_behaviour stock_hero_moves[], stock_movers[], stock_effects[];

static inline int32_t stock_state(const world *w, const actor *a, int32_t var) {
    return value_to_count(actor_vars(w, a)[var]);
}

static inline void stock_set_state(const world *w, const actor *a, int32_t var, int32_t n) {
    actor_vars(w, a)[var] = value_integer(n);
}

/* -1, 0 or 1, as the two buttons are held. */
static inline int32_t stock_axis(const player_state *p, unsigned negative, unsigned positive) {
    return !!(p->held & positive) - !!(p->held & negative);
}

/* The hero, if it is undefeated and its centre is within `range` of the actor's. A range of 0 is any distance. */
const actor *stock_hero_near(const world *w, const actor *a, fixed range);
/* Spawns `kind`, unless that is NONE, facing as `parent` does and at an offset that is mirrored with it. */
actor *stock_spawn(world *w, const actor *parent, int32_t kind, point offset);
