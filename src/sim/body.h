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

/* Carriers hold what has weight or comes down on them by `dy`. They pass by what floats, such as pickups and other
 * carriers. */
static inline bool body_can_ride(const actor *a, fixed dy) {
    return a->clip == CLIP_ALL && (a->gravity != 0 || a->vy > 0 || a->ground.id != 0 || (dy > 0 && !a->kind->carrier));
}

/* Clips the move, makes it, and finds ground. Fills in `met` for the `react` hook. */
void body_move(world *w, actor *a, fixed dx, fixed dy, hook_event *met);
/* A move outside the actor's own turn. It is left to the next turn to find that it has landed, and to react. */
void body_push(world *w, actor *a, fixed dx, fixed dy);
/* The HIT_ bits of the wall or edge that a move by `dx` would meet. */
unsigned body_look_ahead(world *w, const actor *a, fixed dx);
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
