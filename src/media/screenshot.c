#include "media/screenshot.h"

#include "media/image_file.h"
#include "media/scene.h"

bool screenshot_write_whole(const allocator *memory, const vfs *files, const tilemap *map, const world *w,
                            const char *path, report *log) {
    image_cache *images = image_cache_create(memory, files);
    if (!images)
        return report_no_memory(log);
    scene *s = scene_create(memory, images, map, w ? w->defs : NULL, log);
    bitmap picture = {0};
    bool written = s && scene_draw_whole(s, w, &picture, NULL, log) && image_write_png(&picture, path, log);
    bitmap_free(&picture);
    scene_destroy(s);
    image_cache_destroy(images);
    return written;
}
