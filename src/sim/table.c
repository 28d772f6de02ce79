#include "sim/table.h"

#include "sim/body.h"
#include "sim/work.h"

#include <string.h>

static bool shows_a_shot(const kind_def *kind) {
    for (int32_t i = 0; i < kind->weapon_count; i++)
        if (kind->weapons[i]->show_loaded)
            return true;
    return false;
}

static void note_traits(actor *a) {
    const action_def *action = a->action;
    point move = action->motion.move == MOVE_NEVER ? (point){0, 0} : action->move;
    a->stride = (point){move.x / action->ticks, move.y / action->ticks};
    bool even = (move.x | move.y) == 0 ||
                (action->motion.move == MOVE_SPREAD && move.x % action->ticks == 0 && move.y % action->ticks == 0);
    a->traits = (even ? TRAIT_EVEN : 0) | (action->hooks[HOOK_TICK] || action->hooks[HOOK_THINK] ? 0 : TRAIT_QUIET);
}

void table_file(world *w, actor *a) {
    note_traits(a);
    const kind_def *kind = a->kind;
    bool active = actor_in_play(a) && a->awake && !a->newborn, is_body = active && a->shot_state == SHOT_NONE;
    bitset_put(&w->sets[SET_CARRIERS], a->slot, is_body && kind->carrier);
    bitset_put(&w->sets[SET_BODIES], a->slot, is_body && !kind->carrier);
    bitset_put(&w->sets[SET_CAN_SLEEP], a->slot, is_body && !kind->always_awake && !actor_is_hero(w, a));
    bitset_put(&w->sets[SET_TOUCHERS], a->slot, active && a->action->hooks[HOOK_TOUCH]);
    bitset_put(&w->sets[SET_LOADERS], a->slot, is_body && shows_a_shot(kind));
    bitset_put(&w->sets[SET_RIDERS], a->slot, actor_in_play(a) && a->ground.id != 0);
    bitset_put(&w->sets[SET_SHOTS], a->slot, active && !is_body);
    grid_refile(w, a);
}

void table_offer_hero(world *w, const actor *a) {
    const actor *first = world_hero(w);
    if (world_player(w, NULL)->hero.id != 0 && !(first && first->kind == a->kind && a->object != NONE))
        return;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (party_has(w, player) && w->now.players[player].hero.id == 0) {
            w->now.players[player].hero = actor_handle(a);
            return;
        }
    }
}

bool table_obey_layer(world *w, actor *a) {
    bool disabled = a->object != NONE && !actor_is_hero(w, a) &&
                    terrain_layer_disables(&w->terrain, w->level->objects[a->object].layer);
    if (a->disabled == disabled)
        return false;
    a->disabled = disabled;
    body_reblock(w, a);
    return true;
}

bool world_set_layer(world *w, const char *name, bool on) {
    bool any = false, may_hold_actors = false;
    for (int32_t i = 0; i < w->level->layer_count; i++) {
        const level_layer *layer = &w->level->layers[i];
        if (strcmp(layer->name, name) != 0 && SCAN_NAMED(layer->groups, layer->group_count, name) == NONE)
            continue;
        any = true;
        w->turn.has_shut |= on;
        may_hold_actors |= !layer->cells && terrain_layer_on(&w->terrain, i) != on;
        terrain_set_layer(&w->terrain, i, on);
    }
    if (!may_hold_actors || w->now.slots_used == 0 ||
        !work_spend(w, &w->actors[w->now.slots_used - 1], w->now.slots_used))
        return any;
    for (actor *a = w->actors; a < w->actors + w->now.slots_used; a++) {
        if (!a->kind || !table_obey_layer(w, a))
            continue;
        /* It comes back as one that is spawned does, and so finds its ground at the tick's end. */
        body_leave_ground(a);
        a->newborn = on;
        a->deferred = false;
        w->now.must_wake = true;
        table_mark(w, a);
        table_file(w, a);
    }
    return any;
}

/* A box of "object" with no such size to take is one tile. */
static void take_box(const world *w, actor *a) {
    const level_object *object = a->object == NONE ? NULL : &w->level->objects[a->object];
    a->clearance_key = 0;
    a->width = a->action->width;
    a->height = a->action->height;
    if (a->width == 0) {
        a->width = object && object->width > 0 ? object->width : min_of(w->terrain.tile_width, MAX_BOX);
        a->height = object && object->height > 0 ? object->height : min_of(w->terrain.tile_height, MAX_BOX);
    }
}

void table_enter_action(const world *w, actor *a, int32_t index) {
    const action_def *action = &a->kind->actions[index];
    /* What a hook set lasts through actions that agree about it. */
    if (!a->action || a->action->shootable != action->shootable)
        a->shootable = action->shootable;
    a->action = action;
    a->action_tick = a->action_age = 0;
    a->frame = NONE;
    a->gravity = action->gravity;
    a->max_fall = action->max_fall;
    a->clip = (uint8_t)action->clip;
    take_box(w, a);
}

static void take_kind(const world *w, actor *a, const kind_def *kind) {
    a->kind = kind;
    a->action = NULL;
    a->health = kind->health;
    a->jump_velocity = kind->jump_velocity;
    a->z = kind->z;
    a->look = kind_look(kind);
    a->visible = kind->visible;
    a->defeated = a->defeat_pending = false;
    value *vars = actor_vars(w, a);
    for (int32_t i = 0; i < kind->var_count; i++)
        vars[i] = kind->vars[i].initial;
    table_enter_action(w, a, kind->start);
}

static void start_afresh(world *w, actor *a, int32_t slot, const kind_def *kind, int32_t object) {
    if (++w->now.last_id == 0)
        w->now.last_id = 1;
    *a = (actor){
        .slot = slot,
        .id = w->now.last_id,
        .alive = true,
        .awake = true,
        .x_state = kind->starts_still ? 0 : 1,
        .dir = 1,
        .moved_on = NONE,
        .chosen = NONE,
        .object = object,
        .first_shot = NONE,
    };
    take_kind(w, a, kind);
}

static actor *claim(world *w, int32_t slot, const kind_def *kind, int32_t object) {
    bitset_put(&w->sets[SET_FREE], slot, false);
    w->now.free_count--;
    w->now.slots_used = max_of(w->now.slots_used, slot + 1);
    w->extras[slot] = (actor_extra){0};
    start_afresh(w, &w->actors[slot], slot, kind, object);
    return &w->actors[slot];
}

actor *world_claim(world *w, int32_t slot, const kind_def *kind) {
    return claim(w, slot, kind, NONE);
}

actor *table_add(world *w, const kind_def *kind, int32_t object) {
    return claim(w, bitset_from(&w->sets[SET_FREE], 0), kind, object);
}

void table_renew(world *w, actor *a) {
    start_afresh(w, a, a->slot, a->kind, NONE);
}

void table_remove(world *w, actor *a) {
    if (UNLIKELY(w->now.party.is_shared))
        party_note_removal(w, a);
    actor_set_solid(w, a, false);
    weapon_release(w, a);
    a->alive = false;
    table_file(w, a);
    bitset_put(&w->sets[SET_PENDING], a->slot, false);
    bitset_put(&w->sets[SET_FREE], a->slot, true);
    w->now.free_count++;
    *a = (actor){0};
    while (w->now.slots_used > 0 && !w->actors[w->now.slots_used - 1].kind)
        w->now.slots_used--;
}

actor *world_spawn(world *w, const kind_def *kind, fixed x, fixed y) {
    if (1 + weapon_slots_needed(kind) > w->now.free_count)
        return NULL;
    actor *a = table_add(w, kind, NONE);
    a->x = x + a->action->box_offset.x;
    a->y = y + a->action->box_offset.y;
    a->newborn = true;
    if (kind->group != NONE && kind->group == w->hero_group)
        table_offer_hero(w, a);
    weapon_reserve(w, a);
    table_mark(w, a);
    actor_set_solid(w, a, kind->solid);
    body_displaced(w, a);
    body_stand(w, a, ROUNDING_SLACK);
    return a;
}

static bool same_weapons(const kind_def *a, const kind_def *b) {
    return a->weapon_count == b->weapon_count &&
           (a->weapon_count == 0 || memcmp(a->weapons, b->weapons, (size_t)a->weapon_count * sizeof *a->weapons) == 0);
}

static void change_kind(world *w, actor *a, const kind_def *kind) {
    const kind_def *old = a->kind;
    value old_vars[MAX_VARS], *vars = actor_vars(w, a);
    memcpy(old_vars, vars, (size_t)old->var_count * sizeof *vars);
    actor_set_solid(w, a, false);
    take_kind(w, a, kind);
    for (int32_t i = 0; i < kind->var_count; i++) {
        int32_t kept = FIND_NAMED(old->vars, old->var_count, kind->vars[i].name);
        if (kept != NONE && (vars[i].type == VALUE_LIST) == (old_vars[kept].type == VALUE_LIST))
            vars[i] = old_vars[kept];
    }
    a->awake = true;
    actor_set_solid(w, a, kind->solid);
    if (same_weapons(old, kind))
        return;
    weapon_release(w, a);
    a->weapon = 0;
    if (weapon_slots_needed(kind) <= w->now.free_count)
        weapon_reserve(w, a);
    else
        world_fail(w, "%s:%d: the actor table has no room for the shots of \"%s\". Raise spare_actors in game.lua.",
                   kind->where.file, kind->where.line, kind->name);
}

/* The picture stays where it is, so the box moves: as far as the tiles let the part that both sizes share. */
static void shift_box(world *w, actor *a, const actor *before) {
    point was = before->action->box_offset, now = a->action->box_offset, size = {a->width, a->height};
    if (was.x == now.x && was.y == now.y)
        return;
    a->width = min_of(size.x, before->width);
    a->height = min_of(size.y, before->height);
    actor_nudge(w, a, clamp((now.x - was.x) * a->dir, -MAX_SPEED, MAX_SPEED),
                clamp(now.y - was.y, -MAX_SPEED, MAX_SPEED));
    a->from_x += a->x - before->x;
    a->from_y += a->y - before->y;
    a->clearance_key = 0;
    actor_set_box(w, a, size.x, size.y);
}

static void settle(world *w, actor *a) {
    actor before = *a;
    const kind_def *becomes = w->extras[a->slot].becomes;
    int32_t chosen = a->chosen;
    if (becomes)
        w->extras[a->slot].becomes = NULL;
    if (a->defeat_pending)
        chosen = a->kind->defeated;
    else if (becomes && a->alive)
        change_kind(w, a, becomes);
    a->chosen = NONE;
    a->newborn = a->defeat_pending = false;
    if (!a->alive || chosen == ACTION_REMOVE) {
        (a->shot_state == SHOT_LAUNCHED ? weapon_recall : table_remove)(w, a);
        return;
    }
    /* A stock behaviour that ran after `become` has chosen from the old kind's actions. */
    if (chosen != NONE && chosen < a->kind->action_count)
        table_enter_action(w, a, chosen);
    table_file(w, a);
    shift_box(w, a, &before);
    bool resized = a->width != before.width || a->height != before.height;
    if (resized || (a->kind->block && (before.newborn || becomes)))
        body_displaced(w, a);
    body_note_growth(w, a, before.width, before.height);
    if (before.clip == CLIP_NONE && a->clip != CLIP_NONE)
        bitset_put(&w->sets[SET_CHECK_FIT], a->slot, true);
    /* A carrier that it has just dropped through does not catch it again, however fast that rose. */
    bool dropped = before.clip == CLIP_NO_PLATFORMS && before.action->clip == CLIP_ALL;
    if (before.newborn && a->object != NONE && before.action_age == 0)
        body_stand(w, a, PLACING_SLACK); /* its layer has come on */
    else if (before.newborn || a->clip != before.clip)
        body_land(w, a, dropped ? a->y + MAX_SPEED : a->y);
}

static void settle_pending(world *w) {
    const bitset *pending = &w->sets[SET_PENDING];
    /* Settling runs no hook, and marks an actor again only to remove it, so this ends. */
    for (int32_t slot = 0; (slot = bitset_from(pending, slot)) >= 0;) {
        bitset_put(pending, slot, false);
        settle(w, &w->actors[slot]);
    }
}

static void mark_near_change(world *w, const bitset *set) {
    BITSET_EACH (slot, set) {
        /* The margin takes in a box whose corner dipped into ground that has now been broken. */
        if (rect_overlaps(rect_grown(actor_box(&w->actors[slot]), w->terrain.tile_height), w->terrain.changed_area))
            bitset_put(&w->sets[SET_CHECK_FIT], slot, true);
    }
}

static void make_room(world *w, bool may_crush) {
    if (w->terrain.changed) {
        mark_near_change(w, &w->sets[SET_CARRIERS]);
        mark_near_change(w, &w->sets[SET_BODIES]);
        w->terrain.changed = false;
    }
    BITSET_EACH (slot, &w->sets[SET_CHECK_FIT]) {
        bitset_put(&w->sets[SET_CHECK_FIT], slot, false);
        body_make_room(w, &w->actors[slot], may_crush);
    }
}

void table_settle(world *w) {
    settle_pending(w);
    make_room(w, true);
    /* Crushing runs hooks, whose choices are settled in turn. They get no third round. */
    for (; bitset_from(&w->sets[SET_PENDING], 0) >= 0 || w->terrain.changed; make_room(w, false))
        settle_pending(w);
}

static bool ranks_before(const world *w, int32_t a, int32_t b) {
    return w->ranks[a] != w->ranks[b] ? w->ranks[a] < w->ranks[b] : a < b;
}

/* Shell's sort, since qsort may allocate and takes no context. */
void table_sort(const world *w, int32_t *slots, int32_t count) {
    for (int32_t gap = count; gap > 1;) {
        gap = max_of(gap * 5 / 11, 1);
        for (int32_t i = gap; i < count; i++) {
            int32_t slot = slots[i], at = i;
            for (; at >= gap && ranks_before(w, slot, slots[at - gap]); at -= gap)
                slots[at] = slots[at - gap];
            slots[at] = slot;
        }
    }
}
