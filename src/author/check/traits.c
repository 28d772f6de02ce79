/* traits.c: what a kind's hooks might do. */
#include "author/check/checker.h"
#include "script/define/keys.h"

#include <stdlib.h>
#include <string.h>

kind_def narrowed_to(const kind_def *kind, const action_def *action) {
    kind_def narrow = *kind;
    narrow.actions = action;
    narrow.action_count = 1;
    return narrow;
}

bool visit_words(checker *c, const kind_def *kind, int only, word_visitor *visit, void *context) {
    const hook **scripts = NULL;
    size_t count = 0, capacity = 0;
    bool whole = true;
    for (hook_walk at = {kind, only}; whole && next_hook(&at);) {
        whole = MEM_RESERVE(c->memory, scripts, capacity, count + 1) || report_no_memory(c->log);
        if (whole && script_is_hook(at.hook))
            scripts[count++] = at.hook;
    }
    whole = whole && (count == 0 || words_visit(content_sandbox(c->game), scripts, count, visit, context, c->log));
    mem_free(c->memory, scripts);
    return whole;
}

typedef struct {
    checker *c;
    traits found;
    word_set compared; /* or won by */
} gathering;

static bool add_word(checker *c, word_set *set, const char *word) {
    /* A longer string is prose, and no name. */
    if (strlen(word) > MAX_NAME_BYTES)
        return true;
    const char *copy = arena_copy_text(&c->pool, word);
    if (!copy || !MEM_RESERVE(c->memory, set->items, set->capacity, set->count + 1))
        return report_no_memory(c->log);
    set->items[set->count++] = copy;
    return true;
}

static bool gather(void *context, const script_word *word) {
    gathering *g = context;
    traits *t = &g->found;
    t->joins |= word->use == WORD_JOINED;
    switch (word->use) {
    case WORD_HELD: return add_word(g->c, &t->words, word->text);
    case WORD_SET_ON_FIRST: return add_word(g->c, &t->sets, word->text);
    case WORD_SET_MEMBER: return add_word(g->c, &t->changed, word->text);
    case WORD_COMPARED: return add_word(g->c, &g->compared, word->text);
    case WORD_EXIT: return add_word(g->c, &t->exits, word->text) && add_word(g->c, &g->compared, word->text);
    case WORD_KEY: return add_word(g->c, &t->keys, word->text);
    case WORD_ASSIGNED:
        return add_word(g->c, &t->assigned, word->text) && (word->owner || add_word(g->c, &t->keys, word->field));
    default: return true;
    }
}

static int compare_words(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void sort_words(word_set *set) {
    if (set->count > 0)
        qsort(set->items, set->count, sizeof *set->items, compare_words);
}

/* The words that are held more often than they are compared with. Both lists still have their repeats. */
static void find_made(gathering *g) {
    word_set *held = &g->found.words, *compared = &g->compared;
    sort_words(held);
    sort_words(compared);
    for (size_t i = 0, next = 0; i < held->count; i++) {
        while (next < compared->count && strcmp(compared->items[next], held->items[i]) < 0)
            next++;
        if (next < compared->count && strcmp(compared->items[next], held->items[i]) == 0)
            next++;
        else if (!add_word(g->c, &g->found.made, held->items[i]))
            break;
    }
    mem_free(g->c->memory, compared->items);
}

/* Sorts the set, drops its repeats and moves it to the checker's arena. */
static void settle(checker *c, word_set *set) {
    size_t kept = 0;
    if (set->count == 0)
        return;
    sort_words(set);
    for (size_t i = 0; i < set->count; i++)
        if (kept == 0 || strcmp(set->items[kept - 1], set->items[i]) != 0)
            set->items[kept++] = set->items[i];
    const char **items = arena_copy(&c->pool, set->items, kept, sizeof *items);
    mem_free(c->memory, set->items);
    if (!items)
        report_no_memory(c->log);
    *set = (word_set){items, items ? kept : 0};
}

traits find_traits(checker *c, const kind_def *kind, int only) {
    gathering g = {c};
    g.found.is_unknown = !visit_words(c, kind, only, gather, &g);
    find_made(&g);
    traits *t = &g.found;
    word_set *sets[] = {&t->words, &t->sets, &t->changed, &t->assigned, &t->keys, &t->made, &t->exits};
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        settle(c, sets[i]);
    for (hook_walk at = {kind, only}; next_hook(&at);) {
        const stock_behaviour *behaviour = stock_of(at.hook);
        g.found.has_script |= !behaviour;
        g.found.is_unknown |= behaviour && behaviour->context;
    }
    return g.found;
}

bool words_have(const word_set *set, const char *word) {
    return set->count > 0 && bsearch(&word, set->items, set->count, sizeof *set->items, compare_words);
}

bool traits_hold(const traits *t, const char *const *words) {
    while (*words && !words_have(&t->words, *words))
        words++;
    return *words || t->is_unknown;
}

bool traits_rewrite(const traits *t) {
    return HOLDS(t, "format", "concat", "gsub", "sub", "match", "gmatch", "lower", "upper", "char", "reverse");
}

bool some_script_makes(const checker *c, const char *text) {
    for (int32_t i = 0; i < c->defs->kind_count; i++)
        if (c->kinds[i].is_unknown || words_have(&c->kinds[i].made, text))
            return true;
    return false;
}
