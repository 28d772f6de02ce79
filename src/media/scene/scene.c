#include "media/scene.h"

#include "files/probe.h"
#include "media/draw.h"
#include "media/pixel.h"
#include "media/scene/sprites.h"

struct scene {
    arena pool;
    layer_art layers;
    sprite_list sprites;
};

scene *scene_create(const allocator *memory, image_cache *images, const tilemap *map, const definitions *defs,
                    report *log) {
    scene *s = mem_alloc(memory, 1, sizeof *s);
    if (!s) {
        report_no_memory(log);
        return NULL;
    }
    s->pool.memory = memory;
    bool has_layers = layers_load(&s->layers, &s->pool, images, map, log);
    bool has_sprites = !defs || sprites_load(&s->sprites, &s->pool, images, map, defs, log);
    if (has_layers && has_sprites)
        return s;
    scene_destroy(s);
    return NULL;
}

void scene_destroy(scene *s) {
    if (!s)
        return;
    const allocator *memory = s->pool.memory;
    sprites_free(&s->sprites);
    arena_free(&s->pool);
    mem_free(memory, s);
}

static bool draw_level(scene *s, const viewpoint *view) {
    bool all_listed = !view->w || sprites_gather(&s->sprites, view);
    size_t next = 0, count = view->w ? s->sprites.count : 0;
    /* Actors may stand above the last layer. */
    for (int32_t layer = 0; layer <= s->layers.map->layer_count; layer++) {
        if (layer < s->layers.map->layer_count)
            layers_draw(&s->layers, view, layer);
        for (; next < count && s->sprites.actors[next].layer <= layer; next++)
            sprites_draw(&s->sprites, view, &s->sprites.actors[next]);
    }
    return all_listed;
}

bool scene_draw(scene *s, bitmap *to, const world *w, const scene_options *options) {
    pixel_point corner = between_camera(w, options->blend);
    corner = (pixel_point){corner.x + options->shake.x, corner.y + options->shake.y};
    draw_clear(to, pixel_from_argb(argb_from_tiled(s->layers.map->background)) | ARGB_BLACK);
    return draw_level(s, &(viewpoint){.to = to,
                                      .corner = corner,
                                      .w = w,
                                      .centre = {corner.x + to->width / 2.0, corner.y + to->height / 2.0},
                                      .blend = options->blend,
                                      .gentle_flash = options->gentle_flash});
}

bool scene_draw_whole(scene *s, const world *w, bitmap *whole, pixel_point *corner, report *log) {
    const tilemap *map = s->layers.map;
    map_area canvas = map->canvas;
    *whole = (bitmap){0};
    if (max_of(canvas.width, canvas.height) > MAX_IMAGE_SIDE ||
        (int64_t)canvas.width * canvas.height > MAX_IMAGE_PIXELS)
        return report_error(log, (origin){map->file->display, 0},
                            "a picture of this map would be %d x %d px, past the limit for an image of 16,384 px a "
                            "side and 64M px in all. \"pogo run --screenshot\" shows one view of it.",
                            canvas.width, canvas.height);
    viewpoint view = {.to = whole, .corner = {canvas.x, canvas.y}, .w = w, .whole = true, .blend = BLEND_NOW};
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
