/* packed.h: where a packed game keeps its zips, from its program's folder. `pogo pack` and the player agree on this. */
#pragma once

#include <stdio.h>

enum { MAX_PACKED_MODS = 255 };

typedef struct {
    char text[32];
} packed_path;

/* Source 0 is the game, and its mods follow in order. */
static inline packed_path packed_name(int source) {
    packed_path path = {"data/game.zip"};
    if (source > 0)
        snprintf(path.text, sizeof path.text, "data/mod%d.zip", source);
    return path;
}
