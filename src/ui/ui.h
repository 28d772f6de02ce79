/* ui.h: the game in a window, from its title screen to its ending. docs/playing.md tells what the player sees. */
#pragma once

#include "content/content.h"

#include <signal.h>

typedef struct {
    const content_options *content;    /* the mods in the user folder go under these ones */
    const char *user_folder;           /* NULL: nothing is kept */
    const char *level;                 /* to play alone, or to stand in for the replay's. NULL: start at the title */
    difficulty difficulty;             /* of that level */
    uint64_t seed;                     /* of that level */
    const char *record, *replay;       /* paths, or NULL */
    const volatile sig_atomic_t *stop; /* may be NULL. Once it is set, all ends as if the window was closed */
    bool watch;                        /* reload the game when its files change */
} ui_options;

/* Returns when the player quits. False if the game could not start, a replay did not match, or the progress or the
 * recording could not be written at the end. Faults that the player was shown and got past are left as warnings. */
bool ui_run(const allocator *memory, const ui_options *options, report *log);
