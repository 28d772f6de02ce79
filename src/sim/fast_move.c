#include "sim/fast_move.h"

#include "sim/pieces.h"
#include "sim/work.h"

/* The area around a longer move is mostly beside the point. */
enum { LONGEST_FAST_MOVE = PX(64) };
/* A larger box goes the long way, where its work is counted. */
enum { MOST_CELLS = 256 };
/* In rows or columns for a body, and in ticks for a shot. */
enum { LOOK_AHEAD = 8 };

/* What a clearance may not take in, and what may not be its floor. */
enum { NOT_OPEN = CELL_OUTLINE | CELL_PIECES | CELL_ANIMATED, NOT_STILL = CELL_CONVEYOR | CELL_ANIMATED };

typedef struct {
    size_t first_column, last_column, first_row, last_row;
} cell_range;

/* The cells under the swept box, with a sliver more ahead and below. False if they are not all in the map. */
static bool cells_around(const terrain *t, const actor *a, fixed dx, fixed dy, cell_range *cells) {
    rect area = rect_swept(actor_box(a), dx + sign_of(dx), dy < 0 ? dy : dy + 1);
    if (area.left < t->bounds.left || area.top < t->bounds.top || area.right > t->bounds.right ||
        area.bottom > t->bounds.bottom)
        return false;
    *cells = (cell_range){terrain_whole_tiles(area.left - t->bounds.left, t->per_width),
                          terrain_whole_tiles(area.right - 1 - t->bounds.left, t->per_width),
                          terrain_whole_tiles(area.top - t->bounds.top, t->per_height),
                          terrain_whole_tiles(area.bottom - 1 - t->bounds.top, t->per_height)};
    return true;
}

/* With `floor` bits, whether the cell has one of those and is still. With none, whether it is open. */
static bool suits(unsigned cell, unsigned floor) {
    return floor ? cell & floor && !(cell & NOT_STILL) : !(cell & NOT_OPEN);
}

static bool row_suits(const terrain *t, const cell_range *cells, size_t row, unsigned floor) {
    const uint16_t *line = t->cells + row * (size_t)t->columns;
    for (size_t column = cells->first_column; column <= cells->last_column; column++)
        if (!suits(line[column], floor))
            return false;
    return true;
}

/* Adds up to a few open rows to the range, the way that the actor is going, to put off the next scan. */
static void add_rows(const terrain *t, cell_range *cells, fixed dy) {
    for (int more = 0; more < LOOK_AHEAD && dy != 0; more++) {
        size_t row = dy < 0 ? cells->first_row - 1 : cells->last_row + 1;
        if (row >= (size_t)t->rows || !row_suits(t, cells, row, 0))
            break;
        *(dy < 0 ? &cells->first_row : &cells->last_row) = row;
    }
}

/* The same for columns. With `floor` bits, each needs one of those in the last row. */
static void add_columns(const terrain *t, cell_range *cells, fixed dx, unsigned floor, int most) {
    size_t *edge = dx < 0 ? &cells->first_column : &cells->last_column, stride = (size_t)t->columns;
    for (int more = 0; more < most && dx != 0; more++) {
        size_t column = dx < 0 ? *edge - 1 : *edge + 1;
        if (column >= stride)
            return;
        const uint16_t *last = t->cells + cells->last_row * stride + column;
        if (!suits(*last, floor))
            return;
        for (const uint16_t *cell = t->cells + cells->first_row * stride + column; cell < last; cell += stride)
            if (*cell & NOT_OPEN)
                return;
        *edge = column;
    }
}

static void set_clearance(const world *w, actor *a, rect area) {
    fixed half = a->width / 2;
    a->clearance = (rect){area.left + half, area.top + a->height, area.right - (a->width - half), area.bottom};
    a->clearance_key = fast_move_key(w, a);
}

bool fast_move_scan(const world *w, actor *a, fixed dx, fixed dy) {
    const terrain *t = &w->terrain;
    cell_range cells;
    if (a->ground.id != 0 || abs_of(dx) > LONGEST_FAST_MOVE || abs_of(dy) > LONGEST_FAST_MOVE || a->solid ||
        !cells_around(t, a, dx, dy, &cells))
        return false;
    bool walks = a->grounded && dy >= 0;
    if (a->clip == CLIP_NONE) {
        a->grounded = false;
        set_clearance(w, a, t->bounds);
        return true;
    }
    if ((cells.last_column - cells.first_column + 1) * (cells.last_row - cells.first_row + 1) > MOST_CELLS)
        return false;
    unsigned floor = !walks ? 0 : a->clip == CLIP_ALL ? CELL_FLAT_TOP : CELL_SOLID;
    if (walks && ((dy | a->vy) != 0 || terrain_row_top(t, (int32_t)cells.last_row) != a->y ||
                  !row_suits(t, &cells, cells.last_row, floor)))
        return false;
    for (size_t row = cells.first_row; row < cells.last_row + !walks; row++)
        if (!row_suits(t, &cells, row, 0))
            return false;
    add_rows(t, &cells, dy);
    add_columns(t, &cells, dx, floor, walks ? LOOK_AHEAD : LOOK_AHEAD / 4);
    a->grounded = walks;
    /* On a floor, the clearance has no height. */
    set_clearance(w, a,
                  (rect){terrain_column_left(t, (int32_t)cells.first_column),
                         walks ? a->y - a->height : terrain_row_top(t, (int32_t)cells.first_row),
                         terrain_column_left(t, (int32_t)cells.last_column + 1),
                         walks ? a->y : terrain_row_top(t, (int32_t)cells.last_row + 1)});
    return true;
}

static bool is_near_block(const world *w, const actor *a, fixed dx, fixed dy) {
    probe p = probe_of(&w->terrain, a);
    return a->clip != CLIP_NONE && pieces_block_in(&p, rect_grown(rect_swept(probe_box(&p), dx, dy), 1));
}

bool fast_move_flies(const world *w, actor *a, point move) {
    const terrain *t = &w->terrain;
    if (UNLIKELY(w->grid.has_blocks) && is_near_block(w, a, move.x, move.y))
        return false;
    point to = {a->x + move.x, a->y + move.y};
    if (a->clearance_key == t->revision && to.x >= a->clearance.left && to.x <= a->clearance.right &&
        to.y >= a->clearance.top && to.y <= a->clearance.bottom)
        return true;
    if (abs_of(move.x) + abs_of(move.y) + a->width + a->height > 4 * min_of(t->tile_width, t->tile_height))
        return false;
    point ahead = {LOOK_AHEAD * move.x, LOOK_AHEAD * move.y};
    rect area = rect_swept(actor_box(a), ahead.x, ahead.y);
    if (area.bottom > t->bounds.bottom || terrain_cells_in(t, area) & (CELL_MATTER | CELL_PIECES | CELL_ANIMATED))
        return false;
    a->clearance = rect_swept((rect){a->x, a->y, a->x, a->y}, ahead.x, ahead.y);
    a->clearance_key = t->revision;
    return true;
}

bool fast_move_near_carrier(world *w, const actor *a, fixed dx, fixed dy) {
    if (w->grid.has_blocks &&
        ((a->kind->block && (dx | dy) != 0) || !work_spend(w, a, 0) || is_near_block(w, a, dx, dy)))
        return true;
    if (!body_can_ride(a, dy))
        return false;
    rect feet = actor_box(a);
    feet.top = a->y - w->carrier_rise - 1;
    feet.bottom = a->y + 1;
    return a->ground.id != 0 || !work_spend(w, a, 0) ||
           grid_query(w, CATEGORY_CARRIERS, rect_swept(feet, dx, dy), w->found) > 0;
}
