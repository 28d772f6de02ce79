/* fixed.h: lengths as whole counts of 1/256 px, and the integer arithmetic that goes with them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int32_t fixed;

enum { FIXED_BITS = 8, FIXED_ONE = 1 << FIXED_BITS, FIXED_TEXT_SIZE = 24 };

#define PX(pixels) ((fixed)(pixels)*FIXED_ONE)
/* An exact fraction of a pixel: PX_RATIO(35, 4) is 8.75 px. */
#define PX_RATIO(numerator, denominator) (PX(numerator) / (denominator))

/* `right` and `bottom` lie just outside. */
typedef struct {
    fixed left, top, right, bottom;
} rect;

typedef struct {
    fixed x, y;
} point;

static inline int32_t min_of(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max_of(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t clamp(int32_t n, int32_t low, int32_t high) {
    return min_of(max_of(n, low), high);
}

static inline int32_t sign_of(int32_t n) {
    return (n > 0) - (n < 0);
}

static inline int32_t abs_of(int32_t n) {
    return n < 0 ? -n : n;
}

/* `from` moved toward `to` by at most `step`. */
static inline int32_t approach(int32_t from, int32_t to, int32_t step) {
    return from + clamp(to - from, -step, step);
}

/* Rounds down, as going from a position to a tile must. `divisor` is positive. */
static inline int32_t floor_div(int32_t n, int32_t divisor) {
    return n / divisor - (n % divisor < 0);
}

/* n x numerator / denominator, rounded toward zero so that left mirrors right. */
static inline int32_t scale(int32_t n, int64_t numerator, int64_t denominator) {
    return (int32_t)(n * numerator / denominator);
}

/* Part `k`, from 1, of `total` cut into `n`. Each is a difference of running totals, so no rounding is ever lost. */
static inline int32_t fixed_part(int32_t total, int32_t k, int32_t n) {
    return scale(total, k, n) - scale(total, k - 1, n);
}

static inline int64_t distance_squared(point a, point b) {
    int64_t dx = (int64_t)a.x - b.x, dy = (int64_t)a.y - b.y;
    return dx * dx + dy * dy;
}

/* Rectangles that only share an edge do not overlap. */
static inline bool rect_overlaps(rect a, rect b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline bool rect_holds(rect r, point at) {
    return at.x >= r.left && at.x < r.right && at.y >= r.top && at.y < r.bottom;
}

/* It is inside out if they do not meet. */
static inline rect rect_intersection(rect a, rect b) {
    return (rect){max_of(a.left, b.left), max_of(a.top, b.top), min_of(a.right, b.right), min_of(a.bottom, b.bottom)};
}

static inline rect rect_grown(rect r, fixed margin) {
    return (rect){r.left - margin, r.top - margin, r.right + margin, r.bottom + margin};
}

static inline rect rect_union(rect a, rect b) {
    return (rect){min_of(a.left, b.left), min_of(a.top, b.top), max_of(a.right, b.right), max_of(a.bottom, b.bottom)};
}

/* All that `r` covers on its way to (dx, dy) further on. */
static inline rect rect_swept(rect r, fixed dx, fixed dy) {
    return (rect){r.left + min_of(dx, 0), r.top + min_of(dy, 0), r.right + max_of(dx, 0), r.bottom + max_of(dy, 0)};
}

/* The length of (dx, dy), rounded down. */
int64_t fixed_length(int64_t dx, int64_t dy);

/* Writes `n` in pixels, exactly and with no needless digit, and returns `text`. */
const char *fixed_format(fixed n, char text[FIXED_TEXT_SIZE]);
