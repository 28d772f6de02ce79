/* images.h: a game's pictures, each read and decoded once. */
#pragma once

#include "base/report.h"
#include "media/bitmap.h"

struct vfs;
typedef struct image_cache image_cache;

/* `files` must outlive the cache. NULL if memory ran out. */
image_cache *images_create(const allocator *memory, struct vfs *files);
void images_destroy(image_cache *cache);

/* The picture lasts as long as the cache. A NULL `path` gives NULL and no error. A file that failed is not read again:
 * it gives the same error. */
const bitmap *images_get(image_cache *cache, const char *path, report *log);
/* The same, with the pixels of the colour `key` (0xRRGGBB) made transparent. */
const bitmap *images_get_keyed(image_cache *cache, const char *path, uint32_t key, report *log);
