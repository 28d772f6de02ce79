#include "map/tiled/reader.h"

#include "base/hash.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LABEL_SIZE = 128 };

static const char *node_label(const node *n, char label[LABEL_SIZE]) {
    const char *name = node_attribute(n, "name"), *id = node_attribute(n, "id");
    bool is_layer = node_is(n, "objectgroup") || node_is(n, "imagelayer");
    const char *sort = is_layer ? "layer" : n->strings;
    if (id && (node_is(n, "tile") || (node_is(n, "object") && strcmp(id, "0") != 0)))
        snprintf(label, LABEL_SIZE, "%s %.20s", sort, id);
    else if (name && *name && !node_is(n, "map"))
        snprintf(label, LABEL_SIZE, "%.20s \"%.90s\"", sort, name);
    else
        snprintf(label, LABEL_SIZE, "the %.20s", sort);
    return label;
}

static PRINTF_LIKE(4, 0) void report_on(reader *r, severity level_of_it, const node *n, const char *format,
                                        va_list arguments) {
    char label[LABEL_SIZE], message[REPORT_MAX_TEXT];
    vsnprintf(message, sizeof message, format, arguments);
    if (level_of_it == SEVERITY_ERROR)
        report_error(r->log, reader_at(r, n), "%s %s", node_label(n, label), message);
    else
        report_warning(r->log, reader_at(r, n), "%s %s", node_label(n, label), message);
}

bool reader_error(reader *r, const node *n, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_on(r, SEVERITY_ERROR, n, format, arguments);
    va_end(arguments);
    return false;
}

void reader_warning(reader *r, const node *n, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_on(r, SEVERITY_WARNING, n, format, arguments);
    va_end(arguments);
}

bool reader_gave_up(const reader *r) {
    size_t errors = r->log->errors - r->errors_before;
    return errors >= REPORT_MAX_PROBLEMS || (errors > 0 && r->log->out_of_memory);
}

void *reader_alloc(reader *r, size_t count, size_t size) {
    void *items = arena_alloc(r->pool, count, size);
    if (!items)
        report_no_memory(r->log);
    return items;
}

const char *reader_keep(reader *r, const char *text) {
    const char *copy = text && *text ? arena_copy_text(r->pool, text) : "";
    if (!copy)
        report_no_memory(r->log);
    return copy ? copy : "";
}

static bool parse_within(const char *text, double low, double high, double *number) {
    const char *end = map_parse_number(text + strspn(text, " "), number);
    return end && !end[strspn(end, " ")] && *number >= low && *number <= high;
}

double reader_number(reader *r, const node *n, const char *name, double absent, double low, double high) {
    const char *text = node_attribute(n, name);
    double number = absent;
    if (!text || parse_within(text, low, high, &number))
        return number;
    reader_error(r, n, "has %s = \"%.40s\". Make it a number from %.0f to the limit of %.0f.", name, text, low, high);
    return absent;
}

int64_t reader_integer(reader *r, const node *n, const char *name, int64_t absent, int64_t low, int64_t high) {
    const char *text = node_attribute(n, name);
    double number = (double)absent;
    if (!text || (parse_within(text, (double)low, (double)high, &number) && number == floor(number)))
        return (int64_t)number;
    reader_error(r, n, "has %s = \"%.40s\". Make it a whole number from %lld to the limit of %lld.", name, text,
                 (long long)low, (long long)high);
    return absent;
}

int32_t reader_size(reader *r, const node *n, const char *name, int32_t most) {
    if (!node_attribute(n, name))
        reader_error(r, n, "has no %s. Save the file again from Tiled.", name);
    return (int32_t)reader_integer(r, n, name, 0, 1, most);
}

bool reader_flag(reader *r, const node *n, const char *name, bool absent) {
    const char *text = node_attribute(n, name);
    if (!text)
        return absent;
    if (strcmp(text, "1") == 0 || strcmp(text, "true") == 0)
        return true;
    if (strcmp(text, "0") != 0 && strcmp(text, "false") != 0)
        reader_error(r, n, "has %s = \"%.40s\". Make it true or false.", name, text);
    return false;
}

map_colour reader_colour(reader *r, const node *n, const char *name, map_colour absent) {
    const char *text = node_attribute(n, name);
    if (!text || !*text)
        return absent;
    const char *digits = text + (*text == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8)) {
        reader_error(r, n, "has %s = \"%.40s\". Write a colour as #RRGGBB or #AARRGGBB.", name, text);
        return absent;
    }
    unsigned long bits = strtoul(digits, NULL, 16);
    return (map_colour){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits,
                        length == 8 ? (uint8_t)(bits >> 24) : UINT8_MAX};
}

const char *reader_class(const node *n) {
    const char *name = node_attribute(n, "type");
    if (!name || !*name)
        name = node_attribute(n, "class");
    return name && *name ? name : NULL;
}

bool reader_note_file(reader *r, const vfs_file *file) {
    if (!MEM_RESERVE(r->pool->memory, r->sources, r->source_capacity, r->map->files.count + 1))
        return report_no_memory(r->log);
    r->sources[r->map->files.count++] = file;
    return true;
}

const node *reader_parse(reader *r, const vfs_file *file, const char *root_name) {
    const node *root = reader_note_file(r, file) ? node_read(r->files, &r->scratch, file, &r->map->hash, r->log) : NULL;
    if (!root || node_is(root, root_name))
        return root;
    report_error(r->log, (origin){file->display, root->line}, "this file is not a Tiled %s. Name one that is.",
                 root_name);
    return NULL;
}

static struct memo_slot *slot_for(const memo *m, const char *key) {
    size_t at = (size_t)hash_text(HASH_START, key) & (m->capacity - 1);
    while (m->slots[at].key && strcmp(m->slots[at].key, key) != 0)
        at = (at + 1) & (m->capacity - 1);
    return &m->slots[at];
}

void *memo_find(const memo *m, const char *key) {
    return m->count ? slot_for(m, key)->value : NULL;
}

bool memo_add(reader *r, memo *m, const char *key, void *made) {
    if (2 * m->count >= m->capacity) {
        memo grown = {.count = m->count, .capacity = m->capacity ? 2 * m->capacity : 16};
        grown.slots = arena_alloc(&r->scratch, grown.capacity, sizeof *grown.slots);
        if (!grown.slots)
            return report_no_memory(r->log);
        for (size_t i = 0; i < m->capacity; i++)
            if (m->slots[i].key)
                *slot_for(&grown, m->slots[i].key) = m->slots[i];
        *m = grown;
    }
    *slot_for(m, key) = (struct memo_slot){key, made};
    m->count++;
    return true;
}
