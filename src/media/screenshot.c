#include "media/screenshot.h"

#include "media/image_file.h"
#include "media/scene.h"

static bool draw_view(scene *s, const allocator *memory, const world *w, bitmap *picture, report *log) {
    return (bitmap_init(picture, memory, w->defs->view_width / FIXED_ONE, w->defs->view_height / FIXED_ONE) &&
            scene_draw(s, picture, w, &(scene_options){.blend = BLEND_NOW})) ||
           report_no_memory(log);
}

static bool write_picture(const allocator *memory, const vfs *files, const tilemap *map, const world *w, bool whole,
                          const char *path, report *log) {
    image_cache *images = image_cache_create(memory, files);
    if (!images)
        return report_no_memory(log);
    scene *s = scene_create(memory, images, map, whole && !w ? NULL : w->defs, log);
    bitmap picture = {0};
    bool written = s &&
                   (whole ? scene_draw_whole(s, w, &picture, NULL, log) : draw_view(s, memory, w, &picture, log)) &&
                   image_write_png(&picture, path, log);
    bitmap_free(&picture);
    scene_destroy(s);
    image_cache_destroy(images);
    return written;
}

bool screenshot_write(const allocator *memory, const vfs *files, const tilemap *map, const world *w, const char *path,
                      report *log) {
    return write_picture(memory, files, map, w, false, path, log);
}

bool screenshot_write_whole(const allocator *memory, const vfs *files, const tilemap *map, const world *w,
                            const char *path, report *log) {
    return write_picture(memory, files, map, w, true, path, log);
}
