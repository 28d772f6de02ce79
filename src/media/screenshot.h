/* screenshot.h: one picture of a whole map, for a caller that keeps no scene. It needs no display. */
#pragma once

#include "media/bitmap.h"
#include "sim/world.h"

struct tilemap;
struct vfs;

/* As scene_draw_whole. `w` may be NULL, or else its level was built from `map`. */
bool screenshot_draw_whole(const allocator *memory, const struct vfs *files, const struct tilemap *map, const world *w,
                           bitmap *picture, pixel_point *corner, report *log);
/* The same as a PNG. */
bool screenshot_write_whole(const allocator *memory, const struct vfs *files, const struct tilemap *map, const world *w,
                            const char *path, report *log);
