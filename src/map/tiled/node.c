#include "map/tiled/node.h"

#include "base/hash.h"
#include "base/platform.h"
#include "base/utf8.h"
#include "files/path.h"

#include <stdio.h>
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

const char *node_string(const node *n, const char *name) {
    const char *given = node_attribute(n, name);
    return given ? given : "";
}

bool node_says(const node *n, const char *name, const char *text) {
    return strcmp(node_string(n, name), text) == 0;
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

void node_push_string(node_maker *maker, const char *text) {
    write_raw(&maker->pending, text, strlen(text) + 1);
}

/* Zeroed bytes in the pool. A push that ran out of memory is reported from here. */
static void *take(node_maker *maker, size_t size) {
    void *bytes = maker->failed || maker->pending.failed ? NULL : arena_alloc(maker->pool, size, 1);
    if (!bytes && !maker->failed)
        node_fail_no_memory(maker);
    return bytes;
}

const char *node_keep(node_maker *maker, const char *bytes, size_t size) {
    char *text = take(maker, size + 1);
    return text ? memcpy(text, bytes, size) : NULL;
}

static void pop_into(node_maker *maker, size_t mark, char *to) {
    if (to && maker->pending.size > mark)
        memcpy(to, maker->pending.bytes + mark, maker->pending.size - mark);
    maker->pending.size = mark;
}

const char *node_pop_text(node_maker *maker, size_t mark) {
    char *text = take(maker, maker->pending.size - mark + 1);
    pop_into(maker, mark, text);
    return text;
}

node *node_pop(node_maker *maker, size_t mark, const char *name, int line) {
    size_t name_size = strlen(name) + 1;
    if (++maker->node_count > MAX_NODES)
        node_fail(maker, line, "the file is past the limit of %d elements. Split it.", MAX_NODES);
    node *n = take(maker, offsetof(node, strings) + name_size + maker->pending.size - mark + 1);
    if (!n)
        return NULL;
    n->text = "";
    n->line = line;
    memcpy(n->strings, name, name_size);
    pop_into(maker, mark, n->strings + name_size);
    return n;
}

const node *node_parse(arena *pool, node_parser *parser, const char *file, const char *text, int line, report *log) {
    node_maker maker = {.pool = pool, .file = file, .log = log, .pending.memory = pool->memory};
    const node *root = parser(&maker, text, strlen(text), line);
    writer_free(&maker.pending);
    return maker.failed ? NULL : root;
}

static const node *parse_either(arena *pool, const char *file, const char *text, report *log) {
    int line = 1;
    for (; *text == ' ' || *text == '\t' || *text == '\n'; text++)
        line += *text == '\n';
    if (*text == '<' || *text == '{')
        return node_parse(pool, *text == '<' ? node_parse_xml : node_parse_json, file, text, line, log);
    report_error(log, (origin){file, 1}, "the file is %s. Save it again from Tiled.",
                 *text ? "neither XML nor JSON" : "empty");
    return NULL;
}

/* Takes over the terminated bytes of a file, and converts them from the encoding that their XML declaration names.
 * Bytes that are not in it are left to be judged as UTF-8. Expat is not asked to do this, since a map's hash is of its
 * text as UTF-8. */
static char *from_declared_encoding(const allocator *memory, char *bytes, size_t *size, report *log) {
    char name[41];
    if (sscanf(bytes, " <?xml version = %*['\"]%*[0-9.]%*['\"] encoding = %*['\"]%40[A-Za-z0-9._-]", name) != 1 ||
        vfs_word_in("utf-8", name, strlen(name)))
        return bytes;
    size_t converted = *size;
    char *text = report_if_null(log, mem_alloc(memory, 3 * converted + 1, 1));
    if (text && !(platform_to_utf8(name, bytes, &converted, text) && *text == *bytes)) {
        mem_free(memory, text);
        return bytes;
    }
    *size = converted;
    mem_free(memory, bytes);
    return text;
}

const node *node_read(const vfs *files, arena *pool, const vfs_file *file, uint64_t *hash, report *log) {
    const allocator *memory = vfs_memory(files);
    size_t size;
    char *text = vfs_read(files, file, MAX_FILE_BYTES, &size, log);
    text = text ? from_declared_encoding(memory, text, &size, log) : NULL;
    text = text ? utf8_from_file(memory, text, &size, file->display, log) : NULL;
    if (!text)
        return NULL;
    if (hash)
        *hash = hash_bytes(*hash, text, size);
    const node *root = parse_either(pool, file->display, text, log);
    mem_free(memory, text);
    return root;
}
