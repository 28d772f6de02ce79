/* policy.h: holds random buttons for random stretches, in about the proportions that a player does. */
#pragma once

#include "author/solve/observer.h"

/* How one rollout is played. */
typedef struct {
    uint64_t seed;
    int8_t lean_x, lean_y; /* the way to favour; 0 leaves it to chance */
    bool fights;           /* fire often */
    bool hurries;          /* seldom stand or turn back */
    const uint8_t *script; /* buttons to play before any random ones */
    int32_t script_length;
} policy_params;

typedef struct {
    policy_params plan;
    uint64_t random;
    int32_t played;
    int32_t jump_percent, pogo_percent, fire_percent, aim_percent, longest;
    unsigned buttons;
    int32_t ticks_left;
    unsigned fresh; /* of `buttons`, those that must be let go before they are pressed */
    bool was_at_usable;
    bool aiming; /* this stretch is a shot at something */
} policy;

policy policy_start(const policy_params *plan, const world *w);
/* The buttons for the world's next tick. */
unsigned policy_buttons(policy *p, const world *w, affordances open);
