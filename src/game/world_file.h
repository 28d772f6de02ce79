/* world_file.h: what play has made of a world, field by field and by name, for a save. What it has left at a default is
 * taken from the definitions of the day on which the save is loaded.
 *
 * `unclaimed` holds the variables of a save that those definitions lack, as when their mod is off. They are written out
 * again until something claims them. Each is a handle, which for the world is none, a name and a value. */
#pragma once

#include "game/serializer.h"

/* Between ticks. */
void world_file_write(byte_writer *out, const world *w, const byte_writer *unclaimed);

typedef enum {
    WORLD_READ,
    WORLD_OUTDATED, /* today's content has no place for it */
    WORLD_DAMAGED,
    WORLD_NO_MEMORY,
} world_file_result;

enum { WORLD_REASON_SIZE = 256 };

/* Fills a world that is at the start of the same level, and replaces `unclaimed`. Nothing in the bytes is trusted.
 * Unless the result is WORLD_READ the world can only be restored or destroyed, and for WORLD_OUTDATED `reason` is a
 * clause that says what has changed. */
world_file_result world_file_read(serializer file, world *w, byte_writer *unclaimed, char reason[WORLD_REASON_SIZE]);
/* The same for the world's own variables alone, but references, into a world of any level on any tick. */
world_file_result world_file_read_vars(serializer file, world *w, byte_writer *unclaimed);
