/* image_cache.h: a game's pictures, each read and decoded once. */
#pragma once

#include "map/map.h"
#include "media/bitmap.h"

enum { MAX_CACHED_PIXELS = 1 << 28 };

typedef struct image_cache image_cache;

/* `files` must outlive the cache. NULL if memory ran out. */
image_cache *image_cache_create(const allocator *memory, const vfs *files);
void image_cache_destroy(image_cache *cache);

/* The picture lasts as long as the cache. A NULL `path` gives NULL and no error. */
const bitmap *image_cache_get(image_cache *cache, const char *path, report *log);
/* The same for one of a map's, with its colour key made transparent. */
const bitmap *image_cache_get_for_map(image_cache *cache, const map_image *wanted, report *log);

static inline argb argb_from_tiled(map_colour colour) {
    return (argb)colour.alpha << 24 | (argb)colour.red << 16 | (argb)colour.green << 8 | colour.blue;
}
