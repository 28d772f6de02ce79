/* hash.h: a 64-bit hash that is the same on every machine. Stored files depend on it, so it never changes. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0x9E3779B97F4A7C15)

/* SplitMix64's finaliser: a one-to-one scramble. */
static inline uint64_t hash_scramble(uint64_t n) {
    n = (n ^ (n >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    n = (n ^ (n >> 27)) * UINT64_C(0x94D049BB133111EB);
    return n ^ (n >> 31);
}

static inline uint64_t hash_number(uint64_t hash, int64_t n) {
    return hash_scramble((hash ^ (uint64_t)n) + HASH_START);
}

/* Takes in the size, then the bytes as little-endian numbers of eight, the last padded with zeros. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_text(uint64_t hash, const char *text);
