#include "media/screenshot.h"

#include "media/image_file.h"
#include "media/scene.h"

typedef struct {
    image_cache *images;
    scene *level_scene;
    bitmap picture;
} studio;

static bool set_up(studio *s, const allocator *memory, const vfs *files, const tilemap *map, const world *w,
                   report *log) {
    *s = (studio){.images = image_cache_create(memory, files)};
    if (!s->images)
        return report_no_memory(log);
    s->level_scene = scene_create(memory, s->images, map, w ? w->defs : NULL, log);
    return s->level_scene != NULL;
}

static void clear_away(studio *s) {
    bitmap_free(&s->picture);
    scene_destroy(s->level_scene);
    image_cache_destroy(s->images);
}

static bool draw_view(studio *s, const allocator *memory, const world *w, report *log) {
    if (bitmap_init(&s->picture, memory, w->defs->view_width / FIXED_ONE, w->defs->view_height / FIXED_ONE) &&
        scene_draw(s->level_scene, &s->picture, w, &(scene_options){.blend = BLEND_NOW}))
        return true;
    return report_no_memory(log);
}

bool screenshot_write(const allocator *memory, const vfs *files, const tilemap *map, const world *w, const char *path,
                      report *log) {
    studio s;
    bool written = set_up(&s, memory, files, map, w, log) && draw_view(&s, memory, w, log) &&
                   image_write_png(&s.picture, path, log);
    clear_away(&s);
    return written;
}

bool screenshot_write_whole(const allocator *memory, const vfs *files, const tilemap *map, const world *w,
                            const char *path, report *log) {
    studio s;
    bool written = set_up(&s, memory, files, map, w, log) &&
                   scene_draw_whole(s.level_scene, w, &s.picture, NULL, log) && image_write_png(&s.picture, path, log);
    clear_away(&s);
    return written;
}
