/* pixel.h: arithmetic on premultiplied 0xAARRGGBB. It rounds to nearest, as Tiled's own pictures do. */
#pragma once

#include "map/blend_mode.h"
#include "media/bitmap.h"

/* a x b / 255. */
static inline uint32_t channel_product(uint32_t a, uint32_t b) {
    uint32_t n = a * b + 128;
    return (n + (n >> 8)) >> 8;
}

/* Each channel x amount / 255, worked out two channels at a time. */
static inline uint32_t pixel_scaled(uint32_t pixel, uint32_t amount) {
    uint32_t red_blue = (pixel & 0xFF00FF) * amount + 0x800080;
    uint32_t alpha_green = (pixel >> 8 & 0xFF00FF) * amount + 0x800080;
    red_blue = (red_blue + (red_blue >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF;
    alpha_green = (alpha_green + (alpha_green >> 8 & 0xFF00FF)) & 0xFF00FF00;
    return red_blue | alpha_green;
}

static inline uint32_t pixel_product(uint32_t a, uint32_t b) {
    return channel_product(a >> 24, b >> 24) << 24 | channel_product(a >> 16 & 255, b >> 16 & 255) << 16 |
           channel_product(a >> 8 & 255, b >> 8 & 255) << 8 | channel_product(a & 255, b & 255);
}

static inline uint32_t pixel_over(uint32_t above, uint32_t below) {
    return above + pixel_scaled(below, 255 - (above >> 24));
}

/* What pixel_over is for BLEND_MODE_NORMAL. */
uint32_t pixel_blend(blend_mode mode, uint32_t above, uint32_t below);

static inline uint32_t pixel_from_argb(argb colour) {
    return pixel_scaled(colour | ARGB_BLACK, colour >> 24);
}

static inline argb pixel_to_argb(uint32_t pixel) {
    uint32_t alpha = pixel >> 24;
    if (alpha == 0 || alpha == 255)
        return pixel;
    argb colour = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        colour |= ((pixel >> shift & 255) * 255 + alpha / 2) / alpha << shift;
    return colour;
}
