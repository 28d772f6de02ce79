/* hash_index.h: a table from hashes to indices. Two things with one 64-bit hash count as the same, which at worst costs
 * the search a state. */
#pragma once

#include "base/memory.h"

#include <stdint.h>

typedef struct {
    uint64_t key; /* 0 in an empty row */
    int32_t index;
} hash_index_row;

/* Start one as `(hash_index){.memory = memory}`. */
typedef struct {
    const allocator *memory;
    hash_index_row *rows;
    size_t count, capacity;
} hash_index;

/* NONE if it is not there. */
int32_t hash_index_get(const hash_index *table, uint64_t key);
/* Adds or replaces. False if memory ran out. */
bool hash_index_set(hash_index *table, uint64_t key, int32_t index);
/* Leaves it empty and usable. */
void hash_index_free(hash_index *table);
