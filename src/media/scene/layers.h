/* layers.h: draws what a map's layers hold: tiles, images and scenery objects. For scene.c. */
#pragma once

#include "media/between.h"
#include "media/image_cache.h"

/* What a map needs in order to be drawn. */
typedef struct {
    const tilemap *map;
    const bitmap **pictures;     /* for each of its images */
    pixel_rect **scenery_bounds; /* for each layer, around each of its scenery objects */
} layer_art;

/* One drawing of a level. */
typedef struct {
    bitmap *to;
    pixel_point corner; /* the place on the map of the bitmap's top left */
    const world *w;     /* NULL: the map as Tiled shows it, with no objects */
    map_point centre;   /* of the camera's view, which parallax is measured to */
    bool whole;         /* all of the map is drawn, so only backdrops follow the camera */
    int32_t blend;
    bool gentle_flash;
} viewpoint;

/* Allocates from `pool`. Reports every image that fails. */
bool layers_load(layer_art *art, arena *pool, image_cache *images, const tilemap *map, report *log);
/* Draws nothing for a layer that is hidden or off. */
void layers_draw(const layer_art *art, const viewpoint *view, int32_t index);
/* Its tint and opacity, for something on it that has an `opacity` of its own. */
argb layer_tint(const map_layer *layer, double opacity);
