#include "media/screenshot.h"

#include "media/image_file.h"
#include "media/scene.h"

bool screenshot_draw_whole(const allocator *memory, const vfs *files, const tilemap *map, const world *w,
                           bitmap *picture, pixel_point *corner, report *log) {
    image_cache *images = report_if_null(log, image_cache_create(memory, files));
    scene *s = images ? scene_create(memory, images, map, w ? w->defs : NULL, log) : NULL;
    bool drawn = s && scene_draw_whole(s, w, picture, corner, log);
    scene_destroy(s);
    image_cache_destroy(images);
    return drawn;
}

bool screenshot_write_whole(const allocator *memory, const vfs *files, const tilemap *map, const world *w,
                            const char *path, report *log) {
    bitmap picture = {0};
    bool written =
        screenshot_draw_whole(memory, files, map, w, &picture, NULL, log) && image_write_png(&picture, path, log);
    bitmap_free(&picture);
    return written;
}
