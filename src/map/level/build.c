/* Builds the level's layers, and has its objects placed and its tiles shaped. */
#include "map/level/parts.h"

static const char *const layer_properties[] = {"collides", "on", "solid"};

static bool layer_flag(const level_builder *b, const map_layer *layer, const char *name, bool absent) {
    const map_property *property = level_heed(b, map_layer_property(layer, name));
    bool on = absent;
    if (property && !property_as_boolean(property, &on))
        report_error(b->log, property->where, "\"%s\" on layer \"%s\" must be true or false. Make it a bool.", name,
                     layer->name);
    return on;
}

static void warn_of_unknown(const level_builder *b, map_properties properties, const char *layer_name) {
    for (int32_t i = 0; i < properties.count && level_can_warn(b); i++) {
        const map_property *property = &properties.items[i];
        nearest guess = nearest_to(property->name);
        NEAREST_OFFER_ALL(&guess, layer_properties, COUNT_OF(layer_properties));
        if (nearest_is_slip(&guess) && strcmp(guess.best, property->name) != 0)
            report_warning(b->log, property->where, "layer \"%s\" has the property \"%s\", which only scripts read.%s",
                           layer_name, property->name, nearest_hint(&guess));
    }
}

/* An offset can carry cells out of the level. */
static bool crop_cells(const level_builder *b, const map_layer *from, level_layer *layer) {
    const level *lv = b->level;
    layer->column = clamp(from->column, lv->column, lv->column + lv->columns);
    layer->row = clamp(from->row, lv->row, lv->row + lv->rows);
    layer->columns = clamp(from->column + from->columns, lv->column, lv->column + lv->columns) - layer->column;
    layer->rows = clamp(from->row + from->rows, lv->row, lv->row + lv->rows) - layer->row;
    layer->cells = from->cells;
    if (layer->columns == from->columns && layer->rows == from->rows)
        return true;
    size_t columns = (size_t)layer->columns;
    uint32_t *cells = arena_alloc(b->pool, columns * (size_t)layer->rows, sizeof *cells);
    for (int32_t row = 0; cells && columns > 0 && row < layer->rows; row++)
        memcpy(cells + (size_t)row * columns,
               from->cells + (size_t)(layer->row + row - from->row) * (size_t)from->columns +
                   (layer->column - from->column),
               columns * sizeof *cells);
    layer->cells = cells;
    return cells || report_no_memory(b->log);
}

static bool has_felt_tile(const level_builder *b, const level_layer *layer) {
    for (size_t i = 0, count = (size_t)layer->columns * (size_t)layer->rows; i < count; i++) {
        uint32_t tile = layer->cells[i] & TILE_INDEX_MASK;
        if (tile &&
            (layer->all_solid || b->level->tiles[tile].class != TILE_SCENERY || b->level->tiles[tile].box_count > 0))
            return true;
    }
    return false;
}

static void warn_of_misplaced(const level_builder *b, const map_layer *from, const level_layer *layer) {
    if (layer->all_solid && (from->parallax_x != 1 || from->parallax_y != 1))
        report_warning(b->log, from->where, "layer \"%s\" has parallax, so it is not solid. Set both factors to 1.",
                       layer->name);
    if (layer->collides && (fabs(from->offset_x) >= 0.5 || fabs(from->offset_y) >= 0.5) && has_felt_tile(b, layer))
        report_warning(
            b->log, from->where,
            "layer \"%s\" is drawn off the grid, but collides on it. Make its offset a whole number of tiles.",
            layer->name);
}

/* What is wrong with flipping a tile that way, or NULL. */
static const char *flip_fault(const level_builder *b, uint32_t cell) {
    const level_tile *tile = &b->level->tiles[cell & TILE_INDEX_MASK];
    bool is_slope = tile->class == TILE_SLOPE || tile->class == TILE_CEILING_SLOPE;
    bool is_triangle = min_of(tile->left, tile->right) == 0 && tile->left + tile->right == b->map->tile_height;
    if (cell & TILE_FLIP_DIAGONAL && is_slope && !is_triangle)
        return "has a slope on end";
    if (tile->box_count > 0 && !level_outlines_flip(b->map, &b->map->tiles[cell & TILE_INDEX_MASK], cell))
        return "flips a tile that is not the shape of its cell";
    return NULL;
}

static void warn_of_bad_flip(const level_builder *b, const map_layer *from, const level_layer *layer) {
    int32_t count = layer->collides && !layer->all_solid ? layer->columns * layer->rows : 0;
    for (int32_t i = 0; i < count; i++) {
        uint32_t cell = layer->cells[i];
        const char *fault = cell & ~TILE_INDEX_MASK ? flip_fault(b, cell) : NULL;
        if (!fault)
            continue;
        report_warning(b->log, from->where, "layer \"%s\" %s at column %d, row %d, %s", layer->name, fault,
                       layer->column + i % layer->columns, layer->row + i / layer->columns,
                       b->level->tiles[cell & TILE_INDEX_MASK].box_count > 0
                           ? "so its shape will not match its picture. Draw a tile that needs no flip."
                           : "which makes its whole cell solid. Flip it instead of turning it.");
        return;
    }
}

static bool places_actors(const map_layer *layer) {
    for (int32_t i = 0; i < layer->object_count; i++)
        if (map_object_is_actor(&layer->objects[i]))
            return true;
    return false;
}

static void warn_of_no_effect(const level_builder *b, const map_layer *layer) {
    const map_property *solid = map_property_named(layer->properties, "solid");
    bool is_solid = false;
    if (layer->type != LAYER_TILES && solid && property_as_boolean(solid, &is_solid) && is_solid)
        report_warning(b->log, solid->where,
                       "layer \"%s\" cannot be solid, as only tiles can. Paint its walls on a tile layer.",
                       layer->name);
    if ((layer->parallax_x != 1 || layer->parallax_y != 1) && places_actors(layer))
        report_warning(b->log, layer->where,
                       "layer \"%s\" has parallax, which its actors do not follow. Move them to a layer that has none.",
                       layer->name);
}

static bool build_layers(const level_builder *b) {
    level_layer *layers = arena_alloc(b->pool, (size_t)b->map->layer_count, sizeof *layers);
    if (!layers)
        return report_no_memory(b->log);
    for (int32_t i = 0; i < b->map->layer_count; i++) {
        const map_layer *from = &b->map->layers[i];
        level_layer *layer = &layers[i];
        *layer = (level_layer){.name = from->name, .groups = from->groups, .group_count = from->group_count};
        if (from->type == LAYER_TILES) {
            layer->all_solid = layer_flag(b, from, "solid", false);
            layer->collides = layer_flag(b, from, "collides", true) && from->parallax_x == 1 && from->parallax_y == 1;
            if (!crop_cells(b, from, layer))
                return false;
        }
        layer->starts_on = layer_flag(b, from, "on", from->visible || layer->all_solid);
        layer->hides_only =
            from->type != LAYER_TILES && !from->visible && !level_heed(b, map_layer_property(from, "on"));
        warn_of_no_effect(b, from);
        warn_of_unknown(b, from->properties, from->name);
        for (int32_t group = 0; group < from->group_count; group++)
            warn_of_unknown(b, from->group_properties[group], from->groups[group]);
    }
    b->level->layers = layers;
    b->level->layer_count = b->map->layer_count;
    return true;
}

/* An infinite map has no edge that its designer can see, so its walls must leave room for every actor. */
static bool reach_actors(const level_builder *b) {
    level *lv = b->level;
    rect cells = {lv->column, lv->row, lv->column + lv->columns, lv->row + lv->rows};
    for (const level_object *object = lv->objects; object < lv->objects + lv->object_count; object++) {
        const action_def *first = &object->kind->actions[object->kind->start];
        fixed half = (first->width ? first->width : object->width) / 2;
        fixed height = first->height ? first->height : object->height;
        cells.left = min_of(cells.left, floor_div(object->x - half, PX(lv->tile_width)));
        cells.right = max_of(cells.right, -floor_div(-object->x - half, PX(lv->tile_width)));
        cells.top = min_of(cells.top, floor_div(object->y - height, PX(lv->tile_height)));
        cells.bottom = max_of(cells.bottom, -floor_div(-object->y, PX(lv->tile_height)));
    }
    lv->column = cells.left;
    lv->row = cells.top;
    lv->columns = cells.right - cells.left;
    lv->rows = cells.bottom - cells.top;
    return map_check_extent(b->map, cells, (origin){b->map->file->display, 0}, b->log);
}

static level *build(level_builder b, const char *name) {
    const tilemap *map = b.map;
    level made = {.name = arena_copy_text(b.pool, name),
                  .tile_width = map->tile_width,
                  .tile_height = map->tile_height,
                  .column = map->column,
                  .row = map->row,
                  .columns = map->columns,
                  .rows = map->rows,
                  .hash = map->hash,
                  .map = map};
    b.errors_before = b.log->errors;
    b.warnings_before = b.log->warnings;
    b.level = report_if_null(b.log, made.name ? arena_copy(b.pool, &made, 1, sizeof made) : NULL);
    if (!b.level || !level_place_objects(&b) || (map->infinite && !reach_actors(&b)) || !build_layers(&b) ||
        !level_build_tiles(&b) || !level_build_camera(&b))
        return NULL;
    for (int32_t i = 0; i < map->layer_count; i++) {
        warn_of_misplaced(&b, &map->layers[i], &b.level->layers[i]);
        warn_of_bad_flip(&b, &map->layers[i], &b.level->layers[i]);
    }
    return b.log->errors == b.errors_before ? b.level : NULL;
}

const level *level_build(arena *pool, const tilemap *map, const definitions *defs, const char *name,
                         const kind_def *hero, report *log) {
    bool differs = false;
    level_builder b = {pool, map, defs, log, .hero = hero, .differs_from_plain = &differs};
    level *made = build(b, name);
    if (!made || !differs)
        return made;
    report unheard = {.memory = pool->memory};
    b.log = &unheard;
    b.is_plain = true;
    made->plain = build(b, name);
    return report_end_trial(&unheard, log) ? made : NULL;
}
