#include "media/draw.h"

#include "base/compiler.h"
#include "media/pixel.h"
#include "media/quad.h"

#include <math.h>
#include <stdlib.h>

static pixel_rect drawable(const bitmap *to, pixel_rect r) {
    return pixel_rect_overlap(r, pixel_rect_overlap(to->clip, bitmap_bounds(to)));
}

/* Shapes. */

/* Each pixel becomes `pixel` over what it was, or else over nothing. */
static ALWAYS_INLINE void fill_pixels(bitmap *to, pixel_rect r, uint32_t pixel, bool blends) {
    for (int32_t y = 0; y < r.height; y++) {
        uint32_t *at = bitmap_at(to, r.x, r.y + y), *end = at + r.width;
        for (; end - at >= QUAD; at += QUAD)
            quad_store(at, blends ? quad_over(quad_of(pixel), quad_load(at)) : quad_of(pixel));
        for (; at < end; at++)
            *at = blends ? pixel_over(pixel, *at) : pixel;
    }
}

void draw_clear(bitmap *to, argb colour) {
    fill_pixels(to, drawable(to, to->clip), pixel_from_argb(colour), false);
}

void draw_fill(bitmap *to, pixel_rect r, argb colour) {
    if (colour >= ARGB_BLACK)
        fill_pixels(to, drawable(to, r), colour, false);
    else if (colour >> 24)
        fill_pixels(to, drawable(to, r), pixel_from_argb(colour), true);
}

void draw_outline(bitmap *to, pixel_rect r, argb colour) {
    if (r.width <= 2 || r.height <= 2) {
        draw_fill(to, r, colour);
        return;
    }
    draw_fill(to, (pixel_rect){r.x, r.y, r.width, 1}, colour);
    draw_fill(to, (pixel_rect){r.x, r.y + r.height - 1, r.width, 1}, colour);
    draw_fill(to, (pixel_rect){r.x, r.y + 1, 1, r.height - 2}, colour);
    draw_fill(to, (pixel_rect){r.x + r.width - 1, r.y + 1, 1, r.height - 2}, colour);
}

/* Walks only the part of the longer axis that lies on the bitmap, so a line may be of any length. */
void draw_line(bitmap *to, pixel_point from, pixel_point end, argb colour) {
    bool steep = llabs((int64_t)end.y - from.y) > llabs((int64_t)end.x - from.x);
    if (steep) {
        from = (pixel_point){from.y, from.x};
        end = (pixel_point){end.y, end.x};
    }
    double slope = end.x == from.x ? 0 : ((double)end.y - from.y) / ((double)end.x - from.x);
    int32_t last = min_of(max_of(from.x, end.x), steep ? to->height : to->width);
    for (int32_t along = max_of(min_of(from.x, end.x), 0); along <= last; along++) {
        int32_t across = (int32_t)floor(from.y + ((double)along - from.x) * slope + 0.5);
        draw_fill(to, steep ? (pixel_rect){across, along, 1, 1} : (pixel_rect){along, across, 1, 1}, colour);
    }
}

void draw_dim(bitmap *to, int32_t amount) {
    draw_fill(to, to->clip, argb_with_alpha(ARGB_BLACK, clamp(amount, 0, 255)));
}

/* Sprites. */

sprite sprite_part(const bitmap *picture, pixel_rect part) {
    return (sprite){.picture = picture,
                    .part = picture ? pixel_rect_overlap(part, bitmap_bounds(picture)) : (pixel_rect){0},
                    .tint = ARGB_WHITE};
}

sprite sprite_of(const bitmap *picture) {
    return sprite_part(picture, (pixel_rect){0, 0, INT32_MAX, INT32_MAX});
}

/* A sprite as it looks once flipped: its pixel x, y is corner[x * across + y * down]. */
typedef struct {
    const uint32_t *corner;
    ptrdiff_t across, down;
    int32_t width, height;
    uint32_t tint; /* premultiplied */
    uint32_t whiten;
    blend_mode mode;
} source;

static inline source source_of(const sprite *s) {
    const pixel_rect *part = &s->part;
    bool swapped = s->flips & FLIP_DIAGONAL;
    source from = {.corner = bitmap_at(s->picture, part->x, part->y),
                   .across = swapped ? s->picture->width : 1,
                   .down = swapped ? 1 : s->picture->width,
                   .width = swapped ? part->height : part->width,
                   .height = swapped ? part->width : part->height,
                   .tint = pixel_from_argb(s->tint),
                   .whiten = s->whiten,
                   .mode = s->blend};
    if (s->flips & FLIP_X) {
        from.corner += (from.width - 1) * from.across;
        from.across = -from.across;
    }
    if (s->flips & FLIP_Y) {
        from.corner += (from.height - 1) * from.down;
        from.down = -from.down;
    }
    return from;
}

static inline void blend_coloured(uint32_t *onto, uint32_t pixel, const source *from) {
    enum { EACH_CHANNEL = 0x01010101 };
    if (pixel == 0)
        return;
    if (from->whiten != 0)
        pixel += pixel_scaled((pixel >> 24) * EACH_CHANNEL - pixel, from->whiten);
    if (from->tint != (from->tint >> 24) * EACH_CHANNEL)
        pixel = pixel_product(pixel, from->tint);
    else if (from->tint != ARGB_WHITE)
        pixel = pixel_scaled(pixel, from->tint >> 24);
    if (from->mode != BLEND_MODE_NORMAL)
        *onto = pixel_blend(from->mode, pixel, *onto);
    else
        *onto = pixel >= ARGB_BLACK ? pixel : pixel_over(pixel, *onto);
}

/* Most of a frame goes through here. Pixel art is nearly all runs that are opaque or empty. */
static ALWAYS_INLINE void blend_quads(uint32_t *onto, const uint32_t *row, ptrdiff_t across, int32_t count,
                                      uint32_t tint) {
    const uint64_t opaque = UINT64_C(0xFF000000FF000000);
    for (ptrdiff_t i = 0; i < count; i += QUAD) {
        const uint32_t *at = &row[i * across];
        quad q = across == 1 ? quad_load(at) : (quad){at[0], at[across], at[2 * across], at[3 * across]};
        uint64_t left = ((quad_halves)q)[0], right = ((quad_halves)q)[1];
        if (tint == ARGB_WHITE && (left & right & opaque) == opaque)
            quad_store(&onto[i], q);
        else if (left | right)
            quad_store(&onto[i],
                       quad_over(tint == ARGB_WHITE ? q : quad_product(q, quad_of(tint)), quad_load(&onto[i])));
    }
}

static void draw_source(bitmap *to, const source *from, int32_t x, int32_t y, pixel_rect within) {
    pixel_rect r = pixel_rect_overlap(within, (pixel_rect){x, y, from->width, from->height});
    int32_t in_quads = from->whiten == 0 && from->mode == BLEND_MODE_NORMAL ? r.width - r.width % QUAD : 0;
    const source s = *from; /* which the compiler then knows that no pixel changes */
    for (int32_t line = r.y; line < r.y + r.height; line++) {
        const uint32_t *row = &s.corner[(r.x - x) * s.across + (line - y) * s.down];
        uint32_t *onto = bitmap_at(to, r.x, line);
        if (s.across == 1 && s.tint == ARGB_WHITE)
            blend_quads(onto, row, 1, in_quads, ARGB_WHITE);
        else
            blend_quads(onto, row, s.across, in_quads, s.tint);
        for (int32_t i = in_quads; i < r.width; i++)
            blend_coloured(&onto[i], row[i * s.across], &s);
    }
}

void draw_sprite(bitmap *to, const sprite *s, int32_t x, int32_t y) {
    if (s->part.width == 0)
        return;
    source from = source_of(s);
    draw_source(to, &from, x, y, drawable(to, to->clip));
}

void draw_image(bitmap *to, const bitmap *picture, int32_t x, int32_t y) {
    sprite s = sprite_of(picture);
    draw_sprite(to, &s, x, y);
}

/* The last place, at or before `edge`, that is a whole number of steps from `start`. */
static int32_t first_repeat(int32_t edge, int32_t start, int32_t step) {
    return edge - (int32_t)((((int64_t)edge - start) % step + step) % step);
}

void draw_tiled(bitmap *to, const sprite *s, pixel_rect r, pixel_point start) {
    r = drawable(to, r);
    if (s->part.width == 0)
        return;
    source from = source_of(s);
    for (int32_t y = first_repeat(r.y, start.y, from.height); y < r.y + r.height; y += from.height)
        for (int32_t x = first_repeat(r.x, start.x, from.width); x < r.x + r.width; x += from.width)
            draw_source(to, &from, x, y, r);
}

/* Scaling and turning. */

typedef struct {
    double sine, cosine;
} turn;

/* Exact at right angles, where the least error would drop or double a row of pixels. */
static turn turn_by(double degrees) {
    if (degrees == 0)
        return (turn){0, 1};
    double radians = fmod(degrees, 360) * (3.14159265358979323846 / 180);
    turn t = {sin(radians), cos(radians)};
    return fmod(degrees, 90) == 0 ? (turn){round(t.sine), round(t.cosine)} : t;
}

static int32_t held_within(double n, int32_t high) {
    return n > 0 ? (int32_t)fmin(n, high) : 0;
}

/* The pixels that the turned rectangle may cover. */
static pixel_rect placed_bounds(const bitmap *to, const placement *where, turn t) {
    double middle_x = where->left + where->width / 2, middle_y = where->top + where->height / 2;
    double x = where->x + middle_x * t.cosine - middle_y * t.sine;
    double y = where->y + middle_x * t.sine + middle_y * t.cosine;
    double reach_x = (fabs(where->width * t.cosine) + fabs(where->height * t.sine)) / 2;
    double reach_y = (fabs(where->width * t.sine) + fabs(where->height * t.cosine)) / 2;
    int32_t left = held_within(x - reach_x, to->width), top = held_within(y - reach_y, to->height);
    return drawable(to, (pixel_rect){left, top, held_within(x + reach_x + 1, to->width) - left,
                                     held_within(y + reach_y + 1, to->height) - top});
}

void draw_placed(bitmap *to, const sprite *s, const placement *where) {
    if (s->part.width == 0 || !(where->width > 0 && where->height > 0))
        return;
    turn t = turn_by(where->degrees);
    pixel_rect r = placed_bounds(to, where, t);
    source from = source_of(s);
    double x_scale = from.width / where->width, y_scale = from.height / where->height;
    if (r.width > 0 && t.cosine == 1 && x_scale == 1 && y_scale == 1) {
        draw_source(to, &from, (int32_t)floor(where->x + where->left + 0.5),
                    (int32_t)floor(where->y + where->top + 0.5), r);
        return;
    }
    for (int32_t y = r.y; y < r.y + r.height; y++) {
        for (int32_t x = r.x; x < r.x + r.width; x++) {
            double dx = x + 0.5 - where->x, dy = y + 0.5 - where->y;
            double u = (dx * t.cosine + dy * t.sine - where->left) * x_scale;
            double v = (dy * t.cosine - dx * t.sine - where->top) * y_scale;
            if (u >= 0 && v >= 0 && u < from.width && v < from.height)
                blend_coloured(bitmap_at(to, x, y), from.corner[(int32_t)u * from.across + (int32_t)v * from.down],
                               &from);
        }
    }
}

void draw_stretched(bitmap *to, const sprite *s, pixel_rect r) {
    draw_placed(to, s, &(placement){.x = r.x, .y = r.y, .width = r.width, .height = r.height});
}

/* Panels. */

/* One of the three slices along an axis: where it lies in the skin, and where in the panel. */
typedef struct {
    int32_t skin_start, skin_length, start, length;
} slice;

static slice slice_of(int32_t index, int32_t skin_length, int32_t start, int32_t length) {
    int32_t third = skin_length / 3, edge = min_of(third, length / 2);
    if (index == 0)
        return (slice){0, edge, start, edge};
    if (index == 1)
        return (slice){third, skin_length - 2 * third, start + edge, length - 2 * edge};
    return (slice){skin_length - edge, edge, start + length - edge, edge};
}

void draw_panel(bitmap *to, const bitmap *skin, pixel_rect r) {
    if (!skin) {
        draw_fill(to, r, 0xFF1C1C30);
        draw_outline(to, (pixel_rect){r.x + 1, r.y + 1, r.width - 2, r.height - 2}, 0xFFA8A8C8);
        return;
    }
    for (int32_t i = 0; i < 9; i++) {
        slice x = slice_of(i % 3, skin->width, r.x, r.width), y = slice_of(i / 3, skin->height, r.y, r.height);
        sprite piece = sprite_part(skin, (pixel_rect){x.skin_start, y.skin_start, x.skin_length, y.skin_length});
        draw_tiled(to, &piece, (pixel_rect){x.start, y.start, x.length, y.length}, (pixel_point){x.start, y.start});
    }
}
