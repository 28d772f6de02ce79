/* sprites.h: finds the actors that are in sight, puts them in order and draws them. For scene.c. */
#pragma once

#include "media/scene/layers.h"

typedef struct {
    int32_t layer, z, slot;
} listed_actor;

typedef struct {
    const allocator *memory;
    const tilemap *map;
    double *opacities;     /* for each object that places an actor */
    const bitmap **sheets; /* for each kind; NULL for one that has none */
    fixed reach;           /* no actor's picture, nor its loaded shot's, is further than this from its box */
    listed_actor *actors;  /* in drawing order */
    int32_t *sleepers;     /* room for a search */
    size_t count, capacity, sleeper_capacity;
} sprite_list;

/* Allocates from `pool`, but for what grows. Reports every sheet that fails. */
bool sprites_load(sprite_list *list, arena *pool, image_cache *images, const tilemap *map, const definitions *defs,
                  report *log);
void sprites_free(sprite_list *list);

/* Lists the actors that the viewpoint may see, at a cost that sleepers elsewhere do not add to. False if memory ran
 * out, which leaves the list short. */
bool sprites_gather(sprite_list *list, const viewpoint *view);
/* An actor takes its layer's tint, opacity and blend mode, and the opacity of the object that placed it. */
void sprites_draw(const sprite_list *list, const viewpoint *view, const listed_actor *which);
