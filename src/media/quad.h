/* quad.h: the arithmetic of pixel.h, with the same results, on four pixels at once. The compiler turns it into SSE2,
 * NEON or WebAssembly's SIMD. */
#pragma once

#include <stdint.h>
#include <string.h>

enum { QUAD = 4 };

typedef uint32_t quad __attribute__((vector_size(16)));
/* The same bits, cut otherwise. */
typedef uint8_t quad_bytes __attribute__((vector_size(16)));
typedef uint16_t quad_pairs __attribute__((vector_size(16)));
typedef uint64_t quad_halves __attribute__((vector_size(16)));

static inline quad quad_of(uint32_t pixel) {
    return (quad){pixel, pixel, pixel, pixel};
}

static inline quad quad_load(const uint32_t *pixels) {
    quad q;
    memcpy(&q, pixels, sizeof q);
    return q;
}

static inline void quad_store(uint32_t *pixels, quad q) {
    memcpy(pixels, &q, sizeof q);
}

static inline quad quad_product(quad a, quad b) {
    quad_pairs low = ((quad_pairs)a & 255) * ((quad_pairs)b & 255) + 128;
    quad_pairs high = ((quad_pairs)a >> 8) * ((quad_pairs)b >> 8) + 128;
    return (quad)((low + (low >> 8)) >> 8 | ((high + (high >> 8)) & 0xFF00));
}

static inline quad quad_over(quad above, quad below) {
    quad clear = ~above >> 24;
    clear |= clear << 8;
    return above + quad_product(below, clear | clear << 16);
}

/* Each channel stops at 255. */
static inline quad quad_sum(quad a, quad b) {
    quad_bytes sum = (quad_bytes)a + (quad_bytes)b;
    return (quad)sum | (quad)(sum < (quad_bytes)a);
}
