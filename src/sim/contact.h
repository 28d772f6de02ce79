/* contact.h: which tile or block is where. These are questions only, for scripts and stock behaviours. */
#pragma once

#include "sim/surface.h"

/* Exact. Tiles with open sides, blocks and the map's walls count, and platforms do not. */
bool contact_solid_at(const terrain *t, fixed x, fixed y);

/* What stops the box on the side of one HIT_ bit, and of several things the nearest to its centre. A carrier and the
 * map's walls are neither tile nor block. */
contact contact_on(const probe *p, unsigned hit);
/* The same for what a `react` or an `impact` is about. Of a body's hits a landing comes first, and then a ceiling. */
contact contact_of_event(const world *w, const actor *self, const hook_event *event);

/* The first y from `highest` down to `lowest` at which a wall right beside the box has its top, or NO_FLOOR. */
fixed contact_ledge(const probe *p, int32_t side, fixed highest, fixed lowest);

/* How far the ground under a standing actor carries it in a tick. */
fixed contact_conveyor(const terrain *t, const actor *a);
