/* outputs.h: files that the user names for Pogo to write. Each replaces only a file of its own sort.
 *
 * Check an output before the work that makes it, so that none is lost to a misspelt folder. */
#pragma once

#include "game/play.h"
#include "game/stored.h"

/* Every PNG that Pogo writes has this chunk straight after its header, which tells it from a game's own art. */
#define PNG_MARK "\0\0\0\x0DtEXtSoftware\0Pogo\x45\x98\xA5\x9D"
enum { PNG_MARK_AT = 33, PNG_MARK_SIZE = sizeof PNG_MARK - 1 };

typedef enum { OUTPUT_SAVE, OUTPUT_REPLAY, OUTPUT_PICTURE, OUTPUT_TRACE } output_type;

/* Fails, and says why, unless the file can be written, and is missing or of that sort. A picture that lies in `game` or
 * its mods must be one that Pogo drew; for the other sorts `game` may be NULL. With `force`, any file will do. */
bool output_check(content *game, const char *path, output_type type, bool force, report *log);
/* The same for a picture of a level, which must not be one that the level's map uses, wherever that lies.
 * `level_name` is as content_load_map takes it. */
bool output_check_picture(content *game, const char *level_name, const char *path, bool force, report *log);

/* Fails, and says why, if the file is the replay of a win and `p` is not won. */
bool output_spares_win(content *game, const play *p, const char *path, report *log);

typedef enum {
    RECORDING_FAILED,
    RECORDING_WRITTEN,
    RECORDING_WIN_KEPT, /* the file holds a win and the play is none. A warning says so */
} recording_result;

/* Writes `p` as a replay. */
recording_result output_record(content *game, play *p, const char *path, bool force, report *log);
