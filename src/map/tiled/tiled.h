/* tiled.h: reads Tiled's maps, tilesets and templates, in XML or JSON. */
#pragma once

#include "files/probe.h"
#include "map/map.h"

/* Extensions, as vfs_list takes them. A .json file may be any of the three. */
#define TILED_MAP_TYPES "tmx tmj json"
#define TILED_PART_TYPES "tsx tsj tx tj" /* tilesets and templates */

/* The map, and all that it points to, goes into `pool`, which the caller frees even after a failure. It must not
 * outlive `files`. With no `probe`, images are not read, and have the sizes that Tiled noted. */
const tilemap *map_read(const vfs *files, arena *pool, const vfs_file *file, const media_probe *probe, report *log);

/* Whether a file of TILED_MAP_TYPES is meant to be played, as a tileset, a template or a map of automapping rules is
 * not. One that cannot be read is, so that loading it says why. Only a lack of memory is reported. */
bool tiled_is_level(const vfs *files, const vfs_file *file, report *log);

/* Calls `visit` with each path that a map, tileset or template names, as it is written: from the file's own folder.
 * A broken file names none. False if memory ran out. */
bool tiled_visit_references(const vfs *files, const vfs_file *file, void (*visit)(void *context, const char *path),
                            void *context, report *log);
