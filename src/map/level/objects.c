/* Turns a map's objects into the actors and paths of its level. */
#include "base/angle.h"
#include "map/level/parts.h"

#include <stdio.h>

/* A hint costs a look at every kind, so a flood of errors goes without. */
enum { MAX_HINTS = 100 };

static bool is_path(const map_object *object) {
    return object->shape == SHAPE_POLYGON || object->shape == SHAPE_POLYLINE;
}

object_label level_label(const map_object *object) {
    object_label label = {"the object"};
    if (object->id)
        snprintf(label.text, sizeof label.text, "object %d", object->id);
    return label;
}

static origin origin_of(const level_builder *b, const map_object *object) {
    return (origin){b->map->file->display, object->line};
}

/* The engine's own trigonometry, so that a turned object stands in the same place on every machine. */
map_point level_turned(const map_object *object, map_point p) {
    if (object->rotation == 0)
        return p;
    point direction = angle_direction((fixed)lround(fmod(object->rotation, 360) * FIXED_ONE));
    double sine = (double)direction.x / ANGLE_UNIT, cosine = -(double)direction.y / ANGLE_UNIT;
    return (map_point){p.x * cosine - p.y * sine, p.x * sine + p.y * cosine};
}

/* `p` is from the object's own x and y. */
static bool to_level(const level_builder *b, const map_layer *layer, const map_object *object, map_point p,
                     point *out) {
    double x = round((layer->offset_x + object->x + p.x) * FIXED_ONE);
    double y = round((layer->offset_y + object->y + p.y) * FIXED_ONE);
    if (fabs(x) > MAX_POSITION || fabs(y) > MAX_POSITION)
        return report_error(b->log, origin_of(b, object),
                            "%s reaches past the limit of %d px from the origin. Move it nearer.",
                            level_label(object).text, MAX_POSITION / FIXED_ONE);
    *out = (point){(fixed)x, (fixed)y};
    return true;
}

static bool build_path(const level_builder *b, const map_layer *layer, const map_object *object, level_path *path) {
    point *points = arena_alloc(b->pool, (size_t)object->point_count, sizeof *points);
    if (!points)
        return report_no_memory(b->log);
    for (int32_t i = 0; i < object->point_count; i++)
        if (!to_level(b, layer, object, level_turned(object, object->points[i]), &points[i]))
            break;
    *path = (level_path){points, object->point_count, object->shape == SHAPE_POLYGON};
    return true;
}

void level_object_bounds(const tilemap *map, const map_object *object, map_point *least, map_point *most) {
    map_tile stretched = map->tiles[object->tile & TILE_INDEX_MASK];
    stretched.keeps_aspect = false; /* which changes its picture, but not its outline */
    map_box box = map_tile_fit(&stretched, object->tile, map_object_box(map, object));
    int32_t count = is_path(object) ? object->point_count : object->shape == SHAPE_POINT ? 1 : 4;
    for (int32_t i = 0; i < count; i++) {
        map_point box_corner = {box.x + (i & 1 ? box.width : 0), box.y + (i & 2 ? box.height : 0)};
        map_point p = level_turned(object, is_path(object) ? object->points[i] : box_corner);
        *least = i ? (map_point){fmin(least->x, p.x), fmin(least->y, p.y)} : p;
        *most = i ? (map_point){fmax(most->x, p.x), fmax(most->y, p.y)} : p;
    }
}

/* A tile's picture faces right until it is flipped and turned. One that ends up facing up or down goes by its flip. */
static bool faces_left(const map_object *object) {
    uint32_t tile = object->tile;
    map_point ahead = tile & TILE_FLIP_DIAGONAL ? (map_point){0, tile & TILE_FLIP_Y ? -1 : 1}
                                                : (map_point){tile & TILE_FLIP_X ? -1 : 1, 0};
    double x = tile ? level_turned(object, ahead).x : 1;
    return x == 0 ? tile & TILE_FLIP_X : x < 0;
}

static bool takes_object_box(const kind_def *kind) {
    for (int32_t i = 0; i < kind->action_count; i++)
        if (kind->actions[i].width == 0 && kind->actions[i].height == 0)
            return true;
    return false;
}

static void set_place(const level_builder *b, const map_layer *layer, const map_object *object, level_object *placed) {
    map_point least = {0}, most = {0};
    level_object_bounds(b->map, object, &least, &most);
    bool at_first_point = object->shape == SHAPE_POLYLINE || (is_path(object) && !takes_object_box(placed->kind));
    map_point foot =
        at_first_point ? level_turned(object, object->points[0]) : (map_point){(least.x + most.x) / 2, most.y};
    point place = {0};
    to_level(b, layer, object, foot, &place);
    double width = round((most.x - least.x) * FIXED_ONE), height = round((most.y - least.y) * FIXED_ONE);
    if ((width > MAX_BOX || height > MAX_BOX) && takes_object_box(placed->kind))
        report_error(b->log, placed->where, "%s is larger than the limit of %d px for a box. Split it.",
                     level_label(object).text, MAX_BOX / FIXED_ONE);
    placed->x = place.x;
    placed->y = place.y;
    placed->width = (fixed)fmin(width, MAX_BOX);
    placed->height = (fixed)fmin(height, MAX_BOX);
}

static void warn_if_outside(const level_builder *b, const map_object *object, const level_object *placed) {
    const tilemap *map = b->map;
    bool outside = placed->x < 0 || placed->x > PX(map->columns * map->tile_width) || placed->y < 0 ||
                   placed->y - placed->height > PX(map->rows * map->tile_height);
    if (!map->infinite && outside && level_can_warn(b))
        report_warning(b->log, placed->where, "%s is outside the map. Move it in, or delete it.",
                       level_label(object).text);
}

static const kind_def *kind_of(const level_builder *b, const map_object *object) {
    const kind_def *kind =
        b->hero && strcmp(object->class_name, "hero") == 0 ? b->hero : definitions_kind(b->defs, object->class_name);
    if (kind)
        return kind;
    nearest guess = nearest_to(object->class_name);
    nearest_offer(&guess, CAMERA_LINE_CLASS);
    if (!nearest_is_slip(&guess))
        guess = nearest_to(object->class_name);
    if (b->log->errors - b->errors_before < MAX_HINTS)
        NEAREST_OFFER_ALL(&guess, b->defs->kinds, b->defs->kind_count);
    report_error(b->log, origin_of(b, object), "%s is a \"%s\", and no actor has that name.%s",
                 level_label(object).text, object->class_name,
                 guess.best ? nearest_hint(&guess) : " Define one, or clear the object's class.");
    return NULL;
}

/* False only if memory ran out: an unknown kind is reported, and the rest are still placed. */
static bool place_actor(level_builder *b, int32_t layer, const map_object *object, int32_t path) {
    const kind_def *kind = kind_of(b, object);
    if (!kind)
        return true;
    level_object *placed = &b->objects[b->level->object_count++];
    *placed = (level_object){.kind = kind, .name = object->name, .layer = layer, .path = path};
    placed->where = origin_of(b, object);
    placed->faces_left = faces_left(object);
    placed->is_hero = b->has_hero_class ? strcmp(object->class_name, "hero") == 0
                                        : kind->group != NONE && strcmp(b->defs->groups[kind->group], "hero") == 0;
    set_place(b, &b->map->layers[layer], object, placed);
    warn_if_outside(b, object, placed);
    return level_apply_properties(b, object, placed);
}

static void warn_of_scenery(const level_builder *b, const map_layer *layer, const map_object *object) {
    const char *tile_class_name = b->map->tiles[object->tile & TILE_INDEX_MASK].class_name;
    if (!level_can_warn(b))
        return;
    if (*tile_class_name)
        report_warning(b->log, origin_of(b, object),
                       "%s shows a %s tile, but as an object it is only scenery. Paint it on a tile layer.",
                       level_label(object).text, tile_class_name);
    else if (object->shape == SHAPE_TEXT && object->visible && layer->visible)
        report_warning(b->log, origin_of(b, object),
                       "%s is text, which players will not see. Paint it in an image, or hide it if it is a note.",
                       level_label(object).text);
    else if (!is_path(object) && *object->name && definitions_kind(b->defs, object->name))
        report_warning(b->log, origin_of(b, object),
                       "%s is named \"%s\" but has no class, so it places no actor. Set its Class.",
                       level_label(object).text, object->name);
}

static bool place_layer(level_builder *b, int32_t index) {
    const map_layer *layer = &b->map->layers[index];
    for (int32_t i = 0; i < layer->object_count && !level_gave_up(b); i++) {
        const map_object *object = &layer->objects[i];
        int32_t path = is_path(object) ? b->level->path_count++ : NONE;
        if (path != NONE && !build_path(b, layer, object, &b->paths[path]))
            return false;
        if (level_is_camera_line(b, object))
            continue;
        if (!map_object_is_actor(object))
            warn_of_scenery(b, layer, object);
        else if (!place_actor(b, index, object, path))
            return false;
    }
    return true;
}

int level_compare_links(const void *a, const void *b) {
    return sign_of(((const object_link *)a)->id - ((const object_link *)b)->id);
}

/* Links may point forward, so every object is numbered before any is placed. */
static bool number_objects(level_builder *b) {
    size_t total = 0;
    int32_t actors = 0, paths = 0;
    int64_t points = 0;
    for (int32_t i = 0; i < b->map->layer_count; i++)
        total += (size_t)b->map->layers[i].object_count;
    b->links = mem_alloc(b->pool->memory, total, sizeof *b->links);
    if (!b->links)
        return report_no_memory(b->log);
    for (int32_t layer = 0; layer < b->map->layer_count; layer++)
        for (int32_t i = 0; i < b->map->layers[layer].object_count; i++) {
            const map_object *object = &b->map->layers[layer].objects[i];
            bool is_actor = map_object_is_actor(object) && !level_is_camera_line(b, object);
            b->links[b->link_count++] =
                (object_link){object->id, is_actor ? actors++ : NONE, is_path(object) ? paths++ : NONE};
            b->has_hero_class |= strcmp(object->class_name, "hero") == 0;
            points += object->point_count;
            if (actors > MAX_ACTORS || points > MAX_PATH_POINTS) {
                report_error(b->log, origin_of(b, object), "%s takes the level past the limit of %d %s. Remove some.",
                             level_label(object).text, actors > MAX_ACTORS ? MAX_ACTORS : MAX_PATH_POINTS,
                             actors > MAX_ACTORS ? "actors" : "points on paths");
                return false;
            }
        }
    qsort(b->links, b->link_count, sizeof *b->links, level_compare_links);
    b->level->objects = b->objects = arena_alloc(b->pool, (size_t)actors, sizeof *b->objects);
    b->level->paths = b->paths = arena_alloc(b->pool, (size_t)paths, sizeof *b->paths);
    return (b->objects && b->paths) || report_no_memory(b->log);
}

/* The hero's, or else the uppermost that has an actor. */
static int32_t spawn_layer(const level *lv, int32_t layer_count) {
    for (int32_t i = 0; i < lv->object_count; i++)
        if (lv->objects[i].is_hero)
            return lv->objects[i].layer;
    return lv->object_count ? lv->objects[lv->object_count - 1].layer : layer_count;
}

bool level_place_objects(level_builder *b) {
    bool ok = number_objects(b);
    for (int32_t i = 0; ok && i < b->map->layer_count; i++)
        ok = place_layer(b, i);
    mem_free(b->pool->memory, b->links);
    b->level->spawn_layer = spawn_layer(b->level, b->map->layer_count);
    return ok && !level_gave_up(b);
}
