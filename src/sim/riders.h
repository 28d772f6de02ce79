/* riders.h: carriers, and those who stand on them.
 *
 * A rider makes up whatever its carrier has moved since it last did so: before its own turn, and again after each phase
 * in which hooks may move a carrier. So it never ends a tick behind, awake or asleep. */
#pragma once

#include "sim/surface.h"
#include "sim/world.h"

static inline fixed carrier_top(const actor *carrier) {
    return carrier->y - carrier->height;
}

/* The highest carrier that takes hold of feet which have come from `from_y` to where the probe is, or NULL. */
actor *riders_find_carrier(world *w, const actor *a, const probe *p, fixed from_y);
/* To be called when a carrier has moved. */
void riders_note_rise(world *w, const actor *carrier);
/* Leaves its riders behind. */
void riders_drop(world *w, const actor *carrier);

/* Takes a rider along with its carrier, before its own move. Returns whether the carrier had moved. */
bool riders_carry(world *w, actor *a);
/* The same outside its turn, which also lets a rising carrier pick it up. */
void riders_catch_up(world *w, actor *a);

/* Lists in `w->contacts` the carriers that ride or could, each after any that it could be standing on. Returns how
 * many. */
int32_t riders_list_stacked(world *w);
/* Every rider catches up. */
void riders_step(world *w);
