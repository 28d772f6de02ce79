/* Making a world from a level, and unmaking it. */
#include "sim/world.h"

#include "sim/body.h"
#include "sim/camera.h"
#include "sim/lists.h"
#include "sim/riders.h"
#include "sim/table.h"
#include "sim/texts.h"

#include <string.h>

static bool is_present(const world *w, const level_object *object) {
    return !(object->absent_on >> w->start.difficulty & 1);
}

static bool size_table(world *w, report *log) {
    int64_t slots = 0, partner_slots = 0;
    for (int32_t i = 0; i < w->level->object_count; i++) {
        const level_object *object = &w->level->objects[i];
        slots += is_present(w, object) ? 1 + weapon_slots_needed(object->kind) : 0;
        if (object->is_hero)
            partner_slots = (party_size(w->now.party.members) - 1) * (1 + weapon_slots_needed(object->kind));
        if (slots > MAX_ACTORS)
            return report_error(log, object->where,
                                "the level's objects and their shots need more than the limit of %d actor slots. "
                                "Place fewer, or give their weapons smaller pools.",
                                MAX_ACTORS);
    }
    w->capacity = min_of((int32_t)(slots + partner_slots) + w->defs->spare_actors, MAX_ACTORS);
    for (int32_t i = 0; i < w->defs->kind_count; i++) {
        w->var_stride = max_of(w->var_stride, w->defs->kinds[i].var_count);
        w->grid.has_blocks |= w->defs->kinds[i].block;
    }
    for (w->grid.bucket_bits = 1; 1 << w->grid.bucket_bits < w->capacity;)
        w->grid.bucket_bits++;
    return true;
}

static bool allocate_tables(world *w) {
    arena *pool = &w->tables;
    size_t slots = (size_t)w->capacity, set_words = bitset_words(w->capacity);
    w->actors = arena_alloc(pool, slots, sizeof *w->actors);
    w->extras = arena_alloc(pool, slots, sizeof *w->extras);
    w->actor_vars = arena_alloc(pool, slots * (size_t)w->var_stride, sizeof *w->actor_vars);
    w->vars = arena_alloc(pool, (size_t)w->defs->var_count, sizeof *w->vars);
    w->set_words = arena_alloc(pool, SET_COUNT * set_words, sizeof *w->set_words);
    w->grid.buckets = arena_alloc(pool, grid_bucket_count(&w->grid), sizeof *w->grid.buckets);
    w->grid.links = arena_alloc(pool, slots * GRID_LINKS, sizeof *w->grid.links);
    w->grid.tiers = arena_alloc(pool, grid_tier_count(w->defs), sizeof *w->grid.tiers);
    w->found = arena_alloc(pool, slots, sizeof *w->found);
    w->contacts = arena_alloc(pool, slots, sizeof *w->contacts);
    w->ranks = arena_alloc(pool, slots, sizeof *w->ranks);
    w->obstacles = arena_alloc(pool, slots, sizeof *w->obstacles);
    w->emissions = arena_alloc(pool, w->defs->particles_count ? MAX_EMISSIONS : 0, sizeof *w->emissions);
    text_pool empty = {.store.memory = w->memory};
    w->texts = arena_copy(pool, &(texts){empty, empty, .allowance = SIZE_MAX}, 1, sizeof *w->texts);
    if (pool->failed || !MEM_RESERVE(w->memory, w->pierced, w->pierced_capacity, slots + 1) ||
        !terrain_init(&w->terrain, pool, w->level))
        return false;
    for (size_t set = 0; set < SET_COUNT; set++)
        w->sets[set] = bitset_over(w->set_words + set * set_words, w->capacity);
    w->terrain.has_pieces |= w->grid.has_blocks;
    w->terrain.world = w;
    return true;
}

/* Points `w->start` at copies of its own. */
static bool copy_start(world *w) {
    arena *store = &w->texts->pinned.store;
    named_value *vars = arena_copy(store, w->start.vars, (size_t)w->start.var_count, sizeof *vars);
    finished_level *finished = arena_copy(store, w->start.finished, (size_t)w->start.finished_count, sizeof *finished);
    for (int32_t i = 0; vars && i < w->start.var_count; i++) {
        vars[i].name = world_pin_text(w, vars[i].name);
        value_pin(w, &vars[i].value);
    }
    for (int32_t i = 0; finished && i < w->start.finished_count; i++)
        finished[i] = (finished_level){world_pin_text(w, finished[i].level), world_pin_text(w, finished[i].exit)};
    w->start.vars = vars;
    w->start.finished = finished;
    return !store->failed;
}

static void start_vars(world *w) {
    const definitions *defs = w->defs;
    for (int32_t i = 0; i < defs->var_count; i++)
        w->vars[i] = defs->vars[i].initial;
    for (int32_t i = 0; i < w->start.var_count; i++) {
        const named_value *given = &w->start.vars[i];
        int32_t index = FIND_NAMED(defs->vars, defs->var_count, given->name);
        if (index != NONE && !defs->vars[index].resets && given->value.type != VALUE_REF)
            var_load(w, &defs->vars[index], &w->vars[index], given->value, false);
    }
}

static actor *place_object(world *w, int32_t index) {
    const level_object *object = &w->level->objects[index];
    actor *a = table_add(w, object->kind, index);
    a->x = object->x + (object->faces_left ? -1 : 1) * a->action->box_offset.x;
    a->y = object->y + a->action->box_offset.y;
    a->newborn = true;
    actor_face(a, object->faces_left ? -1 : 1);
    if (object->health > 0)
        a->health = object->health;
    if (object->is_hero)
        table_offer_hero(w, a);
    return a;
}

/* The objects take the first slots, so that table order is the map's, and their pools come after. */
static bool place_objects(world *w) {
    const level *lv = w->level;
    handle *placed = arena_alloc(&w->tables, (size_t)lv->object_count, sizeof *placed);
    if (!placed)
        return false;
    for (int32_t i = 0; i < lv->object_count; i++)
        if (is_present(w, &lv->objects[i]))
            placed[i] = actor_handle(place_object(w, i));
    int32_t count = w->now.slots_used;
    for (actor *a = w->actors; a < w->actors + count; a++) {
        const level_object *object = &lv->objects[a->object];
        for (int32_t i = 0; i < object->setting_count; i++) {
            const level_setting *setting = &object->settings[i];
            actor_vars(w, a)[setting->var] = setting->link == NONE ? setting->value : value_ref(placed[setting->link]);
        }
        a->newborn = false;
        table_obey_layer(w, a);
        weapon_reserve(w, a);
        actor_set_solid(w, a, a->kind->solid);
        table_file(w, a);
    }
    for (int32_t i = 0, stacked = riders_list_stacked(w); i < stacked; i++)
        body_stand(w, &w->actors[w->contacts[i]], PLACING_SLACK);
    for (actor *a = w->actors; a < w->actors + count; a++) {
        body_stand(w, a, PLACING_SLACK);
        weapon_follow(w, a);
    }
    w->terrain.changed = false;
    return true;
}

void world_clear(world *w) {
    size_t used = (size_t)w->now.slots_used;
    memset(w->actors, 0, used * sizeof *w->actors);
    w->now.slots_used = w->now.pierced_used = 0;
    w->now.free_pierced = NONE;
    memset(w->grid.links, 0, used * GRID_LINKS * sizeof *w->grid.links);
    world_reindex(w);
}

void world_reindex(world *w) {
    grid *g = &w->grid;
    terrain_animate(&w->terrain, w->now.tick);
    memset(g->buckets, 0, grid_bucket_count(g) * sizeof *g->buckets);
    memset(g->links, 0, (size_t)w->now.slots_used * GRID_LINKS * sizeof *g->links);
    memset(g->tiers, 0, grid_tier_count(w->defs) * sizeof *g->tiers);
    memset(w->set_words, 0, SET_COUNT * bitset_words(w->capacity) * sizeof *w->set_words);
    w->now.free_count = 0;
    for (int32_t slot = 0; slot < w->capacity; slot++) {
        if (slot < w->now.slots_used && w->actors[slot].kind) {
            w->actors[slot].moved_on = NONE;
            w->actors[slot].clearance_key = 0;
            table_obey_layer(w, &w->actors[slot]);
            table_file(w, &w->actors[slot]);
        } else {
            bitset_put(&w->sets[SET_FREE], slot, true);
            w->now.free_count++;
        }
    }
    w->now.camera.from_x = w->now.camera.x;
    w->now.camera.from_y = w->now.camera.y;
    w->now.must_wake = true;
}

static bool populate(world *w, report *log) {
    if (!size_table(w, log))
        return false;
    if (!allocate_tables(w) || !copy_start(w))
        return report_no_memory(log);
    world_clear(w);
    start_vars(w);
    if (!place_objects(w))
        return report_no_memory(log);
    if (w->now.party.is_shared)
        party_start(w);
    camera_reset(w);
    texts_collect(w);
    if (w->failed == FAILURE_NO_MEMORY)
        return report_no_memory(log);
    return !w->failed || report_error(log, NOWHERE, "%s", w->failure);
}

world *world_create(const allocator *memory, const definitions *defs, const level *lv, const world_start *start,
                    report *log) {
    world *w = report_if_null(log, mem_alloc(memory, 1, sizeof *w));
    if (!w)
        return NULL;
    w->memory = w->tables.memory = memory;
    w->defs = defs;
    w->start = *start;
    w->level = start->old_rules && lv->plain ? lv->plain : lv;
    w->hero_group = FIND_NAMED(defs->groups, defs->group_count, "hero");
    w->now.random = start->seed;
    w->start.party = start->party ? start->party : FIRST_PLAYER;
    w->now.party.members = w->now.party.took_part = (uint8_t)w->start.party;
    w->now.party.is_shared = w->start.party != FIRST_PLAYER;
    if (populate(w, log))
        return w;
    world_destroy(w);
    return NULL;
}

void world_destroy(world *w) {
    if (!w)
        return;
    if (w->texts)
        texts_free(w->texts);
    mem_free(w->memory, w->terrain.edits);
    mem_free(w->memory, w->pierced);
    arena_free(&w->tables);
    mem_free(w->memory, w);
}
