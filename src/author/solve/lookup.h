/* lookup.h: a table from hashes to indices. Two things with one 64-bit hash count as the same, which at worst costs the
 * search a state. */
#pragma once

#include "base/memory.h"

#include <stdint.h>

typedef struct {
    uint64_t key; /* 0 in an empty row */
    int32_t index;
} lookup_row;

/* Start one as `(lookup){.memory = memory}`. */
typedef struct {
    const allocator *memory;
    lookup_row *rows;
    size_t count, capacity;
} lookup;

/* NONE if it is not there. */
int32_t lookup_get(const lookup *table, uint64_t key);
/* Adds or replaces. False if memory ran out. */
bool lookup_set(lookup *table, uint64_t key, int32_t index);
/* Leaves it empty and usable. */
void lookup_free(lookup *table);
