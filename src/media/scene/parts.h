/* parts.h: what the parts of a scene share. */
#pragma once

#include "media/draw.h"
#include "media/pixel.h"
#include "media/scene.h"

typedef struct {
    int32_t layer, z, slot;
} listed_actor;

struct scene {
    arena pool;
    const tilemap *map;
    const bitmap **pictures;     /* for each of the map's images */
    pixel_rect **scenery_bounds; /* for each layer, around each of its scenery objects */
    double *opacities;           /* for each object that places an actor */
    const bitmap **sheets;       /* for each kind; NULL for one that has none */
    fixed reach;                 /* no actor's picture, nor its loaded shot's, is further than this from its box */
    listed_actor *actors;        /* those in sight, in drawing order */
    int32_t *sleepers;           /* room for a search */
    size_t actor_count, actor_capacity, sleeper_capacity;
};

/* One drawing of a level. */
typedef struct {
    bitmap *to;
    pixel_point corner; /* the place on the map of the bitmap's top left */
    const world *w;     /* NULL: the map as Tiled shows it, with no objects */
    map_point centre;   /* of the camera's view, which parallax is measured to */
    bool whole;         /* all of the map is drawn, so only backdrops follow the camera */
    scene_options options;
} viewpoint;

/* layers.c: tiles, images and scenery objects. */

bool layers_load(scene *s, image_cache *images, report *log);
/* Draws nothing for a layer that is hidden or off. */
void layers_draw(const scene *s, const viewpoint *view, int32_t index);
/* Its tint and opacity, for something on it that has an `opacity` of its own. */
argb layer_tint(const map_layer *layer, double opacity);

/* sprites.c: actors. */

bool sprites_load(scene *s, image_cache *images, const definitions *defs, report *log);
/* Lists the actors that the viewpoint may see, at a cost that sleepers elsewhere do not add to. False if memory ran
 * out, which leaves the list short. */
bool sprites_gather(scene *s, const viewpoint *view);
/* An actor takes its layer's tint, opacity and blend mode, and the opacity of the object that placed it. */
void sprites_draw(const scene *s, const viewpoint *view, const listed_actor *which);
