#include "game/world_file/parts.h"

#include "sim/table.h"

static shot *shot_in(const world *w, int32_t slot) {
    return &w->extras[slot].shot;
}

/* Marks the shot in `met`, so that no list can run in a ring or share a shot. */
static bool belongs(const world *w, int32_t slot, const actor *wielder, const weapon_def *weapon, int32_t *met) {
    if (slot == NONE || slot >= w->now.slots_used || met[slot] || w->actors[slot].shot_state == SHOT_NONE)
        return false;
    const shot *s = shot_in(w, slot);
    met[slot] = s->weapon == weapon && w->actors[slot].kind == weapon->shot && world_actor(w, s->wielder) == wielder;
    return met[slot];
}

static bool has_intact_pools(const world *w, const actor *wielder, int32_t *met) {
    int32_t head = wielder->first_shot;
    for (int32_t i = 0; i < wielder->kind->weapon_count; i++) {
        const weapon_def *weapon = wielder->kind->weapons[i];
        int32_t slot = head;
        for (int32_t n = 0; n < weapon->pool; n++, slot = shot_in(w, slot)->next_shot)
            if (!belongs(w, slot, wielder, weapon, met))
                return false;
        if (slot != NONE)
            return false;
        head = shot_in(w, head)->next_pool;
    }
    return head == NONE;
}

static void repair_actor(const world *w, actor *a, int32_t *met) {
    bool is_shot = a->shot_state != SHOT_NONE;
    if (is_shot || !has_intact_pools(w, a, met))
        a->first_shot = NONE;
    if (a->weapon >= a->kind->weapon_count)
        a->weapon = 0;
    a->awake |= is_shot || a->kind->always_awake || actor_is_hero(w, a);
}

/* One in flight flies on without a pool, as when its wielder dies. */
static void repair_shot(world *w, actor *a, bool was_met) {
    shot *s = shot_in(w, a->slot);
    bool has_pool = was_met && world_actor(w, s->wielder)->first_shot != NONE;
    if (!s->weapon || (!has_pool && a->shot_state != SHOT_LAUNCHED)) {
        table_remove(w, a);
        return;
    }
    if (!has_pool)
        s->next_shot = s->next_pool = NONE;
    if (a->shot_state == SHOT_LOADED && !s->weapon->show_loaded)
        a->shot_state = SHOT_IDLE;
    /* No map is this wide, and the sums of its flight would overflow. */
    if (a->shot_state == SHOT_LAUNCHED &&
        (int64_t)abs_of(s->weapon->speed) * (w->now.tick - s->fired_on) > MAX_POSITION) {
        s->start = (point){a->x, a->y};
        s->fired_on = w->now.tick;
    }
}

bool world_repair(world *w) {
    int32_t *met = w->contacts; /* borrowed as a flag for each slot, since no tick is running */
    memset(met, 0, (size_t)w->now.slots_used * sizeof *met);
    for (actor *a = w->actors; a < w->actors + w->now.slots_used; a++)
        if (a->kind)
            repair_actor(w, a, met);
    world_reindex(w);
    for (actor *a = w->actors; a < w->actors + w->now.slots_used; a++)
        if (a->shot_state != SHOT_NONE)
            repair_shot(w, a, met[a->slot]);
    for (actor *a = w->actors; a < w->actors + w->now.slots_used; a++) {
        if (!a->kind || a->shot_state != SHOT_NONE || a->first_shot != NONE)
            continue;
        if (weapon_slots_needed(a->kind) > w->now.free_count)
            return false;
        weapon_reserve(w, a);
    }
    return true;
}
