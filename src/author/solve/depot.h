/* depot.h: takes one world to any waypoint, by way of the nearest snapshot that it still has.
 *
 * Snapshots are only a cache. They are compressed, and dropped to keep within a budget. */
#pragma once

#include "author/solve/trail.h"
#include "sim/world.h"

typedef struct depot depot;

/* `w` is at tick 0. NULL if memory ran out. */
depot *depot_create(const allocator *memory, world *w, size_t budget);
void depot_destroy(depot *d);

/* False if memory ran out, or a hook failed where it had not before. */
bool depot_go(depot *d, waypoint to);
