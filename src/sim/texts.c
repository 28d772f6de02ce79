#include "sim/texts.h"

#include "base/hash.h"
#include "sim/lists.h"

#include <string.h>

enum {
    FIRST_CAPACITY = 16,
    OVERHEAD_BYTES = 32,
    LEAST_GARBAGE = 64 << 10,
    /* Short of the limit by room for the definitions' own texts, which join the pool only in a collection. */
    ALWAYS_COLLECT = MAX_WORLD_TEXT - (1 << 20),
};

static const char **place_of(const char **table, size_t capacity, const char *text) {
    size_t at = (size_t)hash_text(HASH_START, text) & (capacity - 1);
    while (table[at] && strcmp(table[at], text) != 0)
        at = (at + 1) & (capacity - 1);
    return &table[at];
}

static bool grow(text_pool *pool) {
    size_t capacity = pool->capacity ? 2 * pool->capacity : FIRST_CAPACITY;
    const char **table = mem_alloc(pool->store.memory, capacity, sizeof *table);
    pool->store.failed |= !table;
    if (!table)
        return false;
    for (size_t i = 0; i < pool->capacity; i++)
        if (pool->table[i])
            *place_of(table, capacity, pool->table[i]) = pool->table[i];
    mem_free(pool->store.memory, pool->table);
    pool->table = table;
    pool->capacity = capacity;
    return true;
}

static const char *intern(text_pool *pool, const char *text) {
    if (2 * pool->count >= pool->capacity && !grow(pool))
        return NULL;
    const char **place = place_of(pool->table, pool->capacity, text);
    if (!*place && (*place = arena_copy_text(&pool->store, text)) != NULL) {
        pool->count++;
        pool->bytes += strlen(text) + OVERHEAD_BYTES;
    }
    return *place;
}

static void free_pool(text_pool *pool) {
    mem_free(pool->store.memory, pool->table);
    arena_free(&pool->store);
}

void texts_free(texts *t) {
    free_pool(&t->held);
    free_pool(&t->pinned);
}

const char *world_pin_text(const world *w, const char *text) {
    return intern(&w->texts->pinned, text);
}

const char *texts_hold(world *w, const char *text) {
    const char *held = intern(&w->texts->held, text);
    if (!held)
        world_fail_no_memory(w);
    return held ? held : "";
}

bool texts_spend(world *w, size_t bytes) {
    bool fits = bytes <= w->texts->allowance;
    w->texts->allowance -= fits ? bytes : 0;
    return fits;
}

const char *world_keep_text(world *w, const char *text) {
    if (!texts_spend(w, strlen(text) + OVERHEAD_BYTES))
        return NULL;
    const char *held = intern(&w->texts->held, text);
    if (!held)
        world_fail_no_memory(w);
    return held;
}

const char *world_text_refusal(const world *w) {
    return w->failed == FAILURE_NO_MEMORY
               ? "out of memory."
               : "the texts and lists that the level holds, or stores in one tick, have passed the "
                 "limit of 64 MiB. Store numbers, and make text from them when it is needed.";
}

static void visit_vars(world *w, const var_def *defs, value *vars, int32_t count, text_visitor *visit, void *context) {
    for (int32_t i = 0; i < count; i++)
        if (vars[i].type == VALUE_TEXT || (vars[i].type == VALUE_LIST && !vars[i].shared))
            visit(w, &defs[i], &vars[i], context);
}

void texts_visit(world *w, text_visitor *visit, void *context) {
    visit_vars(w, w->defs->vars, w->vars, w->defs->var_count, visit, context);
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++)
        if (a->kind && a->kind->var_count > 0)
            visit_vars(w, a->kind->vars, actor_vars(w, a), a->kind->var_count, visit, context);
    for (speech *s = w->now.speeches; s < w->now.speeches + w->now.speech_count; s++) {
        for (int32_t i = 0; i <= s->choice_count; i++) {
            const char **place = i == 0 ? &s->text : &s->choices[i - 1];
            value said = value_text(*place);
            visit(w, NULL, &said, context);
            *place = said.text;
        }
    }
}

static void move_to_new_pool(world *w, const var_def *def, value *held, void *places) {
    *held = held->type == VALUE_TEXT ? value_text(texts_hold(w, held->text)) : list_collect(w, def, *held);
    ++*(size_t *)places;
}

void texts_collect(world *w) {
    texts *t = w->texts;
    if (t->held.bytes < t->collect_at)
        return;
    text_pool old = t->held;
    size_t places = (size_t)w->now.slots_used;
    t->held = (text_pool){.store = {.memory = w->memory}};
    texts_visit(w, move_to_new_pool, &places);
    free_pool(&old);
    /* The garbage that is let gather pays for the next walk. */
    size_t next = 2 * t->held.bytes + places * sizeof(char *) + LEAST_GARBAGE;
    t->collect_at = next < ALWAYS_COLLECT ? next : ALWAYS_COLLECT;
}

void texts_begin_tick(world *w) {
    texts_collect(w);
    w->texts->allowance = w->texts->held.bytes > MAX_WORLD_TEXT ? 0 : MAX_WORLD_TEXT;
}

void texts_end_tick(world *w) {
    w->texts->allowance = SIZE_MAX;
}
