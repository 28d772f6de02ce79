/* motion.h: the motion parameter, which says when an action thinks, moves and ends. Nothing else knows its values. */
#pragma once

#include "base/fixed.h"

typedef enum { THINK_FIRST_TICK, THINK_EVERY_TICK, THINK_LAST_TICK } think_when;
typedef enum { MOVE_NEVER, MOVE_SPREAD, MOVE_LAST_TICK } move_when;

typedef struct {
    const char *name;
    think_when think;
    move_when move;
    bool times_out; /* whether `ticks` ends the action */
} motion_rule;

enum { MOTION_COUNT = 5 };

/* Indexed by the number that definitions give. */
extern const motion_rule motion_rules[MOTION_COUNT];

/* Both take tick `k`, counted from 1, of an action that lasts `n`. */
static inline bool motion_thinks(const motion_rule *rule, int32_t k, int32_t n) {
    return rule->think == THINK_EVERY_TICK || k == (rule->think == THINK_FIRST_TICK ? 1 : n);
}

/* This tick's part of `distance`. */
static inline fixed motion_share(const motion_rule *rule, fixed distance, int32_t k, int32_t n) {
    if (distance == 0 || rule->move == MOVE_NEVER)
        return 0;
    if (n == 1 || rule->move == MOVE_LAST_TICK)
        return k == n ? distance : 0;
    return fixed_part(distance, k, n);
}
