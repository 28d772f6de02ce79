/* watch_files.h: notices when a file of the game, a mod or the user's own map has been saved. */
#pragma once

#include "game/profile/mods.h"
#include "ui/session.h"
#include "ui/ui.h"

typedef struct {
    const char *path; /* of a folder or a file */
    uint64_t fingerprint;
} watched_path;

/* Start one as `(watched_files){options, mods, session, .pool = {.memory = memory}}`. It only grows. */
typedef struct {
    const ui_options *options;
    const mod_list *mods;
    const session *session;
    arena pool;
    watched_path *paths;
    size_t count, capacity;
    /* A map that does not load cannot tell which files it uses, so it is read again until its errors change. */
    const char *unread_map;
    uint64_t map_errors;
    int64_t map_read_ns;
} watched_files;

void watch_files_free(watched_files *files);
/* Adds the game, its mods, and the map that was named by its path, with the files that it uses. */
void watch_files_gather(watched_files *files);
/* After a load has failed: finds out which files that map uses now. */
void watch_files_follow_map(watched_files *files);
/* Whether any differs from when it was added or this was last asked. */
bool watch_files_changed(watched_files *files);
