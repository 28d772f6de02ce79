#include "sim/text_pool.h"

#include "base/hash.h"
#include "sim/limits.h"

#include <string.h>

enum { FIRST_CAPACITY = 16, OVERHEAD_BYTES = 32 };

static const char **place_of(const char **table, size_t capacity, const char *text) {
    size_t at = (size_t)hash_text(HASH_START, text) & (capacity - 1);
    while (table[at] && strcmp(table[at], text) != 0)
        at = (at + 1) & (capacity - 1);
    return &table[at];
}

static bool grow(text_pool *pool) {
    size_t capacity = pool->capacity ? 2 * pool->capacity : FIRST_CAPACITY;
    const char **table = mem_alloc(pool->store.memory, capacity, sizeof *table);
    if (!table)
        return false;
    for (size_t i = 0; i < pool->capacity; i++)
        if (pool->table[i])
            *place_of(table, capacity, pool->table[i]) = pool->table[i];
    mem_free(pool->store.memory, pool->table);
    pool->table = table;
    pool->capacity = capacity;
    return true;
}

const char *text_pool_keep(text_pool *pool, const char *text) {
    size_t cost = strlen(text) + OVERHEAD_BYTES;
    pool->was_full = pool->bytes + cost > MAX_WORLD_TEXT;
    if (2 * pool->count >= pool->capacity && !grow(pool))
        return NULL;
    const char **place = place_of(pool->table, pool->capacity, text);
    if (!*place && !pool->was_full) {
        *place = arena_copy_text(&pool->store, text);
        pool->count += *place != NULL;
        pool->bytes += cost;
    }
    return *place;
}

void text_pool_free(text_pool *pool) {
    mem_free(pool->store.memory, pool->table);
    arena_free(&pool->store);
}
