#include "sim/clip.h"

/* Steps a tile among slopes. It is enough that a step is under a tile; smaller ones keep closer to a peak. */
enum { STEPS_A_TILE = 4 };

static unsigned side_hit(fixed dx) {
    return dx < 0 ? HIT_LEFT : HIT_RIGHT;
}

static unsigned slide_among_blocks(probe *p, fixed dx) {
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
                return side_hit(dx);
            }
        }
    }
    p->x += dx;
    return 0;
}

/* Lets a box in the air that meets a sloping ceiling slide down it. */
static bool duck(probe *p, fixed dx) {
    const terrain *t = p->terrain;
    probe to = *p;
    fixed lowest = p->y + scale(abs_of(dx), t->tile_height, t->tile_width) + 1;
    to.y = min_of(lowest, surface_floor(p, lowest));
    to.x += dx;
    rect box = probe_box(&to);
    if (!(terrain_cells_in(t, (rect){box.left, p->y - p->height, box.right, box.top + 1}) & CELL_CEILING) ||
        !surface_fits(&to))
        return false;
    to.y = surface_rise(&to, p->y);
    *p = to;
    return true;
}

static bool step(probe *p, fixed dx, bool standing) {
    probe to = *p;
    to.x += dx;
    to.y = surface_follow(p, dx, standing);
    if (!surface_fits(&to))
        return false;
    *p = to;
    return true;
}

static unsigned slide_among_slopes(probe *p, fixed dx, bool standing) {
    fixed most = p->terrain->tile_width / STEPS_A_TILE;
    unsigned hit = 0;
    for (fixed rest = dx; rest != 0;) {
        fixed stride = clamp(rest, -most, most);
        rest -= stride;
        if (step(p, stride, standing))
            continue;
        if (!standing && duck(p, stride)) {
            hit |= HIT_CEILING;
            continue;
        }
        /* Closes in on the obstacle by halves, so that the box ends flush with it and pushing there is steady. */
        while (abs_of(stride) > 1) {
            fixed half = stride / 2;
            stride = step(p, half, standing) ? stride - half : half;
        }
        return hit | side_hit(dx);
    }
    return hit;
}

static unsigned slide(probe *p, fixed dx, bool standing) {
    bool slopes = p->terrain->edges &&
                  terrain_cells_in(p->terrain, rect_swept(probe_box(p), dx, 1)) & (CELL_SLOPE | CELL_CEILING);
    return slopes ? slide_among_slopes(p, dx, standing) : slide_among_blocks(p, dx);
}

static unsigned move_piece(probe *p, fixed dx, fixed dy, bool standing) {
    fixed from_y = p->y;
    unsigned hit = dx ? slide(p, dx, standing) : 0;
    if (dy > 0) {
        fixed floor = surface_floor(p, p->y + dy);
        p->y = min_of(floor, p->y + dy);
        hit |= floor == NO_FLOOR ? 0 : HIT_FLOOR;
    } else if (dy < 0 && from_y + dy < p->y) { /* what a slope has lifted it counts toward the rise */
        p->y = surface_rise(p, from_y + dy);
        hit |= p->y == from_y + dy ? 0 : HIT_CEILING;
    }
    return hit;
}

unsigned clip_move(probe *p, fixed dx, fixed dy, bool standing) {
    const terrain *t = p->terrain;
    int32_t pieces = dx && dy ? max_of(abs_of(dx) / t->tile_width, abs_of(dy) / t->tile_height) * STEPS_A_TILE + 1 : 1;
    unsigned hit = 0;
    for (int32_t i = 1; i <= pieces; i++) {
        fixed piece_x = hit & (HIT_LEFT | HIT_RIGHT) ? 0 : fixed_part(dx, i, pieces);
        fixed piece_y = hit & (dy > 0 ? HIT_FLOOR : HIT_CEILING) ? 0 : fixed_part(dy, i, pieces);
        hit |= move_piece(p, piece_x, piece_y, standing || hit & HIT_FLOOR);
    }
    return hit;
}

enum { SHIFTS = 5 };

/* No shift, and the two least each way that bring one end of the span from `low` to `high` onto a grid line. */
static void grid_shifts(fixed low, fixed high, fixed tile, fixed shifts[SHIFTS]) {
    fixed back = floor_div(high - 1, tile) * tile - high, on = (floor_div(low, tile) + 1) * tile - low;
    shifts[0] = 0;
    shifts[1] = back;
    shifts[2] = on;
    shifts[3] = back - tile;
    shifts[4] = on + tile;
}

/* Whether feet that are in the open would have to cross a tile to come within the box at `to`. */
static bool is_walled_off(const probe *from, const probe *to) {
    probe feet = {from->terrain, from->x, from->y, 1, 1, false};
    rect box = probe_box(to);
    fixed dx = clamp(feet.x, box.left, box.right - 1) - feet.x, dy = clamp(feet.y, box.top + 1, box.bottom) - feet.y;
    return (dx | dy) != 0 && surface_fits(&feet) && clip_flight(&feet, dx, dy) < CLIP_WHOLE;
}

bool clip_escape_above(probe *p, fixed lowest) {
    const terrain *t = p->terrain;
    rect box = probe_box(p);
    fixed across[SHIFTS], down[SHIFTS], least = INT32_MAX;
    grid_shifts(box.left, box.right, t->tile_width, across);
    grid_shifts(box.top, box.bottom, t->tile_height, down);
    probe from = *p;
    for (int i = 0; i < SHIFTS * SHIFTS; i++) {
        fixed dx = across[i / SHIFTS], dy = down[i % SHIFTS];
        probe to = from;
        to.x += dx;
        to.y += dy;
        if (abs_of(dx) > max_of(t->tile_width, p->width) || abs_of(dy) > max_of(t->tile_height, p->height) ||
            (dy > 0 && to.y > min_of(lowest, t->bounds.bottom)) || !surface_fits(&to))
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

static bool fits_at(const probe *p, fixed dx, fixed dy, int32_t part) {
    probe to = *p;
    to.x += scale(dx, part, CLIP_WHOLE);
    to.y += scale(dy, part, CLIP_WHOLE);
    return to.y <= p->terrain->bounds.bottom && surface_fits(&to);
}

int32_t clip_flight(const probe *p, fixed dx, fixed dy) {
    const terrain *t = p->terrain;
    rect path = rect_swept(probe_box(p), dx, dy);
    fixed length = max_of(abs_of(dx), abs_of(dy));
    /* The area around a long diagonal is far more than the line itself. */
    bool compact = min_of(abs_of(dx), abs_of(dy)) < 4 * t->tile_width;
    if (compact && path.bottom <= t->bounds.bottom && !(terrain_cells_in(t, path) & CELL_MATTER))
        return CLIP_WHOLE;
    if (!fits_at(p, dx, dy, 0))
        return 0;
    /* A stride no longer than the box cannot slip between two tiles that meet at a corner. */
    fixed stride =
        min_of(min_of(t->tile_width, t->tile_height) / STEPS_A_TILE, max_of(min_of(p->width, p->height), PX(1)));
    int32_t strides = length / stride + 1, clear = 0;
    for (int32_t i = 1; i <= strides; i++) {
        int32_t blocked = scale(CLIP_WHOLE, i, strides);
        if (fits_at(p, dx, dy, blocked)) {
            clear = blocked;
            continue;
        }
        while (blocked - clear > 1 && scale(length, blocked - clear, CLIP_WHOLE / 2) > 0) {
            int32_t middle = (clear + blocked) / 2;
            *(fits_at(p, dx, dy, middle) ? &clear : &blocked) = middle;
        }
        break;
    }
    return clear;
}
