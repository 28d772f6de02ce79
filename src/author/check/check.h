/* check.h: finds every problem that it can in a game and its mods. docs/check.md lists what it looks for. */
#pragma once

#include "content/content.h"

#include <stdatomic.h>

typedef struct {
    int32_t kinds, levels, replays;
} check_summary;

/* False if it found an error. Scripts' `print` is dropped. Once another thread sets `*cancelled`, which may be NULL, it
 * returns soon, with only some of the problems. */
bool check_game(const allocator *memory, const content_options *options, const atomic_bool *cancelled,
                check_summary *summary, report *log);

/* Loads each level of a game, which may be NULL, and returns how many errors `found` then has. */
size_t count_errors(content *game, report *found, const atomic_bool *cancelled);

/* Whether `path` is a game of its own, and not a mod of the game that `options` names. */
bool is_whole_game(const allocator *memory, const content_options *options, const char *path);
