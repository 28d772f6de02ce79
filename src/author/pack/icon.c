#include "author/pack/packer.h"
#include "media/image_cache.h"
#include "media/image_file.h"

/* A small picture grows by whole pixels and a large one is averaged down. Either keeps its shape. */
static bool fit_into(bitmap *square, const bitmap *icon) {
    int32_t side = square->width, longest = max_of(icon->width, icon->height), times = max_of(1, side / longest);
    bitmap small = {0};
    if (longest > side) {
        if (!bitmap_shrink(&small, square->memory, icon, max_of(1, icon->width * side / longest),
                           max_of(1, icon->height * side / longest)))
            return false;
        icon = &small;
    }
    int32_t left = (side - icon->width * times) / 2, top = (side - icon->height * times) / 2;
    for (int32_t y = 0; y < icon->height * times; y++)
        for (int32_t x = 0; x < icon->width * times; x++)
            *bitmap_at(square, left + x, top + y) = *bitmap_at(icon, x / times, y / times);
    bitmap_free(&small);
    return true;
}

bool pack_icon(packer *p, int32_t side, zip_input *png) {
    const char *path = content_presentation(p->game)->icon;
    bitmap square = {0};
    *png = (zip_input){0};
    if (!path)
        return true;
    image_cache *images = report_if_null(p->log, image_cache_create(p->pool.memory, content_files(p->game)));
    const bitmap *icon = images ? image_cache_get(images, path, p->log) : NULL;
    uint8_t *bytes = icon && bitmap_init(&square, p->pool.memory, side, side) && fit_into(&square, icon)
                         ? image_encode_png(&square, p->pool.memory, &png->size)
                         : NULL;
    png->bytes = bytes ? arena_copy(&p->pool, bytes, png->size, 1) : NULL;
    mem_free(p->pool.memory, bytes);
    bitmap_free(&square);
    image_cache_destroy(images);
    return icon && (png->bytes || report_no_memory(p->log));
}
