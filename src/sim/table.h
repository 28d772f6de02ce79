/* table.h: the actor table's bookkeeping: who has which slot, and which sets each actor is in. */
#pragma once

#include "sim/world.h"

/* The lowest free slot, as an actor with its kind's defaults. One must be free. `object` may be NONE. */
actor *table_add(world *w, const kind_def *kind, int32_t object);
/* Gives an actor its kind's defaults and a new id, as when a shot goes back to its pool. */
void table_renew(world *w, actor *a);
void table_remove(world *w, actor *a);

/* At once, which is only for when no hook is running. table_file must follow. */
void table_enter_action(const world *w, actor *a, int32_t index);

/* Makes it the first hero, or if the level placed it and it is of that one's kind, the hero of a further player. */
void table_offer_hero(world *w, const actor *a);
/* Sets `disabled` as its object layer now stands, and returns whether that changed. A hero is never disabled. */
bool table_obey_layer(world *w, actor *a);

/* Brings the sets and the index up to date with the actor's state. */
void table_file(world *w, actor *a);

/* Asks for table_settle's attention. */
static inline void table_mark(world *w, const actor *a) {
    bitset_put(&w->sets[SET_PENDING], a->slot, true);
}

/* The end of a tick: chosen actions and kinds take over, the newborn join in, and the dead go. */
void table_settle(world *w);

/* Sorts slots by `w->ranks`, and equal ones by table order. */
void table_sort(const world *w, int32_t *slots, int32_t count);
