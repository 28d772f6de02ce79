/* clip.h: moves a box as far as the tiles and blocks let it. Every body of every size and speed goes through here. */
#pragma once

#include "sim/surface.h"

/* Where a box was when it met each. */
typedef struct {
    point wall, ceiling;
} clip_stops;

/* The HIT_ bit of what blocks a move along one axis. */
static inline unsigned clip_side(point move) {
    return move.x != 0 ? (move.x < 0 ? HIT_LEFT : HIT_RIGHT) : move.y < 0 ? HIT_CEILING : HIT_FLOOR;
}

/* Sweeps a box that fits along x and then y, in parts that keep a long move to its line. A `standing` box follows its
 * ground downhill. Returns the HIT_ bits of the sides that were blocked. */
unsigned clip_sweep(probe *p, fixed dx, fixed dy, bool standing, clip_stops *stops);

static inline unsigned clip_move(probe *p, fixed dx, fixed dy, bool standing) {
    clip_stops stops;
    return clip_sweep(p, dx, dy, standing, &stops);
}

/* Moves a box that does not fit to the nearest place where it does, within about its own size and with its feet no
 * lower than `lowest`. Feet that are in the open are taken through no tile. False if there is no such place.
 * `small` is the box before it grew, or NULL. It does not fit where it has come through a closed side since that. */
bool clip_escape_above(probe *p, const probe *small, fixed lowest);

static inline bool clip_escape(probe *p) {
    return clip_escape_above(p, NULL, NO_FLOOR);
}

/* How much of the straight line to (dx, dy) a box can fly, in units of which CLIP_WHOLE is all. */
enum { CLIP_WHOLE = 1 << 24 };
int32_t clip_flight(const probe *p, fixed dx, fixed dy);

static inline point clip_part_way(point from, point move, int64_t part) {
    return (point){from.x + scale(move.x, part, CLIP_WHOLE), from.y + scale(move.y, part, CLIP_WHOLE)};
}
