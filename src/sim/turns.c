/* One actor's turn. This is the loop that the engine's speed rests on. */
#include "sim/phases.h"

#include "base/angle.h"
#include "sim/action.h"
#include "sim/body.h"

static ALWAYS_INLINE void run_hook(world *w, actor *a, hook_type type) {
    const hook *list = a->action->hooks[type];
    if (list && a->alive)
        hook_run(list, w, a, &(hook_event){.type = type});
}

static void swing_round(actor *a, fixed to) {
    int32_t ticks = max_of(a->kind->turn_ticks, 1);
    a->rotation = approach(a->rotation, to, (DEGREES(180) + ticks - 1) / ticks);
}

/* Runs the hooks that come before the move, and returns the action's share of the movement. */
static ALWAYS_INLINE point think(world *w, actor *a, int32_t k) {
    const action_def *action = a->action;
    if (UNLIKELY(a->action_age == 1))
        run_hook(w, a, HOOK_ENTER);
    run_hook(w, a, HOOK_TICK);
    int8_t x_state = a->x_state;
    if (action->hooks[HOOK_THINK] && motion_thinks(&action->motion, k, action->ticks)) {
        run_hook(w, a, HOOK_THINK);
        if (action->motion.think != THINK_LAST_TICK)
            x_state = a->x_state;
    }
    return (point){x_state * motion_share(&action->motion, action->move.x, k, action->ticks),
                   motion_share(&action->motion, action->move.y, k, action->ticks)};
}

static void move_and_react(world *w, actor *a, fixed dx, fixed dy) {
    hook_event met = {.type = HOOK_REACT};
    body_move(w, a, clamp(dx, -MAX_SPEED, MAX_SPEED), clamp(dy, -MAX_SPEED, MAX_SPEED), &met);
    if (met.hit && a->alive)
        hook_run(a->action->hooks[HOOK_REACT], w, a, &met);
}

static ALWAYS_INLINE void take_turn(world *w, actor *a) {
    body_begin(w, a);
    int32_t k = action_begin_tick(a);
    if (UNLIKELY(a->flash > 0))
        a->flash--;
    if (UNLIKELY(a->ground.id != 0))
        body_ride(w, a);

    w->mover = a;
    w->nudge = (point){0, 0};
    w->floats = false;
    point share = think(w, a, k);
    w->mover = NULL;
    if (!a->alive)
        return;

    if (a->action->motion.move == MOVE_LAST_TICK && (share.x | share.y) != 0)
        a->jerked = true;
    fixed dx = share.x + w->nudge.x + a->vx, dy = share.y + w->nudge.y + (w->floats ? a->vy : body_fall(a));
    if (!body_may_glide(w, a, dx, dy) || !body_glide(w, a, dx, dy))
        move_and_react(w, a, dx, dy);

    fixed facing = a->dir < 0 ? DEGREES(180) : 0;
    if (UNLIKELY(a->rotation != facing))
        swing_round(a, facing);
    action_advance(w, a);
}

static void take_turns(world *w, const slotset *set) {
    SLOTSET_EACH (slot, set)
        take_turn(w, &w->actors[slot]);
}

void turns_step(world *w) {
    w->has_carriers = !grid_shelf_empty(&w->grid, SHELF_CARRIERS);
    take_turns(w, &w->sets[SET_CARRIERS]);
    SLOTSET_EACH (slot, &w->sets[SET_CARRIERS])
        w->carrier_rise = clamp(w->actors[slot].from_y - w->actors[slot].y, w->carrier_rise, MAX_SPEED);
    take_turns(w, &w->sets[SET_BODIES]);
    w->carrier_rise = 0;
}
