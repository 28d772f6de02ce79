/* snapshot_cache.h: takes one world to any input prefix, by way of the nearest snapshot that it still has.
 *
 * Snapshots are only a cache. They are compressed, and dropped to keep within a budget. */
#pragma once

#include "author/solve/input_tree.h"
#include "sim/world.h"

typedef struct snapshot_cache snapshot_cache;

/* `w` is at tick 0. NULL if memory ran out. */
snapshot_cache *snapshot_cache_create(const allocator *memory, world *w, size_t budget);
void snapshot_cache_destroy(snapshot_cache *d);

/* False if memory ran out, or a hook failed where it had not before. */
bool snapshot_cache_seek(snapshot_cache *d, input_prefix to);
