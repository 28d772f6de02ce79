/* replay.h: a play's start and tape as a file. docs/formats.md gives the bytes. */
#pragma once

#include "game/play.h"
#include "game/stored.h"

/* Writes the ticks up to the world's own, which after rewinds is the path that was kept. Needs PLAY_RECORDS. */
bool replay_write(play *p, const char *path, overwrite mode, report *log);

/* A play at tick 0 with the replay on its tape, on the release that it is of: watch it with play_advance and play_seek.
 * `level_name` stands in for the level that the replay names, or is NULL. `keeps` holds PLAY_ bits, and PLAY_RECORDS is
 * implied. */
play *replay_read(const allocator *memory, content *game, const char *path, const char *level_name, unsigned keeps,
                  report *log);
/* The same from bytes, which it does not keep. `path` is for messages. */
play *replay_decode(const allocator *memory, content *game, const void *bytes, size_t size, const char *path,
                    const char *level_name, unsigned keeps, report *log);

/* Whether the file is a replay that ends in a win, or may be one. One of format 1 does not say, so it is played on
 * `game`, and counts as a win unless it is seen to end otherwise. */
bool replay_is_win(const allocator *memory, content *game, const char *path);
