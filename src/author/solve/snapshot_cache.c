#include "author/solve/snapshot_cache.h"

#include "base/hash.h"
#include "sim/snapshot.h"

#include <string.h>
#include <zstd.h>

enum { BUCKETS = 1 << 17, SPEED_OVER_SIZE = -3 };

typedef struct {
    uint64_t serial; /* of the segment; 0 on an empty bucket */
    int32_t ticks;
    size_t size;
    void *packed;
} bucket;

struct snapshot_cache {
    const allocator *memory;
    world *w;
    void *start;
    bucket *buckets; /* an input prefix has one that it may be on */
    size_t bytes, budget, next_to_clear;
    ZSTD_CCtx *packer;
    ZSTD_DCtx *unpacker;
    uint8_t *plain, *packed; /* `plain` fits every snapshot taken so far */
    size_t plain_capacity, packed_capacity;
    input_prefix *path;
    size_t path_capacity;
};

snapshot_cache *snapshot_cache_create(const allocator *memory, world *w, size_t budget) {
    snapshot_cache *d = mem_alloc(memory, 1, sizeof *d);
    if (!d)
        return NULL;
    *d = (snapshot_cache){.memory = memory,
                          .w = w,
                          .start = mem_alloc(memory, snapshot_size(w), 1),
                          .buckets = mem_alloc(memory, BUCKETS, sizeof *d->buckets),
                          .budget = budget,
                          .packer = ZSTD_createCCtx(),
                          .unpacker = ZSTD_createDCtx()};
    if (!d->start || !d->buckets || !d->packer || !d->unpacker) {
        snapshot_cache_destroy(d);
        return NULL;
    }
    snapshot_take(w, d->start);
    return d;
}

static void clear_bucket(snapshot_cache *d, bucket *s) {
    if (!s->packed)
        return;
    d->bytes -= s->size;
    mem_free(d->memory, s->packed);
    *s = (bucket){0};
}

void snapshot_cache_destroy(snapshot_cache *d) {
    if (!d)
        return;
    for (size_t i = 0; d->buckets && i < BUCKETS; i++)
        clear_bucket(d, &d->buckets[i]);
    ZSTD_freeCCtx(d->packer);
    ZSTD_freeDCtx(d->unpacker);
    void *blocks[] = {d->start, d->buckets, d->plain, d->packed, d->path};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        mem_free(d->memory, blocks[i]);
    mem_free(d->memory, d);
}

static bucket *bucket_for(const snapshot_cache *d, input_prefix at) {
    return &d->buckets[hash_number(at.on->serial << 16, at.ticks) % BUCKETS];
}

static bool is_kept(const snapshot_cache *d, input_prefix at) {
    const bucket *s = bucket_for(d, at);
    return s->serial == at.on->serial && s->ticks == at.ticks;
}

static bool keep(snapshot_cache *d, input_prefix at) {
    size_t size = snapshot_size(d->w);
    if (!MEM_RESERVE(d->memory, d->plain, d->plain_capacity, size) ||
        !MEM_RESERVE(d->memory, d->packed, d->packed_capacity, ZSTD_compressBound(size)))
        return false;
    snapshot_take(d->w, d->plain);
    size = ZSTD_compressCCtx(d->packer, d->packed, d->packed_capacity, d->plain, size, SPEED_OVER_SIZE);
    if (ZSTD_isError(size))
        return false;
    if (size > d->budget)
        return true;
    bucket *s = bucket_for(d, at);
    clear_bucket(d, s);
    while (d->bytes + size > d->budget)
        clear_bucket(d, &d->buckets[d->next_to_clear++ % BUCKETS]);
    void *packed = mem_resize(d->memory, NULL, size, 1);
    if (!packed)
        return false;
    *s = (bucket){at.on->serial, at.ticks, size, memcpy(packed, d->packed, size)};
    d->bytes += size;
    return true;
}

static bool restore(snapshot_cache *d, input_prefix at) {
    const bucket *s = at.on ? bucket_for(d, at) : NULL;
    if (s && ZSTD_isError(ZSTD_decompressDCtx(d->unpacker, d->plain, d->plain_capacity, s->packed, s->size)))
        return false;
    return snapshot_restore(d->w, s ? d->plain : d->start);
}

bool snapshot_cache_seek(snapshot_cache *d, input_prefix to) {
    size_t steps = 0;
    for (; to.on && !is_kept(d, to); to = to.on->from) {
        if (!MEM_RESERVE(d->memory, d->path, d->path_capacity, steps + 1))
            return false;
        d->path[steps++] = to;
    }
    if (!restore(d, to))
        return false;
    while (steps-- > 0) {
        input_prefix next = d->path[steps];
        for (int32_t i = 0; i < next.ticks; i++)
            if (!world_step(d->w, next.on->buttons[i]))
                return false;
        /* On a long way back, ever fewer are kept: the last, and those 1, 2, 4 ... segments before it. */
        if ((steps & (steps - 1)) == 0 && !keep(d, next))
            return false;
    }
    return true;
}
