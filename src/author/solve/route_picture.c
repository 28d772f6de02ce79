#include "author/solve/route_picture.h"

#include "media/draw.h"
#include "media/image_cache.h"
#include "media/image_file.h"
#include "media/screenshot.h"
#include "media/text.h"

#include <stdio.h>

#define BACKDROP UINT32_C(0xFF1C1A28)

enum {
    DIMMING = 150,
    TINT = 24,
    KEY_HEIGHT = 28,
    KEY_SCALE = 2,
    LEAP_PIXELS = 48,
    RING_REACH = 14,
    MARK_TICKS = 5 * TICKS_PER_SECOND
};

typedef struct {
    bitmap picture;
    pixel_point corner; /* the place on the map of the picture's top left */
    bitmap_font font;
} chart;

static pixel_point on_chart(const chart *c, point at) {
    return (pixel_point){floor_div(at.x, FIXED_ONE) - c->corner.x, floor_div(at.y, FIXED_ONE) - c->corner.y};
}

static pixel_rect square_around(pixel_point at, int32_t reach) {
    return (pixel_rect){at.x - reach, at.y - reach, 2 * reach + 1, 2 * reach + 1};
}

static void label(chart *c, pixel_point at, argb colour, const char *text) {
    text_style style = {.font = &c->font, .colour = colour, .shadow = ARGB_BLACK, .align = ALIGN_CENTRE};
    text_draw(&c->picture, &style, at.x, at.y - text_line_height(&style), text);
}

/* A leap, as through a doorway, is a thin line. */
static void draw_route(chart *c, const solver_result *result, int32_t reach, argb colour) {
    for (int32_t tick = 1; tick <= result->totals.route_ticks; tick++) {
        pixel_point from = on_chart(c, result->route[tick - 1]), to = on_chart(c, result->route[tick]);
        int32_t steps = max_of(max_of(abs_of(to.x - from.x), abs_of(to.y - from.y)), 1);
        if (steps > LEAP_PIXELS)
            draw_line(&c->picture, from, to, colour);
        for (int32_t i = 0; steps <= LEAP_PIXELS && i <= steps; i++) {
            pixel_point at = {from.x + scale(to.x - from.x, i, steps), from.y + scale(to.y - from.y, i, steps)};
            draw_fill(&c->picture, square_around(at, reach), colour);
        }
    }
}

static void draw_times(chart *c, const solver_result *result) {
    for (int32_t tick = 0; result->route && tick <= result->totals.route_ticks; tick += MARK_TICKS) {
        char text[16];
        snprintf(text, sizeof text, "%d s", tick / TICKS_PER_SECOND);
        pixel_point at = on_chart(c, result->route[tick]);
        draw_fill(&c->picture, square_around(at, 3), ARGB_WHITE);
        label(c, (pixel_point){at.x, at.y - 5}, ARGB_WHITE, text);
    }
}

static void draw_missed(chart *c, const solver_result *result) {
    const level *lv = play_level(result->proof)->level;
    for (size_t i = 0; i < result->totals.pickup_count - result->totals.pickups_reached; i++) {
        const level_object *object = &lv->objects[result->missed[i]];
        fixed height = object->kind->actions[object->kind->start].height;
        pixel_point at = on_chart(c, (point){object->x, object->y - height / 2});
        for (int32_t reach = RING_REACH - 2; reach <= RING_REACH; reach++)
            draw_outline(&c->picture, square_around(at, reach), MAP_MISSED);
        label(c, (pixel_point){at.x, at.y - RING_REACH - 1}, ARGB_WHITE, object->kind->name);
    }
}

static void draw_key(chart *c, const solver_result *result) {
    const struct {
        argb colour;
        const char *text;
    } rows[] = {{MAP_ROUTE, result->route ? "route" : "no route: gave up"},
                {MAP_REACHED, "reached"},
                {MAP_MISSED, "pickup never reached"}};
    text_style style = {.font = &c->font, .colour = ARGB_WHITE, .scale = KEY_SCALE};
    int32_t x = KEY_HEIGHT / 2, y = c->picture.height - KEY_HEIGHT / 2;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        draw_fill(&c->picture, square_around((pixel_point){x, y}, KEY_HEIGHT / 4), rows[i].colour);
        x += KEY_HEIGHT / 2;
        x += text_draw(&c->picture, &style, x, y - text_line_height(&style) / 2, rows[i].text) + KEY_HEIGHT;
    }
}

/* Darkens all but the places reached, and draws a line round those. */
static bool draw_places(chart *c, const allocator *memory, const solver_result *result) {
    enum { SIDE = SOLVER_PLACE / FIXED_ONE };
    bitmap lit;
    if (!bitmap_init(&lit, memory, c->picture.width, c->picture.height))
        return false;
    draw_image(&lit, &c->picture, 0, 0);
    draw_dim(&c->picture, DIMMING);
    for (size_t i = 0; i < result->totals.places; i++) {
        pixel_point at = on_chart(c, result->places[i]);
        draw_fill(&c->picture, (pixel_rect){at.x - 2, at.y - 2, SIDE + 4, SIDE + 4}, MAP_REACHED);
    }
    for (size_t i = 0; i < result->totals.places; i++) {
        pixel_point at = on_chart(c, result->places[i]);
        pixel_rect square = pixel_rect_overlap((pixel_rect){at.x, at.y, SIDE, SIDE}, bitmap_bounds(&lit));
        sprite part = sprite_part(&lit, square);
        draw_sprite(&c->picture, &part, square.x, square.y);
        draw_fill(&c->picture, square, argb_with_alpha(MAP_REACHED, TINT));
    }
    bitmap_free(&lit);
    return true;
}

/* The chart covers the level's own extent, where `whole` may have backdrops that reach further. */
static bool draw_chart(chart *c, const allocator *memory, const bitmap *whole, pixel_point whole_corner,
                       const solver_result *result) {
    rect bounds = play_world(result->proof)->terrain.bounds;
    c->corner = (pixel_point){bounds.left / FIXED_ONE, bounds.top / FIXED_ONE};
    pixel_rect extent = {0, 0, bounds.right / FIXED_ONE - c->corner.x, bounds.bottom / FIXED_ONE - c->corner.y};
    if (!bitmap_init(&c->picture, memory, extent.width, extent.height + KEY_HEIGHT) ||
        !font_init_builtin(&c->font, memory))
        return false;
    draw_clear(&c->picture, BACKDROP);
    c->picture.clip = extent;
    draw_fill(&c->picture, extent, argb_from_tiled(play_level(result->proof)->map->background));
    draw_image(&c->picture, whole, whole_corner.x - c->corner.x, whole_corner.y - c->corner.y);
    if (!draw_places(c, memory, result))
        return false;
    draw_route(c, result, 2, ARGB_BLACK);
    draw_route(c, result, 1, MAP_ROUTE);
    draw_times(c, result);
    draw_missed(c, result);
    c->picture.clip = bitmap_bounds(&c->picture);
    draw_key(c, result);
    return true;
}

bool solve_map_write(const allocator *memory, content *game, const solver_result *result, const char *path,
                     report *log) {
    chart c = {0};
    bitmap whole = {0};
    pixel_point corner;
    const world *played = play_world(result->proof);
    world *at_start = world_create(memory, played->defs, played->level, &played->start, log);
    bool ok = at_start &&
              screenshot_draw_whole(memory, content_files(game), play_level(result->proof)->map, at_start, &whole,
                                    &corner, log) &&
              (draw_chart(&c, memory, &whole, corner, result) || report_no_memory(log)) &&
              image_write_png(&c.picture, path, log);
    world_destroy(at_start);
    font_free(&c.font);
    bitmap_free(&c.picture);
    bitmap_free(&whole);
    return ok;
}
