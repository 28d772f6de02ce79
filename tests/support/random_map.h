/* random_map.h: seeded terrain for property tests, as rows of text for small_game_map. */
#pragma once

#include <stdint.h>

enum { RANDOM_COLUMNS = 40, RANDOM_ROWS = 20 };

typedef struct {
    char rows[RANDOM_ROWS * (RANDOM_COLUMNS + 1) + 1];
} random_map;

/* Hills of every slope, with cliffs and tips, over a floor with no pit. `clutter` loose tiles of all sorts are strewn
 * on top. Each of `marks` stands in the open, with two free cells above it. */
random_map random_map_make(uint64_t seed, int clutter, const char *marks);
