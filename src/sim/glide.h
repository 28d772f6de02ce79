/* glide.h: the short way for nearly every move: through open air, or along a flat floor that goes on ahead.
 *
 * An actor remembers the `room` that the tiles last looked at left it, so most ticks read no tile at all. That is only
 * a cache: a glide ends exactly where body_move would have, having met nothing. */
#pragma once

#include "sim/world.h"

/* All that a room depends on, besides the actor's box and place, whose changes clear `room_key`. */
static inline uint32_t glide_key(const world *w, const actor *a) {
    return w->terrain.revision + 2U * a->clip + a->grounded;
}

/* Looks at the tiles around the move. If there is nothing in its way, sets the actor's room and returns true. */
bool glide_survey(const world *w, actor *a, fixed dx, fixed dy);
/* Whether a carrier might catch the actor in this move. */
bool glide_near_carrier(world *w, const actor *a, fixed dx, fixed dy);

/* Makes the move, or returns false with the actor where it was. */
static ALWAYS_INLINE bool glide(world *w, actor *a, fixed dx, fixed dy) {
    point from = {a->x, a->y}, to = {a->x + dx, a->y + dy};
    if (UNLIKELY(w->has_carriers) && glide_near_carrier(w, a, dx, dy))
        return false;
    bool in_room = a->room_key == glide_key(w, a) && (dx == 0 || (to.x > a->room.left && to.x < a->room.right)) &&
                   (dy == 0 ? a->vy == 0 || !a->grounded : to.y >= a->room.top && to.y < a->room.bottom);
    if (!in_room && !glide_survey(w, a, dx, dy))
        return false;
    a->x = to.x;
    a->y = to.y;
    if (grid_crosses(from, to))
        grid_refile(w, a);
    return true;
}
