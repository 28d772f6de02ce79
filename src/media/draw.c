#include "media/draw.h"

#include "media/pixel.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static pixel_rect drawable(const bitmap *to, pixel_rect r) {
    return pixel_rect_overlap(r, pixel_rect_overlap(to->clip, bitmap_bounds(to)));
}

/* Shapes. */

static void set_pixels(bitmap *to, pixel_rect r, uint32_t pixel) {
    for (int32_t x = 0; x < r.width; x++)
        *bitmap_at(to, r.x + x, r.y) = pixel;
    for (int32_t y = 1; y < r.height; y++)
        memcpy(bitmap_at(to, r.x, r.y + y), bitmap_at(to, r.x, r.y), (size_t)r.width * sizeof pixel);
}

void draw_clear(bitmap *to, argb colour) {
    set_pixels(to, drawable(to, to->clip), pixel_from_argb(colour));
}

void draw_fill(bitmap *to, pixel_rect r, argb colour) {
    uint32_t pixel = pixel_from_argb(colour);
    r = drawable(to, r);
    if (pixel >= ARGB_BLACK) {
        set_pixels(to, r, pixel);
        return;
    }
    for (int32_t y = 0; pixel != 0 && y < r.height; y++) {
        uint32_t *row = bitmap_at(to, r.x, r.y + y);
        for (int32_t x = 0; x < r.width; x++)
            row[x] = pixel_over(pixel, row[x]);
    }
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

static inline void blend(uint32_t *onto, uint32_t pixel) {
    if (pixel >= ARGB_BLACK)
        *onto = pixel;
    else if (pixel != 0)
        *onto = pixel_over(pixel, *onto);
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
    if (from->mode == BLEND_MODE_NORMAL)
        blend(onto, pixel);
    else
        *onto = pixel_blend(from->mode, pixel, *onto);
}

/* Most of a frame goes through here. Pixel art is nearly all runs that are opaque or empty. */
static inline void blend_row(uint32_t *onto, const uint32_t *row, int32_t count) {
    for (; count >= 4; count -= 4, onto += 4, row += 4) {
        if ((row[0] & row[1] & row[2] & row[3]) >= ARGB_BLACK)
            memcpy(onto, row, 4 * sizeof *row);
        else if ((row[0] | row[1] | row[2] | row[3]) != 0)
            for (int32_t i = 0; i < 4; i++)
                blend(&onto[i], row[i]);
    }
    for (int32_t i = 0; i < count; i++)
        blend(&onto[i], row[i]);
}

static void draw_source(bitmap *to, const source *from, int32_t x, int32_t y, pixel_rect within) {
    pixel_rect r = pixel_rect_overlap(within, (pixel_rect){x, y, from->width, from->height});
    bool plain = from->tint == ARGB_WHITE && from->whiten == 0 && from->mode == BLEND_MODE_NORMAL;
    ptrdiff_t across = from->across;
    for (int32_t line = r.y; line < r.y + r.height; line++) {
        const uint32_t *row = &from->corner[(r.x - x) * across + (line - y) * from->down];
        uint32_t *onto = bitmap_at(to, r.x, line);
        if (plain && across == 1)
            blend_row(onto, row, r.width);
        else if (plain)
            for (int32_t i = 0; i < r.width; i++)
                blend(&onto[i], row[i * across]);
        else
            for (int32_t i = 0; i < r.width; i++)
                blend_coloured(&onto[i], row[i * across], from);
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
