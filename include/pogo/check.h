/* check.h: finds every problem that it can in a game and its mods. It needs no display. */
#ifndef POGO_CHECK_H
#define POGO_CHECK_H

#include "pogo/pogo.h"

/* What was looked at. Set `size` before the call, and only the members that it covers are filled in. */
typedef struct pogo_check_summary {
    size_t size;
    size_t kinds, levels, replays;
} pogo_check_summary;

/* Loads the game for itself, goes on past each problem, and returns false if any was an error. What scripts print is
 * dropped. `summary` may be NULL. */
POGO_API bool pogo_check(const pogo_game_options *options, pogo_check_summary *summary, pogo_report *log);

/* Whether the folder or zip at `path` is a game of its own, and not a mod of the game that `options` names. */
POGO_API bool pogo_is_whole_game(const pogo_game_options *options, const char *path);

#endif
