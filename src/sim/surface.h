/* surface.h: where a box may be among the tiles. These are questions only; clip.h moves boxes with the answers.
 *
 * A *run* is an unbroken line of ground: flat tops and slopes whose edges meet. A run holds a box at the point of it
 * that is nearest to the box's centre. That one rule gives the rest: flat ground holds any part of the box, on a slope
 * the centre rules, and the tip of a slope holds like a ledge. A box may dip into the tiles under a run that is at or
 * below its feet, as its corner must on a slope. It overlaps no other tile.
 *
 * Pieces hold any part of the box. One whose top spans its cell is also part of a run, as that cell's *lid*. */
#pragma once

#include "sim/pieces.h"

enum { NO_FLOOR = INT32_MAX };

bool surface_fits(const probe *p);
/* Whether it fits after a short step, and has come through no closed side. A step past a corner may be refused though
 * its halves are not. */
bool surface_passes(const probe *from, const probe *to);
/* Whether a cell's outline or a piece is in the way of such a step. */
bool surface_cell_stops(const probe *from, const probe *to, int32_t column, int32_t row);
bool surface_piece_stops(const probe *from, const probe *to, const solid_piece *it, contact whose);
/* Whether the point lies within its cell's solid outline. */
bool surface_matter_at(const terrain *t, fixed x, fixed y);

/* The first y from the feet down to `lowest` at which a run or a piece holds the box, or NO_FLOOR. */
fixed surface_floor(const probe *p, fixed lowest);
/* The least y, from the feet up to `highest`, to which the box can rise. */
fixed surface_rise(const probe *p, fixed highest);
/* The y of the feet after a step along x of under a tile: pushed up by rising ground, and if `standing`, drawn down by
 * the run that they stood on. */
fixed surface_follow(const probe *p, fixed dx, bool standing);

/* The top of a piece that a box on a slope has met with its corner, if the slope rises to it there. Else NO_FLOOR. */
fixed surface_kerb(const probe *p, fixed dx);

/* For a standing box on its way to `to_x`: whether the ground ends in a drop before the box's leading side does.
 * If so, `*end` is the x of the drop. */
bool surface_ends(const probe *p, fixed to_x, int32_t heading, fixed *end);

/* How steeply the ground under the centre falls toward `heading`: FIXED_ONE for 45 degrees. */
fixed surface_descent(const probe *p, int32_t heading);
