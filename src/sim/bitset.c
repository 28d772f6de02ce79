#include "sim/bitset.h"

int32_t bitset_first_after_word(const bitset *set, int32_t word) {
    int32_t group = word >> 6;
    uint64_t rest = set->summary[group] & ~UINT64_C(1) << (word & 63);
    while (!rest) {
        if (++group == set->summary_count)
            return -1;
        rest = set->summary[group];
    }
    int32_t next = group * 64 + bitset_lowest_bit(rest);
    return next * 64 + bitset_lowest_bit(set->bits[next]);
}
