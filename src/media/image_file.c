#include "media/image_file.h"

#include "base/platform.h"
#include "media/pixel.h"
#include "media/probe.h"

#include <SDL_image.h>
#include <string.h>
#include <zlib.h>

enum { PNG_DEPTH_AT = 24, PNG_TYPE_AT = 25, PNG_GREY = 0, PNG_RGB = 2, PNG_PALETTE = 3 };

/* The pixel that a tRNS chunk makes transparent in a PNG with no palette, or 0 for none. SDL_image garbles a grey
 * picture that has one, so it is applied here instead. */
static uint32_t png_key(const uint8_t *png, const uint8_t *samples, uint32_t length) {
    uint32_t depth = png[PNG_DEPTH_AT], key = 255;
    bool grey = png[PNG_TYPE_AT] == PNG_GREY;
    if (!(grey ? length == 2 : png[PNG_TYPE_AT] == PNG_RGB && length == 6) || depth < 1 || depth > 16)
        return 0;
    for (size_t channel = 0; channel < 3; channel++) {
        uint32_t sample = probe_big_endian(samples + (grey ? 0 : 2 * channel), 2);
        key = key << 8 | ((depth == 16 ? sample >> 8 : sample * 255 / ((1U << depth) - 1)) & 255);
    }
    return key;
}

/* Copies to `kept` only the chunks that make the picture. libpng prints to standard error about the others, and about
 * damage, which is therefore looked for here. Returns the size of the copy, or 0 if the file is damaged. */
static size_t png_essentials(uint8_t *kept, const uint8_t *bytes, size_t size, uint32_t *key) {
    enum { SIGNATURE = 8, CHUNK_FRAME = 12 };
    size_t kept_size = SIGNATURE;
    memcpy(kept, bytes, SIGNATURE);
    for (size_t at = SIGNATURE; size - at >= CHUNK_FRAME;) {
        uint32_t length = probe_big_endian(bytes + at, 4);
        if (length > size - at - CHUNK_FRAME)
            return 0;
        const uint8_t *type = bytes + at + 4;
        bool optional = type[0] & 0x20, transparency = memcmp(type, "tRNS", 4) == 0;
        if (transparency && bytes[PNG_TYPE_AT] != PNG_PALETTE) {
            *key = png_key(bytes, type + 4, length);
        } else if (!optional || transparency) {
            if (crc32(0, type, length + 4) != probe_big_endian(type + 4 + length, 4))
                return 0;
            memcpy(kept + kept_size, bytes + at, length + CHUNK_FRAME);
            kept_size += length + CHUNK_FRAME;
        }
        if (memcmp(type, "IEND", 4) == 0)
            return kept_size;
        at += length + CHUNK_FRAME;
    }
    return 0;
}

static SDL_Surface *load_surface(const void *bytes, size_t size) {
    image_format format = probe_image_format(bytes, size);
    SDL_RWops *stream = size <= INT32_MAX ? SDL_RWFromConstMem(bytes, (int)size) : NULL;
    if (!stream)
        return NULL;
    SDL_Surface *loaded = NULL;
    switch (format) {
    case IMAGE_PNG: loaded = IMG_LoadPNG_RW(stream); break;
    case IMAGE_JPEG: loaded = IMG_LoadJPG_RW(stream); break;
    case IMAGE_BMP: loaded = IMG_LoadBMP_RW(stream); break;
    case IMAGE_GIF: loaded = IMG_LoadGIF_RW(stream); break;
    case IMAGE_UNKNOWN: break;
    }
    SDL_RWclose(stream);
    SDL_Surface *converted = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    return converted;
}

static void copy_premultiplied(bitmap *b, const SDL_Surface *surface, uint32_t key) {
    for (int32_t y = 0; y < b->height; y++) {
        uint32_t *row = bitmap_at(b, 0, y);
        memcpy(row, (const char *)surface->pixels + (ptrdiff_t)y * surface->pitch, (size_t)b->width * sizeof *row);
        for (int32_t x = 0; x < b->width; x++)
            if (row[x] < ARGB_BLACK || row[x] == key)
                row[x] = row[x] == key ? 0 : pixel_from_argb(row[x]);
    }
}

bool image_decode(bitmap *b, const allocator *memory, const void *bytes, size_t size, const char *name, report *log) {
    *b = (bitmap){0};
    int32_t width, height;
    const char *refusal = media_file_probe.image(bytes, size, &width, &height);
    if (refusal)
        return report_error(log, (origin){name, 0}, "%s", refusal);

    SDL_Surface *surface;
    uint32_t key = 0;
    if (probe_image_format(bytes, size) == IMAGE_PNG) {
        uint8_t *kept = mem_alloc(memory, size, 1);
        if (!kept)
            return report_no_memory(log);
        surface = load_surface(kept, png_essentials(kept, bytes, size, &key));
        mem_free(memory, kept);
    } else {
        surface = load_surface(bytes, size);
    }

    if (!surface || surface->w != width || surface->h != height)
        report_error(log, (origin){name, 0}, "The image is damaged or cut short. Export it again.");
    else if (bitmap_init(b, memory, width, height))
        copy_premultiplied(b, surface, key);
    else
        report_no_memory(log);
    SDL_FreeSurface(surface);
    return b->pixels != NULL;
}

/* Gathers what SDL_image writes, which does not itself look at whether a write worked. */
typedef struct {
    const allocator *memory;
    uint8_t *bytes;
    size_t size, capacity;
    bool failed;
} sink;

static size_t SDLCALL sink_write(SDL_RWops *stream, const void *items, size_t item_size, size_t count) {
    sink *out = stream->hidden.unknown.data1;
    size_t size = item_size * count;
    out->failed = out->failed || !MEM_RESERVE(out->memory, out->bytes, out->capacity, out->size + size);
    if (out->failed || size == 0)
        return 0;
    memcpy(out->bytes + out->size, items, size);
    out->size += size;
    return count;
}

uint8_t *image_encode_png(const bitmap *b, const allocator *memory, size_t *size) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, b->width, b->height, 32, SDL_PIXELFORMAT_RGBA32);
    if (!surface)
        return NULL;
    for (int32_t y = 0; y < b->height; y++) {
        uint8_t *rgba = (uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        for (int32_t x = 0; x < b->width; x++) {
            argb colour = pixel_to_argb(*bitmap_at(b, x, y));
            *rgba++ = (uint8_t)(colour >> 16);
            *rgba++ = (uint8_t)(colour >> 8);
            *rgba++ = (uint8_t)colour;
            *rgba++ = (uint8_t)(colour >> 24);
        }
    }
    sink out = {.memory = memory};
    SDL_RWops stream = {.write = sink_write, .hidden.unknown.data1 = &out};
    bool written = IMG_SavePNG_RW(surface, &stream, 0) == 0 && !out.failed;
    SDL_FreeSurface(surface);
    if (!written) {
        mem_free(memory, out.bytes);
        return NULL;
    }
    *size = out.size;
    return out.bytes;
}

bool image_write_png(const bitmap *b, const char *path, report *log) {
    size_t size;
    uint8_t *bytes = image_encode_png(b, b->memory, &size);
    if (!bytes)
        return report_no_memory(log);
    bool written = platform_write_file(path, bytes, size, log);
    mem_free(b->memory, bytes);
    return written;
}
