/* Darkness: the view is multiplied by a map of how much light reaches each pixel. */
#include "base/colour.h"
#include "media/scene/parts.h"

#include <math.h>

/* Each channel's sum, up to 255, worked out two channels at a time. */
static inline uint32_t pixel_sum(uint32_t a, uint32_t b) {
    uint32_t red_blue = (a & 0xFF00FF) + (b & 0xFF00FF), alpha_green = (a >> 8 & 0xFF00FF) + (b >> 8 & 0xFF00FF);
    red_blue |= 0x1000100 - (red_blue >> 8 & 0x10001);
    alpha_green |= 0x1000100 - (alpha_green >> 8 & 0x10001);
    return (red_blue & 0xFF00FF) | (alpha_green & 0xFF00FF) << 8;
}

/* Returns how many pixels it went over. */
static int64_t add_light(bitmap *map, const draw_command *c, pixel_point corner) {
    enum { STEPS = 64 };
    pixel_point at = {nearest_pixel(c->at.x) - corner.x, nearest_pixel(c->at.y) - corner.y};
    int32_t reach = c->radius / FIXED_ONE + 1;
    pixel_rect r =
        pixel_rect_overlap(bitmap_bounds(map), (pixel_rect){at.x - reach, at.y - reach, 2 * reach, 2 * reach});
    if (r.width == 0)
        return 0;
    /* It dims by the square of the distance, which needs no root. */
    uint32_t shades[STEPS + 1], full = pixel_scaled(pixel_from_argb(c->colour), (uint32_t)c->alpha * 255 / FIXED_ONE);
    for (uint32_t i = 0; i <= STEPS; i++)
        shades[i] = pixel_scaled(full, i * i * 255 / (STEPS * STEPS));
    float radius = (float)c->radius / FIXED_ONE, core = radius * (float)(FIXED_ONE - c->softness) / FIXED_ONE;
    float steepness = STEPS / fmaxf(radius * radius - core * core, 1);
    for (int32_t y = r.y; y < r.y + r.height; y++) {
        float dy = (float)(y - at.y) + 0.5F, room = radius * radius - dy * dy;
        int32_t half = room > 0 ? (int32_t)(sqrtf(room) + 0.5F) : 0, end = min_of(at.x + half, map->width);
        uint32_t *row = bitmap_at(map, 0, y);
        for (int32_t x = max_of(at.x - half, 0); x < end; x++) {
            float dx = (float)(x - at.x) + 0.5F, step = (room - dx * dx) * steepness;
            row[x] = pixel_sum(row[x], shades[step < STEPS ? max_of((int32_t)step, 0) : STEPS]);
        }
    }
    return (int64_t)r.width * r.height;
}

/* A fixed count of bytes lets the compiler work on them all at once. */
static void multiply(uint8_t *restrict bytes, const uint8_t *restrict by, size_t count) {
    enum { BLOCK = 16 };
    for (; count >= BLOCK; count -= BLOCK, bytes += BLOCK, by += BLOCK)
        for (int i = 0; i < BLOCK; i++)
            bytes[i] = (uint8_t)((uint16_t)(bytes[i] * by[i] + 255) >> 8);
    for (size_t i = 0; i < count; i++)
        bytes[i] = (uint8_t)((bytes[i] * by[i] + 255) >> 8);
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
    multiply((uint8_t *)view->to->pixels, (const uint8_t *)map->pixels,
             (size_t)map->width * (size_t)map->height * sizeof *map->pixels);
}
