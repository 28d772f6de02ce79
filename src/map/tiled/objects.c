/* Reads objects, and the templates that they are made from. */
#include "map/tiled/reader.h"

enum { MAX_ROTATION = 1 << 20 };

typedef struct {
    const map_object *object; /* NULL while it is being read, and after an error */
    bool started, finished;
} template_file;

/* How a file numbers its tiles. */
typedef struct {
    const tile_range *range;
    int64_t first_gid;
} numbering;

static map_object read_object(reader *r, const node *n, numbering gids);

static const map_object *read_template_root(reader *r, const node *root) {
    static const tile_range no_tiles = {0};
    const node *n = node_child(root, "object"), *reference = node_child(root, "tileset");
    if (!n) {
        reader_error(r, root, "has no object. Save it again from Tiled.");
        return NULL;
    }
    numbering gids = {&no_tiles, 1};
    if (reference)
        gids =
            (numbering){read_template_tileset(r, reference), reader_integer(r, reference, "firstgid", 1, 1, MAX_GID)};
    map_object *object = gids.range ? reader_alloc(r, 1, sizeof *object) : NULL;
    if (object)
        *object = read_object(r, n, gids);
    return object;
}

static const map_object *read_template_file(reader *r, const node *n, const char *reference) {
    const vfs_file *referrer = r->file;
    const vfs_file *file = vfs_refer(r->files, r->pool, referrer, reference, reader_at(r, n), r->log);
    template_file *known =
        file ? report_if_null(r->log, memo_entry(&r->template_memo, &r->scratch, file->path, sizeof *known)) : NULL;
    if (!known)
        return NULL;
    if (!known->started) {
        known->started = true;
        r->file = file;
        r->template_depth++;
        const node *root = reader_parse(r, file, "template");
        known->object = root ? read_template_root(r, root) : NULL;
        r->template_depth--;
        r->file = referrer;
        known->finished = true;
    }
    if (!known->finished)
        reader_error(r, n, "has the template \"%s\", which makes a cycle. Detach it.", reference);
    return known->object;
}

static int chain_length(const map_object *object) {
    return object ? 1 + chain_length(object->template) : 0;
}

/* A map may name one template a million times, so its own spellings are remembered too. */
static const map_object *read_template(reader *r, const node *n, const char *reference) {
    template_file unkept = {0}, *known = &unkept;
    if (r->template_depth == 0)
        known = report_if_null(r->log, memo_entry(&r->template_name_memo, &r->scratch, reference, sizeof *known));
    if (!known)
        return NULL;
    if (!known->finished && r->template_depth < MAX_NESTING)
        *known = (template_file){read_template_file(r, n, reference), .finished = true};
    if (known->finished && r->template_depth + chain_length(known->object) <= MAX_NESTING)
        return known->object;
    reader_error(r, n, "has templates that nest deeper than the limit of %d. Detach some.", MAX_NESTING);
    return NULL;
}

static uint32_t read_tile(reader *r, const node *n, numbering gids) {
    uint32_t cell = (uint32_t)reader_integer(r, n, "gid", 0, 0, UINT32_MAX), gid = cell & TILE_INDEX_MASK;
    int32_t index = gid ? find_tile(r, gids.range, gid - gids.first_gid) : 0;
    if (gid && !index && missing_tile_is_news(r))
        reader_error(r, n, "shows tile %u, and no tileset has that tile. Choose another, or add its tileset.", gid);
    return index ? (uint32_t)index | (cell & TILE_FLIPS) : 0;
}

static const char *parse_coordinate(const char *text, double *number) {
    const char *end = map_parse_number(text, number);
    return end && *number >= -2.0 * MAX_PIXELS && *number <= 2.0 * MAX_PIXELS ? end : NULL;
}

static void read_points(reader *r, const node *n, const node *shape, map_object *object) {
    const char *text = node_attribute(shape, "points");
    size_t count = 0;
    for (const char *c = text; c && (c = strchr(c, ',')); c++)
        count++;
    map_point *points = reader_alloc(r, count, sizeof *points);
    if (!points)
        return;
    for (size_t i = 0; i < count && text; i++) {
        text = parse_coordinate(text + strspn(text, " "), &points[i].x);
        text = text && *text == ',' ? parse_coordinate(text + 1, &points[i].y) : NULL;
    }
    if (count == 0 || !text || text[strspn(text, " ")])
        reader_error(r, n, "has points that are missing, damaged or past the limit of %d px. Draw it again.",
                     MAX_PIXELS);
    object->shape = node_is(shape, "polygon") ? SHAPE_POLYGON : SHAPE_POLYLINE;
    object->points = points;
    object->point_count = (int32_t)count;
}

static void read_geometry(reader *r, const node *n, map_object *object) {
    object->line = n->line;
    object->x = reader_number(r, n, "x", 0, -MAX_PIXELS, MAX_PIXELS);
    object->y = reader_number(r, n, "y", 0, -MAX_PIXELS, MAX_PIXELS);
    object->width = reader_number(r, n, "width", object->width, 0, MAX_PIXELS);
    object->height = reader_number(r, n, "height", object->height, 0, MAX_PIXELS);
    object->rotation = reader_number(r, n, "rotation", object->rotation, -MAX_ROTATION, MAX_ROTATION);
    FOR_CHILDREN (child, n) {
        if (node_is(child, "point"))
            object->shape = SHAPE_POINT;
        else if (node_is(child, "ellipse") || node_is(child, "capsule"))
            object->shape = SHAPE_ROUND;
        else if (node_is(child, "text"))
            object->shape = SHAPE_TEXT;
        else if ((node_is(child, "polygon") || node_is(child, "polyline")) && !reader_gave_up(r))
            read_points(r, n, child, object);
    }
}

/* What the node leaves out stays as its template has it. */
static map_object read_object(reader *r, const node *n, numbering gids) {
    const char *reference = node_string(n, "template"), *name = node_attribute(n, "name"), *class = reader_class(n);
    const map_object *template = *reference ? read_template(r, n, reference) : NULL;
    map_object object =
        template ? *template : (map_object){.name = "", .class_name = "", .opacity = 1, .visible = true};
    object.template = template;
    object.id = (int32_t)reader_integer(r, n, "id", 0, 0, INT32_MAX);
    object.name = name ? reader_keep(r, name) : object.name;
    object.class_name = *class ? reader_keep(r, class) : object.class_name;
    read_geometry(r, n, &object);
    object.opacity = reader_number(r, n, "opacity", object.opacity, 0, 1);
    object.visible = reader_flag(r, n, "visible", object.visible);
    object.properties = read_properties(r, n);
    uint32_t tile = read_tile(r, n, gids);
    object.tile = tile ? tile : object.tile;
    if (object.tile)
        object.shape = SHAPE_TILE;
    return object;
}

/* A class that shapes a cell, such as "solid", names no kind, so a tile that has one is scenery as an object. */
static void take_from_tile(const map_tile *tile, map_object *object) {
    object->width = object->width > 0 ? object->width : tile->width;
    object->height = object->height > 0 ? object->height : tile->height;
    if (!*object->class_name && SCAN_NAMED(tile_class_names, TILE_CLASS_COUNT, tile->class_name) == NONE)
        object->class_name = tile->class_name;
}

static bool is_scenery(const map_object *object) {
    return object->tile && object->visible && !*object->class_name;
}

static int compare_by_y(const void *left, const void *right) {
    const map_object *a = *(const map_object *const *)left, *b = *(const map_object *const *)right;
    if (a->y != b->y)
        return a->y < b->y ? -1 : 1;
    return (a > b) - (a < b);
}

static void list_scenery(reader *r, const node *n, map_layer *layer) {
    size_t count = 0;
    for (int32_t i = 0; i < layer->object_count; i++)
        count += is_scenery(&layer->objects[i]);
    const map_object **scenery = reader_alloc(r, count, sizeof *scenery);
    if (!scenery)
        return;
    for (int32_t i = 0; i < layer->object_count; i++)
        if (is_scenery(&layer->objects[i]))
            scenery[layer->scenery_count++] = &layer->objects[i];
    if (!node_says(n, "draworder", "index"))
        qsort(scenery, count, sizeof *scenery, compare_by_y);
    layer->scenery = scenery;
}

void read_objects(reader *r, const node *n, map_layer *layer) {
    map_object *objects = reader_alloc(r, node_count(n, "object"), sizeof *objects);
    if (!objects)
        return;
    FOR_CHILDREN (child, n) {
        if (!node_is(child, "object") || reader_gave_up(r))
            continue;
        map_object *object = &objects[layer->object_count++];
        *object = read_object(r, child, (numbering){&r->numbered, 0});
        if (object->tile)
            take_from_tile(&r->tiles[object->tile & TILE_INDEX_MASK], object);
        object->properties.defaults = class_defaults(r, object->class_name, "object");
    }
    layer->objects = objects;
    list_scenery(r, n, layer);
}

void read_outlines(reader *r, const node *n, map_tile *tile) {
    const node *group = node_child(n, "objectgroup");
    map_object *outlines = group ? reader_alloc(r, node_count(group, "object"), sizeof *outlines) : NULL;
    if (!outlines)
        return;
    tile->outlines = outlines;
    tile->outline_count = 0;
    FOR_CHILDREN (child, group)
        if (node_is(child, "object") && !reader_gave_up(r))
            read_geometry(r, child, &outlines[tile->outline_count++]);
}
