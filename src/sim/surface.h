/* surface.h: where a box may be among the tiles. These are questions only; clip.h moves boxes with the answers.
 *
 * A *run* is an unbroken line of ground: flat tops and slopes whose edges meet. A run holds a box at the point of it
 * that is nearest to the box's centre. That one rule gives the rest: flat ground holds any part of the box, on a slope
 * the centre rules, and the tip of a slope holds like a ledge. A box may dip into the tiles under a run that is at or
 * below its feet, as its corner must on a slope. It overlaps no other tile. */
#pragma once

#include "sim/actor.h"
#include "sim/terrain.h"

enum { NO_FLOOR = INT32_MAX };

/* A box that is being tried against the tiles. */
typedef struct {
    const terrain *terrain;
    fixed x, y; /* the bottom centre */
    fixed width, height;
    bool on_platforms;
} probe;

static inline probe probe_of(const terrain *t, const actor *a) {
    return (probe){t, a->x, a->y, a->width, a->height, a->clip == CLIP_ALL};
}

static inline rect probe_box(const probe *p) {
    fixed left = p->x - p->width / 2;
    return (rect){left, p->y - p->height, left + p->width, p->y};
}

bool surface_fits(const probe *p);

/* The first y from the feet down to `lowest` at which a run holds the box, or NO_FLOOR. */
fixed surface_floor(const probe *p, fixed lowest);
/* The least y, from the feet up to `highest`, to which the box can rise. */
fixed surface_rise(const probe *p, fixed highest);
/* The y of the feet after a step along x of under a tile: pushed up by rising ground, and if `standing`, drawn down by
 * the run that they stood on. */
fixed surface_follow(const probe *p, fixed dx, bool standing);

/* For a standing box on its way to `to_x`: whether the ground ends in a drop before the box's leading side does.
 * If so, `*end` is the x of the drop. */
bool surface_ends(const probe *p, fixed to_x, int32_t heading, fixed *end);

/* How steeply the ground under the centre falls toward `heading`: FIXED_ONE for 45 degrees. */
fixed surface_descent(const probe *p, int32_t heading);
