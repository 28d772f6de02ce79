#include "script/define/loader.h"

#include "base/write_text.h"
#include "script/budget.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

enum { OFFER_COST = 64, WORDS_SIZE = 320 };

static void run_stages(loader *ld) {
    void (*const stages[])(loader *) = {loader_declare,           loader_list_sounds,     loader_merge,
                                        loader_compile_game,      loader_compile_weapons, loader_compile_kinds,
                                        loader_compile_particles, loader_compile_story,   loader_compile_presentation};
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        stages[i](ld);
        if (ld->log->out_of_memory)
            loader_stop(ld);
    }
}

static void forget_file(loader *ld) {
    mem_free(vfs_memory(ld->files), ld->text);
    source_analysis_free(&ld->analysis);
    arena_free(&ld->tree);
}

bool loader_run(loader *ld) {
    ld->tree.memory = ld->scratch.memory;
    ld->box->loader = ld;
    ld->box->shown = ld->shown;
    if (setjmp(ld->exit) == 0)
        run_stages(ld);
    ld->box->loader = NULL;
    forget_file(ld);
    mem_free(ld->scratch.memory, ld->declared);
    arena_free(&ld->scratch);
    return !ld->stopped;
}

void loader_stop(loader *ld) {
    ld->stopped = true;
    if (ld->box->log)
        errors_raise(ld->box->lua, "loading stops here, for want of room.");
    longjmp(ld->exit, 1);
}

void loader_need(loader *ld, bool has_memory) {
    if (has_memory)
        return;
    report_no_memory(ld->log);
    loader_stop(ld);
}

void loader_charge(loader *ld, size_t cost) {
    ld->cost += (int64_t)cost;
    if (ld->cost <= MAX_DEFINITIONS_COST)
        return;
    if (!ld->stopped)
        report_error(ld->log, ld->at, "the definitions outgrow the limit of %d MiB here. Make fewer or smaller ones.",
                     MAX_DEFINITIONS_COST >> 20);
    loader_stop(ld);
}

static void *allocate(loader *ld, arena *pool, size_t count, size_t size) {
    loader_charge(ld, count * size);
    void *block = arena_alloc(pool, count, size);
    loader_need(ld, block);
    return block;
}

void *loader_scratch(loader *ld, size_t count, size_t size) {
    return allocate(ld, &ld->scratch, count, size);
}

void *loader_keep(loader *ld, size_t count, size_t size) {
    return allocate(ld, ld->keep, count, size);
}

const char *loader_keep_text(loader *ld, const char *text) {
    return memcpy(loader_keep(ld, strlen(text) + 1, 1), text, strlen(text));
}

size_t loader_read(loader *ld, const vfs_file *file, size_t max_size) {
    size_t size = 0;
    forget_file(ld);
    ld->analysis = (source_analysis){{ld->scratch.memory}, FIND_OUTLINE, MAX_TICK_INSTRUCTIONS};
    ld->text = vfs_read_text(ld->files, file, max_size, &size, ld->log);
    return size;
}

/* Writes the keys that lead to `n`. An item of a list goes by the list's key. */
static void write_path(const node *n, char words[WORDS_SIZE]) {
    if (n->parent)
        write_path(n->parent, words);
    if (n->key)
        text_append(words, WORDS_SIZE, "%s%.*s", *words ? "." : "", MAX_NAME_BYTES, n->key);
}

static const char *describe_node(const node *n, char words[WORDS_SIZE]) {
    double real;
    memcpy(&real, &n->value.real_bits, sizeof real);
    switch (n->type) {
    case NODE_BOOLEAN: return n->whole ? "true" : "false";
    case NODE_REF: return "ref()";
    case NODE_FUNCTION: return "a function";
    case NODE_STOCK: snprintf(words, WORDS_SIZE, "stock.%.*s", MAX_NAME_BYTES, n->text); return words;
    case NODE_TEXT:
        snprintf(words, WORDS_SIZE, "\"%.*s%s\"", MAX_NAME_BYTES, n->text,
                 strlen(n->text) > MAX_NAME_BYTES ? "..." : "");
        return words;
    case NODE_NUMBER:
        if (n->value.type == VALUE_INTEGER)
            snprintf(words, WORDS_SIZE, "%" PRId64, n->value.integer);
        else
            snprintf(words, WORDS_SIZE, "%.14g", real);
        return words;
    default: return n->count ? "{ ... }" : "{}";
    }
}

bool loader_report(loader *ld, severity grade, const node *n, const char *format, ...) {
    char path[WORDS_SIZE] = "", words[WORDS_SIZE], rest[REPORT_MAX_TEXT], start[REPORT_MAX_TEXT];
    loader_charge(ld, sizeof rest);
    write_path(n, path);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rest, sizeof rest, format, arguments);
    va_end(arguments);
    if (!n->parent)
        snprintf(start, sizeof start, "cannot be used:");
    else if (n->type == NODE_UNUSABLE)
        snprintf(start, sizeof start, "has a bad value %s %s:", n->key ? "for" : "in", path);
    else if (n->key)
        snprintf(start, sizeof start, "has %s = %s, but", path, describe_node(n, words));
    else
        snprintf(start, sizeof start, "has %s in %s, but", describe_node(n, words), path);
    report_key(ld->log, grade, node_origin(n), n->key, "%s %s %s", n->from->label, start, rest);
    return false;
}

void loader_offer(loader *ld, nearest *guess, const char *name) {
    loader_charge(ld, OFFER_COST + strlen(name) * strlen(guess->wanted));
    nearest_offer(guess, name);
}

int32_t loader_find(loader *ld, const node *n, const char *noun, const void *items, int32_t count, size_t size) {
    int32_t index = n ? names_find(items, count, size, n->text) : NONE;
    if (!n || index != NONE)
        return index;
    nearest guess = nearest_to(n->text);
    for (int32_t i = 0; i < count; i++)
        loader_offer(ld, &guess, *(const char *const *)(const void *)((const char *)items + (size_t)i * size));
    loader_error(ld, n, "no %s has that name.%s", noun, count ? nearest_hint(&guess) : " There are none yet: add it.");
    return NONE;
}

const stock_behaviour *loader_stock_at(const loader *ld, int32_t index) {
    int32_t own = ld->stock_count;
    if (index < own)
        return &ld->stock[index];
    return stock_at(index - own);
}

const stock_behaviour *loader_stock(const loader *ld, const char *name) {
    const stock_behaviour *behaviour = loader_stock_at(ld, 0);
    for (int32_t i = 1; behaviour && strcmp(behaviour->name, name) != 0; i++)
        behaviour = loader_stock_at(ld, i);
    return behaviour;
}

void loader_fill(loader *ld, section s, void *target) {
    for (const key_def *key = s.keys->keys; key < s.keys->keys + s.keys->count; key++) {
        bool is_text = key->type == KEY_TEXT || key->type == KEY_NAME;
        if (!key->size || ((is_text || key->otherwise) && !section_node(s, key->name)))
            continue;
        void *member = (char *)target + key->offset;
        assert(is_text || key->size == sizeof(bool) || key->size == sizeof(int32_t));
        if (is_text)
            *(const char **)member = loader_keep_text(ld, section_node(s, key->name)->text);
        else if (key->size == sizeof(bool))
            *(bool *)member = section_number(s, key->name);
        else
            *(int32_t *)member = section_number(s, key->name);
    }
}

const int32_t *compile_numbers(loader *ld, section s, const char *key, int32_t *count) {
    const node *list = section_node(s, key);
    const key_def *rule = keys_find(s.keys, key);
    *count = max_of(node_count(list), 1);
    int32_t *numbers = loader_keep(ld, (size_t)*count, sizeof *numbers);
    for (int32_t i = 0; i < node_count(list); i++)
        numbers[i] = node_number(list->items[i], rule);
    return numbers;
}

bool loader_has_required(loader *ld, const declaration *d, section s) {
    bool complete = true;
    for (const key_def *key = s.keys->keys; key < s.keys->keys + s.keys->count; key++) {
        if (!(key->flags & KEY_REQUIRED) || section_node(s, key->name))
            continue;
        char words[KEY_WORDS_SIZE];
        complete = false;
        if (!d->is_broken)
            report_error(ld->log, s.own && s.own->key ? node_origin(s.own) : d->where,
                         "%s has no `%s` for the %s. Add it, as %s.", d->label, key->name, s.keys->name,
                         key_describe(key, words));
    }
    return complete;
}
