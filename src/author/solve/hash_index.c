#include "author/solve/hash_index.h"

#include "sim/definitions.h"

enum { FIRST_CAPACITY = 8 };

/* The row that has the key, or the empty one where it would go. Keys come with their lowest bit set, so none is 0. */
static hash_index_row *row_for(const hash_index *table, uint64_t key) {
    size_t mask = table->capacity - 1, at = (size_t)(key >> 1) & mask;
    while (table->rows[at].key != 0 && table->rows[at].key != key)
        at = (at + 1) & mask;
    return &table->rows[at];
}

int32_t hash_index_get(const hash_index *table, uint64_t key) {
    const hash_index_row *row = table->count > 0 ? row_for(table, key | 1) : NULL;
    return row && row->key != 0 ? row->index : NONE;
}

static bool grow(hash_index *table) {
    hash_index larger = *table;
    larger.capacity = table->capacity > 0 ? 2 * table->capacity : FIRST_CAPACITY;
    larger.rows = mem_alloc(table->memory, larger.capacity, sizeof *larger.rows);
    if (!larger.rows)
        return false;
    for (size_t i = 0; i < table->capacity; i++)
        if (table->rows[i].key != 0)
            *row_for(&larger, table->rows[i].key) = table->rows[i];
    mem_free(table->memory, table->rows);
    *table = larger;
    return true;
}

bool hash_index_set(hash_index *table, uint64_t key, int32_t index) {
    if (2 * table->count >= table->capacity && !grow(table))
        return false;
    hash_index_row *row = row_for(table, key | 1);
    table->count += row->key == 0;
    *row = (hash_index_row){key | 1, index};
    return true;
}

void hash_index_free(hash_index *table) {
    mem_free(table->memory, table->rows);
    *table = (hash_index){.memory = table->memory};
}
