/* watch.h: for --watch: says when the game should be loaded afresh, and shows what is wrong with it.
 *
 * The functions after watch_init do nothing to a watcher that is all zero. */
#pragma once

#include "game/profile/mods.h"
#include "game/reload.h"
#include "ui/session.h"
#include "ui/ui.h"

typedef struct {
    gui *gui;
    const ui_options *options;
    const mod_list *mods;
    const session *session;

    arena pool;
    struct watched_path {
        const char *path; /* of a folder or a file */
        uint64_t fingerprint;
    } * paths; /* they only grow */
    size_t count, capacity;
    /* A map that does not load cannot tell which files it uses, so it is read again until its errors change. */
    const char *unread_map;
    uint64_t map_errors;
    int64_t map_read_ns;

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
