/* screenshot.h: one picture of a world, for a caller that keeps no scene. It needs no display. */
#pragma once

#include "sim/world.h"

struct tilemap;
struct vfs;

/* Writes what the camera sees as a PNG. `map` is the one that the world's level was built from. */
bool screenshot_write(const allocator *memory, const struct vfs *files, const struct tilemap *map, const world *w,
                      const char *path, report *log);
/* The same for all of the map, as scene_draw_whole draws it. `w` may be NULL. */
bool screenshot_write_whole(const allocator *memory, const struct vfs *files, const struct tilemap *map, const world *w,
                            const char *path, report *log);
