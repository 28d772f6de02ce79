/* Darkness: the view is multiplied by a map of how much light reaches each pixel. */
#include "base/colour.h"
#include "base/compiler.h"
#include "media/quad.h"
#include "media/scene/parts.h"

#include <math.h>

/* Each of `count` pixels becomes `mix` of it and its fellow in `with`. */
static ALWAYS_INLINE void mix_pixels(uint32_t *pixels, const uint32_t *with, size_t count, quad (*mix)(quad, quad)) {
    for (; count >= QUAD; count -= QUAD, pixels += QUAD, with += QUAD)
        quad_store(pixels, mix(quad_load(pixels), quad_load(with)));
    for (size_t i = 0; i < count; i++)
        pixels[i] = mix(quad_of(pixels[i]), quad_of(with[i]))[0];
}

enum { STEPS = 64, RUN = 256 };

/* It dims by the square of the distance, which needs no root. */
typedef struct {
    pixel_point at;
    float radius, steepness;
    uint32_t shades[STEPS + 1];
    uint32_t run[RUN]; /* scratch for part of a row */
} lamp;

/* `room` is the square of half the row's chord. */
static inline uint32_t shade_at(const lamp *l, int32_t x, float room) {
    float dx = (float)(x - l->at.x) + 0.5F, step = (room - dx * dx) * l->steepness;
    return l->shades[step < STEPS ? max_of((int32_t)step, 0) : STEPS];
}

/* Lights row `y`, and the row that mirrors it if that is on the map. */
static void add_rows(bitmap *map, lamp *l, int32_t y, int32_t mirror) {
    float dy = (float)(y - l->at.y) + 0.5F, room = l->radius * l->radius - dy * dy;
    int32_t half = room > 0 ? (int32_t)(sqrtf(room) + 0.5F) : 0, end = min_of(l->at.x + half, map->width);
    for (int32_t x = max_of(l->at.x - half, 0); x < end; x += RUN) {
        uint32_t *light = l->run;
        int32_t count = min_of(end - x, RUN);
        /* What lies right of the middle mirrors what lies left of it, as far as that is in this run. */
        int32_t middle = clamp(l->at.x - x, 0, count), mirrored = min_of(2 * middle, count);
        for (int32_t i = 0; i < middle; i++)
            light[i] = shade_at(l, x + i, room);
        for (int32_t i = middle; i < mirrored; i++)
            light[i] = light[2 * middle - 1 - i];
        for (int32_t i = mirrored; i < count; i++)
            light[i] = shade_at(l, x + i, room);
        mix_pixels(bitmap_at(map, x, y), light, (size_t)count, quad_sum);
        if (mirror >= 0 && mirror < map->height)
            mix_pixels(bitmap_at(map, x, mirror), light, (size_t)count, quad_sum);
    }
}

/* Returns how many pixels it went over. */
static int64_t add_light(bitmap *map, const draw_command *c, pixel_point corner) {
    lamp l = {{nearest_pixel(c->at.x) - corner.x, nearest_pixel(c->at.y) - corner.y}, (float)c->radius / FIXED_ONE};
    int32_t reach = c->radius / FIXED_ONE + 1;
    pixel_rect r =
        pixel_rect_overlap(bitmap_bounds(map), (pixel_rect){l.at.x - reach, l.at.y - reach, 2 * reach, 2 * reach});
    if (r.width == 0)
        return 0;
    uint32_t full = pixel_scaled(pixel_from_argb(c->colour), (uint32_t)c->alpha * 255 / FIXED_ONE);
    for (uint32_t i = 0; i <= STEPS; i++)
        l.shades[i] = pixel_scaled(full, i * i * 255 / (STEPS * STEPS));
    float core = l.radius * (float)(FIXED_ONE - c->softness) / FIXED_ONE;
    l.steepness = STEPS / fmaxf(l.radius * l.radius - core * core, 1);
    for (int32_t y = r.y; y < r.y + r.height; y++) {
        int32_t mirror = 2 * l.at.y - 1 - y;
        if (mirror > y || mirror < 0)
            add_rows(map, &l, y, mirror);
    }
    return (int64_t)r.width * r.height;
}

void light_draw(scene *s, const viewpoint *view, size_t first_of_hud) {
    const draw_list *list = &s->list;
    bitmap *map = list->darkness >> 24 ? scene_scratch(s, view->to) : NULL;
    if (!map)
        return;
    draw_clear(map, colour_mix(ARGB_WHITE, list->darkness | ARGB_BLACK, list->darkness >> 24, 255));
    for (size_t i = 0; i < list->count; i++) {
        const draw_command *c = &list->commands[i];
        if (c->type == DRAW_LIGHT &&
            !commands_spend(s, map, c, add_light(map, c, i < first_of_hud ? view->corner : (pixel_point){0, 0})))
            break;
    }
    mix_pixels(view->to->pixels, map->pixels, (size_t)map->width * (size_t)map->height, quad_product);
}
