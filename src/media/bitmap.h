/* bitmap.h: pixels in memory. Every picture is one, and so is the canvas that a frame is drawn on.
 *
 * All drawing is done by the CPU, so a window, a screenshot and `pogo render` show the very same pixels. */
#pragma once

#include "base/fixed.h"
#include "base/memory.h"

/* A colour as 0xAARRGGBB, not premultiplied. */
typedef uint32_t argb;

#define ARGB_WHITE UINT32_C(0xFFFFFFFF)
#define ARGB_BLACK UINT32_C(0xFF000000) /* so `pixel >= ARGB_BLACK` tests for full alpha */

typedef struct {
    int32_t x, y;
} pixel_point;

typedef struct {
    int32_t x, y, width, height;
} pixel_rect;

typedef struct bitmap {
    uint32_t *pixels; /* row by row with no padding, as premultiplied 0xAARRGGBB */
    int32_t width, height;
    pixel_rect clip; /* drawing changes nothing outside this or the bitmap. Set it freely */
    const allocator *memory;
} bitmap;

/* Transparent, and not clipped. False, leaving it all zero, if memory ran out. */
bool bitmap_init(bitmap *b, const allocator *memory, int32_t width, int32_t height);
/* Leaves it all zero. One that is all zero may be freed. */
void bitmap_free(bitmap *b);
/* Makes `small` a copy of `b` of a size no larger, each pixel the mean of those that it stands for. */
bool bitmap_shrink(bitmap *small, const allocator *memory, const bitmap *b, int32_t width, int32_t height);

static inline pixel_rect bitmap_bounds(const bitmap *b) {
    return (pixel_rect){0, 0, b->width, b->height};
}

static inline uint32_t *bitmap_at(const bitmap *b, int32_t x, int32_t y) {
    return &b->pixels[(size_t)y * (size_t)b->width + (size_t)x];
}

/* Has no width and no height if they do not overlap. */
pixel_rect pixel_rect_overlap(pixel_rect a, pixel_rect b);

static inline pixel_rect pixel_rect_grown(pixel_rect r, int32_t margin) {
    return (pixel_rect){r.x - margin, r.y - margin, r.width + 2 * margin, r.height + 2 * margin};
}

static inline bool pixel_rect_holds(pixel_rect r, pixel_point p) {
    return p.x >= r.x && p.y >= r.y && p.x - r.x < r.width && p.y - r.y < r.height;
}

/* `colour` with its alpha set, from 0 to 255. */
static inline argb argb_with_alpha(argb colour, int32_t alpha) {
    return (colour & 0xFFFFFF) | (argb)alpha << 24;
}
