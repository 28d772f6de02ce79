/* bitset.h: a set of actor slots that is walked in table order, at a cost that follows its members, not the table. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Bit i of `summary` is set when `bits[i]` is not 0. The caller owns the words, which start as zeros. */
typedef struct {
    uint64_t *bits, *summary;
    int32_t summary_count;
} bitset;

static inline size_t bitset_words(int32_t capacity) {
    return ((size_t)capacity / 4096 + 1) * 65;
}

static inline bitset bitset_over(uint64_t *words, int32_t capacity) {
    int32_t summary_count = capacity / 4096 + 1;
    return (bitset){words + summary_count, words, summary_count};
}

static inline int32_t bitset_lowest_bit(uint64_t word) {
    return __builtin_ctzll(word);
}

static inline void bitset_put(const bitset *set, int32_t slot, bool member) {
    uint64_t *word = &set->bits[slot >> 6], *summary = &set->summary[slot >> 12];
    uint64_t bit = UINT64_C(1) << (slot & 63), summary_bit = UINT64_C(1) << (slot >> 6 & 63);
    *word = member ? *word | bit : *word & ~bit;
    *summary = *word ? *summary | summary_bit : *summary & ~summary_bit;
}

/* The lowest member in a word after `word`, or -1. */
int32_t bitset_first_after_word(const bitset *set, int32_t word);

/* The lowest member that is at least `slot`, or -1. `slot` is at most the capacity. */
static inline int32_t bitset_from(const bitset *set, int32_t slot) {
    uint64_t rest = set->bits[slot >> 6] >> (slot & 63);
    return rest ? slot + bitset_lowest_bit(rest) : bitset_first_after_word(set, slot >> 6);
}

/* The set may change inside the loop. */
#define BITSET_EACH(slot, set)                                                                                         \
    for (int32_t slot = bitset_from(set, 0); (slot) >= 0; (slot) = bitset_from(set, (slot) + 1))
