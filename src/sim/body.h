/* body.h: an actor's physics: gravity, its clipped move, the ground under it, and the carrier that it rides. */
#pragma once

#include "sim/world.h"

/* Applies gravity to `vy`, and returns how far the body falls in this tick. */
static inline fixed body_fall(actor *a) {
    if (a->gravity == 0 || (a->grounded && a->vy >= 0))
        return a->vy;
    if (a->vy < 0 && a->vy >= -a->gravity) {
        fixed rise = a->vy / 2;
        a->vy = 0;
        return rise;
    }
    a->vy = min_of(a->vy + a->gravity, a->max_fall);
    return a->vy;
}

/* Notes where this tick found the actor. It comes before any change of its x or y. */
static inline void body_begin(const world *w, actor *a) {
    if (a->moved_on != w->now.tick) {
        a->moved_on = w->now.tick;
        a->from_x = a->x;
        a->from_y = a->y;
        a->jerked = false;
    }
}

/* The short way for nearly every move: through open air, or along a flat floor that goes on ahead. False, with nothing
 * changed, for any other. It ends just where body_move would, having hit nothing. */
static ALWAYS_INLINE bool body_glide(world *w, actor *a, fixed dx, fixed dy) {
    const terrain *t = &w->terrain;
    /* The swept box, with a sliver more ahead and below. From the map's top left, and inclusive. */
    fixed left = a->x - (fixed)((uint32_t)a->width / 2) - t->bounds.left, right = left + a->width - 1;
    fixed bottom = a->y - t->bounds.top, top = bottom - a->height;
    if (dx > 0)
        right += dx + 1;
    else if (dx < 0)
        left += dx - 1;
    if (dy < 0) {
        top += dy;
        bottom--;
    } else {
        bottom += dy;
    }
    size_t first_column = terrain_whole_tiles(left, t->per_width),
           last_column = terrain_whole_tiles(right, t->per_width);
    size_t first_row = terrain_whole_tiles(top, t->per_height), last_row = terrain_whole_tiles(bottom, t->per_height);
    size_t columns = (size_t)t->columns;
    if ((left | top) < 0 || last_column >= columns || last_row >= (size_t)t->rows)
        return false;

    const uint8_t *cells = t->cells + first_row * columns;
    unsigned above = 0, any_last = 0, all_last = CELL_SOLID | CELL_FLAT_TOP;
    for (size_t row = first_row; row < last_row; row++, cells += columns)
        for (size_t column = first_column; column <= last_column; column++)
            above |= cells[column];
    for (size_t column = first_column; column <= last_column; column++) {
        any_last |= cells[column];
        all_last &= cells[column];
    }
    if (above & (CELL_MATTER | CELL_PLATFORM))
        return false;
    if (any_last & (CELL_MATTER | CELL_PLATFORM)) {
        bool on_floor =
            bottom == (fixed)last_row * t->tile_height && all_last > (a->clip == CLIP_ALL ? 0 : CELL_FLAT_TOP);
        if (!on_floor || !a->grounded || (dy | a->vy) != 0)
            return false;
    } else if (a->grounded && dy >= 0) {
        return false;
    } else {
        a->grounded = false;
    }
    point from = {a->x, a->y};
    a->x += dx;
    a->y += dy;
    if (grid_crosses(from, (point){a->x, a->y}))
        grid_refile(w, a);
    return true;
}

/* Whether body_glide may be tried: it knows nothing of carriers, and would read a wide area around a long move. */
static inline bool body_may_glide(const world *w, const actor *a, fixed dx, fixed dy) {
    bool slow = (uint32_t)((dx + PX(64)) | (dy + PX(64))) < PX(128);
    return slow && a->clip != CLIP_NONE && a->ground.id == 0 && (!w->has_carriers || (a->gravity == 0 && a->vy <= 0));
}

/* Clips the move, makes it, and finds ground. Fills in `met` for the `react` hook. */
void body_move(world *w, actor *a, fixed dx, fixed dy, hook_event *met);
/* A move outside the actor's own turn. It is left to the next turn to find that it has landed, and to react. */
void body_push(world *w, actor *a, fixed dx, fixed dy);
/* The HIT_ bits of the wall or edge that a move by `dx` would meet. */
unsigned body_look_ahead(const world *w, const actor *a, fixed dx);
/* Takes a rider along with its carrier. */
void body_ride(world *w, actor *a);
void body_leave_ground(actor *a);
/* Finds ground without moving. */
void body_find_ground(world *w, actor *a);
/* After its box or the tiles have changed: frees a clipped actor from what it overlaps, or else crushes it. */
void body_make_room(world *w, actor *a, bool may_crush);
/* After a change of place or box that was not a move: updates the index and a solid actor's tiles. */
void body_displaced(world *w, actor *a);
/* Makes the tiles under its box solid (1), or undoes that (-1). */
void body_block(world *w, actor *a, int32_t change);
