#include "game/world_file.h"

#include <stdio.h>

world_file_result world_file_read(byte_reader *in, world *w, char reason[WORLD_REASON_SIZE]) {
    (void)in;
    (void)w;
    snprintf(reason, WORLD_REASON_SIZE, "this build cannot read a level's state");
    return WORLD_OUTDATED;
}
