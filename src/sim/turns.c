/* One actor's turn. This is the loop that the engine's speed rests on. */
#include "sim/phases.h"

#include "base/angle.h"
#include "sim/action.h"
#include "sim/body.h"
#include "sim/fast_move.h"
#include "sim/riders.h"

static ALWAYS_INLINE void run_hook(world *w, actor *a, hook_type type) {
    const hook *list = a->action->hooks[type];
    if (list && a->alive)
        hook_run(list, w, a, &(hook_event){.type = type});
}

static void swing_round(actor *a, fixed to) {
    int32_t ticks = max_of(a->kind->turn_ticks, 1);
    a->rotation = approach(a->rotation, to, (DEGREES(180) + ticks - 1) / ticks);
}

static point uneven_share(actor *a, const action_def *action, int32_t x_state) {
    int32_t k = a->action_tick;
    point share = {x_state * motion_share(&action->motion, action->move.x, k, action->ticks),
                   motion_share(&action->motion, action->move.y, k, action->ticks)};
    if (action->motion.move == MOVE_LAST_TICK && (share.x | share.y) != 0)
        a->jerked = true;
    return share;
}

static ALWAYS_INLINE point share_of(actor *a, const action_def *action, int32_t x_state) {
    return a->traits & TRAIT_EVEN ? (point){x_state * a->stride.x, a->stride.y} : uneven_share(a, action, x_state);
}

/* Runs the hooks that come before the move, and returns the whole movement. */
static ALWAYS_INLINE point think(world *w, actor *a, const action_def *action) {
    w->mover = a;
    w->nudge = (point){0, 0};
    w->floats = false;
    if (UNLIKELY(a->action_age == 1))
        run_hook(w, a, HOOK_ENTER);
    run_hook(w, a, HOOK_TICK);
    int8_t x_state = a->x_state;
    if (motion_thinks(&action->motion, a->action_tick, action->ticks)) {
        run_hook(w, a, HOOK_THINK);
        if (action->motion.think != THINK_LAST_TICK)
            x_state = a->x_state;
    }
    w->mover = NULL;
    point share = share_of(a, action, x_state);
    return (point){share.x + w->nudge.x + a->vx, share.y + w->nudge.y + (w->floats ? a->vy : body_fall(a))};
}

static void move_and_react(world *w, actor *a, fixed dx, fixed dy) {
    hook_event met = {.type = HOOK_REACT};
    (w->terrain.has_conveyors ? body_move_conveyed : body_move)(w, a, clamp(dx, -MAX_SPEED, MAX_SPEED),
                                                                clamp(dy, -MAX_SPEED, MAX_SPEED), &met);
    if (met.hit && a->alive)
        hook_run(a->action->hooks[HOOK_REACT], w, a, &met);
}

static ALWAYS_INLINE void move_and_advance(world *w, actor *a, fixed dx, fixed dy) {
    if (!fast_move(w, a, dx, dy))
        move_and_react(w, a, dx, dy);
    fixed facing = a->dir < 0 ? DEGREES(180) : 0;
    if (UNLIKELY(a->rotation != facing))
        swing_round(a, facing);
    action_advance(w, a);
}

static ALWAYS_INLINE void take_turn(world *w, actor *a) {
    const action_def *action = a->action;
    body_begin(w, a);
    action_begin_tick(a);
    actor_count_down(a);
    if (UNLIKELY(a->ground.id != 0) && riders_carry(w, a) && !a->alive)
        return;

    bool plain = a->traits == (TRAIT_EVEN | TRAIT_QUIET) && a->action_age != 1;
    if (plain && a->grounded && (a->vy | a->stride.y) == 0) {
        /* The commonest case, for which the compiler leaves out all that concerns y. */
        move_and_advance(w, a, a->x_state * a->stride.x + a->vx, 0);
    } else if (plain) {
        move_and_advance(w, a, a->x_state * a->stride.x + a->vx, a->stride.y + body_fall(a));
    } else {
        point move = think(w, a, action);
        if (a->alive)
            move_and_advance(w, a, move.x, move.y);
    }
}

static void take_carrier_turn(world *w, actor *a) {
    take_turn(w, a);
    riders_note_rise(w, a);
}

/* Those that stand on another wait for it, so that a stack moves as one. */
static void take_carrier_turns(world *w) {
    BITSET_EACH (slot, &w->sets[SET_CARRIERS]) {
        actor *a = &w->actors[slot];
        a->deferred = a->ground.id != 0;
        if (!a->deferred)
            take_carrier_turn(w, a);
    }
    for (int32_t i = 0, count = riders_list_stacked(w); i < count; i++) {
        actor *a = &w->actors[w->contacts[i]];
        bool has_turn = a->deferred && actor_in_play(a);
        a->deferred = false;
        (has_turn ? take_carrier_turn : riders_catch_up)(w, a);
    }
    w->rose_late = false;
}

void turns_step(world *w) {
    w->has_carriers = grid_has_carriers(&w->grid);
    if (w->has_carriers)
        take_carrier_turns(w);
    /* Nobody joins the set during the turns, so it is read a word at a time. One who has left it is passed over. */
    const bitset *set = &w->sets[SET_BODIES];
    for (int32_t slot = bitset_from(set, 0); slot >= 0; slot = bitset_first_after_word(set, slot >> 6)) {
        actor *first = w->actors + (slot & ~63);
        const uint64_t *word = &set->bits[slot >> 6];
        for (uint64_t rest = *word; rest; rest &= (rest - 1) & *word)
            take_turn(w, &first[bitset_lowest_bit(rest)]);
    }
}
