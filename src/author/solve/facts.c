#include "author/solve/facts.h"

#include "base/hash.h"

enum { PATCH_TILES = 8, NEIGHBOURHOOD = PX(64) };

/* The lowest bit of a variable's reading says whether it holds anything. */
enum { HOLDS_SOME = 1 };
#define GONE UINT64_MAX

static uint64_t read_value(value v) {
    if (v.type == VALUE_INTEGER || v.type == VALUE_BOOLEAN)
        return (uint64_t)v.integer << 1 | (v.integer > 0);
    bool some = v.type == VALUE_REF    ? v.ref.id != 0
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

static uint64_t read_subject(const watched *subject, const world *w, const uint64_t patches[TERRAIN_PATCHES]) {
    const actor *a = world_actor(w, subject->owner);
    switch (subject->type) {
    case WATCH_WORLD_VAR: return read_value(w->vars[subject->index]);
    case WATCH_HERO_KIND: return a ? (uint64_t)(a->kind - w->defs->kinds) : GONE;
    case WATCH_ACTOR: return a ? (uint64_t)(a->kind - w->defs->kinds) << 32 | (uint32_t)actor_action_index(a) : GONE;
    case WATCH_ACTOR_VAR:
        return a && a->kind == &w->defs->kinds[subject->owner_kind] ? read_value(actor_vars(w, a)[subject->index])
                                                                    : subject->first;
    case WATCH_LAYER: return terrain_layer_on(&w->terrain, subject->index);
    case WATCH_TERRAIN: break;
    }
    return patches[subject->index];
}

/* Only counts while the book has no table. */
static void watch(fact_book *book, const world *w, watch_type type, const actor *owner, int32_t index) {
    if (book->subjects)
        book->subjects[book->count] = (watched){.type = type,
                                                .owner = actor_handle(owner),
                                                .owner_kind = owner ? (int32_t)(owner->kind - w->defs->kinds) : NONE,
                                                .index = index,
                                                .home = owner ? rect_grown(actor_box(owner), NEIGHBOURHOOD) : (rect){0},
                                                .remote = owner && owner != world_hero(w)};
    book->count++;
}

/* Pickups and things with health are left out: there are many, and their number is what counts. See senses.h. */
static void watch_everything(fact_book *book, const world *w) {
    book->count = 0;
    for (int32_t i = 0; i < w->defs->var_count; i++)
        watch(book, w, WATCH_WORLD_VAR, NULL, i);
    for (int32_t i = 0; i < w->level->layer_count; i++)
        if (w->level->layers[i].cells)
            watch(book, w, WATCH_LAYER, NULL, i);
    for (int32_t i = 0; i < TERRAIN_PATCHES; i++)
        watch(book, w, WATCH_TERRAIN, NULL, i);
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++) {
        bool is_hero = a == world_hero(w);
        if (!a->kind || a->object == NONE || (!is_hero && (a->kind->item || a->health > 0)))
            continue;
        watch(book, w, is_hero ? WATCH_HERO_KIND : WATCH_ACTOR, a, 0);
        for (int32_t i = 0; i < a->kind->var_count; i++)
            if (!is_hero || !a->kind->vars[i].of_stock)
                watch(book, w, WATCH_ACTOR_VAR, a, i);
    }
}

bool facts_init(fact_book *book, arena *pool, const world *w) {
    *book = (fact_book){0};
    watch_everything(book, w);
    size_t count = (size_t)book->count;
    book->subjects = arena_alloc(pool, count, sizeof *book->subjects);
    book->values = arena_alloc(pool, count, sizeof *book->values);
    book->places = arena_alloc(pool, count, sizeof *book->places);
    book->heeded = arena_alloc(pool, count, sizeof *book->heeded);
    if (!book->subjects || !book->values || !book->places || !book->heeded)
        return false;
    watch_everything(book, w);
    uint64_t patches[TERRAIN_PATCHES] = {0};
    read_patches(&w->terrain, patches);
    for (int32_t i = 0; i < book->count; i++) {
        book->subjects[i].first = read_subject(&book->subjects[i], w, patches);
        book->heeded[book->heeded_count++] = i;
    }
    return true;
}

/* Adds the fact, as far as it is heeded and is a change. */
static int32_t add_fact(const fact_book *book, fact f, fact *list, int32_t count) {
    const watched *subject = &book->subjects[f.subject];
    uint64_t mask = subject->heed == HEED_VALUE ? UINT64_MAX : subject->heed == HEED_EMPTINESS ? HOLDS_SOME : 0;
    if (((f.value ^ subject->first) & mask) != 0)
        list[count++] = (fact){f.subject, f.value & mask};
    return count;
}

int32_t facts_read(const fact_book *book, const world *w, fact found[MAX_FACTS]) {
    uint64_t patches[TERRAIN_PATCHES] = {0};
    read_patches(&w->terrain, patches);
    int32_t count = 0;
    for (int32_t i = 0; i < book->heeded_count && count < MAX_FACTS; i++) {
        const watched *subject = &book->subjects[book->heeded[i]];
        uint64_t reading = read_subject(subject, w, patches);
        if (reading != subject->first)
            count = add_fact(book, (fact){book->heeded[i], reading}, found, count);
    }
    return count;
}

/* False once there are too many. */
static bool meet(variety *v, uint64_t n) {
    for (int32_t i = 0; i < v->count; i++)
        if (v->met[i] == n)
            return true;
    if (v->count == NOISE_LIMIT)
        return false;
    v->met[v->count++] = n;
    return true;
}

void facts_learn(fact_book *book, fact_list before, fact_list after, point where) {
    uint64_t place =
        hash_number((uint32_t)floor_div(where.x, NEIGHBOURHOOD), 0) + (uint32_t)floor_div(where.y, NEIGHBOURHOOD);
    int32_t old = 0;
    for (const fact *f = after.items; f < after.items + after.count; f++) {
        watched *subject = &book->subjects[f->subject];
        while (old < before.count && before.items[old].subject < f->subject)
            old++;
        bool had_changed = old < before.count && before.items[old].subject == f->subject;
        if (!had_changed && rect_overlaps(subject->home, (rect){where.x, where.y, where.x + 1, where.y + 1}))
            subject->remote = false;
        /* The shape of the level matters wherever the hero was when it changed. */
        bool any_place = had_changed || subject->type == WATCH_TERRAIN || subject->type == WATCH_LAYER;
        if (subject->heed != HEED_VALUE ||
            (meet(&book->values[f->subject], f->value) && (any_place || meet(&book->places[f->subject], place))))
            continue;
        subject->heed = subject->type == WATCH_WORLD_VAR ? HEED_EMPTINESS : HEED_NOTHING;
        book->has_learned = true;
    }
}

bool facts_settle(fact_book *book) {
    if (!book->has_learned)
        return false;
    book->has_learned = false;
    book->heeded_count = 0;
    for (int32_t i = 0; i < book->count; i++)
        if (book->subjects[i].heed != HEED_NOTHING)
            book->heeded[book->heeded_count++] = i;
    return true;
}

fact_list facts_reduce(const fact_book *book, fact_list old, fact kept[MAX_FACTS]) {
    int32_t count = 0;
    for (int32_t i = 0; i < old.count; i++)
        count = add_fact(book, old.items[i], kept, count);
    return (fact_list){kept, count};
}

uint64_t facts_hash(fact_list facts) {
    uint64_t hash = HASH_START;
    for (int32_t i = 0; i < facts.count; i++)
        hash = hash_number(hash_number(hash, facts.items[i].subject), (int64_t)facts.items[i].value);
    return hash;
}

int32_t facts_merit(const fact_book *book, fact_list facts) {
    int32_t merit = 0;
    for (const fact *f = facts.items; f < facts.items + facts.count; f++)
        merit += book->subjects[f->subject].heed == HEED_EMPTINESS && f->value != HOLDS_SOME ? -1 : 1;
    return merit;
}
