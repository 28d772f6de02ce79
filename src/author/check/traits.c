/* traits.c: what a kind's hooks might do. */
#include "author/check/checker.h"
#include "script/define/keys.h"

/* The Lua functions whose words are to be visited. */
typedef struct {
    checker *c;
    const hook **hooks;
    size_t count, capacity;
    bool *has_cutscene;
    int32_t plays, names; /* how often they use world.cutscene, and how often with a name written out */
} script_list;

static bool add_script(script_list *list, const hook *h) {
    return !script_is_hook(h) || MEM_APPEND(list->c->memory, list->hooks, list->count, list->capacity, h) ||
           report_no_memory(list->c->log);
}

static bool note_cutscene(void *context, const script_word *word) {
    script_list *list = context;
    const definitions *defs = list->c->defs;
    int32_t named = word->use == WORD_CUTSCENE ? FIND_NAMED(defs->cutscenes, defs->cutscene_count, word->text) : NONE;
    list->plays += word->use == WORD_OF_WORLD && strcmp(word->text, "cutscene") == 0;
    list->names += word->use == WORD_CUTSCENE;
    if (named != NONE)
        list->has_cutscene[named] = true;
    return true;
}

/* A name that is not written out may be any. Those that are added may play more in turn. */
static bool add_cutscenes(script_list *list) {
    const definitions *defs = list->c->defs;
    size_t own = list->count;
    bool whole = true;
    for (size_t before = 0; whole && list->count > before;) {
        before = list->count;
        whole = words_visit(content_sandbox(list->c->game), list->hooks, before, note_cutscene, list, list->c->log);
        list->count = own;
        for (int32_t i = 0; i < defs->cutscene_count; i++) {
            const cutscene_def *def = &defs->cutscenes[i];
            for (int32_t k = 0; (list->has_cutscene[i] || list->plays > list->names) && k < def->step_count; k++)
                whole &= def->steps[k].type != STEP_CALL || add_script(list, &def->steps[k].call);
        }
    }
    return whole;
}

bool visit_words(checker *c, const kind_def *kind, int only, word_visitor *visit, void *context) {
    script_list list = {c, .has_cutscene = mem_alloc(c->memory, (size_t)c->defs->cutscene_count, sizeof(bool))};
    bool whole = list.has_cutscene || report_no_memory(c->log);
    for (hook_walk at = {kind, only}; whole && next_hook(&at);)
        whole = add_script(&list, at.hook);
    whole = whole && (c->defs->cutscene_count == 0 || add_cutscenes(&list));
    if (whole && list.count > 0)
        whole = words_visit(content_sandbox(c->game), list.hooks, list.count, visit, context, c->log);
    mem_free(c->memory, list.hooks);
    mem_free(c->memory, list.has_cutscene);
    return whole;
}

typedef struct {
    checker *c;
    held_word *words; /* one for each use */
    size_t count, capacity;
} gathering;

static bool add_word(gathering *g, const char *text, word_use use) {
    /* A longer string is prose, and no name. */
    if (strlen(text) > MAX_NAME_BYTES)
        return true;
    held_word word = {arena_copy_text(&g->c->pool, text), 1U << use,
                      (use == WORD_HELD) - (use == WORD_COMPARED || use == WORD_EXIT)};
    return (word.text && MEM_APPEND(g->c->memory, g->words, g->count, g->capacity, word)) ||
           report_no_memory(g->c->log);
}

static bool gather(void *context, const script_word *word) {
    bool names_key = word->use == WORD_ASSIGNED && !word->owner;
    return add_word(context, word->text, word->use) && (!names_key || add_word(context, word->field, WORD_KEY));
}

/* Sorts the words, and makes one of each run of repeats. Returns how many are left. */
static size_t merge_words(held_word *words, size_t count) {
    size_t last = 0;
    qsort(words, count, sizeof *words, compare_by_names);
    for (size_t i = 1; i < count; i++)
        if (compare_by_names(&words[last], &words[i]) != 0) {
            words[++last] = words[i];
        } else {
            words[last].uses |= words[i].uses;
            words[last].made += words[i].made;
        }
    return last + 1;
}

traits find_traits(checker *c, const kind_def *kind, int only) {
    gathering g = {c};
    traits t = {.is_unknown = !visit_words(c, kind, only, gather, &g)};
    size_t count = g.count > 0 ? merge_words(g.words, g.count) : 0;
    t.words = report_if_null(c->log, arena_copy(&c->pool, g.words, count, sizeof *t.words));
    t.word_count = t.words ? (int32_t)count : 0;
    mem_free(c->memory, g.words);
    t.joins = traits_use(&t, WORD_JOINED, "");
    for (hook_walk at = {kind, only}; next_hook(&at);) {
        const stock_behaviour *behaviour = stock_of(at.hook);
        t.has_script |= !behaviour;
        t.is_unknown |= behaviour && behaviour->context;
    }
    return t;
}

held_word *traits_word(const traits *t, const char *text) {
    int32_t at = FIND_NAMED(t->words, t->word_count, text);
    return at == NONE ? NULL : &t->words[at];
}

bool traits_use(const traits *t, word_use use, const char *text) {
    return is_used_as(traits_word(t, text), use);
}

bool traits_hold(const traits *t, const char *const *words) {
    while (*words && !traits_use(t, WORD_HELD, *words))
        words++;
    return *words || t->is_unknown;
}

bool traits_rewrite(const traits *t) {
    return HOLDS(t, "format", "concat", "gsub", "sub", "match", "gmatch", "lower", "upper", "char", "reverse");
}

bool some_script_makes(const checker *c, const char *text) {
    for (int32_t i = 0; i < c->defs->kind_count; i++) {
        const held_word *word = traits_word(&c->kinds[i].does, text);
        if (c->kinds[i].does.is_unknown || (word && word->made > 0))
            return true;
    }
    return false;
}
