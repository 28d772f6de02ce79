/* The hero using a thing: a door, a switch, a sign. */
#include "stock/hero/hero.h"

#include "sim/body.h"
#include "sim/work.h"

/* A thing that asks for a gesture is meant for the hero, and goes before one that is only a switch's target. */
static bool is_better(const actor *self, const actor *thing, const actor *best) {
    if (!best || !thing->kind->gesture != !best->kind->gesture)
        return !best || thing->kind->gesture;
    return abs_of(thing->x - self->x) < abs_of(best->x - self->x);
}

static actor *find_usable(const hero *h, const bitset *set, actor *best) {
    BITSET_EACH (slot, set) {
        actor *thing = &h->w->actors[slot];
        if (thing != h->self && thing->action->hooks[HOOK_USED] &&
            rect_overlaps(actor_box(thing), actor_box(h->self)) && is_better(h->self, thing, best))
            best = thing;
    }
    return best;
}

static int32_t gesture_for(const hero *h, const actor *thing) {
    return thing->kind->gesture ? kind_action(h->self->kind, thing->kind->gesture) : NONE;
}

bool hero_try_use(const hero *h) {
    if (!hero_wants(h, BUTTON_UP) || !work_spend(h->w, h->self, h->w->now.slots_used))
        return false;
    actor *thing = find_usable(h, &h->w->sets[SET_CARRIERS], find_usable(h, &h->w->sets[SET_BODIES], NULL));
    if (!thing)
        return false;
    hero_spend(h, BUTTON_UP);
    if (gesture_for(h, thing) == NONE || !hero_can(h, TO_APPROACH)) {
        actor_use(h->w, thing, h->self);
        return h->self->chosen != NONE;
    }
    *hero_target(h) = value_ref(actor_handle(thing));
    hero_approach(h);
    return true;
}

void hero_approach(const hero *h) {
    actor *self = h->self;
    actor *thing = hero_target(h)->type == VALUE_REF ? world_actor(h->w, hero_target(h)->ref) : NULL;
    self->vx = 0;
    if (!thing || !hero_stands(h)) {
        *hero_target(h) = (value){0};
        hero_go(h, TO_STAND);
        return;
    }
    fixed dx = approach(0, thing->x - self->x, h->set[APPROACH_SPEED]);
    /* It gets as near as it can, and does not chase a thing that moves. */
    bool gives_up =
        dx == 0 || body_look_ahead(h->w, self, dx) || (hero_is(h, TO_APPROACH) && self->action_age > TICKS_PER_SECOND);
    actor_set_x_state(self, gives_up ? 0 : sign_of(dx));
    if (!gives_up)
        actor_nudge(h->w, self, dx, 0);
    if (!gives_up && self->x + dx != thing->x) {
        hero_go(h, TO_APPROACH);
    } else if (gesture_for(h, thing) != NONE) {
        actor_set_action(h->w, self, gesture_for(h, thing));
    } else {
        *hero_target(h) = (value){0};
        hero_go(h, TO_STAND);
        actor_use(h->w, thing, self);
    }
}
