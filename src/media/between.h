/* between.h: the whole pixel at which an actor or the view is drawn, at a moment between two ticks. */
#pragma once

#include "media/bitmap.h"
#include "sim/world.h"

/* A blend runs from 0, the world before its last tick, to BLEND_NOW, the world as it stands. */
enum { BLEND_NOW = 256 };

/* Halves round up, so that a shift by whole pixels never changes the rounding. */
static inline int32_t nearest_pixel(fixed n) {
    return floor_div(n + FIXED_ONE / 2, FIXED_ONE);
}

/* In ticks since the level began, as a multiple of 1 / FIXED_ONE. */
int64_t between_time(const world *w, int32_t blend);
/* Its x, y on the map. A jerk or a teleport is never smoothed. */
pixel_point between_actor(const world *w, const actor *a, int32_t blend);
/* The view's top left on the map. While it keeps pace with the hero, the hero holds still on the screen. */
pixel_point between_camera(const world *w, int32_t blend);
