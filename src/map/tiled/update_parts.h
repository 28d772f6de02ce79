/* update_parts.h: what the files behind update.h share. */
#pragma once

#include "base/write_text.h"
#include "map/tiled/node.h"
#include "map/tiled/update.h"

#include <string.h>

#define TILED_XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

/* With a space before it. */
void tiled_write_attribute(byte_writer *out, const char *name, const char *text);

/* `parse` is node_parse_xml or node_parse_json. */
static inline const node *node_parse_text(arena *pool, const node *(*parse)(node_maker *, const char *, size_t, int),
                                          const char *path, const char *text, report *log) {
    node_maker maker = {pool, path, log, {.memory = pool->memory}};
    const node *root = parse(&maker, text, strlen(text), 1);
    writer_free(&maker.pending);
    return maker.failed ? NULL : root;
}
