#include "media/scene.h"

#include "media/draw.h"
#include "media/pixel.h"
#include "media/scene/sprites.h"

struct scene {
    arena pool;
    layer_art layers;
    figure_set figures;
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
    bool has_figures = !defs || figures_load(&s->figures, &s->pool, images, defs, log);
    if (has_layers && has_figures)
        return s;
    scene_destroy(s);
    return NULL;
}

void scene_destroy(scene *s) {
    if (!s)
        return;
    const allocator *memory = s->pool.memory;
    figures_free(&s->figures);
    arena_free(&s->pool);
    mem_free(memory, s);
}

/* Actors take their layer's tint and opacity, but show even while it is off, since they still act. */
static bool draw_level(scene *s, const viewpoint *view) {
    const tilemap *map = s->layers.map;
    const figure_set *figures = &s->figures;
    bool all_listed = !view->w || figures_gather(&s->figures, view);
    size_t next = 0, count = view->w ? figures->count : 0;
    for (int32_t layer = 0; layer < map->layer_count; layer++) {
        layers_draw(&s->layers, view, layer);
        argb tint = layer_tint(&map->layers[layer]);
        for (; next < count && figures->list[next].layer <= layer; next++)
            figures_draw(figures, view, &figures->list[next], tint);
    }
    for (; next < count; next++)
        figures_draw(figures, view, &figures->list[next], ARGB_WHITE);
    return all_listed;
}

bool scene_draw(scene *s, bitmap *to, const world *w, const scene_options *options) {
    pixel_point corner = between_camera(w, options->blend);
    draw_clear(to, pixel_from_argb(argb_from_tiled(s->layers.map->background)) | ARGB_BLACK);
    return draw_level(s, &(viewpoint){.to = to,
                                      .corner = {corner.x + options->shake.x, corner.y + options->shake.y},
                                      .w = w,
                                      .parallax = true,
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
    viewpoint view = {.to = whole, .corner = {canvas.x, canvas.y}, .w = w, .blend = BLEND_NOW};
    if (!bitmap_init(whole, s->pool.memory, canvas.width, canvas.height) || !draw_level(s, &view)) {
        bitmap_free(whole);
        return report_no_memory(log);
    }
    if (corner)
        *corner = view.corner;
    return true;
}
