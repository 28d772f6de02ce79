/* stored.h: saves, replays, rewinding and buttons written as text. docs/formats.md describes the files. */
#ifndef POGO_STORED_H
#define POGO_STORED_H

#include "pogo/pogo.h"

/* A bit for the `flags` of a write. Without it, a file that is newer, damaged or of another sort is left alone. */
enum { POGO_OVERWRITE = 1 };
/* Another, for pogo_world_record: unless the world is won, it fails rather than replace a replay that is. */
enum { POGO_KEEP_WIN = 2 };

typedef enum pogo_file { POGO_SAVE_FILE, POGO_REPLAY_FILE, POGO_TRACE_FILE } pogo_file;

/* Whether a write with these flags would be allowed to replace the file, so that a long run can find out first. */
POGO_API bool pogo_may_write(const char *path, pogo_file type, unsigned flags, pogo_report *log);

/* Writes the world, and any campaign that it was loaded with. On failure the file that was there is whole. */
POGO_API bool pogo_world_save(const pogo_world *w, const char *path, unsigned flags, pogo_report *log);
/* The world that was saved, on the game's past release if it is of one. If its map has changed, or its kinds or actions
 * are gone, the level restarts and a warning says so. The options' `level` stands in for the save's, and their `seed`
 * and `difficulty` are not used. With `players`, so many play on from the next step. */
POGO_API pogo_world *pogo_world_load(pogo_game *game, const char *path, const pogo_world_options *options,
                                     pogo_report *log);

/* Writes a replay of the ticks up to the world's own. It needs POGO_RECORDS, and fails if a snapshot was restored. */
POGO_API bool pogo_world_record(const pogo_world *w, const char *path, unsigned flags, pogo_report *log);
/* A world at tick 0, which pogo_world_seek takes through the replay. The options are as for pogo_world_load, but
 * `players` is not used. */
POGO_API pogo_world *pogo_world_replay(pogo_game *game, const char *path, const pogo_world_options *options,
                                       pogo_report *log);

/* How many ticks' buttons the world knows: those of its replay, or those that it was stepped with. A step forgets any
 * that lay ahead. */
POGO_API int32_t pogo_world_length(const pogo_world *w);
/* Goes to a tick from 0 to the length, or as near as it can. Going back needs POGO_REWINDS. It fails, and names the
 * tick, where a replay no longer matches. */
POGO_API bool pogo_world_seek(pogo_world *w, int32_t tick, pogo_report *log);

/* The buttons for each of a run of ticks. */
typedef struct pogo_input pogo_input;

/* Reads a file with a line for each stretch of ticks, such as "12 right jump". */
POGO_API pogo_input *pogo_input_read(const char *path, pogo_report *log);
/* The same for a set of players, as pogo_world_players gives it. Each has a column: "12 right | left jump". */
POGO_API pogo_input *pogo_input_read_players(const char *path, unsigned players, pogo_report *log);
/* Frees it. */
POGO_API void pogo_input_destroy(pogo_input *input);
/* How many ticks it covers. */
POGO_API int32_t pogo_input_length(const pogo_input *input);
/* The first player's buttons at an index that counts from 0. Nothing is held outside the input. */
POGO_API unsigned pogo_input_buttons(const pogo_input *input, int32_t index);
/* Steps the world with every player's buttons at that index, and any joining and leaving there. */
POGO_API bool pogo_input_step(const pogo_input *input, int32_t index, pogo_world *w, pogo_report *log);

#endif
