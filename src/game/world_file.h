/* world_file.h: a world's whole state, field by field and by name, for a save. */
#pragma once

#include "base/bytes.h"
#include "sim/world.h"

/* Between ticks. */
void world_file_write(byte_writer *out, const world *w);

typedef enum {
    WORLD_READ,
    WORLD_OUTDATED, /* today's content has no place for it */
    WORLD_DAMAGED,
    WORLD_NO_MEMORY,
} world_file_result;

enum { WORLD_REASON_SIZE = 256 };

/* Fills a new world of the same level. Nothing in the bytes is trusted. Unless the result is WORLD_READ the world can
 * only be destroyed, and for WORLD_OUTDATED `reason` is a clause that says what has changed. */
world_file_result world_file_read(byte_reader *in, world *w, char reason[WORLD_REASON_SIZE]);
