#include "ui/workbench/shapes.h"

#include "media/draw.h"
#include "sim/pieces.h"

/* The picture is dimmed, or thin lines would be lost in it. Washes are alphas. */
enum { DIMMING = 70, WASH = 48, STRONG_WASH = 96 };

static pixel_rect on_canvas(const shape_view *view, pixel_rect on_map) {
    int32_t zoom = view->zoom;
    return (pixel_rect){(on_map.x - view->camera.x) * zoom, (on_map.y - view->camera.y) * zoom, on_map.width * zoom,
                        on_map.height * zoom};
}

pixel_rect shapes_box(const shape_view *view, const actor *a) {
    pixel_point feet = between_actor(view->w, a, view->blend);
    int32_t width = max_of(a->width / FIXED_ONE, 1), height = max_of(a->height / FIXED_ONE, 1);
    return on_canvas(view, (pixel_rect){feet.x - width / 2, feet.y - height, width, height});
}

bool shapes_in_sight(const shape_view *view, const actor *a) {
    return a->kind && a->awake && actor_in_play(a) &&
           pixel_rect_overlap(shapes_box(view, a), bitmap_bounds(view->canvas)).width > 0;
}

/* Only the sides that face open cells are drawn, so that the ground reads as one shape. */
static void draw_solid(const shape_view *view, pixel_rect r, int32_t column, int32_t row) {
    const struct {
        int32_t across, down;
        pixel_rect line;
    } sides[] = {{0, -1, {r.x, r.y, r.width, 1}},
                 {0, 1, {r.x, r.y + r.height - 1, r.width, 1}},
                 {-1, 0, {r.x, r.y, 1, r.height}},
                 {1, 0, {r.x + r.width - 1, r.y, 1, r.height}}};
    draw_fill(view->canvas, r, argb_with_alpha(SHAPE_SOLID, WASH));
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (!(terrain_cell(&view->w->terrain, column + sides[i].across, row + sides[i].down) & CELL_MATTER))
            draw_fill(view->canvas, sides[i].line, SHAPE_SOLID);
}

static void draw_slope(const shape_view *view, pixel_rect r, cell_edges edges, bool hangs) {
    int32_t left = edges.left * view->zoom, right = edges.right * view->zoom;
    for (int32_t x = 0; x < r.width; x++) {
        int32_t depth = left + scale(right - left, 2 * x + 1, 2 * (int64_t)r.width);
        draw_fill(view->canvas, (pixel_rect){r.x + x, hangs ? r.y : r.y + r.height - depth, 1, depth},
                  argb_with_alpha(SHAPE_SLOPE, WASH));
    }
    int32_t base = hangs ? r.y - 1 : r.y + r.height, way = hangs ? 1 : -1;
    draw_line(view->canvas, (pixel_point){r.x, base + way * max_of(left, 1)},
              (pixel_point){r.x + r.width - 1, base + way * max_of(right, 1)}, SHAPE_SLOPE);
}

static void draw_cell(const shape_view *view, int32_t column, int32_t row) {
    const terrain *t = &view->w->terrain;
    unsigned cell = terrain_cell(t, column, row);
    pixel_rect r =
        on_canvas(view, (pixel_rect){terrain_column_left(t, column) / FIXED_ONE, terrain_row_top(t, row) / FIXED_ONE,
                                     t->tile_width / FIXED_ONE, t->tile_height / FIXED_ONE});
    if (cell & CELL_SOLID)
        draw_solid(view, r, column, row);
    if (cell & (CELL_SLOPE | CELL_CEILING))
        draw_slope(view, r, t->edges[row * t->columns + column], cell & CELL_CEILING);
    if (cell & CELL_PLATFORM)
        draw_fill(view->canvas, (pixel_rect){r.x, r.y, r.width, 2}, SHAPE_PLATFORM);
    if (cell & CELL_POLE)
        draw_fill(view->canvas, (pixel_rect){r.x + r.width / 2 - 1, r.y, 2, r.height}, SHAPE_POLE);
    for (int32_t rung = 0; rung < 2 && cell & CELL_LADDER; rung++)
        draw_outline(view->canvas,
                     (pixel_rect){r.x + r.width / 4, r.y + rung * r.height / 2, r.width / 2, r.height / 2}, SHAPE_POLE);
    if (cell & CELL_HAZARD) {
        draw_fill(view->canvas, r, argb_with_alpha(SHAPE_HAZARD, STRONG_WASH));
        draw_outline(view->canvas, r, SHAPE_HAZARD);
    }
}

static pixel_point point_on_canvas(const shape_view *view, fixed x, fixed y, pixel_point inward) {
    pixel_rect at = on_canvas(view, (pixel_rect){x / FIXED_ONE, y / FIXED_ONE});
    return (pixel_point){at.x + inward.x, at.y + inward.y};
}

/* Only its closed sides. */
static void draw_piece(const shape_view *view, const solid_piece *it) {
    const unsigned sides[] = {SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM, SIDE_LEFT};
    const pixel_point corners[] = {point_on_canvas(view, it->left, it->top[0], (pixel_point){0, 0}),
                                   point_on_canvas(view, it->right, it->top[1], (pixel_point){-1, 0}),
                                   point_on_canvas(view, it->right, it->bottom[1], (pixel_point){-1, -1}),
                                   point_on_canvas(view, it->left, it->bottom[0], (pixel_point){0, -1})};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (it->closed & sides[i])
            draw_line(view->canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)], SHAPE_SOLID);
}

static void draw_tiles(const shape_view *view) {
    const terrain *t = &view->w->terrain;
    fixed left = PX(view->camera.x), top = PX(view->camera.y);
    int32_t last_column = min_of(terrain_column(t, left + view->w->defs->view_width), t->columns - 1);
    int32_t last_row = min_of(terrain_row(t, top + view->w->defs->view_height), t->rows - 1);
    for (int32_t row = max_of(terrain_row(t, top), 0); row <= last_row; row++)
        for (int32_t column = max_of(terrain_column(t, left), 0); column <= last_column; column++)
            draw_cell(view, column, row);
    rect seen = {left, top, left + view->w->defs->view_width, top + view->w->defs->view_height};
    for (piece_search s = pieces_over(&(probe){t}, seen); pieces_next(&s);)
        if (!s.whose.block) /* which is drawn as the actor that it is */
            draw_piece(view, &s.it);
}

void shapes_draw(const shape_view *view, const actor *chosen) {
    const world *w = view->w;
    draw_dim(view->canvas, DIMMING);
    draw_tiles(view);
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++) {
        if (!shapes_in_sight(view, a))
            continue;
        pixel_rect box = shapes_box(view, a);
        argb colour = a == world_hero(w) ? SHAPE_HERO : SHAPE_ACTOR;
        draw_outline(view->canvas, box, colour);
        if (a != chosen)
            continue;
        draw_fill(view->canvas, box, argb_with_alpha(colour, WASH));
        draw_outline(view->canvas, pixel_rect_grown(box, 2), ARGB_WHITE);
    }
}
