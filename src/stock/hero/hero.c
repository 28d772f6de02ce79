/* The hero's moves as stock behaviours, and the handling of its buttons. */
#include "stock/hero/hero.h"

#define HERO_ROW(index, ...) {__VA_ARGS__},
static const stock_param settings[] = {HERO_SETTINGS(HERO_ROW)};

void hero_go(const hero *h, hero_setting action) {
    if (!hero_is(h, action))
        actor_set_action(h->w, h->self, h->set[action]);
}

void hero_let_go(const hero *h) {
    hero_go(h, hero_can(h, TO_FALL) ? TO_FALL : hero_can(h, TO_JUMP) ? TO_JUMP : TO_STAND);
}

bool hero_wants(const hero *h, unsigned button) {
    return (unsigned)hero_state(h, WAITING) & button ||
           (button == BUTTON_JUMP && h->w->now.tick <= hero_state(h, JUMP_UNTIL));
}

void hero_spend(const hero *h, unsigned buttons) {
    hero_set_state(h, WAITING, (int32_t)((unsigned)hero_state(h, WAITING) & ~buttons));
    if (buttons & BUTTON_JUMP)
        hero_set_state(h, JUMP_UNTIL, 0);
}

void hero_hold_still(const hero *h) {
    h->self->vx = h->self->vy = 0;
    hero_set_state(h, BOOST, 0);
    actor_float(h->w, h->self);
}

static hero hero_of(world *w, actor *self, const hook *me) {
    const player_state *p = world_player(w, self);
    return (hero){
        w, self, p, me->args, stock_axis(p, BUTTON_LEFT, BUTTON_RIGHT), stock_axis(p, BUTTON_UP, BUTTON_DOWN)};
}

/* A press waits to act for as long as it is held. */
static void note_presses(world *w, actor *self, int32_t waiting_var) {
    const player_state *p = world_player(w, self);
    stock_set_state(w, self, waiting_var, (stock_state(w, self, waiting_var) | p->pressed) & p->held);
}

static void think_with(void (*move)(const hero *), world *w, actor *self, const hook *me) {
    hero h = hero_of(w, self, me);
    note_presses(w, self, h.set[WAITING]);
    /* The jump itself comes on the tick after the landing, hence the one more. */
    if (hero_state(&h, WAITING) & BUTTON_JUMP && h.set[EARLY_JUMP] > 0 && !hero_stands(&h) && self->gravity != 0)
        hero_set_state(&h, JUMP_UNTIL, w->now.tick + h.set[EARLY_JUMP] + 1);
    move(&h);
}

static void stand_by(const hero *h) {
    actor_set_x_state(h->self, 0);
}

static void be_flung(const hero *h) {
    actor *self = h->self;
    if (self->action_age == 1) {
        self->vx = h->set[FLING_X];
        self->vy = -h->set[FLING_Y];
        hero_sound(h, DIE_SOUND);
    }
    if (self->vy >= 0 && !rect_overlaps(actor_box(self), world_view(h->w)))
        actor_kill(h->w, self);
}

#define THINKS_WITH(name, move)                                                                                        \
    BEHAVIOUR(name) {                                                                                                  \
        think_with(move, w, self, me);                                                                                 \
    }

THINKS_WITH(ground, hero_ground)
THINKS_WITH(air, hero_air)
THINKS_WITH(pogo, hero_pogo)
THINKS_WITH(hang, hero_hang)
THINKS_WITH(pull_up, hero_pull_up)
THINKS_WITH(pole, hero_pole)
THINKS_WITH(shoot, hero_shoot)
THINKS_WITH(line_up, hero_approach)
THINKS_WITH(wait, stand_by)
THINKS_WITH(die, be_flung)

BEHAVIOUR(react) {
    hero h = hero_of(w, self, me);
    hero_react(&h, event->hit);
}

BEHAVIOUR(shield) {
    if (w->now.tick <= stock_state(w, self, me->args[SAFE_UNTIL]))
        event->amount = 0;
}

enum { GESTURE_AT, GESTURE_SAFE, GESTURE_WAITING, GESTURE_SAFE_UNTIL, GESTURE_TARGET };
static const stock_param gesture_params[] = {
    {"at", TICKS(1, "The tick of the action on which the target's `used` hook runs.")},
    {"safe_ticks", TICKS(0, "For how long from the action's start `hero_shield` refuses damage.")},
    {"hero_waiting", STATE(0, "As for the other moves.")},
    {"hero_safe_until", STATE(0, "As for the other moves.")},
    {"hero_target", STATE_REF("What it uses.")},
};

BEHAVIOUR(gesture) {
    const int32_t *args = me->args;
    note_presses(w, self, args[GESTURE_WAITING]);
    if (self->action_age == 1 && args[GESTURE_SAFE] > 0)
        stock_set_state(w, self, args[GESTURE_SAFE_UNTIL], w->now.tick + args[GESTURE_SAFE] - 1);
    value *target = &actor_vars(w, self)[args[GESTURE_TARGET]];
    actor *thing = target->type == VALUE_REF ? world_actor(w, target->ref) : NULL;
    if (thing && self->action_age == args[GESTURE_AT]) {
        *target = (value){0};
        actor_use(w, thing, self);
    }
}

const stock_behaviour stock_hero_moves[] = {
    {"hero_ground", ground, EACH_TICK, PARAMS(settings),
     "Stands, walks, looks, and starts every move that begins on the ground."},
    {"hero_air", air, EACH_TICK, PARAMS(settings), "Jumps and falls."},
    {"hero_pogo", pogo, EACH_TICK, PARAMS(settings), "Rides the pogo stick."},
    {"hero_hang", hang, EACH_TICK, PARAMS(settings), "Hangs from a ledge."},
    {"hero_pull_up", pull_up, EACH_TICK, PARAMS(settings), "Climbs onto the ledge."},
    {"hero_pole", pole, EACH_TICK, PARAMS(settings), "Holds and climbs a pole or a ladder."},
    {"hero_shoot", shoot, EACH_TICK, PARAMS(settings), "Fires the weapon in hand, the way that the action says."},
    {"hero_approach", line_up, EACH_TICK, PARAMS(settings),
     "Lines up with `hero_target`, then takes the action that the target's `gesture` names."},
    {"hero_wait", wait, EACH_TICK, PARAMS(settings), "Does nothing but keep presses for later."},
    {"hero_die", die, EACH_TICK, PARAMS(settings), "Is flung through the scenery, and removed once out of view."},
    {"hero_react", react, AS(REACT), PARAMS(settings),
     "Lands, bounces, bumps its head, walks off edges and catches ledges."},
    {"hero_shield", shield, AS(DAMAGED), PARAMS(settings), "Refuses damage for a while after a doorway."},
    {"hero_gesture", gesture, EACH_TICK, PARAMS(gesture_params),
     "Uses `hero_target` part of the way through the action."},
    {0},
};
