/* Reads the tree of layers into a flat list. */
#include "map/tiled/reader.h"

#include <math.h>

enum { MAX_PARALLAX = 10000 };

/* The groups around the layer that is being read. */
typedef struct {
    const char *names[MAX_NESTING];
    map_properties properties[MAX_NESTING];
    size_t layer_count; /* with those past the limit */
} nest;

static uint8_t multiply(uint8_t a, uint8_t b) {
    return (uint8_t)((a * b + UINT8_MAX / 2) / UINT8_MAX);
}

static double read_offset(reader *r, const node *n, const char *name, const char *old_name, double outer) {
    if (node_is(n, "imagelayer") && !node_attribute(n, "offsetx") && !node_attribute(n, "offsety"))
        name = old_name;
    return outer + reader_number(r, n, name, 0, -MAX_PIXELS - outer, MAX_PIXELS - outer);
}

static double read_parallax(reader *r, const node *n, const char *name, double outer) {
    return fmax(-MAX_PARALLAX, fmin(outer * reader_number(r, n, name, 1, -MAX_PARALLAX, MAX_PARALLAX), MAX_PARALLAX));
}

static blend_mode read_blend_mode(reader *r, const node *n) {
    static const char *const names[BLEND_MODE_COUNT] = {
        "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",   "lighten",
        "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"};
    const char *name = node_attribute(n, "mode");
    int32_t mode = name ? SCAN_NAMED(names, BLEND_MODE_COUNT, name) : BLEND_MODE_NORMAL;
    if (mode == NONE)
        reader_warning(r, n, "has the blend mode \"%.40s\", which Pogo does not know. Choose another.", name);
    return mode == NONE ? BLEND_MODE_NORMAL : (blend_mode)mode;
}

/* What layers and groups have in common, with the effect of the groups around them. */
static map_layer read_common(reader *r, const node *n, const map_layer *outer) {
    map_layer layer = {.name = reader_keep(r, node_string(n, "name")), .where = reader_at(r, n), .image = NONE};
    map_colour tint = reader_colour(r, n, "tintcolor", (map_colour){UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX});
    layer.group_count = outer->group_count;
    layer.properties = read_properties(r, n);
    layer.properties.defaults = class_defaults(r, node_string(n, "class"), "layer");
    layer.visible = reader_flag(r, n, "visible", true) && outer->visible;
    layer.offset_x = read_offset(r, n, "offsetx", "x", outer->offset_x);
    layer.offset_y = read_offset(r, n, "offsety", "y", outer->offset_y);
    layer.parallax_x = read_parallax(r, n, "parallaxx", outer->parallax_x);
    layer.parallax_y = read_parallax(r, n, "parallaxy", outer->parallax_y);
    layer.opacity = outer->opacity * reader_number(r, n, "opacity", 1, 0, 1) * (tint.alpha / (double)UINT8_MAX);
    layer.tint = (map_colour){multiply(tint.red, outer->tint.red), multiply(tint.green, outer->tint.green),
                              multiply(tint.blue, outer->tint.blue), UINT8_MAX};
    return layer;
}

static void widen_margins(reader *r, const map_layer *layer) {
    r->least_offset = (map_point){fmin(r->least_offset.x, layer->offset_x), fmin(r->least_offset.y, layer->offset_y)};
    r->most_offset = (map_point){fmax(r->most_offset.x, layer->offset_x), fmax(r->most_offset.y, layer->offset_y)};
}

static void read_layer(reader *r, const node *n, const map_layer *outer, nest *groups) {
    if (++groups->layer_count > MAX_LAYERS) {
        if (groups->layer_count == MAX_LAYERS + 1)
            reader_error(r, n, "takes the map past the limit of %d layers. Merge some.", MAX_LAYERS);
        return;
    }
    map_layer layer = read_common(r, n, outer);
    size_t depth = (size_t)layer.group_count;
    layer.groups = arena_copy(r->pool, groups->names, depth, sizeof *groups->names);
    layer.group_properties = arena_copy(r->pool, groups->properties, depth, sizeof *groups->properties);
    layer.type = node_is(n, "layer") ? LAYER_TILES : node_is(n, "imagelayer") ? LAYER_IMAGE : LAYER_OBJECTS;
    layer.repeat_x = layer.type == LAYER_IMAGE && reader_flag(r, n, "repeatx", false);
    layer.repeat_y = layer.type == LAYER_IMAGE && reader_flag(r, n, "repeaty", false);
    layer.blend = read_blend_mode(r, n);
    if (layer.type != LAYER_OBJECTS && !map_layer_is_backdrop(&layer))
        widen_margins(r, &layer);
    if (layer.type == LAYER_TILES)
        read_tile_layer(r, n, &layer);
    else if (layer.type == LAYER_OBJECTS)
        read_objects(r, n, &layer);
    else
        layer.image = read_image(r, n);
    if (!layer.groups || !layer.group_properties ||
        !MEM_APPEND(r->pool->memory, r->layers, r->map->layer_count, r->layer_capacity, layer))
        report_no_memory(r->log);
}

static void read_children(reader *r, const node *parent, const map_layer *outer, nest *groups) {
    for (const node *n = parent->children; n && !reader_gave_up(r); n = n->next) {
        if (node_is(n, "layer") || node_is(n, "objectgroup") || node_is(n, "imagelayer")) {
            read_layer(r, n, outer, groups);
        } else if (node_is(n, "group") && outer->group_count == MAX_NESTING) {
            reader_error(r, n, "nests deeper than the limit of %d groups. Flatten them.", MAX_NESTING);
        } else if (node_is(n, "group")) {
            map_layer group = read_common(r, n, outer);
            groups->names[group.group_count] = group.name;
            groups->properties[group.group_count++] = group.properties;
            read_children(r, n, &group, groups);
        }
    }
}

void read_layers(reader *r, const node *map) {
    const map_layer plain = {
        .visible = true, .parallax_x = 1, .parallax_y = 1, .opacity = 1, .tint = {UINT8_MAX, UINT8_MAX, UINT8_MAX}};
    nest groups = {0};
    read_children(r, map, &plain, &groups);
}
