/* action.h: an actor's progress through its action, for bodies and shots alike. */
#pragma once

#include "sim/world.h"

/* Begins the next tick of the action, or of its repeat, and returns its number. */
static inline int32_t action_begin_tick(actor *a) {
    const action_def *action = a->action;
    a->action_age++;
    a->action_tick = a->action_tick >= action->ticks && action->motion.times_out ? 1 : a->action_tick + 1;
    return a->action_tick;
}

/* After an action's last tick, `next` follows unless a hook has chosen otherwise. */
static inline void action_advance(world *w, actor *a) {
    const action_def *action = a->action;
    if (UNLIKELY(action->next != NONE) && a->action_tick == action->ticks && action->motion.times_out &&
        a->chosen == NONE && action->next != actor_action_index(a))
        actor_set_action(w, a, action->next);
}
