/* Reads custom properties. */
#include "files/path.h"
#include "map/tiled/reader.h"

/* Up to here, a double holds every whole number. */
#define MAX_WHOLE (INT64_C(1) << 53)

/* A map that was named by its own path may still lie in the game, or in a mod. */
static const char *keep_path(reader *r, const char *reference) {
    char path[VFS_PATH_SIZE];
    bool resolved = *reference && vfs_resolve(r->file->path, reference, path, sizeof path);
    const char *from_root = !resolved                       ? NULL
                            : r->file->source == SOURCE_OWN ? vfs_path_from_root(r->files, path)
                                                            : path;
    return reader_keep(r, from_root ? from_root : reference);
}

static map_property read_property(reader *r, const node *n) {
    map_property p = {.name = reader_keep(r, node_string(n, "name")), .where = reader_at(r, n)};
    p.is_default = r->in_project;
    const char *type = node_string(n, "type"), *text = node_attribute(n, "value");
    bool blank = !text || !*text;
    if (strcmp(type, "bool") == 0) {
        p.type = PROPERTY_BOOLEAN;
        p.integer = !blank && reader_flag(r, n, "value", false);
    } else if (strcmp(type, "int") == 0 || strcmp(type, "object") == 0) {
        p.type = *type == 'i' ? PROPERTY_INTEGER : PROPERTY_OBJECT;
        p.integer = blank ? 0 : reader_integer(r, n, "value", 0, 1 - MAX_WHOLE, MAX_WHOLE - 1);
    } else if (strcmp(type, "float") == 0) {
        p.type = PROPERTY_REAL;
        const char *end = blank ? "" : map_parse_number(text, &p.real);
        if (!end || *end)
            reader_error(r, n, "has value = \"%.40s\". Make it a finite number.", text);
    } else if (strcmp(type, "class") == 0 || strcmp(type, "list") == 0) {
        p.type = PROPERTY_COMPOUND;
    } else {
        text = text ? text : n->text;
        p.text = strcmp(type, "file") == 0 ? keep_path(r, text) : reader_keep(r, text);
    }
    return p;
}

map_properties read_properties(reader *r, const node *owner) {
    const node *list = node_child(owner, "properties");
    size_t count = list ? node_count(list, "property") : 0, done = 0;
    map_property *items = count ? reader_alloc(r, count, sizeof *items) : NULL;
    if (!items)
        return (map_properties){0};
    FOR_CHILDREN (n, list)
        if (node_is(n, "property") && !reader_gave_up(r))
            items[done++] = read_property(r, n);
    qsort(items, done, sizeof *items, compare_by_names);
    for (size_t i = 1; i < done && !reader_gave_up(r); i++)
        if (compare_by_names(&items[i - 1], &items[i]) == 0)
            reader_error(r, owner, "has the property \"%s\" twice. Remove one.", items[i].name);
    return (map_properties){items, (int32_t)done};
}
