/* work.h: a bound on one tick's work, so that no content can hang the game.
 *
 * Each limit is harmless alone, but some multiply: a thousand of the largest boxes at the greatest speed, or a heap of
 * actors that all touch one another. A unit is about one cell or one actor looked at. */
#pragma once

#include "sim/world.h"

/* The units that a contact costs, with its sorting and its hook. */
enum { CONTACT_WORK = 32 };

void work_refuse(world *w, const actor *a);

/* False once the tick is past its limit or has failed, and the work must then be left undone. */
static inline bool work_spend(world *w, const actor *a, int64_t units) {
    w->work += units;
    if (UNLIKELY(w->work > MAX_TICK_WORK))
        work_refuse(w, a);
    return !w->failed;
}

int64_t work_of_sweep(const terrain *t, const actor *a, fixed dx, fixed dy);

/* The same for trying the actor's box against the tiles along a move. A few cells are not worth counting. */
static inline bool work_spend_on_sweep(world *w, const actor *a, fixed dx, fixed dy) {
    const terrain *t = &w->terrain;
    bool few = a->width + abs_of(dx) < 4 * t->tile_width && a->height + abs_of(dy) < 4 * t->tile_height;
    return few ? !w->failed : work_spend(w, a, work_of_sweep(t, a, dx, dy));
}
