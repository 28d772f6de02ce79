#include "author/solve/snapshot_cache.h"

#include "base/hash.h"
#include "sim/snapshot.h"

#include <string.h>

enum { BUCKETS = 1 << 17, SPEED_OVER_SIZE = -3 };

typedef struct bucket {
    uint64_t serial; /* of the segment; 0 on an empty bucket */
    int32_t ticks;
    size_t size;
    void *packed;
} bucket;

bool snapshot_cache_init(snapshot_cache *cache, arena *pool, world *w, size_t budget) {
    *cache = (snapshot_cache){.memory = pool->memory,
                              .w = w,
                              .start = arena_alloc(pool, snapshot_size(w), 1),
                              .buckets = arena_alloc(pool, BUCKETS, sizeof *cache->buckets),
                              .budget = budget,
                              .packer = ZSTD_createCCtx(),
                              .unpacker = ZSTD_createDCtx()};
    if (cache->start)
        snapshot_take(w, cache->start);
    return cache->start && cache->buckets && cache->packer && cache->unpacker;
}

static void clear_bucket(snapshot_cache *cache, bucket *s) {
    if (!s->packed)
        return;
    cache->bytes -= s->size;
    mem_free(cache->memory, s->packed);
    *s = (bucket){0};
}

void snapshot_cache_free(snapshot_cache *cache) {
    for (size_t i = 0; cache->buckets && i < BUCKETS; i++)
        clear_bucket(cache, &cache->buckets[i]);
    ZSTD_freeCCtx(cache->packer);
    ZSTD_freeDCtx(cache->unpacker);
    mem_free(cache->memory, cache->plain);
    mem_free(cache->memory, cache->path);
}

static bucket *bucket_for(const snapshot_cache *cache, input_prefix at) {
    return &cache->buckets[hash_number(at.on->serial << 16, at.ticks) % BUCKETS];
}

static bool is_kept(const snapshot_cache *cache, input_prefix at) {
    const bucket *s = bucket_for(cache, at);
    return s->serial == at.on->serial && s->ticks == at.ticks;
}

static bool keep(snapshot_cache *cache, input_prefix at) {
    size_t size = snapshot_size(cache->w), room = ZSTD_compressBound(size);
    if (!MEM_RESERVE(cache->memory, cache->plain, cache->plain_capacity, size + room))
        return false;
    uint8_t *scratch = cache->plain + size;
    snapshot_take(cache->w, cache->plain);
    size = ZSTD_compressCCtx(cache->packer, scratch, room, cache->plain, size, SPEED_OVER_SIZE);
    if (ZSTD_isError(size))
        return false;
    if (size > cache->budget)
        return true;
    bucket *s = bucket_for(cache, at);
    clear_bucket(cache, s);
    while (cache->bytes + size > cache->budget)
        clear_bucket(cache, &cache->buckets[cache->next_to_clear++ % BUCKETS]);
    void *packed = mem_resize(cache->memory, NULL, size, 1);
    if (!packed)
        return false;
    *s = (bucket){at.on->serial, at.ticks, size, memcpy(packed, scratch, size)};
    cache->bytes += size;
    return true;
}

static bool restore(snapshot_cache *cache, input_prefix at) {
    const bucket *s = at.on ? bucket_for(cache, at) : NULL;
    if (s &&
        ZSTD_isError(ZSTD_decompressDCtx(cache->unpacker, cache->plain, cache->plain_capacity, s->packed, s->size)))
        return false;
    return snapshot_restore(cache->w, s ? cache->plain : cache->start);
}

bool snapshot_cache_seek(snapshot_cache *cache, input_prefix to) {
    size_t steps = 0;
    for (; to.on && !is_kept(cache, to); to = to.on->from)
        if (!MEM_APPEND(cache->memory, cache->path, steps, cache->path_capacity, to))
            return false;
    if (!restore(cache, to))
        return false;
    while (steps-- > 0) {
        input_prefix next = cache->path[steps];
        for (int32_t i = 0; i < next.ticks; i++)
            if (!world_step(cache->w, next.on->buttons[i]))
                return false;
        /* On a long way back, ever fewer are kept: the last, and those 1, 2, 4 ... segments before it. */
        if ((steps & (steps - 1)) == 0 && !keep(cache, next))
            return false;
    }
    return true;
}
