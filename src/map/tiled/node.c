#include "map/tiled/node.h"

#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *after(const char *text) {
    return text + strlen(text) + 1;
}

bool node_is(const node *n, const char *name) {
    return strcmp(n->strings, name) == 0;
}

const char *node_attribute(const node *n, const char *name) {
    for (const char *key = after(n->strings); *key; key = after(after(key)))
        if (*key == *name && strcmp(key, name) == 0)
            return after(key);
    return NULL;
}

const node *node_child(const node *n, const char *name) {
    FOR_CHILDREN (child, n)
        if (node_is(child, name))
            return child;
    return NULL;
}

size_t node_count(const node *parent, const char *name) {
    size_t count = 0;
    FOR_CHILDREN (child, parent)
        count += node_is(child, name);
    return count;
}

const char *node_parse_number(const char *text, double *number) {
    enum { EXACT_DIGITS = 15 };
    size_t digits = 0;
    for (*number = 0; digits < EXACT_DIGITS && text[digits] >= '0' && text[digits] <= '9'; digits++)
        *number = *number * 10 + (text[digits] - '0');
    if (digits > 0 && !text[digits])
        return text + digits;
    char copy[64], *end;
    size_t length = strspn(text, "+-.0123456789eE");
    if (length == 0 || length >= sizeof copy)
        return NULL;
    memcpy(copy, text, length);
    copy[length] = '\0';
    char *dot = strchr(copy, '.');
    if (dot)
        *dot = *localeconv()->decimal_point;
    *number = strtod(copy, &end);
    return !*end && isfinite(*number) ? text + length : NULL;
}

bool node_fail(node_maker *maker, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!maker->failed)
        report_add(maker->log, SEVERITY_ERROR, (origin){maker->file, line}, format, arguments);
    va_end(arguments);
    maker->failed = true;
    return false;
}

bool node_fail_too_deep(node_maker *maker, int line) {
    return node_fail(maker, line, "things nest deeper than the limit of %d. Flatten them.", MAX_NESTING);
}

bool node_fail_no_memory(node_maker *maker) {
    maker->failed = true;
    return report_no_memory(maker->log);
}

void node_push(node_maker *maker, const char *bytes, size_t size) {
    if (maker->failed || size == 0)
        return;
    if (!MEM_RESERVE(maker->pool->memory, maker->pending, maker->capacity, maker->used + size)) {
        node_fail_no_memory(maker);
        return;
    }
    memcpy(maker->pending + maker->used, bytes, size);
    maker->used += size;
}

void node_push_string(node_maker *maker, const char *text) {
    node_push(maker, text, strlen(text) + 1);
}

const char *node_pop_text(node_maker *maker, size_t mark) {
    size_t size = maker->used - mark;
    maker->used = mark;
    if (maker->failed)
        return NULL;
    const char *text = size ? arena_copy_span(maker->pool, maker->pending + mark, size) : "";
    if (!text)
        node_fail_no_memory(maker);
    return text;
}

node *node_pop(node_maker *maker, size_t mark, const char *name, int line) {
    size_t size = maker->used - mark, name_size = strlen(name) + 1;
    maker->used = mark;
    if (!maker->failed && ++maker->node_count > MAX_NODES)
        node_fail(maker, line, "the file is past the limit of %d elements. Split it.", MAX_NODES);
    if (maker->failed)
        return NULL;
    node *n = arena_alloc(maker->pool, 1, offsetof(node, strings) + name_size + size + 1);
    if (!n) {
        node_fail_no_memory(maker);
        return NULL;
    }
    n->text = "";
    n->line = line;
    memcpy(n->strings, name, name_size);
    if (size)
        memcpy(n->strings + name_size, maker->pending + mark, size);
    return n;
}

const node *node_parse(arena *pool, const char *file, const char *text, size_t size, report *log) {
    node_maker maker = {.pool = pool, .file = file, .log = log};
    int line = 1;
    for (; *text == ' ' || *text == '\t' || *text == '\n'; text++, size--)
        line += *text == '\n';
    const node *root = NULL;
    if (*text == '<')
        root = node_parse_xml(&maker, text, size, line);
    else if (*text == '{')
        root = node_parse_json(&maker, text, size, line);
    else
        node_fail(&maker, 1, "the file is %s. Save it again from Tiled.", size ? "neither XML nor JSON" : "empty");
    mem_free(pool->memory, maker.pending);
    return maker.failed ? NULL : root;
}
