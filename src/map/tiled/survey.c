/* Answers questions about a Tiled file without reading it as a map. */
#include "files/path.h"
#include "map/tiled/node.h"
#include "map/tiled/tiled.h"

/* Every level is looked at on each start. A file that is larger than this is taken for one unread. */
enum { MAX_SURVEYED_BYTES = 16 << 20 };

typedef struct {
    bool input, output, other;
} layer_names;

static bool starts_with(const char *name, const char *word) {
    return strlen(name) >= strlen(word) && vfs_word_in(word, name, strlen(word));
}

static void sort_layers(const node *parent, layer_names *seen) {
    FOR_CHILDREN (n, parent) {
        const char *name = node_string(n, "name");
        if (node_is(n, "group"))
            sort_layers(n, seen);
        if ((!node_is(n, "layer") && !node_is(n, "objectgroup")) || starts_with(name, "//") ||
            starts_with(name, "regions"))
            continue;
        seen->input |= starts_with(name, "input");
        seen->output |= starts_with(name, "output");
        seen->other |= !strchr(name, '_');
    }
}

/* Tiled accepts a map as rules if it has layers such as "input_walls" and "output_walls", and none named like "sky". */
static bool holds_rules(const node *map) {
    layer_names seen = {0};
    sort_layers(map, &seen);
    return seen.input && seen.output && !seen.other;
}

/* Tilesets, templates and exported classes may all be .json files. */
static bool is_other_json(const vfs_file *file, const char *text) {
    return vfs_has_type(file->path, "json") && !strstr(text, "\"layers\"") &&
           (strstr(text, "\"tilewidth\"") || strstr(text, "\"object\""));
}

bool tiled_is_level(const vfs *files, const vfs_file *file, report *log) {
    arena scratch = {.memory = vfs_memory(files)};
    report unheard = {.memory = scratch.memory};
    size_t size;
    char *text = vfs_read(files, file, MAX_SURVEYED_BYTES, &size, &unheard);
    bool is_level = !text || !is_other_json(file, text);
    bool may_be_rules = text && (strstr(text, "utput") || strstr(text, "UTPUT")); /* so that few are parsed */
    mem_free(scratch.memory, text);
    const node *root = is_level && may_be_rules ? node_read(files, &scratch, file, NULL, &unheard) : NULL;
    is_level &= !root || !holds_rules(root);
    arena_free(&scratch);
    report_end_trial(&unheard, log);
    return is_level;
}

static void visit_node(const node *n, void (*visit)(void *context, const char *path), void *context) {
    const char *const names[] = {"source", "image", "template", node_says(n, "type", "file") ? "value" : ""};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (*node_string(n, names[i]))
            visit(context, node_string(n, names[i]));
    FOR_CHILDREN (child, n)
        visit_node(child, visit, context);
}

bool tiled_visit_references(const vfs *files, const vfs_file *file, void (*visit)(void *context, const char *path),
                            void *context, report *log) {
    arena scratch = {.memory = vfs_memory(files)};
    report unheard = {.memory = scratch.memory};
    const node *root = node_read(files, &scratch, file, NULL, &unheard);
    if (root)
        visit_node(root, visit, context);
    arena_free(&scratch);
    return report_end_trial(&unheard, log);
}
