/* Reads what a map says to the camera and to cutscenes: its border, its lines and its marks. */
#include "map/level/parts.h"

bool level_is_camera_line(const level_builder *b, const map_object *object) {
    return strcmp(object->class_name, CAMERA_LINE_CLASS) == 0 && !definitions_kind(b->defs, CAMERA_LINE_CLASS);
}

static void warn_of_slips(const level_builder *b, map_properties properties, const char *known) {
    for (const map_property *p = properties.items; p && p < properties.items + properties.count; p++) {
        nearest guess = nearest_to(p->name);
        nearest_offer(&guess, known);
        if (strcmp(p->name, known) != 0 && nearest_is_slip(&guess) && level_can_warn(b))
            report_warning(b->log, p->where, "Pogo does not read the property \"%s\".%s", p->name,
                           nearest_hint(&guess));
    }
}

static void read_border(const level_builder *b) {
    level *lv = b->level;
    const map_property *property = level_heed(b, map_property_named(b->map->properties, CAMERA_BORDER_PROPERTY));
    int32_t most = (min_of(lv->columns * lv->tile_width, lv->rows * lv->tile_height) - 1) / 2;
    double pixels = 0;
    warn_of_slips(b, b->map->properties, CAMERA_BORDER_PROPERTY);
    if (!property ||
        (property_as_number(property, &pixels) && pixels == floor(pixels) && pixels >= 0 && pixels <= most))
        lv->camera_border = PX((int32_t)pixels);
    else
        report_error(b->log, property->where, "\"%s\" must be a whole number of px, in this map from 0 to %d.",
                     property->name, (int)most);
}

/* `p` is from the object's own x and y. It goes to the nearest whole px, where a view can rest. */
static point place_of(const map_layer *layer, const map_object *object, map_point p) {
    const double most = (double)MAX_POSITION / FIXED_ONE;
    return (point){PX((int32_t)fmax(-most, fmin(round(layer->offset_x + object->x + p.x), most))),
                   PX((int32_t)fmax(-most, fmin(round(layer->offset_y + object->y + p.y), most)))};
}

static point corner_of(const level_builder *b, const map_layer *layer, const map_object *object, int32_t index) {
    if (object->point_count > 0)
        return place_of(layer, object, level_turned(object, object->points[index % object->point_count]));
    map_point least = {0}, most = {0};
    level_object_bounds(b->map, object, &least, &most);
    return place_of(
        layer, object,
        (map_point){index == 1 || index == 2 ? most.x : least.x, index == 2 || index == 3 ? most.y : least.y});
}

static int32_t count_sides(const map_object *object) {
    return object->point_count == 0 ? 4 : object->point_count - (object->shape == SHAPE_POLYLINE);
}

static bool read_passable(const level_builder *b, const map_object *object) {
    const map_property *property = level_heed(b, map_object_property(b->map, object, CAMERA_PASSABLE_PROPERTY));
    bool passable = false;
    warn_of_slips(b, object->properties, CAMERA_PASSABLE_PROPERTY);
    if (property && !property_as_boolean(property, &passable))
        report_error(b->log, property->where, "\"%s\" on %s must be true or false. Make it a bool.", property->name,
                     level_label(object).text);
    return passable;
}

/* Returns what is wrong with it, or NULL. */
static const char *add_lines(const level_builder *b, const map_layer *layer, const map_object *object,
                             camera_line *lines) {
    _Static_assert(MAX_CAMERA_LINES == 1024, "the message gives the limit");
    int32_t *count = &b->level->camera_line_count, before = *count;
    bool passable = read_passable(b, object);
    if (object->point_count == 0 && (object->shape != SHAPE_BOX || fmod(object->rotation, 90) != 0))
        return "is no polyline, polygon or upright rectangle. Draw it as one.";
    for (int32_t i = 0; i < count_sides(object); i++) {
        point from = corner_of(b, layer, object, i), to = corner_of(b, layer, object, i + 1);
        if (from.x != to.x && from.y != to.y)
            return "has a slanted side. Make each upright or level: hold Ctrl in Tiled to snap to the grid.";
        if (from.x == to.x && from.y == to.y)
            continue;
        if (*count == MAX_CAMERA_LINES)
            return "takes the level past the limit of 1024 sides of those. Remove some.";
        lines[(*count)++] = (camera_line){
            {min_of(from.x, to.x), min_of(from.y, to.y), max_of(from.x, to.x), max_of(from.y, to.y)}, passable};
    }
    return *count == before ? "has no length. Draw it where the view is to stop." : NULL;
}

static bool is_mark(const map_object *object) {
    return *object->name && !map_object_is_actor(object);
}

static level_mark mark_of(const level_builder *b, const map_layer *layer, const map_object *object) {
    map_point least = {0}, most = {0};
    level_object_bounds(b->map, object, &least, &most);
    return (level_mark){object->name, place_of(layer, object, (map_point){(least.x + most.x) / 2, most.y})};
}

bool level_build_camera(const level_builder *b) {
    const map_layer *layers = b->map->layers, *end = layers + b->map->layer_count;
    size_t sides = 0, mark_count = 0;
    for (const map_layer *layer = layers; layer < end; layer++)
        for (int32_t i = 0; i < layer->object_count; i++) {
            sides += level_is_camera_line(b, &layer->objects[i]) ? (size_t)count_sides(&layer->objects[i]) : 0;
            mark_count += is_mark(&layer->objects[i]);
        }
    camera_line *lines = arena_alloc(b->pool, sides < MAX_CAMERA_LINES ? sides : MAX_CAMERA_LINES, sizeof *lines);
    level_mark *marks = arena_alloc(b->pool, mark_count, sizeof *marks);
    if (!lines || !marks)
        return report_no_memory(b->log);
    for (const map_layer *layer = layers; layer < end; layer++)
        for (int32_t i = 0; i < layer->object_count && !level_gave_up(b); i++) {
            const map_object *object = &layer->objects[i];
            const char *fault = level_is_camera_line(b, object) ? add_lines(b, layer, object, lines) : NULL;
            if (fault)
                report_error(b->log, (origin){b->map->file->display, object->line}, "%s, a %s, %s",
                             level_label(object).text, CAMERA_LINE_CLASS, fault);
            if (is_mark(object))
                marks[b->level->mark_count++] = mark_of(b, layer, object);
        }
    b->level->camera_lines = lines;
    b->level->marks = marks;
    read_border(b);
    return true;
}
