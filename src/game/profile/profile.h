/* profile.h: the player's folder, as one game sees it. docs/saves.md gives its layout.
 *
 * Start one as `(profile){.memory = memory, .root = folder}`. mod_list_load tells it which game it serves. Any number of
 * programs may use the same folder at once. */
#pragma once

#include "base/platform.h"
#include "content/content.h"

typedef struct {
    char text[PLATFORM_PATH_SIZE];
} user_path;

typedef struct {
    char text[96];
} file_name;

typedef struct {
    const allocator *memory;
    const char *root; /* NULL: nothing is kept, and each attempt is an error that says so */
    bool is_demo;
    file_name game;      /* its folder under games/ */
    file_name title;     /* its own, before any mod's */
    file_name saves;     /* the folder of saves within that, which a mod with another title or id changes */
    file_name saves_1_0; /* the folder under saves/ in which release 1.0 kept them, which other games may share */
} profile;

/* Formats a path under the root. */
bool profile_path(const profile *p, user_path *path, report *log, const char *format, ...) PRINTF_LIKE(4, 5);
/* A name that no screenshot has, in a folder that exists. */
bool profile_screenshot_path(const profile *p, user_path *path, report *log);

/* Finds which game `options` names, whatever its mods. */
bool profile_identify(profile *p, const content_options *options, report *log);
/* Chooses the saves for that game as loaded with its mods, and takes over those of release 1.0 that belong to it. */
void profile_choose_saves(profile *p, content *game);
