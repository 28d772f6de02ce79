/* figures.h: finds the actors that are in sight, puts them in order and draws them. For scene.c. */
#pragma once

#include "media/scene/layers.h"

typedef struct {
    int32_t layer, z, slot;
} figure;

typedef struct {
    const allocator *memory;
    const bitmap **sheets; /* for each kind; NULL for one that has none */
    fixed reach;           /* no actor's picture, nor its loaded shot's, is further than this from its box */
    figure *list;          /* in drawing order */
    size_t count, capacity;
} figure_set;

/* Allocates from `pool`, but for the list. Reports every sheet that fails. */
bool figures_load(figure_set *set, arena *pool, image_cache *images, const definitions *defs, report *log);
void figures_free(figure_set *set);

/* Lists the actors that the viewpoint may see, at a cost that sleepers elsewhere do not add to. False if memory ran
 * out, which leaves the list short. */
bool figures_gather(figure_set *set, const viewpoint *view);
void figures_draw(const figure_set *set, const viewpoint *view, const figure *which, argb tint);
