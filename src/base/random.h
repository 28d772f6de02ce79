/* random.h: SplitMix64. The whole state is one number, and any value of it is a good seed. */
#pragma once

#include "base/hash.h"

static inline uint64_t random_next(uint64_t *state) {
    *state += HASH_START;
    return hash_scramble(*state);
}

/* From `low` to `high`, both included. `low` is no greater than `high`. */
static inline int64_t random_between(uint64_t *state, int64_t low, int64_t high) {
    uint64_t span = (uint64_t)high - (uint64_t)low + 1, n = random_next(state);
    return (int64_t)((uint64_t)low + (span ? n % span : n));
}
