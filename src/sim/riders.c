#include "sim/riders.h"

#include "sim/blocks.h"
#include "sim/body.h"
#include "sim/table.h"
#include "sim/work.h"

static bool is_under_centre(const actor *carrier, fixed x) {
    rect deck = actor_box(carrier);
    return x >= deck.left && x < deck.right;
}

/* Whether tiles hold the feet, or a carrier other than `moving` that is at rest. */
static bool is_on_firm_ground(world *w, const probe *p, const actor *moving) {
    if (surface_floor(p, p->y) == p->y)
        return true;
    rect box = probe_box(p);
    for (int32_t i = grid_query(w, CATEGORY_CARRIERS, (rect){box.left, p->y, box.right, p->y + 1}, w->found);
         i-- > 0;) {
        const actor *other = &w->actors[w->found[i]];
        point was = body_tick_start(w, other);
        if (other != moving && carrier_top(other) == p->y && was.x == other->x && was.y == other->y)
            return true;
    }
    return false;
}

/* From firm ground a carrier takes only one whose centre it is under, and whom it has room to lift. */
static bool can_lift(const actor *carrier, const probe *p) {
    fixed top = carrier_top(carrier);
    return top < p->y && is_under_centre(carrier, p->x) && surface_rise(p, top) == top;
}

static actor *highest_met(world *w, const actor *a, const probe *p, fixed from_y, bool from_firm_ground) {
    rect box = probe_box(p), area = {box.left, min_of(from_y, p->y) - w->carrier_rise - 1, box.right, p->y + 1};
    int32_t count = grid_query(w, CATEGORY_CARRIERS, area, w->found);
    actor *best = NULL;
    for (int32_t i = 0; i < count; i++) {
        actor *carrier = &w->actors[w->found[i]];
        fixed top = carrier_top(carrier), old_top = body_tick_start(w, carrier).y - carrier->height;
        if (carrier == a || carrier->ground.id == a->id || from_y > max_of(top, old_top) || top > p->y ||
            (from_firm_ground && top < p->y && !can_lift(carrier, p)))
            continue;
        if (!best || top < carrier_top(best) || (top == carrier_top(best) && carrier < best))
            best = carrier;
    }
    return best;
}

actor *riders_find_carrier(world *w, const actor *a, const probe *p, fixed from_y) {
    actor *best = highest_met(w, a, p, from_y, false);
    bool plucks = best && a->grounded && carrier_top(best) < p->y && is_on_firm_ground(w, p, best);
    return plucks ? highest_met(w, a, p, from_y, true) : best;
}

void riders_note_rise(world *w, const actor *carrier) {
    fixed rise = body_tick_start(w, carrier).y - carrier->y;
    w->carrier_rise = clamp(rise, w->carrier_rise, MAX_SPEED);
    w->rose_late |= rise > 0;
}

void riders_drop(world *w, const actor *carrier) {
    if (!work_spend(w, carrier, w->now.slots_used))
        return;
    BITSET_EACH (slot, &w->sets[SET_RIDERS]) {
        if (w->actors[slot].ground.id == carrier->id)
            body_leave_ground(&w->actors[slot]);
    }
}

/* A wall scrapes a rider off, and a floor or another carrier takes it. Only a ceiling leaves it no room. */
static void move_with(world *w, actor *a, actor *carrier, fixed dx, fixed dy) {
    probe p = probe_of(&w->terrain, a);
    p.ignored = carrier;
    if (!surface_fits(&p) || (!carrier->kind->block && is_on_firm_ground(w, &p, carrier) && !can_lift(carrier, &p)))
        return;
    unsigned hit = blocks_sweep(w, a, &p, (point){dx, dy}, false, &(clip_stops){0});
    const actor *met = p.y > a->y ? highest_met(w, a, &p, a->y, false) : NULL;
    if (met && surface_rise(&p, carrier_top(met)) == carrier_top(met))
        p.y = carrier_top(met);
    /* A block that has gone where its rider cannot follow leaves it behind. */
    if (carrier->kind->block && rect_overlaps(probe_box(&p), actor_box(carrier)) &&
        !rect_overlaps(actor_box(a), actor_box(carrier))) {
        body_leave_ground(a);
        return;
    }
    body_arrive(w, a, (point){p.x, p.y});
    a->jerked |= carrier->moved_on == w->now.tick && carrier->jerked;
    if (carrier->kind->block && rect_overlaps(actor_box(a), actor_box(carrier))) {
        body_leave_ground(a);
        bitset_put(&w->sets[SET_CHECK_FIT], a->slot, true);
    } else if (dy < 0 && hit & HIT_CEILING) {
        body_leave_ground(a);
        if (rect_overlaps(actor_box(a), actor_box(carrier)))
            body_crush(w, a, carrier);
    }
}

bool riders_carry(world *w, actor *a) {
    actor *carrier = world_actor(w, a->ground);
    if (!carrier || !actor_in_play(carrier) || !carrier->kind->carrier || a->clip == CLIP_NONE ||
        (a->clip != CLIP_ALL && !carrier->kind->block))
        return false;
    fixed dx = clamp(carrier->x - a->ground_x, -MAX_SPEED, MAX_SPEED);
    fixed dy = clamp(carrier_top(carrier) - a->y, -MAX_SPEED, MAX_SPEED);
    a->ground_x = carrier->x;
    if ((dx | dy) == 0 || !work_spend_on_sweep(w, a, dx, dy))
        return false;
    bool solid = a->solid;
    actor_set_solid(w, a, false);
    move_with(w, a, carrier, dx, dy);
    if (solid)
        actor_set_solid(w, a, a->alive);
    return true;
}

void riders_catch_up(world *w, actor *a) {
    if (!actor_in_play(a) || w->failed)
        return;
    if (riders_carry(w, a)) {
        body_find_ground(w, a);
    } else if (w->rose_late && a->awake && body_can_ride(a, 0)) {
        probe p = probe_of(&w->terrain, a);
        const actor *carrier = riders_find_carrier(w, a, &p, a->y);
        if (carrier && carrier_top(carrier) < a->y)
            body_find_ground(w, a);
    }
}

static int32_t list_stacked(world *w, const actor *a, int32_t count) {
    /* A rider began the tick above its carrier, so the lowest go first. */
    w->ranks[a->slot] = (uint64_t)((int64_t)INT32_MAX - body_tick_start(w, a).y);
    w->contacts[count] = a->slot;
    return count + 1;
}

int32_t riders_list_stacked(world *w) {
    int32_t count = 0;
    BITSET_EACH (slot, &w->sets[SET_CARRIERS]) {
        if (w->actors[slot].deferred || body_can_ride(&w->actors[slot], 0))
            count = list_stacked(w, &w->actors[slot], count);
    }
    BITSET_EACH (slot, &w->sets[SET_RIDERS]) {
        const actor *a = &w->actors[slot];
        if (a->kind->carrier && a->ground.id != 0 && (!a->awake || a->newborn))
            count = list_stacked(w, a, count);
    }
    table_sort(w, w->contacts, count);
    return count;
}

void riders_step(world *w) {
    if (!grid_has_carriers(&w->grid))
        return;
    for (int32_t i = 0, count = riders_list_stacked(w); i < count; i++)
        riders_catch_up(w, &w->actors[w->contacts[i]]);
    BITSET_EACH (slot, &w->sets[SET_RIDERS]) {
        actor *a = &w->actors[slot];
        if (a->ground.id == 0)
            bitset_put(&w->sets[SET_RIDERS], slot, false);
        else if (!a->kind->carrier)
            riders_catch_up(w, a);
    }
    if (w->rose_late)
        BITSET_EACH (slot, &w->sets[SET_BODIES])
            riders_catch_up(w, &w->actors[slot]);
    w->rose_late = false;
}
