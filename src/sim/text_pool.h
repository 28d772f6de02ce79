/* text_pool.h: one copy of each string that a world's state points to. Nothing is taken out until the pool is freed. */
#pragma once

#include "base/memory.h"

/* Start one as `(text_pool){.store = {.memory = memory}}`. */
typedef struct text_pool {
    arena store;
    const char **table; /* open addressing; at most half full */
    size_t capacity, count, bytes;
    bool was_full; /* why the latest text was refused, if it was */
} text_pool;

/* NULL past MAX_WORLD_TEXT, or if memory ran out. */
const char *text_pool_keep(text_pool *pool, const char *text);
void text_pool_free(text_pool *pool);
