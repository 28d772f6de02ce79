#include "sim/contact.h"

#include "sim/world.h"

bool contact_solid_at(const terrain *t, fixed x, fixed y) {
    for (piece_search s = pieces_over(&(probe){t}, (rect){x, y, x + 1, y + 1}); pieces_next(&s);)
        if (x >= s.it.left && x < s.it.right && y >= piece_edge(&s.it, s.it.top, x) &&
            y < piece_edge(&s.it, s.it.bottom, x))
            return true;
    return surface_matter_at(t, x, y);
}

typedef struct {
    contact nearest;
    int64_t rank;
} contact_search;

/* Of things that are equally near, a tile comes before a block, and a block before those later in the table. */
static void offer(contact_search *best, const probe *from, rect r, contact it) {
    point centre = {from->x, from->y - from->height / 2};
    int64_t distance = abs_of(clamp(centre.x, r.left, r.right - 1) - centre.x) +
                       abs_of(clamp(centre.y, r.top, r.bottom - 1) - centre.y);
    int64_t rank = distance << 32 | (it.block ? MAX_LAYERS + it.block->slot : MAX_LAYERS - 1 - it.tile.layer);
    if (rank < best->rank)
        *best = (contact_search){it, rank};
}

static contact first_in_way(const probe *from, fixed dx, fixed dy) {
    const terrain *t = from->terrain;
    contact_search best = {{{0, 0, NONE}, NULL}, INT64_MAX};
    probe to = probe_moved(from, dx, dy);
    rect box = probe_box(&to), cells = terrain_cells_under(t, box);
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        for (int32_t column = cells.left; column < cells.right; column++) {
            int32_t layer = surface_cell_stops(from, &to, column, row) ? terrain_outline_layer(t, column, row) : NONE;
            if (layer != NONE)
                offer(&best, from, terrain_cell_box(t, column, row), (contact){{column, row, layer}, NULL});
        }
    }
    for (piece_search s = pieces_over(from, box); pieces_next(&s);)
        if (surface_piece_stops(from, &to, &s.it, s.whose))
            offer(&best, from, piece_box(&s.it), s.whose);
    return best.nearest;
}

contact contact_on(const probe *p, unsigned hit) {
    if (hit & (HIT_FLOOR | HIT_CEILING))
        return first_in_way(p, 0, hit & HIT_FLOOR ? 1 : -1);
    fixed dx = hit & HIT_LEFT ? -1 : 1;
    return first_in_way(p, dx, surface_follow(p, dx, false) - p->y);
}

contact contact_of_event(const world *w, const actor *self, const hook_event *event) {
    probe p = probe_of(&w->terrain, self);
    p.x = event->met_at.x;
    p.y = event->met_at.y;
    for (unsigned hit = HIT_FLOOR; hit < HIT_EDGE; hit <<= 1)
        if (event->hit & hit)
            return contact_on(&p, hit);
    contact met = {{0, 0, NONE}, NULL};
    point way = event->flight;
    const point steps[] = {{way.x, 0}, {0, way.y}, way};
    p.on_platforms = false;
    for (size_t i = 0; i < COUNT_OF(steps) && event->stopped && met.tile.layer == NONE && !met.block; i++)
        met = first_in_way(&p, steps[i].x, steps[i].y);
    return met;
}

/* The first y from `highest` at which a wall at `x` has a top, covered or not. Past `lowest` if there is none. */
static fixed first_wall_top(const probe *p, int32_t side, fixed x, fixed highest, fixed lowest) {
    const terrain *t = p->terrain;
    unsigned faces = SIDE_TOP | (side > 0 ? SIDE_LEFT : SIDE_RIGHT);
    fixed y = terrain_row_top(t, terrain_row(t, highest - 1) + 1);
    while (y <= lowest && (!(terrain_cell_at(t, x, y) & CELL_SOLID) || terrain_cell_at(t, x, y - 1) & CELL_MATTER))
        y += t->tile_height;
    for (piece_search s = pieces_over(p, (rect){x, highest, x + 1, lowest + 1}); pieces_next(&s);)
        if ((s.it.closed & faces) == faces && (side > 0 ? s.it.left : s.it.right - 1) == x &&
            s.it.top[0] == s.it.top[1] && s.it.top[0] >= highest)
            y = min_of(y, s.it.top[0]);
    return y;
}

fixed contact_ledge(const probe *p, int32_t side, fixed highest, fixed lowest) {
    fixed x = side > 0 ? probe_box(p).right : probe_box(p).left - 1;
    for (fixed y = highest; y <= lowest && (y = first_wall_top(p, side, x, y, lowest)) <= lowest; y++)
        if (!contact_solid_at(p->terrain, x, y - 1))
            return y;
    return NO_FLOOR;
}

fixed contact_conveyor(const terrain *t, const actor *a) {
    probe p = probe_of(t, a);
    rect box = probe_box(&p);
    if (!(terrain_cells_in(t, (rect){box.left, p.y, box.right, p.y + 1}) & CELL_CONVEYOR))
        return 0;
    tile_place under = contact_on(&p, HIT_FLOOR).tile;
    fixed speed = terrain_shown(t, under.layer, under.column, under.row)->conveyor;
    return speed != 0 && terrain_tile(t, under.layer, under.column, under.row) & TILE_FLIP_X ? -speed : speed;
}
