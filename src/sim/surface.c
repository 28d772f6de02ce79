#include "sim/surface.h"

typedef struct {
    int32_t column, row;
} cell;

static unsigned bits_of(const probe *p, cell c) {
    return terrain_cell(p->terrain, c.column, c.row);
}

static bool is_buried(const probe *p, cell c) {
    return !(bits_of(p, c) & (CELL_SLOPE | CELL_LID)) &&
           bits_of(p, (cell){c.column, c.row - 1}) & (CELL_SOLID | CELL_SLOPE);
}

static bool is_ground(const probe *p, cell c) {
    return bits_of(p, c) & (CELL_MATTER | CELL_LID | (p->on_platforms ? CELL_PLATFORM : 0)) && !is_buried(p, c);
}

/* How much of a slope's height is solid at the point of its cell that is nearest to `x`. */
static fixed thickness_at(const terrain *t, cell c, fixed x) {
    cell_edges edges = t->edges[c.row * t->columns + c.column];
    int64_t along = clamp(x - terrain_column_left(t, c.column), 0, t->tile_width);
    return (fixed)((edges.left * (t->tile_width - along) + edges.right * along) * FIXED_ONE / t->tile_width);
}

static fixed top_at(const probe *p, cell c, fixed x) {
    const terrain *t = p->terrain;
    return bits_of(p, c) & (CELL_SLOPE | CELL_LID) ? terrain_row_top(t, c.row + 1) - thickness_at(t, c, x)
                                                   : terrain_row_top(t, c.row);
}

/* The lowest point of a cell's matter over the box. */
static fixed underside(const probe *p, cell c, rect box) {
    const terrain *t = p->terrain;
    if (!(bits_of(p, c) & CELL_CEILING))
        return terrain_row_top(t, c.row + 1);
    return terrain_row_top(t, c.row) + max_of(thickness_at(t, c, box.left), thickness_at(t, c, box.right));
}

static fixed side_of(const probe *p, cell c, int32_t heading) {
    return terrain_column_left(p->terrain, c.column + (heading > 0));
}

/* Moves `c` one column along its run. False where the run ends. */
static bool next_in_run(const probe *p, cell *c, int32_t heading) {
    fixed seam = side_of(p, *c, heading), top = top_at(p, *c, seam);
    for (cell next = {c->column + heading, c->row - 1}; next.row <= c->row + 1; next.row++) {
        if (is_ground(p, next) && top_at(p, next, seam) == top) {
            *c = next;
            return true;
        }
    }
    return false;
}

/* The cell of `c`'s run that is nearest to `column`. */
static cell along_run(const probe *p, cell c, int32_t column) {
    while (c.column != column && next_in_run(p, &c, sign_of(column - c.column))) {
    }
    return c;
}

/* The height at which `c`'s run holds a box that is centred on `x`. */
static fixed support(const probe *p, cell c, fixed x) {
    return top_at(p, along_run(p, c, terrain_column(p->terrain, x)), x);
}

/* Whether `c` is ground, and the part of its run that is nearest to `column`. */
static bool speaks_for_run(const probe *p, cell c, int32_t column) {
    return is_ground(p, c) && (c.column == column || !next_in_run(p, &c, sign_of(column - c.column)));
}

/* Whether matter belongs to a run that is at or below the feet. */
static bool is_underfoot(const probe *p, cell c) {
    if (!p->terrain->edges)
        return false;
    /* A run rises by at most a row a column, so there is no need to dig further than this. */
    int32_t highest = terrain_row(p->terrain, p->y) - abs_of(c.column - terrain_column(p->terrain, p->x)) - 1;
    while (!is_ground(p, c) || support(p, c, p->x) < p->y) {
        unsigned cover = CELL_LID | (bits_of(p, c) & CELL_SLOPE ? 0 : CELL_SOLID | CELL_SLOPE);
        if (--c.row < highest || !(bits_of(p, c) & cover))
            return false;
    }
    return true;
}

/* Whether a piece lies under such a run, which then does its work. */
static bool is_covered(const probe *p, const solid_piece *it, contact whose) {
    cell c = {whose.tile.column, whose.tile.row};
    if (whose.block ||
        (is_ground(p, c) && (it->top[0] < top_at(p, c, it->left) || it->top[1] < top_at(p, c, it->right))))
        return false;
    return is_underfoot(p, c);
}

static fixed piece_underside(const solid_piece *it, rect box) {
    return max_of(piece_edge(it, it->bottom, box.left), piece_edge(it, it->bottom, box.right));
}

static bool is_across(const solid_piece *it, rect box) {
    return box.left < it->right && it->left < box.right;
}

static bool is_level_with(const solid_piece *it, int end, rect box) {
    return max_of(box.top, it->top[end]) < min_of(box.bottom, it->bottom[end]);
}

/* A top that slopes is always a lid. */
static bool has_floor(const solid_piece *it, rect box) {
    return it->closed & SIDE_TOP && it->top[0] == it->top[1] && is_across(it, box);
}

bool surface_piece_stops(const probe *from, const probe *to, const solid_piece *it, contact whose) {
    rect a = probe_box(from), b = probe_box(to);
    bool stops = (it->closed == SIDE_ALL && rect_overlaps(b, piece_box(it))) ||
                 (it->closed & SIDE_LEFT && a.right <= it->left && b.right > it->left && is_level_with(it, 0, b)) ||
                 (it->closed & SIDE_RIGHT && a.left >= it->right && b.left < it->right && is_level_with(it, 1, b)) ||
                 (has_floor(it, b) && a.bottom <= it->top[0] && b.bottom > it->top[0]) ||
                 (it->closed & SIDE_BOTTOM && is_across(it, b) && a.top >= piece_underside(it, a) &&
                  b.top < piece_underside(it, b));
    return stops && !is_covered(to, it, whose);
}

static bool pieces_stop(const probe *from, const probe *to) {
    for (piece_search s = pieces_over(to, rect_union(probe_box(from), probe_box(to))); pieces_next(&s);)
        if (surface_piece_stops(from, to, &s.it, s.whose))
            return true;
    return false;
}

static fixed pieces_floor(const probe *p, fixed lowest) {
    if (lowest < p->y)
        return NO_FLOOR;
    rect box = probe_box(p);
    fixed floor = lowest + 1;
    for (piece_search s = pieces_over(p, (rect){box.left, p->y, box.right, floor}); pieces_next(&s);)
        if (has_floor(&s.it, box) && s.it.top[0] >= p->y && s.it.top[0] < floor && !is_covered(p, &s.it, s.whose))
            floor = s.it.top[0];
    return floor <= lowest ? floor : NO_FLOOR;
}

static ALWAYS_INLINE bool is_in_matter(const probe *p, cell c, rect box) {
    return bits_of(p, c) & CELL_MATTER && underside(p, c, box) > box.top && !is_underfoot(p, c);
}

static bool sinks_through(const probe *from, const probe *to, cell c) {
    return top_at(to, c, to->x) < to->y && speaks_for_run(to, c, terrain_column(to->terrain, to->x)) &&
           support(from, c, from->x) >= from->y;
}

bool surface_cell_stops(const probe *from, const probe *to, int32_t column, int32_t row) {
    cell c = {column, row};
    bool is_one_way = bits_of(to, c) & (to->x == from->x ? CELL_LID | CELL_PLATFORM : CELL_LID);
    return is_one_way ? sinks_through(from, to, c) : is_in_matter(to, c, probe_box(to));
}

bool surface_passes(const probe *from, const probe *to) {
    const terrain *t = to->terrain;
    rect box = probe_box(to), cells = terrain_cells_under(t, box);
    for (cell c = {0, cells.top}; c.row < cells.bottom; c.row++)
        for (c.column = cells.left; c.column < cells.right; c.column++)
            if (is_in_matter(to, c, box))
                return false;
    if (!t->has_pieces)
        return true;
    /* A small box may have left the lid's row already. */
    for (cell c = {0, terrain_row(t, from->y - 1) - 1}; from != to && c.row < cells.bottom; c.row++)
        for (c.column = cells.left; c.column < cells.right; c.column++)
            if (bits_of(to, c) & CELL_LID && sinks_through(from, to, c))
                return false;
    return !pieces_stop(from, to);
}

bool surface_fits(const probe *p) {
    return surface_passes(p, p);
}

bool surface_matter_at(const terrain *t, fixed x, fixed y) {
    cell c = {terrain_column(t, x), terrain_row(t, y)};
    const probe *p = &(probe){t};
    return bits_of(p, c) & CELL_MATTER && y >= top_at(p, c, x) && y < underside(p, c, (rect){x, y, x, y});
}

fixed surface_floor(const probe *p, fixed lowest) {
    const terrain *t = p->terrain;
    rect under = terrain_cells_under(p->terrain, probe_box(p));
    int32_t centre = terrain_column(t, p->x), last_row = terrain_row(t, lowest);
    fixed floor = NO_FLOOR;
    for (cell c = {0, terrain_row(t, p->y - 1)}; c.row <= last_row && floor == NO_FLOOR; c.row++) {
        for (c.column = under.left; c.column < under.right; c.column++) {
            fixed top = bits_of(p, c) & CELL_OUTLINE ? top_at(p, c, p->x) : NO_FLOOR;
            if (top >= p->y && top <= lowest && top < floor && speaks_for_run(p, c, centre))
                floor = top;
        }
    }
    return t->has_pieces ? min_of(floor, pieces_floor(p, min_of(floor - 1, lowest))) : floor;
}

fixed surface_rise(const probe *p, fixed highest) {
    rect box = probe_box(p), under = terrain_cells_under(p->terrain, box);
    fixed head = highest - p->height;
    for (cell c = {0, under.top}; terrain_row_top(p->terrain, c.row + 1) > head; c.row--) {
        for (c.column = under.left; c.column < under.right; c.column++) {
            if (!(bits_of(p, c) & CELL_MATTER))
                continue;
            fixed ceiling = underside(p, c, box);
            if (ceiling > head && ceiling <= box.top && !is_underfoot(p, c))
                head = ceiling;
        }
    }
    if (!p->terrain->has_pieces || head >= box.top)
        return head + p->height;
    for (piece_search s = pieces_over(p, (rect){box.left, head, box.right, box.top}); pieces_next(&s);) {
        fixed ceiling = piece_underside(&s.it, box);
        if (s.it.closed & SIDE_BOTTOM && is_across(&s.it, box) && ceiling <= box.top && ceiling > head &&
            !is_covered(p, &s.it, s.whose))
            head = ceiling;
    }
    return head + p->height;
}

fixed surface_follow(const probe *p, fixed dx, bool standing) {
    probe to = probe_moved(p, dx, 0);
    rect under = terrain_cells_under(p->terrain, probe_box(&to));
    int32_t centre = terrain_column(p->terrain, to.x), last_row = terrain_row(p->terrain, p->y) + 1;
    fixed floor = NO_FLOOR;
    bool held = false;
    for (cell c = {0, terrain_row(p->terrain, p->y - 1) - 1}; c.row <= last_row; c.row++) {
        for (c.column = under.left; c.column < under.right; c.column++) {
            if (!speaks_for_run(p, c, centre))
                continue;
            fixed before = support(p, c, p->x);
            if (before >= p->y)
                floor = min_of(floor, top_at(p, c, to.x));
            held |= before == p->y;
        }
    }
    if (floor > p->y && standing && held && p->terrain->has_pieces)
        floor = min_of(floor, pieces_floor(&to, floor));
    return floor < p->y || (standing && held) ? floor : p->y;
}

/* The cell that holds the box, or of several the one that is furthest toward `heading`. */
static bool find_footing(const probe *p, int32_t heading, cell *footing) {
    rect under = terrain_cells_under(p->terrain, probe_box(p));
    int32_t centre = terrain_column(p->terrain, p->x);
    cell c = {heading > 0 ? under.right - 1 : under.left, 0};
    for (; c.column >= under.left && c.column < under.right; c.column -= heading) {
        for (c.row = terrain_row(p->terrain, p->y - 1); terrain_row_top(p->terrain, c.row) <= p->y; c.row++) {
            if (top_at(p, c, p->x) == p->y && speaks_for_run(p, c, centre)) {
                *footing = c;
                return true;
            }
        }
    }
    return false;
}

fixed surface_kerb(const probe *p, fixed dx) {
    cell c;
    if (!find_footing(p, sign_of(dx), &c))
        return NO_FLOOR;
    probe to = probe_moved(p, dx, 0);
    to.y = support(p, c, dx > 0 ? probe_box(&to).right : probe_box(&to).left);
    return pieces_floor(&to, p->y - 1);
}

/* Finds the furthest end of the run or the pieces that hold the box. It looks no further than the column of `lead`. */
static bool find_end(const probe *p, fixed lead, int32_t heading, point *end) {
    cell c;
    bool found = find_footing(p, heading, &c);
    if (found) {
        c = along_run(p, c, terrain_column(p->terrain, lead));
        *end = (point){side_of(p, c, heading), top_at(p, c, side_of(p, c, heading))};
    }
    if (!p->terrain->has_pieces)
        return found;
    rect box = probe_box(p);
    for (piece_search s = pieces_over(p, (rect){box.left, p->y, box.right, p->y + 1}); pieces_next(&s);) {
        fixed edge = heading > 0 ? s.it.right : s.it.left;
        if (has_floor(&s.it, box) && s.it.top[0] == p->y && (!found || sign_of(end->x - edge) != heading) &&
            !is_covered(p, &s.it, s.whose)) {
            *end = (point){edge, p->y};
            found = true;
        }
    }
    return found;
}

bool surface_ends(const probe *p, fixed to_x, int32_t heading, fixed *end) {
    probe to = probe_moved(p, to_x - p->x, 0);
    fixed lead = heading > 0 ? probe_box(&to).right : probe_box(&to).left - 1;
    point last, next;
    if (!find_end(p, lead, heading, &next))
        return false;
    /* Pieces carry on from runs, and runs from pieces. */
    do {
        last = next;
        if ((lead < last.x) == (heading > 0))
            return false;
        to = (probe){p->terrain, last.x, last.y, 2, 1, p->on_platforms, .self = p->self};
    } while (p->terrain->has_pieces && find_end(&to, lead, heading, &next) && sign_of(next.x - last.x) == heading);
    *end = last.x;
    probe before = probe_point(p, last.x - (heading > 0), last.y), after = probe_point(p, before.x + heading, last.y);
    cell beyond = {terrain_column(p->terrain, after.x), terrain_row(p->terrain, last.y - 1)};
    bool wall = bits_of(p, beyond) & CELL_MATTER && top_at(p, beyond, last.x) < last.y;
    return !wall && !(p->terrain->has_pieces && pieces_stop(&before, &after));
}

fixed surface_descent(const probe *p, int32_t heading) {
    const terrain *t = p->terrain;
    cell c = {terrain_column(t, p->x - (heading < 0)), terrain_row(t, p->y - 1)};
    for (; terrain_row_top(t, c.row) <= p->y; c.row++) {
        if (bits_of(p, c) & (CELL_SLOPE | CELL_LID) && top_at(p, c, p->x) == p->y) {
            cell_edges edges = t->edges[c.row * t->columns + c.column];
            return heading * scale(PX(edges.left - edges.right), FIXED_ONE, t->tile_width);
        }
    }
    return 0;
}
