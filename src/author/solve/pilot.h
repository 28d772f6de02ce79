/* pilot.h: holds random buttons for random stretches, in about the proportions that a player does. */
#pragma once

#include "author/solve/senses.h"

/* How one outing is flown. */
typedef struct {
    uint64_t seed;
    int8_t lean_x, lean_y; /* the way to favour; 0 leaves it to chance */
    bool fights;           /* fire often */
    bool hurries;          /* seldom stand or turn back */
    const uint8_t *script; /* buttons to play before any random ones */
    int32_t script_length;
} flight_plan;

typedef struct {
    flight_plan plan;
    uint64_t random;
    int32_t flown;
    int32_t jump_percent, pogo_percent, fire_percent, aim_percent, longest;
    unsigned buttons;
    int32_t ticks_left;
    unsigned fresh; /* of `buttons`, those that must be let go before they are pressed */
    bool was_at_usable;
    bool aiming; /* this stretch is a shot at something */
} pilot;

pilot pilot_start(const flight_plan *plan, const world *w);
/* The buttons for the world's next tick. */
unsigned pilot_buttons(pilot *p, const world *w, chances open);
