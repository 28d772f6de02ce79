#include "sim/contact.h"

#include "sim/world.h"

typedef struct {
    point at;
    bool solid;
} point_search;

static void try_point(const solid_piece *it, contact whose, void *context) {
    point_search *s = context;
    (void)whose;
    s->solid |= s->at.x >= it->left && s->at.x < it->right && s->at.y >= piece_edge(it, it->top, s->at.x) &&
                s->at.y < piece_edge(it, it->bottom, s->at.x);
}

bool contact_solid_at(const terrain *t, fixed x, fixed y) {
    point_search s = {{x, y}, surface_matter_at(t, x, y)};
    if (t->has_pieces)
        pieces_visit(&(probe){t}, (rect){x, y, x + 1, y + 1}, try_point, &s);
    return s.solid;
}

typedef struct {
    const probe *from;
    probe to;
    contact nearest;
    int64_t least;
} contact_search;

/* Of things that are equally near, a tile comes before a block, and a block before those later in the table. */
static void offer(contact_search *s, rect r, contact it) {
    point centre = {s->from->x, s->from->y - s->from->height / 2};
    int64_t distance = abs_of(clamp(centre.x, r.left, r.right - 1) - centre.x) +
                       abs_of(clamp(centre.y, r.top, r.bottom - 1) - centre.y);
    int64_t rank = distance << 32 | (it.block ? MAX_LAYERS + it.block->slot : MAX_LAYERS - 1 - it.tile.layer);
    if (rank < s->least) {
        s->least = rank;
        s->nearest = it;
    }
}

static void offer_piece(const solid_piece *it, contact whose, void *context) {
    contact_search *s = context;
    if (surface_piece_stops(s->from, &s->to, it, whose))
        offer(s, piece_box(it), whose);
}

static contact first_in_way(const probe *from, fixed dx, fixed dy) {
    const terrain *t = from->terrain;
    contact_search s = {from, *from, {{0, 0, NONE}, NULL}, INT64_MAX};
    s.to.x += dx;
    s.to.y += dy;
    rect box = probe_box(&s.to), cells = terrain_cells_under(t, box);
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        for (int32_t column = cells.left; column < cells.right; column++) {
            int32_t layer = surface_cell_stops(from, &s.to, column, row) ? terrain_outline_layer(t, column, row) : NONE;
            if (layer != NONE)
                offer(&s, terrain_cell_box(t, column, row), (contact){{column, row, layer}, NULL});
        }
    }
    if (t->has_pieces)
        pieces_visit(from, box, offer_piece, &s);
    return s.nearest;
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

typedef struct {
    const terrain *terrain;
    int32_t side;
    fixed x, highest, first;
} ledge_search;

static void offer_ledge(const solid_piece *it, contact whose, void *context) {
    ledge_search *s = context;
    unsigned faces = SIDE_TOP | (s->side > 0 ? SIDE_LEFT : SIDE_RIGHT);
    fixed top = it->top[0];
    (void)whose;
    if ((it->closed & faces) == faces && (s->side > 0 ? it->left : it->right - 1) == s->x && top == it->top[1] &&
        top >= s->highest && top < s->first && !contact_solid_at(s->terrain, s->x, top - 1))
        s->first = top;
}

fixed contact_ledge(const probe *p, int32_t side, fixed highest, fixed lowest) {
    const terrain *t = p->terrain;
    ledge_search s = {t, side, side > 0 ? probe_box(p).right : probe_box(p).left - 1, highest, lowest + 1};
    for (fixed y = terrain_row_top(t, terrain_row(t, highest - 1) + 1); y < s.first; y += t->tile_height)
        if (terrain_cell_at(t, s.x, y) & CELL_SOLID && !(terrain_cell_at(t, s.x, y - 1) & CELL_MATTER) &&
            !contact_solid_at(t, s.x, y - 1))
            s.first = y;
    if (t->has_pieces && highest <= lowest)
        pieces_visit(p, (rect){s.x, highest, s.x + 1, lowest + 1}, offer_ledge, &s);
    return s.first <= lowest ? s.first : NO_FLOOR;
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
