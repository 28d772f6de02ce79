#include "media/image_cache.h"

#include "files/path.h"
#include "map/memo.h"
#include "media/image_file.h"
#include "media/probe.h"

#include <inttypes.h>
#include <stdio.h>

/* No opaque pixel has this value. */
enum { NO_KEY = 0 };

struct image_cache {
    const vfs *files;
    arena pool;
    memo pictures; /* bitmaps, by colour key and path. One that failed has no pixels */
    int64_t pixel_count;
};

image_cache *image_cache_create(const allocator *memory, const vfs *files) {
    image_cache *cache = mem_alloc(memory, 1, sizeof *cache);
    if (cache)
        *cache = (image_cache){.files = files, .pool = {.memory = memory}};
    return cache;
}

void image_cache_destroy(image_cache *cache) {
    if (!cache)
        return;
    const allocator *memory = cache->pool.memory;
    for (size_t i = 0; i < cache->pictures.capacity; i++)
        if (cache->pictures.slots[i].value)
            bitmap_free(cache->pictures.slots[i].value);
    arena_free(&cache->pool);
    mem_free(memory, cache);
}

/* Pixels that equal `key` are made transparent. */
static void decode(image_cache *cache, const vfs_file *file, uint32_t key, bitmap *picture, report *log) {
    size_t size;
    char *bytes = vfs_read(cache->files, file, MAX_FILE_BYTES, &size, log);
    if (!bytes)
        return;
    int32_t width, height;
    if (!media_file_probe.image(bytes, size, &width, &height) &&
        cache->pixel_count + (int64_t)width * height > MAX_CACHED_PIXELS)
        report_error(log, (origin){file->display, 0},
                     "with this image, those in use are past the limit of 256M px in all. Use fewer or smaller ones.");
    else
        image_decode(picture, cache->pool.memory, bytes, size, file->display, log);
    mem_free(vfs_memory(cache->files), bytes);

    size_t pixel_count = picture->pixels ? (size_t)picture->width * (size_t)picture->height : 0;
    for (size_t i = 0; key != NO_KEY && i < pixel_count; i++)
        if (picture->pixels[i] == key)
            picture->pixels[i] = 0;
    cache->pixel_count += (int64_t)pixel_count;
}

/* `file` is the one at `path`, or NULL if that is still to be looked up. */
static const bitmap *get(image_cache *cache, const char *path, uint32_t key, const vfs_file *file, report *log) {
    char name[VFS_PATH_SIZE + 16];
    snprintf(name, sizeof name, "%08" PRIx32 "%s", key, path);
    bitmap *picture = memo_entry(&cache->pictures, &cache->pool, name, sizeof *picture);
    if (!picture) {
        report_no_memory(log);
        return NULL;
    }
    if (picture->pixels)
        return picture;
    file = file ? file : vfs_lookup(cache->files, path);
    file = file ? file : vfs_find(cache->files, path, NOWHERE, log);
    if (file)
        decode(cache, file, key, picture, log);
    return picture->pixels ? picture : NULL;
}

const bitmap *image_cache_get(image_cache *cache, const char *path, report *log) {
    return path ? get(cache, path, NO_KEY, NULL, log) : NULL;
}

const bitmap *image_cache_get_for_map(image_cache *cache, const map_image *wanted, report *log) {
    uint32_t key = wanted->has_key ? argb_with_alpha(argb_from_tiled(wanted->key), 255) : NO_KEY;
    return get(cache, wanted->file->path, key, wanted->file, log);
}
