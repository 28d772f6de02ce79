/* play.h: the whole game in a window. */
#ifndef POGO_PLAY_H
#define POGO_PLAY_H

#include "pogo/stored.h"

#include <signal.h>

typedef struct pogo_play_options {
    size_t size;
    const char *level;          /* a level's name or a map's path, to play alone. Default: start at the title screen */
    uint64_t seed;              /* of a level that is played alone */
    pogo_difficulty difficulty; /* of a level that is played alone */
    const char *record;         /* a replay to write. With no `level`, the game's first level is played */
    const char *replay;         /* a replay to watch; `level` stands in for the one that it names */
    /* Reloads the game whenever one of its files is saved. A broken file is shown in the window until it is mended. */
    bool watch;
    /* Once this is set, as by a signal handler, the game ends as if its window was closed. */
    const volatile sig_atomic_t *stop;
    uint64_t record_flags; /* with POGO_OVERWRITE, `record` replaces any file, even a win by an attempt that is none */
    const char *language;  /* a code such as "de", for this run. Default: the one that the player chose */
    const char *ghost;     /* a replay to race against. It needs `level`, `record` or `replay` */
    size_t players;        /* how many play from the start, from 1 to POGO_MAX_PLAYERS. Default: 1 */
} pogo_play_options;

/* Opens a window, and returns when the player quits. It loads the game itself, with the mods in the user folder under
 * those of `game`. Call it from the main thread, and only once at a time.
 *
 * It fails if the game cannot start, if a replay does not match, or if the progress or the recording cannot be written.
 * A fault that the player is shown and can get past, such as a script's error, is left in the report as a warning. */
POGO_API bool pogo_play(const pogo_game_options *game, const pogo_play_options *options, pogo_report *log);

#endif
