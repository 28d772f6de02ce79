#include "author/solve/depot.h"

#include "base/hash.h"
#include "sim/snapshot.h"

#include <string.h>
#include <zstd.h>

enum { SHELVES = 1 << 17, SPEED_OVER_SIZE = -3 };

typedef struct {
    uint64_t serial; /* of the leg; 0 on an empty shelf */
    int32_t ticks;
    size_t size;
    void *packed;
} shelf;

struct depot {
    const allocator *memory;
    world *w;
    void *start;
    shelf *shelves; /* a waypoint has one that it may be on */
    size_t bytes, budget, next_to_clear;
    ZSTD_CCtx *packer;
    ZSTD_DCtx *unpacker;
    uint8_t *plain, *packed; /* `plain` fits every snapshot taken so far */
    size_t plain_capacity, packed_capacity;
    waypoint *path;
    size_t path_capacity;
};

depot *depot_create(const allocator *memory, world *w, size_t budget) {
    depot *d = mem_alloc(memory, 1, sizeof *d);
    if (!d)
        return NULL;
    *d = (depot){.memory = memory,
                 .w = w,
                 .start = mem_alloc(memory, snapshot_size(w), 1),
                 .shelves = mem_alloc(memory, SHELVES, sizeof *d->shelves),
                 .budget = budget,
                 .packer = ZSTD_createCCtx(),
                 .unpacker = ZSTD_createDCtx()};
    if (!d->start || !d->shelves || !d->packer || !d->unpacker) {
        depot_destroy(d);
        return NULL;
    }
    snapshot_take(w, d->start);
    return d;
}

static void clear_shelf(depot *d, shelf *s) {
    if (!s->packed)
        return;
    d->bytes -= s->size;
    mem_free(d->memory, s->packed);
    *s = (shelf){0};
}

void depot_destroy(depot *d) {
    if (!d)
        return;
    for (size_t i = 0; d->shelves && i < SHELVES; i++)
        clear_shelf(d, &d->shelves[i]);
    ZSTD_freeCCtx(d->packer);
    ZSTD_freeDCtx(d->unpacker);
    void *blocks[] = {d->start, d->shelves, d->plain, d->packed, d->path};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        mem_free(d->memory, blocks[i]);
    mem_free(d->memory, d);
}

static shelf *shelf_for(const depot *d, waypoint at) {
    return &d->shelves[hash_number(at.on->serial << 16, at.ticks) % SHELVES];
}

static bool is_kept(const depot *d, waypoint at) {
    const shelf *s = shelf_for(d, at);
    return s->serial == at.on->serial && s->ticks == at.ticks;
}

static bool keep(depot *d, waypoint at) {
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
    shelf *s = shelf_for(d, at);
    clear_shelf(d, s);
    while (d->bytes + size > d->budget)
        clear_shelf(d, &d->shelves[d->next_to_clear++ % SHELVES]);
    void *packed = mem_resize(d->memory, NULL, size, 1);
    if (!packed)
        return false;
    *s = (shelf){at.on->serial, at.ticks, size, memcpy(packed, d->packed, size)};
    d->bytes += size;
    return true;
}

static bool restore(depot *d, waypoint at) {
    const shelf *s = at.on ? shelf_for(d, at) : NULL;
    if (s && ZSTD_isError(ZSTD_decompressDCtx(d->unpacker, d->plain, d->plain_capacity, s->packed, s->size)))
        return false;
    snapshot_restore(d->w, s ? d->plain : d->start);
    return true;
}

bool depot_go(depot *d, waypoint to) {
    size_t steps = 0;
    for (; to.on && !is_kept(d, to); to = to.on->from) {
        if (!MEM_RESERVE(d->memory, d->path, d->path_capacity, steps + 1))
            return false;
        d->path[steps++] = to;
    }
    if (!restore(d, to))
        return false;
    while (steps-- > 0) {
        waypoint next = d->path[steps];
        for (int32_t i = 0; i < next.ticks; i++)
            if (!world_step(d->w, next.on->buttons[i]))
                return false;
        /* On a long way back, ever fewer are kept: the last, and those 1, 2, 4 ... legs before it. */
        if ((steps & (steps - 1)) == 0 && !keep(d, next))
            return false;
    }
    return true;
}
