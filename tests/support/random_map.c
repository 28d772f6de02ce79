#include "support/random_map.h"

#include "base/fixed.h"
#include "base/random.h"

#include <string.h>

static char *cell(random_map *map, int column, int row) {
    return &map->rows[row * (RANDOM_COLUMNS + 1) + column];
}

static int pick(uint64_t *state, int low, int high) {
    return (int)random_between(state, low, high);
}

static void lay_hills(random_map *map, uint64_t *state) {
    static const struct {
        const char *tiles;
        int rise;
    } pieces[] = {{".", 0}, {"..", 0}, {"/", 1}, {"\\", -1}, {"[]", 1}, {"{}", -1}, {"[}", 0}, {"/\\", 0}, {"[", 0}};
    int ground = RANDOM_ROWS - 4;
    for (int column = 0; column < RANDOM_COLUMNS;) {
        int piece = pick(state, 0, (int)(sizeof pieces / sizeof *pieces) - 1), rise = pieces[piece].rise;
        ground = clamp(ground + (rise < 0) + (pick(state, 0, 6) ? 0 : pick(state, -3, 3)), 9, RANDOM_ROWS - 1);
        for (const char *tile = pieces[piece].tiles; *tile && column < RANDOM_COLUMNS; tile++, column++) {
            *cell(map, column, ground - 1) = *tile;
            for (int row = ground; row < RANDOM_ROWS; row++)
                *cell(map, column, row) = '#';
        }
        ground -= rise > 0;
    }
}

static void strew(random_map *map, uint64_t *state) {
    static const char loose[] = "####---||/\\[]{}()";
    char tile = loose[pick(state, 0, (int)strlen(loose) - 1)];
    int column = pick(state, 0, RANDOM_COLUMNS - 1), row = pick(state, 0, RANDOM_ROWS - 2);
    for (int length = pick(state, 1, tile == '|' ? 7 : 3);
         length > 0 && column < RANDOM_COLUMNS && row < RANDOM_ROWS - 1; length--) {
        *cell(map, column, row) = tile;
        *(tile == '|' ? &row : &column) += 1;
    }
}

static bool is_open(random_map *map, int column, int row) {
    return !memcmp(cell(map, column - 1, row), "...", 3) && !memcmp(cell(map, column - 1, row - 1), "...", 3) &&
           !memcmp(cell(map, column - 1, row - 2), "...", 3);
}

random_map random_map_make(uint64_t seed, int clutter, const char *marks) {
    random_map map = {{0}};
    memset(map.rows, '.', sizeof map.rows - 1);
    for (int row = 0; row < RANDOM_ROWS; row++)
        *cell(&map, RANDOM_COLUMNS, row) = '\n';
    lay_hills(&map, &seed);
    while (clutter-- > 0)
        strew(&map, &seed);
    while (*marks) {
        int column = pick(&seed, 1, RANDOM_COLUMNS - 2), row = pick(&seed, 2, RANDOM_ROWS - 2);
        if (is_open(&map, column, row))
            *cell(&map, column, row) = *marks++;
    }
    return map;
}
