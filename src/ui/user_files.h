/* user_files.h: where things are kept in the player's folder. */
#pragma once

#include "game/profile/profile.h"
#include "game/stored.h"

#define MODS_FOLDER "mods"
#define SAVES_FOLDER "saves"
#define SCREENSHOTS_FOLDER "screenshots"

/* Formats a path under `folder`. Fails if that is NULL, as where the platform has no user folder, or too long. */
bool user_file(user_path *path, const char *folder, report *log, const char *format, ...) PRINTF_LIKE(4, 5);
/* Makes the folder that the file is to be in. */
bool user_file_prepare(const user_path *path, report *log);
stored_state user_file_state(const allocator *memory, const char *path, stored_type type);
/* Copies a file to a name beside it that nothing has yet. */
bool user_file_set_aside(const allocator *memory, const char *path, user_path *copy, report *log);
