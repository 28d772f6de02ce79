#include "sim/clip.h"

/* Steps a tile among slopes. It is enough that a step is under a tile; smaller ones keep closer to a peak. */
enum { STEPS_A_TILE = 4 };

static unsigned slide_among_squares(probe *p, fixed dx) {
    const terrain *t = p->terrain;
    rect box = probe_box(p);
    int32_t heading = sign_of(dx), first_row = terrain_row(t, box.top), last_row = terrain_row(t, box.bottom - 1);
    fixed lead = dx > 0 ? box.right - 1 : box.left;
    for (int32_t column = terrain_column(t, lead), last = terrain_column(t, lead + dx); column != last;) {
        column += heading;
        for (int32_t row = first_row; row <= last_row; row++) {
            if (terrain_cell(t, column, row) & CELL_SOLID) {
                p->x +=
                    dx > 0 ? terrain_column_left(t, column) - box.right : terrain_column_left(t, column + 1) - box.left;
                return clip_side((point){dx, 0});
            }
        }
    }
    p->x += dx;
    return 0;
}

/* Lets a box in the air that meets a sloping ceiling slide down it. */
static bool duck(probe *p, fixed dx) {
    const terrain *t = p->terrain;
    fixed lowest = p->y + scale(abs_of(dx), t->tile_height, t->tile_width) + 1;
    probe low = probe_moved(p, 0, min_of(lowest, surface_floor(p, lowest)) - p->y), to = probe_moved(&low, dx, 0);
    rect box = probe_box(&to);
    if (!(terrain_cells_in(t, (rect){box.left, p->y - p->height, box.right, box.top + 1}) &
          (CELL_CEILING | CELL_EAVES)) ||
        !surface_passes(&low, &to))
        return false;
    to.y = surface_rise(&to, p->y);
    *p = to;
    return true;
}

static bool step(probe *p, fixed dx, bool standing) {
    probe to = probe_moved(p, dx, surface_follow(p, dx, standing) - p->y);
    if (!surface_passes(p, &to))
        return false;
    *p = to;
    return true;
}

static bool step_up(probe *p, fixed dx) {
    probe up = *p;
    up.y = surface_kerb(p, dx);
    if (up.y == NO_FLOOR || surface_rise(p, up.y) != up.y || !step(&up, dx, false))
        return false;
    *p = up;
    return true;
}

static unsigned slide_in_steps(probe *p, fixed dx, bool standing, bool among_pieces) {
    fixed most = p->terrain->tile_width / STEPS_A_TILE;
    unsigned hit = 0;
    for (fixed goal = p->x + dx; p->x != goal;) {
        fixed stride = clamp(goal - p->x, -most, most);
        if (step(p, stride, standing) || (among_pieces && standing && step_up(p, stride)))
            continue;
        if (!standing && duck(p, stride)) {
            hit |= HIT_CEILING;
            continue;
        }
        /* Closes in on the obstacle by halves, so that the box ends flush with it and pushing there is steady. */
        probe nearer = *p;
        if (among_pieces && !step(&nearer, sign_of(dx), standing))
            return hit | clip_side((point){dx, 0});
        while (abs_of(stride) > 1) {
            fixed half = stride / 2;
            stride = step(p, half, standing) ? stride - half : half;
        }
        if (!among_pieces || !step(p, stride, standing))
            return hit | clip_side((point){dx, 0});
    }
    return hit;
}

static unsigned slide(probe *p, fixed dx, bool standing) {
    const terrain *t = p->terrain;
    rect way = rect_swept(probe_box(p), dx, 1);
    bool slopes = t->edges && terrain_cells_in(t, way) & (CELL_SLOPE | CELL_CEILING);
    /* Slopes may take it some way up or down, to pieces that are not on its level. */
    fixed climb = slopes ? scale(abs_of(dx), t->tile_height, t->tile_width) + 1 : 0;
    bool pieces = t->has_pieces && pieces_in(p, (rect){way.left, way.top - climb, way.right, way.bottom + climb});
    return slopes || pieces ? slide_in_steps(p, dx, standing, pieces) : slide_among_squares(p, dx);
}

static unsigned move_part(probe *p, fixed dx, fixed dy, bool standing, clip_stops *stops) {
    fixed from_y = p->y;
    unsigned hit = dx ? slide(p, dx, standing) : 0;
    if (hit & (HIT_LEFT | HIT_RIGHT))
        stops->wall = (point){p->x, p->y};
    if (hit & HIT_CEILING)
        stops->ceiling = (point){p->x, p->y};
    if (dy > 0) {
        fixed floor = surface_floor(p, p->y + dy);
        p->y = min_of(floor, p->y + dy);
        hit |= floor == NO_FLOOR ? 0 : HIT_FLOOR;
    } else if (dy < 0 && from_y + dy < p->y) { /* what a slope has lifted it counts toward the rise */
        p->y = surface_rise(p, from_y + dy);
        if (p->y != from_y + dy) {
            hit |= HIT_CEILING;
            stops->ceiling = (point){p->x, p->y};
        }
    }
    return hit;
}

unsigned clip_sweep(probe *p, fixed dx, fixed dy, bool standing, clip_stops *stops) {
    const terrain *t = p->terrain;
    int32_t parts = dx && dy ? max_of(abs_of(dx) / t->tile_width, abs_of(dy) / t->tile_height) * STEPS_A_TILE + 1 : 1;
    unsigned hit = 0;
    for (int32_t i = 1; i <= parts; i++) {
        fixed part_x = hit & (HIT_LEFT | HIT_RIGHT) ? 0 : fixed_part(dx, i, parts);
        fixed part_y = hit & (dy > 0 ? HIT_FLOOR : HIT_CEILING) ? 0 : fixed_part(dy, i, parts);
        hit |= move_part(p, part_x, part_y, standing || hit & HIT_FLOOR, stops);
    }
    return hit;
}

enum { GRID_SHIFTS = 5, SHIFTS = GRID_SHIFTS + 2 };

/* No shift, and the two least each way that bring one end of the span from `low` to `high` onto a grid line. */
static void grid_shifts(fixed low, fixed high, fixed tile, fixed shifts[SHIFTS]) {
    fixed back = floor_div(high - 1, tile) * tile - high, on = (floor_div(low, tile) + 1) * tile - low;
    shifts[0] = 0;
    shifts[1] = back;
    shifts[2] = on;
    shifts[3] = back - tile;
    shifts[4] = on + tile;
}

/* Adds the shifts that take the box just clear of the pieces that it overlaps. Returns how many each list then has. */
static int piece_shifts(const probe *p, const probe *small, fixed across[SHIFTS], fixed down[SHIFTS]) {
    rect box = probe_box(p), around = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (piece_search s = pieces_over(p, box); pieces_next(&s);)
        if (s.it.closed == SIDE_ALL ? rect_overlaps(box, piece_box(&s.it))
                                    : small && surface_piece_stops(small, p, &s.it, s.whose))
            around = rect_union(around, piece_box(&s.it));
    if (around.left > around.right)
        return GRID_SHIFTS;
    across[GRID_SHIFTS] = around.left - box.right;
    across[GRID_SHIFTS + 1] = around.right - box.left;
    down[GRID_SHIFTS] = around.top - box.bottom;
    down[GRID_SHIFTS + 1] = around.bottom - box.top;
    return SHIFTS;
}

/* Whether feet that are in the open would have to cross a tile to come within the box at `to`. */
static bool is_walled_off(const probe *from, const probe *to) {
    probe feet = probe_point(from, from->x, from->y);
    rect box = probe_box(to);
    fixed dx = clamp(feet.x, box.left, box.right - 1) - feet.x, dy = clamp(feet.y, box.top + 1, box.bottom) - feet.y;
    return (dx | dy) != 0 && surface_fits(&feet) && clip_flight(&feet, dx, dy) < CLIP_WHOLE;
}

bool clip_escape_above(probe *p, const probe *small, fixed lowest) {
    const terrain *t = p->terrain;
    rect box = probe_box(p);
    fixed across[SHIFTS], down[SHIFTS], least = INT32_MAX;
    grid_shifts(box.left, box.right, t->tile_width, across);
    grid_shifts(box.top, box.bottom, t->tile_height, down);
    probe from = *p;
    for (int i = 0, count = piece_shifts(p, small, across, down); i < count * count; i++) {
        fixed dx = across[i / count], dy = down[i % count];
        probe to = probe_moved(&from, dx, dy);
        if (abs_of(dx) > max_of(t->tile_width, p->width) || abs_of(dy) > max_of(t->tile_height, p->height) ||
            (dy > 0 && to.y > min_of(lowest, t->bounds.bottom)) || !surface_passes(small ? small : &to, &to))
            continue;
        if (dy < 0)
            to.y = min_of(from.y, surface_floor(&to, from.y)); /* a slope is lower than its cell's top */
        if (abs_of(dx) + abs_of(to.y - from.y) < least && !is_walled_off(&from, &to)) {
            least = abs_of(dx) + abs_of(to.y - from.y);
            *p = to;
        }
    }
    return least != INT32_MAX;
}

static probe part_way(const probe *p, point move, int32_t part) {
    return probe_moved(p, scale(move.x, part, CLIP_WHOLE), scale(move.y, part, CLIP_WHOLE));
}

/* Whether it gets from one part of the move to another. */
static bool flies(const probe *p, point move, int32_t from_part, int32_t to_part) {
    probe from = part_way(p, move, from_part), to = part_way(p, move, to_part);
    return to.y <= p->terrain->bounds.bottom && surface_passes(&from, &to);
}

int32_t clip_flight(const probe *p, fixed dx, fixed dy) {
    const terrain *t = p->terrain;
    rect path = rect_swept(probe_box(p), dx, dy);
    fixed length = max_of(abs_of(dx), abs_of(dy));
    /* The area around a long diagonal is far more than the line itself. */
    bool compact = min_of(abs_of(dx), abs_of(dy)) < 4 * t->tile_width;
    if (compact && path.bottom <= t->bounds.bottom && !(terrain_cells_in(t, path) & CELL_MATTER) && !pieces_in(p, path))
        return CLIP_WHOLE;
    point move = {dx, dy};
    if (!flies(p, move, 0, 0))
        return 0;
    /* A stride no longer than the box cannot slip between two tiles that meet at a corner. */
    fixed stride =
        min_of(min_of(t->tile_width, t->tile_height) / STEPS_A_TILE, max_of(min_of(p->width, p->height), PX(1)));
    int32_t strides = length / stride + 1, clear = 0;
    for (int32_t i = 1; i <= strides;) {
        int32_t goal = scale(CLIP_WHOLE, i, strides), next = goal;
        if (!flies(p, move, clear, next)) {
            while (next - clear > 1 && scale(length, next - clear, CLIP_WHOLE / 2) > 0) {
                int32_t middle = (clear + next) / 2;
                *(flies(p, move, clear, middle) ? &clear : &next) = middle;
            }
            if (!flies(p, move, clear, next))
                break;
        }
        clear = next;
        i += next == goal;
    }
    return clear;
}
