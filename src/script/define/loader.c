#include "script/define/loader.h"

#include "script/errors.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { OFFER_COST = 64, WORDS_SIZE = 320 };

bool loader_run(loader *ld) {
    void (*const stages[])(loader *) = {loader_declare,           loader_list_sounds,     loader_merge,
                                        loader_compile_game,      loader_compile_weapons, loader_compile_kinds,
                                        loader_compile_particles, loader_compile_story,   loader_compile_presentation};
    for (size_t i = 0; i < COUNT_OF(stages) && !ld->stopped; i++) {
        stages[i](ld);
        ld->stopped |= ld->log->out_of_memory;
    }
    ld->box->shown = ld->shown;
    mem_free(ld->scratch.memory, ld->declared);
    arena_free(&ld->scratch);
    return !ld->stopped;
}

void loader_out_of_memory(loader *ld) {
    ld->stopped = true;
    report_no_memory(ld->log);
}

bool loader_charge(loader *ld, size_t cost) {
    ld->cost += (int64_t)cost;
    if (ld->cost > MAX_DEFINITIONS_COST && !ld->stopped) {
        ld->stopped = true;
        report_error(ld->log, ld->at, "the definitions outgrow the limit of %d MiB here. Make fewer or smaller ones.",
                     MAX_DEFINITIONS_COST >> 20);
    }
    return !ld->stopped;
}

static void *allocate(loader *ld, arena *pool, size_t count, size_t size) {
    if (!loader_charge(ld, count * size))
        return NULL;
    void *block = arena_alloc(pool, count, size);
    if (!block)
        loader_out_of_memory(ld);
    return block;
}

void *loader_scratch(loader *ld, size_t count, size_t size) {
    return allocate(ld, &ld->scratch, count, size);
}

void *loader_keep(loader *ld, size_t count, size_t size) {
    return allocate(ld, ld->keep, count, size);
}

const char *loader_keep_text(loader *ld, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = loader_keep(ld, size, 1);
    return copy ? memcpy(copy, text, size) : "";
}

/* Writes the keys that lead to `n`, and returns their length. An item of a list goes by the list's key. */
static size_t write_path(const node *n, char words[WORDS_SIZE]) {
    size_t length = n->parent ? write_path(n->parent, words) : 0;
    if (n->key && length < WORDS_SIZE)
        length +=
            (size_t)snprintf(words + length, WORDS_SIZE - length, "%s%.*s", length ? "." : "", MAX_NAME_BYTES, n->key);
    return length;
}

static void write_number(value number, char words[WORDS_SIZE]) {
    double real;
    memcpy(&real, &number.real_bits, sizeof real);
    if (number.type == VALUE_INTEGER)
        snprintf(words, WORDS_SIZE, "%" PRId64, number.integer);
    else
        snprintf(words, WORDS_SIZE, "%.14g", real);
}

static void write_value(const node *n, char words[WORDS_SIZE]) {
    const char *plain = "...";
    switch (n->type) {
    case NODE_NUMBER: write_number(n->value, words); return;
    case NODE_TEXT:
        snprintf(words, WORDS_SIZE, "\"%.*s%s\"", MAX_NAME_BYTES, n->text,
                 strlen(n->text) > MAX_NAME_BYTES ? "..." : "");
        return;
    case NODE_STOCK: snprintf(words, WORDS_SIZE, "stock.%.*s", MAX_NAME_BYTES, n->text); return;
    case NODE_BOOLEAN: plain = n->whole ? "true" : "false"; break;
    case NODE_REF: plain = "ref()"; break;
    case NODE_FUNCTION: plain = "a function"; break;
    case NODE_TABLE:
    case NODE_LIST: plain = n->count ? "{ ... }" : "{}"; break;
    case NODE_UNUSABLE: break;
    }
    snprintf(words, WORDS_SIZE, "%s", plain);
}

PRINTF_LIKE(4, 0)
static void complain(loader *ld, severity grade, const node *n, const char *format, va_list arguments) {
    char path[WORDS_SIZE] = "", shown[WORDS_SIZE], rest[REPORT_MAX_TEXT], text[2 * REPORT_MAX_TEXT];
    if (!loader_charge(ld, sizeof rest))
        return;
    write_path(n, path);
    write_value(n, shown);
    vsnprintf(rest, sizeof rest, format, arguments);
    if (!n->parent)
        snprintf(text, sizeof text, "%s cannot be used: %s", n->from->label, rest);
    else if (n->type == NODE_UNUSABLE)
        snprintf(text, sizeof text, "%s has a bad value %s %s: %s", n->from->label, n->key ? "for" : "in", path, rest);
    else if (n->key)
        snprintf(text, sizeof text, "%s has %s = %s, but %s", n->from->label, path, shown, rest);
    else
        snprintf(text, sizeof text, "%s has %s in %s, but %s", n->from->label, shown, path, rest);
    report_key(ld->log, grade, node_origin(n), n->key, "%s", text);
}

bool loader_error(loader *ld, const node *n, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(ld, SEVERITY_ERROR, n, format, arguments);
    va_end(arguments);
    return false;
}

void loader_warning(loader *ld, const node *n, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(ld, SEVERITY_WARNING, n, format, arguments);
    va_end(arguments);
}

void loader_offer(loader *ld, nearest *guess, const char *name) {
    if (loader_charge(ld, OFFER_COST + strlen(name) * strlen(guess->wanted)))
        nearest_offer(guess, name);
}

int32_t loader_find(loader *ld, const node *n, const char *noun, const void *items, int32_t count, size_t size) {
    int32_t index = definitions_find(items, count, size, n->text);
    if (index != NONE)
        return index;
    nearest guess = nearest_to(n->text);
    for (int32_t i = 0; i < count && !ld->stopped; i++)
        loader_offer(ld, &guess, *(const char *const *)(const void *)((const char *)items + (size_t)i * size));
    loader_error(ld, n, "no %s has that name.%s", noun, count ? nearest_hint(&guess) : " There are none yet: add it.");
    return NONE;
}

const stock_behaviour *loader_stock_at(const loader *ld, int32_t index) {
    int32_t own = ld->stock_count;
    if (index < own)
        return &ld->stock[index];
    return index - own < stock_count() ? stock_at(index - own) : NULL;
}

const stock_behaviour *loader_stock(const loader *ld, const char *name) {
    const stock_behaviour *behaviour = loader_stock_at(ld, 0);
    for (int32_t i = 1; behaviour && strcmp(behaviour->name, name) != 0; i++)
        behaviour = loader_stock_at(ld, i);
    return behaviour;
}

declaration *loader_defined(const loader *ld, definition_sort sort, const char *name) {
    const declaration_list *list = &ld->defined[sort];
    int32_t index = FIND_NAMED(list->items, list->count, name);
    return index == NONE ? NULL : &list->items[index];
}

int compare_named(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const int32_t *compile_numbers(loader *ld, section s, const char *key, int32_t *count) {
    const node *list = section_node(s, key);
    const key_def *rule = keys_find(s.keys, key);
    int32_t given = list ? list->count : 0;
    int32_t *numbers = loader_keep(ld, (size_t)max_of(given, 1), sizeof *numbers);
    for (int32_t i = 0; numbers && i < given; i++)
        numbers[i] = node_number(list->items[i], rule);
    *count = max_of(given, 1);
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
