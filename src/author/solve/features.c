#include "author/solve/features.h"

#include "author/solve/observer.h"
#include "base/hash.h"

enum { PATCH_TILES = 8, NEIGHBOURHOOD = PX(64), CRATE_PLACE = PX(48) };

/* The lowest bit of a variable's reading says whether it holds anything. */
enum { HOLDS_SOME = 1 };
#define GONE UINT64_MAX

static uint64_t read_value(value v) {
    if (v.type == VALUE_INTEGER || v.type == VALUE_BOOLEAN)
        return (uint64_t)v.integer << 1 | (v.integer > 0);
    bool some = v.type == VALUE_REF    ? v.ref.id != 0
                : v.type == VALUE_LIST ? v.list->count > 0
                : v.type == VALUE_TEXT ? v.text[0] != '\0'
                                       : (int64_t)v.real_bits > 0;
    return value_hash(HASH_START, v) << 1 | some;
}

static void read_patches(const terrain *t, uint64_t patches[TERRAIN_PATCHES]) {
    for (size_t i = 0; i < t->edit_count; i++) {
        const tile_edit *edit = &t->edits[i];
        int32_t column = edit->cell % t->columns / PATCH_TILES, row = edit->cell / t->columns / PATCH_TILES;
        patches[(column + 27 * row) % TERRAIN_PATCHES] +=
            hash_number((uint64_t)edit->cell << 32 | edit->tile, edit->layer);
    }
}

/* In steps from where it started, so that a nudge is no change. One that falls has no place yet. */
static uint64_t read_crate(const watched *subject, const actor *a) {
    point start = {subject->home.left + NEIGHBOURHOOD, subject->home.top + NEIGHBOURHOOD};
    uint32_t across = (uint32_t)((actor_box(a).left - start.x) / CRATE_PLACE);
    uint32_t down = (uint32_t)((actor_box(a).top - start.y) / (CRATE_PLACE / 4));
    return (uint64_t)across << 32 | (a->vy == 0 ? down : 0);
}

static uint64_t read_subject(const watched *subject, const world *w, const uint64_t patches[TERRAIN_PATCHES]) {
    const actor *a = world_actor(w, subject->owner);
    switch (subject->type) {
    case WATCH_WORLD_VAR: return read_value(w->vars[subject->index]);
    case WATCH_HERO_KIND: return a ? (uint64_t)(a->kind - w->defs->kinds) : GONE;
    case WATCH_ACTOR: return a ? (uint64_t)(a->kind - w->defs->kinds) << 32 | (uint32_t)actor_action_index(a) : GONE;
    case WATCH_ACTOR_VAR:
        return a && a->kind == &w->defs->kinds[subject->owner_kind] ? read_value(actor_vars(w, a)[subject->index])
                                                                    : subject->first;
    case WATCH_CRATE: return a ? read_crate(subject, a) : GONE;
    case WATCH_LAYER: return terrain_layer_on(&w->terrain, subject->index);
    case WATCH_TERRAIN: break;
    }
    return patches[subject->index];
}

/* Only counts while the tracker has no table. */
static void watch(feature_tracker *tracker, const world *w, watch_type type, const actor *owner, int32_t index) {
    if (tracker->subjects)
        tracker->subjects[tracker->count] =
            (watched){.type = type,
                      .owner = actor_handle(owner),
                      .owner_kind = owner ? (int32_t)(owner->kind - w->defs->kinds) : NONE,
                      .index = index,
                      .home = owner ? rect_grown(actor_box(owner), NEIGHBOURHOOD) : (rect){0},
                      .remote = owner && owner != world_hero(w)};
    tracker->count++;
}

/* Pickups and things with health are left out: there are many, and their number is what counts. See observer.h. */
static void watch_everything(feature_tracker *tracker, const world *w) {
    tracker->count = 0;
    for (int32_t i = 0; i < w->defs->var_count; i++)
        watch(tracker, w, WATCH_WORLD_VAR, NULL, i);
    for (int32_t i = 0; i < w->level->layer_count; i++)
        if (w->level->layers[i].cells)
            watch(tracker, w, WATCH_LAYER, NULL, i);
    for (int32_t i = 0; i < TERRAIN_PATCHES; i++)
        watch(tracker, w, WATCH_TERRAIN, NULL, i);
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++) {
        bool is_hero = a == world_hero(w);
        if (a->kind && a->kind->pushable)
            watch(tracker, w, WATCH_CRATE, a, 0);
        if (!a->kind || a->object == NONE || (!is_hero && (a->kind->item || a->health > 0)))
            continue;
        watch(tracker, w, is_hero ? WATCH_HERO_KIND : WATCH_ACTOR, a, 0);
        for (int32_t i = 0; i < a->kind->var_count; i++)
            if (!is_hero || !a->kind->vars[i].of_stock)
                watch(tracker, w, WATCH_ACTOR_VAR, a, i);
    }
}

bool features_init(feature_tracker *tracker, arena *pool, const world *w) {
    *tracker = (feature_tracker){0};
    watch_everything(tracker, w);
    tracker->subjects = arena_alloc(pool, (size_t)tracker->count, sizeof *tracker->subjects);
    if (!tracker->subjects)
        return false;
    watch_everything(tracker, w);
    uint64_t patches[TERRAIN_PATCHES] = {0};
    read_patches(&w->terrain, patches);
    for (int32_t i = 0; i < tracker->count; i++)
        tracker->subjects[i].first = read_subject(&tracker->subjects[i], w, patches);
    return true;
}

/* Adds the feature, as far as it is relevant and is a change. */
static int32_t add_feature(const feature_tracker *tracker, feature f, feature *list, int32_t count) {
    const watched *subject = &tracker->subjects[f.subject];
    uint64_t mask = subject->relevance == RELEVANT_VALUE       ? UINT64_MAX
                    : subject->relevance == RELEVANT_EMPTINESS ? HOLDS_SOME
                                                               : 0;
    if (((f.value ^ subject->first) & mask) != 0)
        list[count++] = (feature){f.subject, f.value & mask};
    return count;
}

int32_t features_read(const feature_tracker *tracker, const world *w, feature found[MAX_FEATURES]) {
    uint64_t patches[TERRAIN_PATCHES] = {0};
    read_patches(&w->terrain, patches);
    int32_t count = 0;
    for (int32_t i = 0; i < tracker->count && count < MAX_FEATURES; i++)
        if (tracker->subjects[i].relevance != RELEVANT_NOTHING)
            count = add_feature(tracker, (feature){i, read_subject(&tracker->subjects[i], w, patches)}, found, count);
    return count;
}

/* False once there are too many. */
static bool meet(value_set *v, uint64_t n) {
    for (int32_t i = 0; i < v->count; i++)
        if (v->met[i] == n)
            return true;
    if (v->count == NOISE_LIMIT)
        return false;
    v->met[v->count++] = n;
    return true;
}

bool features_learn(feature_tracker *tracker, feature_list before, feature_list after, point where) {
    uint64_t place = square_hash(where, NEIGHBOURHOOD);
    int32_t old = 0;
    bool has_learned = false;
    for (const feature *f = after.items; f < after.items + after.count; f++) {
        watched *subject = &tracker->subjects[f->subject];
        while (old < before.count && before.items[old].subject < f->subject)
            old++;
        bool had_changed = old < before.count && before.items[old].subject == f->subject;
        if (!had_changed && rect_holds(subject->home, where))
            subject->remote = false;
        /* The shape of the level matters wherever the hero was when it changed. */
        bool any_place = had_changed || subject->type == WATCH_TERRAIN || subject->type == WATCH_LAYER;
        if (subject->relevance != RELEVANT_VALUE || subject->type == WATCH_CRATE ||
            (meet(&subject->values, f->value) && (any_place || meet(&subject->places, place))))
            continue;
        subject->relevance = subject->type == WATCH_WORLD_VAR ? RELEVANT_EMPTINESS : RELEVANT_NOTHING;
        has_learned = true;
    }
    return has_learned;
}

feature_list features_reduce(const feature_tracker *tracker, feature_list old, feature *kept) {
    int32_t count = 0;
    for (int32_t i = 0; i < old.count; i++)
        count = add_feature(tracker, old.items[i], kept, count);
    return (feature_list){kept, count};
}

uint64_t features_hash(feature_list features) {
    return hash_bytes(HASH_START, features.items, (size_t)features.count * sizeof(feature));
}

int32_t features_fitness(const feature_tracker *tracker, feature_list features) {
    int32_t fitness = 0;
    for (const feature *f = features.items; f < features.items + features.count; f++)
        fitness += tracker->subjects[f->subject].relevance == RELEVANT_EMPTINESS && f->value != HOLDS_SOME ? -1 : 1;
    return fitness;
}
