#include "map/memo.h"

#include "base/hash.h"

#include <string.h>

static struct memo_slot *slot_for(const memo *m, const char *key) {
    size_t at = (size_t)hash_text(HASH_START, key) & (m->capacity - 1);
    while (m->slots[at].key && strcmp(m->slots[at].key, key) != 0)
        at = (at + 1) & (m->capacity - 1);
    return &m->slots[at];
}

void *memo_find(const memo *m, const char *key) {
    return m->count ? slot_for(m, key)->value : NULL;
}

void *memo_entry(memo *m, arena *pool, const char *key, size_t size) {
    if (2 * m->count >= m->capacity) {
        memo grown = {.count = m->count, .capacity = m->capacity ? 2 * m->capacity : 16};
        grown.slots = arena_alloc(pool, grown.capacity, sizeof *grown.slots);
        if (!grown.slots)
            return NULL;
        for (size_t i = 0; i < m->capacity; i++)
            if (m->slots[i].key)
                *slot_for(&grown, m->slots[i].key) = m->slots[i];
        *m = grown;
    }
    struct memo_slot *slot = slot_for(m, key);
    if (!slot->key) {
        slot->key = arena_copy_text(pool, key);
        m->count++;
    }
    if (slot->key && !slot->value)
        slot->value = arena_alloc(pool, 1, size);
    return slot->value;
}
