/* checkpoints.h: the world as it was at a play's latest checkpoints, in a save's form. A save holds the one in force,
 * so a retry after loading needs neither the time nor the same rules to run the level again. */
#pragma once

#include "game/world_file.h"

/* More than one, since a rewind brings an earlier one back into force. */
enum { MAX_CHECKPOINTS = 8 };

typedef struct {
    int32_t tick; /* 0 for none */
    byte_writer world;
} checkpoint;

/* All zero is none. */
typedef struct {
    checkpoint kept[MAX_CHECKPOINTS];
} checkpoints;

/* NULL if there is none of that tick. */
const byte_writer *checkpoints_find(const checkpoints *list, int32_t tick);
/* An empty writer for the world of this tick. It takes the place of the tick before, or else of the earliest. */
byte_writer *checkpoints_add(checkpoints *list, const allocator *memory, int32_t tick);
/* Frees those after `tick`, which for 0 is all. */
void checkpoints_cut(checkpoints *list, int32_t tick);
