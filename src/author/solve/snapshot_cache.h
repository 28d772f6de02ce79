/* snapshot_cache.h: takes one world to any input prefix, by way of the nearest snapshot that it still has.
 *
 * Snapshots are only a cache. They are compressed, and dropped to keep within a budget. */
#pragma once

#include "author/solve/input_tree.h"
#include "sim/world.h"

#include <zstd.h>

typedef struct {
    const allocator *memory;
    world *w;
    void *start;
    struct bucket *buckets; /* an input prefix has one that it may be in */
    size_t bytes, budget, next_to_clear;
    ZSTD_CCtx *packer;
    ZSTD_DCtx *unpacker;
    uint8_t *plain; /* it fits every snapshot taken so far */
    size_t plain_capacity;
    input_prefix *path;
    size_t path_capacity;
} snapshot_cache;

/* `w` is at tick 0. False if memory ran out. Free it either way, and before `pool`. */
bool snapshot_cache_init(snapshot_cache *cache, arena *pool, world *w, size_t budget);
void snapshot_cache_free(snapshot_cache *cache);

/* False if memory ran out, or a hook failed where it had not before. */
bool snapshot_cache_seek(snapshot_cache *cache, input_prefix to);
