/* level_build.h: gives a map its meaning. Tiles get their shapes, and objects become the actors to place. */
#pragma once

#include "map/map.h"

#define CAMERA_LINE_CLASS "camera_line"
#define CAMERA_PASSABLE_PROPERTY "passable"
#define CAMERA_BORDER_PROPERTY "camera_border"

/* In all of a level. A template lets a small map repeat a long path many times. */
enum { MAX_PATH_POINTS = 1 << 24 };

/* The object properties that the engine reads, whatever the kind. A kind's variables can be set too. */
typedef struct {
    const char *name;
    const char *type; /* as Tiled names it */
    const char *about;
} object_property_info;

enum { OBJECT_PROPERTY_COUNT = 4 };
extern const object_property_info object_properties[OBJECT_PROPERTY_COUNT];
/* The same for tiles. Scripts can read any other. */
enum { TILE_PROPERTY_COUNT = 8 };
extern const object_property_info tile_properties[TILE_PROPERTY_COUNT];

/* The level goes into `pool`, which the caller frees even after a failure. It points into `map` and `defs`, and has
 * the map's layers and tiles at the same indices. `name` is copied. `hero` is the kind that objects of class "hero"
 * become, or NULL for the kind of that name. Every problem is reported, not only the first. */
const level *level_build(arena *pool, const tilemap *map, const definitions *defs, const char *name,
                         const kind_def *hero, report *log);
