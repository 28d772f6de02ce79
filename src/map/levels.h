/* levels.h: which of a game's files are its levels. */
#pragma once

#include "files/vfs.h"

/* The maps under levels/, one for each name, sorted by name. */
bool map_list_levels(const vfs *files, arena *pool, vfs_listing *out, report *log);
/* The map of a level's name. With `or_path`, as on the command line, it may instead be the path of any map. */
const vfs_file *map_find_level(const vfs *files, arena *pool, const char *name, bool or_path, origin where,
                               report *log);
