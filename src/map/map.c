#include "map/map.h"

#include "files/path.h"

#include <locale.h>
#include <math.h>

bool map_check_extent(const tilemap *map, rect cells, origin where, report *log) {
    int32_t columns = cells.right - cells.left, rows = cells.bottom - cells.top;
    int64_t far_x = (int64_t)max_of(-cells.left, cells.right) * map->tile_width;
    int64_t far_y = (int64_t)max_of(-cells.top, cells.bottom) * map->tile_height;
    if (columns > MAX_MAP_SIDE || rows > MAX_MAP_SIDE || (int64_t)columns * rows > MAX_MAP_CELLS)
        return report_error(
            log, where, "the map is %d by %d tiles, past the limit of %d a side and %d (64M) cells. Make it smaller.",
            columns, rows, MAX_MAP_SIDE, MAX_MAP_CELLS);
    return (far_x <= MAX_PIXELS && far_y <= MAX_PIXELS) ||
           report_error(log, where, "the map reaches past the limit of %d px from its origin. Make it smaller.",
                        MAX_PIXELS);
}

const map_tile *map_tile_shown(const tilemap *map, uint32_t tile, int64_t ms) {
    const map_tile *base = &map->tiles[tile];
    if (base->frame_count == 0)
        return base;
    int32_t low = 0;
    ms = base->loops ? ms % base->frames[base->frame_count - 1].end_ms : ms;
    for (int32_t high = base->frame_count - 1; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (base->frames[middle].end_ms <= ms)
            low = middle + 1;
        else
            high = middle;
    }
    return &map->tiles[base->frames[low].tile];
}

map_box map_cell_box(const tilemap *map, const map_tile *placed, const map_tile *shown) {
    const map_tile *sized = placed->width > 0 ? placed : shown;
    int32_t height = placed->fills_cell ? map->tile_height : sized->height;
    return (map_box){0, -height, placed->fills_cell ? map->tile_width : sized->width, height};
}

map_box map_object_box(const tilemap *map, const map_object *object) {
    const map_tile *tile = &map->tiles[object->tile & TILE_INDEX_MASK];
    return (map_box){-object->width * tile->anchor_x / 2, -object->height * tile->anchor_y / 2, object->width,
                     object->height};
}

map_box map_tile_fit(const map_tile *tile, uint32_t flips, map_box box) {
    if (tile->width == 0)
        return box;
    double width = box.width, height = box.height;
    if (tile->keeps_aspect) {
        width = fmin(box.width, box.height * tile->width / tile->height);
        height = fmin(box.height, box.width * tile->height / tile->width);
    }
    double x = box.x + tile->offset_x * width / tile->width, y = box.y + tile->offset_y * height / tile->height;
    double margin_x = (box.width - width) / 2, margin_y = (box.height - height) / 2;
    return flips & TILE_FLIP_DIAGONAL ? (map_box){x + margin_y, y + box.height - box.width + margin_x, height, width}
                                      : (map_box){x + margin_x, y + margin_y, width, height};
}

bool map_layer_is_backdrop(const map_layer *layer) {
    return (layer->repeat_x || layer->repeat_y) && (layer->parallax_x != 1 || layer->parallax_y != 1);
}

static const map_property *own_property(map_properties properties, const char *name) {
    int32_t index = properties.count ? FIND_NAMED(properties.items, properties.count, name) : NONE;
    return index == NONE ? NULL : &properties.items[index];
}

const map_property *map_property_named(map_properties properties, const char *name) {
    const map_property *found = own_property(properties, name);
    return found || !properties.defaults ? found : own_property(*properties.defaults, name);
}

const map_property *map_layer_property(const map_layer *layer, const char *name) {
    const map_property *found = map_property_named(layer->properties, name);
    for (int32_t i = layer->group_count - 1; i >= 0 && !found; i--)
        found = map_property_named(layer->group_properties[i], name);
    return found;
}

bool map_layer_flag(const map_layer *layer, const char *name, bool absent) {
    const map_property *property = map_layer_property(layer, name);
    bool on;
    return property && property_as_boolean(property, &on) ? on : absent;
}

const map_property *map_object_property(const tilemap *map, const map_object *object, const char *name) {
    const map_property *found = own_property(object->properties, name);
    for (const map_object *from = object->template; from && !found; from = from->template)
        found = own_property(from->properties, name);
    found = found ? found : own_property(map->tiles[object->tile & TILE_INDEX_MASK].properties, name);
    return found ? found : map_property_named(object->properties, name);
}

const char *map_parse_number(const char *text, double *number) {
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

bool map_text_as_number(const char *text, double *number) {
    const char *end = map_parse_number(text + strspn(text, " "), number);
    return end && !end[strspn(end, " ")];
}

/* Longer text is never scanned: a template may lend it to a million objects. */
bool property_is_short_text(const map_property *property) {
    return property->type == PROPERTY_TEXT && memchr(property->text, '\0', MAX_TEXT_BYTES + 1);
}

bool property_is_one_of(const map_property *property, const char *words) {
    return property_is_short_text(property) && vfs_word_in(words, property->text, strlen(property->text));
}

bool property_as_number(const map_property *property, double *number) {
    if (property_is_short_text(property))
        return map_text_as_number(property->text, number);
    *number = property->type == PROPERTY_REAL ? property->real : (double)property->integer;
    return property->type == PROPERTY_REAL || property->type == PROPERTY_INTEGER;
}

bool property_as_set(const map_property *property, const char *const *names, int count, unsigned *bits) {
    const char *text = property_is_short_text(property) ? property->text : "?";
    *bits = 0;
    for (size_t length; *(text += strspn(text, ", ")); text += length) {
        length = strcspn(text, ", ");
        int found = 0;
        while (found < count && !vfs_word_in(names[found], text, length))
            found++;
        if (found == count)
            return false;
        *bits |= 1U << found;
    }
    return true;
}

bool property_as_boolean(const map_property *property, bool *on) {
    if (property->type != PROPERTY_BOOLEAN && !property_is_one_of(property, "true false"))
        return false;
    *on = property->type == PROPERTY_BOOLEAN ? property->integer != 0 : property_is_one_of(property, "true");
    return true;
}
