/* profile.h: the player's folder, as one game sees it. docs/saves.md gives its layout.
 *
 * Start one as `(profile){.memory = memory, .root = folder}`. mod_list_load tells it which game it serves. Any number
 * of programs may use the same folder at once. */
#pragma once

#include "base/platform.h"
#include "content/content.h"

#define SETTINGS_FILE "settings.txt"

typedef struct {
    char text[PLATFORM_PATH_SIZE];
} user_path;

typedef struct {
    char text[96];
} file_name;

typedef struct {
    const allocator *memory;
    const char *root; /* NULL: nothing is kept, and each attempt is an error that says so */

    /* Of the game without its mods. */
    file_name game; /* its folder under games/ */
    bool is_demo;
    uint64_t title_hash;

    /* Of the game with them. */
    file_name saves; /* the folder of saves within the game's */
    file_name title; /* for screenshots, and for release 1.0's folder of saves */
} profile;

/* Formats a path under the root. */
bool profile_path(const profile *p, user_path *path, report *log, const char *format, ...) PRINTF_LIKE(4, 5);
/* The same under the game's folder of saves. */
bool profile_saves_path(const profile *p, user_path *path, const char *name, report *log);
bool profile_exists(const user_path *path);
/* Makes the folder that the file is to be in. */
bool profile_make_folder_for(const user_path *path, report *log);
/* Hold it from reading a file to writing it back. It does not nest. */
folder_lock profile_lock(const profile *p);
/* Renames a file, to a name that nothing has. Its folder is made. */
bool profile_move(const user_path *from, const user_path *to, report *log);
/* The same to the first free name that is `stem`, `before`, a number and `after`. It gives that name. */
bool profile_move_numbered(const user_path *from, const user_path *stem, const char *before, const char *after,
                           user_path *to, report *log);
/* Renames a damaged file to a free name beside it, which it gives. */
bool profile_set_aside(const user_path *path, user_path *aside, report *log);
/* A name that no screenshot has, in a folder that exists. */
bool profile_screenshot_path(const profile *p, user_path *path, report *log);

/* Any text in lower-case letters, digits and dashes. Different texts may give the same name. */
file_name profile_slug(const char *text);
/* The same, and then a hash to tell such texts apart. */
file_name profile_unique_slug(const char *text, uint64_t hash);
