#include "media/bitmap.h"

bool bitmap_init(bitmap *b, const allocator *memory, int32_t width, int32_t height) {
    uint32_t *pixels = mem_alloc(memory, (size_t)width * (size_t)height, sizeof *pixels);
    *b = pixels ? (bitmap){pixels, width, height, {0, 0, width, height}, memory} : (bitmap){0};
    return pixels != NULL;
}

void bitmap_free(bitmap *b) {
    if (b->pixels)
        mem_free(b->memory, b->pixels);
    *b = (bitmap){0};
}

static uint32_t mean_of(const bitmap *b, int32_t left, int32_t top, int32_t right, int32_t bottom) {
    right = max_of(right, left + 1);
    bottom = max_of(bottom, top + 1);
    uint64_t sums[4] = {0}, count = (uint64_t)(right - left) * (uint64_t)(bottom - top);
    for (int32_t y = top; y < bottom; y++)
        for (int32_t x = left; x < right; x++)
            for (int channel = 0; channel < 4; channel++)
                sums[channel] += *bitmap_at(b, x, y) >> channel * 8 & 255;
    uint32_t mean = 0;
    for (int channel = 0; channel < 4; channel++)
        mean |= (uint32_t)((sums[channel] + count / 2) / count) << channel * 8;
    return mean;
}

bool bitmap_shrink(bitmap *small, const allocator *memory, const bitmap *b, int32_t width, int32_t height) {
    if (!bitmap_init(small, memory, width, height))
        return false;
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            *bitmap_at(small, x, y) = mean_of(b, scale(x, b->width, width), scale(y, b->height, height),
                                              scale(x + 1, b->width, width), scale(y + 1, b->height, height));
    return true;
}

/* How far a span that starts at `start` runs before either of two others ends. */
static int64_t shared_length(int32_t start, int32_t a, int32_t a_length, int32_t b, int32_t b_length) {
    int64_t a_end = (int64_t)a + a_length, b_end = (int64_t)b + b_length;
    return (a_end < b_end ? a_end : b_end) - start;
}

pixel_rect pixel_rect_overlap(pixel_rect a, pixel_rect b) {
    int32_t x = max_of(a.x, b.x), y = max_of(a.y, b.y);
    int64_t width = shared_length(x, a.x, a.width, b.x, b.width);
    int64_t height = shared_length(y, a.y, a.height, b.y, b.height);
    return width > 0 && height > 0 ? (pixel_rect){x, y, (int32_t)width, (int32_t)height} : (pixel_rect){0};
}
