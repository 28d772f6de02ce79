#include "sim/motion.h"

const motion_rule motion_rules[MOTION_COUNT] = {
    {"slide", THINK_LAST_TICK, MOVE_SPREAD, true},        {"step", THINK_LAST_TICK, MOVE_LAST_TICK, true},
    {"hold", THINK_FIRST_TICK, MOVE_NEVER, false},        {"step_think", THINK_EVERY_TICK, MOVE_LAST_TICK, true},
    {"slide_think", THINK_EVERY_TICK, MOVE_SPREAD, true},
};
