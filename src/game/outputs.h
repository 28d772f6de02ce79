/* outputs.h: files that the user names for Pogo to write. Each replaces only a file of its own sort.
 *
 * Check an output before the work that makes it, so that none is lost to a misspelt folder. */
#pragma once

#include "game/play.h"
#include "game/stored.h"

typedef enum { OUTPUT_SAVE, OUTPUT_REPLAY, OUTPUT_PICTURE, OUTPUT_TRACE } output_type;

/* Fails, and says why, unless the file can be written, and is missing or of that sort and no part of `game`. With
 * `force`, anything that is there will do. */
bool output_check(content *game, const char *path, output_type type, bool force, report *log);

typedef enum {
    RECORDING_FAILED,
    RECORDING_WRITTEN,
    RECORDING_WIN_KEPT, /* the file holds a win and the play is none. A warning says so */
} recording_result;

/* Writes `p` as a replay. */
recording_result output_record(content *game, play *p, const char *path, bool force, report *log);
