/* watch.h: for --watch: says when the game should be loaded afresh, and shows what is wrong with it.
 *
 * The functions after watch_init do nothing to a watcher that is all zero. */
#pragma once

#include "game/reload.h"
#include "ui/workbench/watch_files.h"

typedef struct {
    gui *gui;
    watched_files files;
    int64_t next_poll_ns;
    bool changed;  /* since the last attempt */
    bool started;  /* false while the game has never loaded */
    report faults; /* of the last attempt, if it failed */

    struct background_check *check; /* or NULL */
    report findings;                /* of the last check */
    size_t shown;                   /* which of those; past the last, none */
} watcher;

/* It notes how the files stand now, so call it before loading them. False if memory ran out. */
bool watch_init(watcher *w, const ui_options *options, const mod_list *mods, const session *s);
/* Call it once the window is open. If the game has not started, it shows the gui's `problems` and waits for a change.
 */
void watch_begin(watcher *w, bool started);
/* What is still wrong reaches the terminal. */
void watch_close(watcher *w);

/* True when it is time to load the game afresh. Then tell it how that went; both take the gui's `problems`. */
bool watch_poll(watcher *w);
void watch_note_reload(watcher *w, reload_outcome outcome);
void watch_note_failure(watcher *w);

/* True keeps the event from the screen. */
bool watch_input(watcher *w, const ui_event *event);
void watch_draw(const watcher *w);
