/* memo.h: remembers what was made of each file, so that it is paid for once however often it is named. */
#pragma once

#include "base/memory.h"

/* Start one as all zero. */
typedef struct {
    struct memo_slot {
        const char *key; /* NULL in a free slot */
        void *value;
    } * slots;
    size_t count, capacity;
} memo;

/* The `size` bytes that are kept under `key`, which start as zeros and never move. NULL if memory ran out. */
void *memo_entry(memo *m, arena *pool, const char *key, size_t size);
/* NULL if nothing is kept under `key`. */
void *memo_find(const memo *m, const char *key);
