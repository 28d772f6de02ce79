#include "sim/surface.h"

typedef struct {
    int32_t column, row;
} cell;

static unsigned bits_of(const probe *p, cell c) {
    return terrain_cell(p->terrain, c.column, c.row);
}

static bool is_buried(const probe *p, cell c) {
    return !(bits_of(p, c) & CELL_SLOPE) && bits_of(p, (cell){c.column, c.row - 1}) & (CELL_SOLID | CELL_SLOPE);
}

static bool is_ground(const probe *p, cell c) {
    return bits_of(p, c) & (CELL_MATTER | (p->on_platforms ? CELL_PLATFORM : 0)) && !is_buried(p, c);
}

/* How much of a slope's height is solid at the point of its cell that is nearest to `x`. */
static fixed thickness_at(const terrain *t, cell c, fixed x) {
    cell_edges edges = t->edges[c.row * t->columns + c.column];
    int64_t along = clamp(x - terrain_column_left(t, c.column), 0, t->tile_width);
    return (fixed)((edges.left * (t->tile_width - along) + edges.right * along) * FIXED_ONE / t->tile_width);
}

static fixed top_at(const probe *p, cell c, fixed x) {
    const terrain *t = p->terrain;
    return bits_of(p, c) & CELL_SLOPE ? terrain_row_top(t, c.row + 1) - thickness_at(t, c, x)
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
    while (is_buried(p, c))
        if (--c.row < highest)
            return false;
    return support(p, c, p->x) >= p->y;
}

typedef struct {
    int32_t first, last;
} span;

static span columns_of(const probe *p) {
    rect box = probe_box(p);
    return (span){terrain_column(p->terrain, box.left), terrain_column(p->terrain, box.right - 1)};
}

bool surface_fits(const probe *p) {
    rect box = probe_box(p);
    span columns = columns_of(p);
    int32_t last_row = terrain_row(p->terrain, box.bottom - 1);
    for (cell c = {0, terrain_row(p->terrain, box.top)}; c.row <= last_row; c.row++)
        for (c.column = columns.first; c.column <= columns.last; c.column++)
            if (bits_of(p, c) & CELL_MATTER && underside(p, c, box) > box.top && !is_underfoot(p, c))
                return false;
    return true;
}

fixed surface_floor(const probe *p, fixed lowest) {
    const terrain *t = p->terrain;
    span columns = columns_of(p);
    int32_t centre = terrain_column(t, p->x), last_row = terrain_row(t, lowest);
    fixed floor = NO_FLOOR;
    for (cell c = {0, terrain_row(t, p->y - 1)}; c.row <= last_row && floor == NO_FLOOR; c.row++) {
        for (c.column = columns.first; c.column <= columns.last; c.column++) {
            fixed top = bits_of(p, c) & (CELL_MATTER | CELL_PLATFORM) ? top_at(p, c, p->x) : NO_FLOOR;
            if (top >= p->y && top <= lowest && top < floor && speaks_for_run(p, c, centre))
                floor = top;
        }
    }
    return floor;
}

fixed surface_rise(const probe *p, fixed highest) {
    rect box = probe_box(p);
    span columns = columns_of(p);
    fixed head = highest - p->height;
    for (cell c = {0, terrain_row(p->terrain, box.top)}; terrain_row_top(p->terrain, c.row + 1) > head; c.row--) {
        for (c.column = columns.first; c.column <= columns.last; c.column++) {
            if (!(bits_of(p, c) & CELL_MATTER))
                continue;
            fixed ceiling = underside(p, c, box);
            if (ceiling > head && ceiling <= box.top && !is_underfoot(p, c))
                head = ceiling;
        }
    }
    return head + p->height;
}

fixed surface_follow(const probe *p, fixed dx, bool standing) {
    probe to = *p;
    to.x += dx;
    span columns = columns_of(&to);
    int32_t centre = terrain_column(p->terrain, to.x), last_row = terrain_row(p->terrain, p->y) + 1;
    fixed floor = NO_FLOOR;
    bool held = false;
    for (cell c = {0, terrain_row(p->terrain, p->y - 1) - 1}; c.row <= last_row; c.row++) {
        for (c.column = columns.first; c.column <= columns.last; c.column++) {
            if (!speaks_for_run(p, c, centre))
                continue;
            fixed before = support(p, c, p->x);
            if (before >= p->y)
                floor = min_of(floor, top_at(p, c, to.x));
            held |= before == p->y;
        }
    }
    return floor < p->y || (standing && held) ? floor : p->y;
}

/* The cell that holds the box, or of several the one that is furthest toward `heading`. */
static bool find_footing(const probe *p, int32_t heading, cell *footing) {
    span columns = columns_of(p);
    int32_t centre = terrain_column(p->terrain, p->x);
    cell c = {heading > 0 ? columns.last : columns.first, 0};
    for (; c.column >= columns.first && c.column <= columns.last; c.column -= heading) {
        for (c.row = terrain_row(p->terrain, p->y - 1); terrain_row_top(p->terrain, c.row) <= p->y; c.row++) {
            if (top_at(p, c, p->x) == p->y && speaks_for_run(p, c, centre)) {
                *footing = c;
                return true;
            }
        }
    }
    return false;
}

bool surface_ends(const probe *p, fixed to_x, int32_t heading, fixed *end) {
    cell c;
    if (!find_footing(p, heading, &c))
        return false;
    probe to = *p;
    to.x = to_x;
    int32_t ahead = terrain_column(p->terrain, heading > 0 ? probe_box(&to).right : probe_box(&to).left - 1);
    c = along_run(p, c, ahead);
    if (c.column == ahead)
        return false;
    *end = side_of(p, c, heading);
    fixed top = top_at(p, c, *end);
    cell beyond = {c.column + heading, terrain_row(p->terrain, top - 1)};
    bool wall = bits_of(p, beyond) & CELL_MATTER && top_at(p, beyond, *end) < top;
    return !wall;
}

fixed surface_descent(const probe *p, int32_t heading) {
    const terrain *t = p->terrain;
    cell c = {terrain_column(t, p->x - (heading < 0)), terrain_row(t, p->y - 1)};
    for (; terrain_row_top(t, c.row) <= p->y; c.row++) {
        if (bits_of(p, c) & CELL_SLOPE && top_at(p, c, p->x) == p->y) {
            cell_edges edges = t->edges[c.row * t->columns + c.column];
            return heading * scale(PX(edges.left - edges.right), FIXED_ONE, t->tile_width);
        }
    }
    return 0;
}
