/* node.h: a Tiled file as a tree, in the shape that its XML has. Both syntaxes are parsed to this, and read from it. */
#pragma once

#include "base/bytes.h"
#include "files/vfs.h"
#include "sim/limits.h"

/* Room for the deepest groups that are allowed, and for what they hold. */
enum { MAX_NODE_DEPTH = 2 * MAX_NESTING };
enum { MAX_NODES = 1 << 24 }; /* in one file */

typedef struct node {
    const struct node *next, *children;
    const char *text; /* never NULL. Cells that the file lists one by one are here too, with commas between */
    int line;
    char strings[]; /* packed, as a map may have millions: its name, each attribute's name and value, then "" */
} node;

#define FOR_CHILDREN(child, parent) for (const node *(child) = (parent)->children; (child); (child) = (child)->next)

bool node_is(const node *n, const char *name);
/* NULL if there is none. */
const char *node_attribute(const node *n, const char *name);
/* The same, but "" if there is none. */
const char *node_string(const node *n, const char *name);
/* Whether the attribute is there and is `text`. */
bool node_says(const node *n, const char *name, const char *text);
const node *node_child(const node *n, const char *name);
size_t node_count(const node *parent, const char *name);

/* Parses a file of either syntax into `pool`, and adds its text to `*hash` unless that is NULL. The root is named
 * "map", "tileset" or "template" if the file is one of those. */
const node *node_read(const vfs *files, arena *pool, const vfs_file *file, uint64_t *hash, report *log);

/* What a parser needs. After any failure, everything here does nothing and gives NULL. */
typedef struct {
    arena *pool;
    const char *file;
    report *log;
    byte_writer pending; /* a stack of the strings that are being gathered */
    int32_t node_count;
    bool failed;
} node_maker;

/* With its terminator. */
void node_push_string(node_maker *maker, const char *text);
/* A terminated copy in the pool. */
const char *node_keep(node_maker *maker, const char *bytes, size_t size);
/* These take all that was pushed since `mark`, which is an earlier value of `pending.size`. */
const char *node_pop_text(node_maker *maker, size_t mark);
node *node_pop(node_maker *maker, size_t mark, const char *name, int line);
/* These stop the parse, and return false. */
bool node_fail(node_maker *maker, int line, const char *format, ...) PRINTF_LIKE(3, 4);
bool node_fail_too_deep(node_maker *maker, int line);
bool node_fail_no_memory(node_maker *maker);

/* `text` is terminated UTF-8, and starts on `line` of its file. */
typedef const node *node_parser(node_maker *maker, const char *text, size_t size, int line);
node_parser node_parse_xml, node_parse_json;
/* Runs one of those over a terminated text. */
const node *node_parse(arena *pool, node_parser *parser, const char *file, const char *text, int line, report *log);
