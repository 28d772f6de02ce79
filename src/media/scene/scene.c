#include "files/probe.h"
#include "media/scene/parts.h"

scene *scene_create(const allocator *memory, image_cache *images, const tilemap *map, const definitions *defs,
                    report *log) {
    scene *s = mem_alloc(memory, 1, sizeof *s);
    if (!s) {
        report_no_memory(log);
        return NULL;
    }
    *s = (scene){.pool.memory = memory, .map = map};
    if (layers_load(s, images, log) && (!defs || sprites_load(s, images, defs, log)))
        return s;
    scene_destroy(s);
    return NULL;
}

void scene_destroy(scene *s) {
    if (!s)
        return;
    const allocator *memory = s->pool.memory;
    mem_free(memory, s->actors);
    mem_free(memory, s->sleepers);
    arena_free(&s->pool);
    mem_free(memory, s);
}

static bool draw_level(scene *s, const viewpoint *view) {
    bool all_listed = !view->w || sprites_gather(s, view);
    size_t next = 0, count = view->w ? s->actor_count : 0;
    /* Actors may stand above the last layer. */
    for (int32_t layer = 0; layer <= s->map->layer_count; layer++) {
        if (layer < s->map->layer_count)
            layers_draw(s, view, layer);
        for (; next < count && s->actors[next].layer <= layer; next++)
            sprites_draw(s, view, &s->actors[next]);
    }
    return all_listed;
}

bool scene_draw(scene *s, bitmap *to, const world *w, const scene_options *options) {
    pixel_point corner = between_camera(w, options->blend);
    corner = (pixel_point){corner.x + options->shake.x, corner.y + options->shake.y};
    draw_clear(to, pixel_from_argb(argb_from_tiled(s->map->background)) | ARGB_BLACK);
    map_point centre = {corner.x + to->width / 2.0, corner.y + to->height / 2.0};
    return draw_level(s, &(viewpoint){to, corner, w, centre, .options = *options});
}

bool scene_draw_whole(scene *s, const world *w, bitmap *whole, pixel_point *corner, report *log) {
    const tilemap *map = s->map;
    map_area canvas = map->canvas;
    *whole = (bitmap){0};
    if (max_of(canvas.width, canvas.height) > MAX_IMAGE_SIDE ||
        (int64_t)canvas.width * canvas.height > MAX_IMAGE_PIXELS)
        return report_error(log, (origin){map->file->display, 0},
                            "a picture of this map would be %d x %d px, past the limit for an image of 16,384 px a "
                            "side and 64M px in all. \"pogo run --screenshot\" shows one view of it.",
                            canvas.width, canvas.height);
    viewpoint view = {.to = whole, .corner = {canvas.x, canvas.y}, .w = w, .whole = true, .options.blend = BLEND_NOW};
    if (w) {
        pixel_point seen = between_camera(w, BLEND_NOW);
        view.centre = (map_point){seen.x + w->defs->view_width / 2.0 / FIXED_ONE,
                                  seen.y + w->defs->view_height / 2.0 / FIXED_ONE};
    }
    if (!bitmap_init(whole, s->pool.memory, canvas.width, canvas.height) || !draw_level(s, &view)) {
        bitmap_free(whole);
        return report_no_memory(log);
    }
    if (corner)
        *corner = view.corner;
    return true;
}
