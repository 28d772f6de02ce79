/* folders.h: what the commands that fill a folder share. */
#pragma once

#include "base/platform.h"

/* Whether a folder with only such entries is as good as empty: it is new to Git, or a desktop has looked into it. */
bool folder_is_harmless(void *unused, const char *name);
/* Fails unless the folder is missing or as good as empty. */
bool folder_check_new(const char *folder, report *log);
/* Makes the folders above a path, which has a slash. */
bool folder_make_for(const char *path, report *log);
/* As platform_write_new_file, for a path within `folder` whose own folders may be missing. */
bool folder_add_file(const char *folder, const char *path, const void *bytes, size_t size, report *log);
