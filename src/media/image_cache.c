#include "media/image_cache.h"

#include "media/image_file.h"
#include "media/probe.h"

#include <string.h>

/* No opaque pixel has this value. */
enum { NO_KEY = 0 };

typedef struct {
    const char *path;
    uint32_t key; /* the pixel that was made transparent */
    bitmap picture;
    const char *error; /* why there is no picture */
} entry;

struct image_cache {
    const vfs *files;
    arena pool;
    entry **entries; /* sorted by path, then key */
    size_t count, capacity;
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
    for (size_t i = 0; i < cache->count; i++)
        bitmap_free(&cache->entries[i]->picture);
    mem_free(memory, cache->entries);
    arena_free(&cache->pool);
    mem_free(memory, cache);
}

/* The entry, or NULL and in `*place` where it belongs. */
static entry *find(const image_cache *cache, const char *path, uint32_t key, size_t *place) {
    size_t low = 0, high = cache->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        entry *e = cache->entries[middle];
        int order = strcmp(path, e->path);
        if (order == 0 && key == e->key)
            return e;
        if (order < 0 || (order == 0 && key < e->key))
            high = middle;
        else
            low = middle + 1;
    }
    *place = low;
    return NULL;
}

static bool decode(image_cache *cache, const vfs_file *file, entry *e, report *log) {
    size_t size;
    char *bytes = vfs_read(cache->files, file, MAX_FILE_BYTES, &size, log);
    if (!bytes)
        return false;
    int32_t width, height;
    if (!media_file_probe.image(bytes, size, &width, &height) &&
        cache->pixel_count + (int64_t)width * height > MAX_CACHED_PIXELS)
        report_error(log, (origin){file->display, 0},
                     "with this image, those in use are past the limit of 256M px in all. Use fewer or smaller ones.");
    else
        image_decode(&e->picture, cache->pool.memory, bytes, size, file->display, log);
    mem_free(vfs_memory(cache->files), bytes);

    size_t pixel_count = (size_t)e->picture.width * (size_t)e->picture.height;
    for (size_t i = 0; e->key != NO_KEY && i < pixel_count; i++)
        if (e->picture.pixels[i] == e->key)
            e->picture.pixels[i] = 0;
    cache->pixel_count += (int64_t)pixel_count;
    return e->picture.pixels != NULL;
}

/* Gives the entry its picture or its error. False if memory ran out, which is not remembered. */
static bool fill(image_cache *cache, entry *e, const vfs_file *file, report *log) {
    report problems = {.memory = cache->pool.memory};
    if (!file)
        file = vfs_find(cache->files, e->path, NOWHERE, &problems);
    size_t warnings = problems.warnings;
    if (!(file && decode(cache, file, e, &problems)) && !problems.out_of_memory)
        e->error = arena_copy_text(&cache->pool, report_first_error(&problems));
    if (file && problems.warnings > warnings)
        report_warning(log, (origin){file->display, 0}, "%s", image_damaged);
    report_clear(&problems);
    return e->picture.pixels || e->error;
}

static entry *add(image_cache *cache, size_t place, const char *path, uint32_t key, const vfs_file *file, report *log) {
    entry *e = arena_alloc(&cache->pool, 1, sizeof *e);
    if (!e || !MEM_RESERVE(cache->pool.memory, cache->entries, cache->capacity, cache->count + 1))
        return NULL;
    *e = (entry){.path = arena_copy_text(&cache->pool, path), .key = key};
    if (!e->path || !fill(cache, e, file, log))
        return NULL;
    memmove(&cache->entries[place + 1], &cache->entries[place], (cache->count++ - place) * sizeof *cache->entries);
    cache->entries[place] = e;
    return e;
}

/* `file` is the one at `path`, or NULL if that is still to be looked up. */
static const bitmap *get(image_cache *cache, const char *path, uint32_t key, const vfs_file *file, report *log) {
    size_t place = 0;
    const entry *e = find(cache, path, key, &place);
    if (!e)
        e = add(cache, place, path, key, file, log);
    if (e && !e->error)
        return &e->picture;
    if (e)
        report_error(log, NOWHERE, "%s", e->error);
    else
        report_no_memory(log);
    return NULL;
}

const bitmap *image_cache_get(image_cache *cache, const char *path, report *log) {
    return path ? get(cache, path, NO_KEY, NULL, log) : NULL;
}

const bitmap *image_cache_get_for_map(image_cache *cache, const map_image *wanted, report *log) {
    uint32_t key = wanted->has_key ? argb_with_alpha(argb_from_tiled(wanted->key), 255) : NO_KEY;
    return get(cache, wanted->file->path, key, wanted->file, log);
}
