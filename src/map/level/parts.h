/* parts.h: what the parts of the level builder share. */
#pragma once

#include "base/nearest.h"
#include "map/level_build.h"

#include <math.h>

/* What an object's id leads to. */
typedef struct {
    int32_t id;
    int32_t actor; /* its index among the level's objects, or NONE */
    int32_t path;  /* or NONE */
} object_link;

typedef struct {
    arena *pool;
    const tilemap *map;
    const definitions *defs;
    report *log;
    size_t errors_before, warnings_before;
    level *level;
    const kind_def *hero;
    bool has_hero_class;
    level_object *objects; /* the level's, while they are being made */
    level_path *paths;
    object_link *links; /* sorted by id */
    size_t link_count;
    bool is_plain; /* it is making the level's `plain` */
    bool *differs_from_plain;
} level_builder;

/* Whether so many errors were found that more would not be kept. */
static inline bool level_gave_up(const level_builder *b) {
    return b->log->errors - b->errors_before >= REPORT_MAX_PROBLEMS;
}

static inline bool level_can_warn(const level_builder *b) {
    return b->log->warnings - b->warnings_before < REPORT_MAX_PROBLEMS;
}

/* Passes on a property, unless it is a project's default and the level is plain. */
static inline const map_property *level_heed(const level_builder *b, const map_property *property) {
    *b->differs_from_plain |= property && property->is_default;
    return property && property->is_default && b->is_plain ? NULL : property;
}

/* tiles.c */

/* After the layers. Returns false only if it could not make the tiles. */
bool level_build_tiles(const level_builder *b);

/* outlines.c */

/* Gives `made`, whose `open` is set, the shape that the collision editor drew. Its boxes go into `boxes`, which has
 * room for MAX_TILE_BOXES. Returns NULL, or else what is wrong with the outline at `*line`. */
const char *level_read_outlines(const tilemap *map, const map_tile *tile, level_tile *made, tile_box *boxes, int *line);
/* Whether they still match the picture when it is flipped, since they flip within the cell. */
bool level_outlines_flip(const tilemap *map, const map_tile *tile, uint32_t flips);

/* camera.c */

/* A kind of the same name comes first. */
bool level_is_camera_line(const level_builder *b, const map_object *object);
/* Makes the border, the lines and the marks, once the level has its extent. Returns false only if it could not. */
bool level_build_camera(const level_builder *b);

/* objects.c */

/* The upright box around the object as Tiled shows it, from its own x and y. */
void level_object_bounds(const tilemap *map, const map_object *object, map_point *least, map_point *most);

/* A point of an object, from its x and y, after its rotation. */
map_point level_turned(const map_object *object, map_point p);

/* What a message calls an object: "object 17", or "the object" in a map too old to have ids. */
typedef struct {
    char text[24];
} object_label;
object_label level_label(const map_object *object);

/* Orders object_links by id. */
int level_compare_links(const void *a, const void *b);
/* Makes the level's objects and paths, and returns false only if it could not. */
bool level_place_objects(level_builder *b);

/* properties.c */

/* Applies the properties of `object` to `placed`, whose kind is set. False if memory ran out. */
bool level_apply_properties(level_builder *b, const map_object *object, level_object *placed);
