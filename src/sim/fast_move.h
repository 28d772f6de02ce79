/* fast_move.h: the short way for nearly every move: through open air, or along a flat floor that goes on ahead.
 *
 * An actor remembers the `clearance` that the tiles last looked at left it, so most ticks read no tile at all. That is
 * only a cache: a fast move ends exactly where body_move would have, having met nothing. */
#pragma once

#include "sim/body.h"

/* A move of less than this takes no body past a shot. It is a power of two. */
enum { LEAST_LEAP = PX(2) };

/* All that a clearance depends on, besides the actor's box and place, whose changes clear `clearance_key`. */
static inline uint32_t fast_move_key(const world *w, const actor *a) {
    return w->terrain.revision + 2U * a->clip + a->grounded;
}

/* Looks at the tiles around the move. If there is nothing in its way, sets the actor's clearance and returns true. */
bool fast_move_scan(const world *w, actor *a, fixed dx, fixed dy);
/* Whether a carrier might catch the actor in this move, or a block have a part in it. */
bool fast_move_near_carrier(world *w, const actor *a, fixed dx, fixed dy);

/* Whether a shot's move is clear of every tile and block. False says nothing. */
bool fast_move_flies(const world *w, actor *a, point move);

/* Makes the move, or returns false with the actor where it was. */
static ALWAYS_INLINE bool fast_move(world *w, actor *a, fixed dx, fixed dy) {
    point from = {a->x, a->y}, to = {a->x + dx, a->y + dy};
    if (UNLIKELY(w->has_carriers) && fast_move_near_carrier(w, a, dx, dy))
        return false;
    bool is_clear = a->clearance_key == fast_move_key(w, a) &&
                    (dx == 0 || (to.x > a->clearance.left && to.x < a->clearance.right)) &&
                    (dy == 0 ? a->vy == 0 || !a->grounded : to.y >= a->clearance.top && to.y < a->clearance.bottom);
    if (!is_clear && !fast_move_scan(w, a, dx, dy))
        return false;
    a->x = to.x;
    a->y = to.y;
    if ((uint32_t)((dx + LEAST_LEAP) | (dy + LEAST_LEAP)) >= 2 * LEAST_LEAP)
        body_note_leap(w, a);
    if (grid_crosses(from, to))
        grid_refile(w, a);
    return true;
}
