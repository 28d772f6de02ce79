/* trail.h: the tree of all the buttons that are worth remembering. A point on it names a state for every world of the
 * level, which a snapshot cannot do. */
#pragma once

#include "base/memory.h"

#include <stdint.h>

typedef struct leg leg;

/* The state after `ticks` of a leg's buttons. All zero is the level's start. */
typedef struct {
    leg *on;
    int32_t ticks;
} waypoint;

/* It never changes but for `holders`, so other threads may read it. */
struct leg {
    waypoint from;
    uint64_t serial; /* from 1, and never used again */
    int32_t holders;
    int32_t start_tick, length;
    uint8_t buttons[];
};

/* Start one as `(trail){.memory = memory}`. */
typedef struct {
    const allocator *memory;
    uint64_t last_serial;
    size_t bytes;
} trail;

static inline int32_t waypoint_tick(waypoint at) {
    return at.on ? at.on->start_tick + at.ticks : 0;
}

/* A leg with one holder, the caller. NULL if memory ran out. */
leg *trail_extend(trail *t, waypoint from, const uint8_t *buttons, int32_t length);
/* Frees the leg with its last holder, and so on toward the start. `l` may be NULL. */
void trail_release(trail *t, leg *l);
/* Lets go of what `*holder` had, and holds `at` instead. */
void trail_hold(trail *t, waypoint *holder, waypoint at);
/* Writes the waypoint_tick(to) buttons that lead there from the start. */
void trail_buttons(waypoint to, uint8_t *buttons);
