/* screenshot.h: one picture of a whole map, for a caller that keeps no scene. It needs no display. */
#pragma once

#include "sim/world.h"

struct tilemap;
struct vfs;

/* Writes a PNG, as scene_draw_whole draws it. `w` may be NULL, or else its level was built from `map`. */
bool screenshot_write_whole(const allocator *memory, const struct vfs *files, const struct tilemap *map, const world *w,
                            const char *path, report *log);
