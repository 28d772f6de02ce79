/* draw.h: shapes and pictures, blended onto a bitmap within its clip. None of these allocates or fails. */
#pragma once

#include "map/blend_mode.h"
#include "media/bitmap.h"

/* The diagonal flip, which swaps x and y, comes first. */
enum { FLIP_X = 1, FLIP_Y = 2, FLIP_DIAGONAL = 4 };

/* A part of a picture, and how to show it. Start from sprite_of or sprite_part. */
typedef struct {
    const bitmap *picture;
    pixel_rect part; /* lies within the picture */
    unsigned flips;
    argb tint;      /* multiplies each channel, alpha too */
    uint8_t whiten; /* 255 leaves a white silhouette */
    blend_mode blend;
} sprite;

/* `part` is cut down to the picture. A NULL picture gives a sprite that draws nothing, here and below. */
sprite sprite_part(const bitmap *picture, pixel_rect part);
sprite sprite_of(const bitmap *picture);

/* Replaces the pixels, where the others blend. */
void draw_clear(bitmap *to, argb colour);
void draw_fill(bitmap *to, pixel_rect r, argb colour);
/* A frame of 1 px, just inside `r`. */
void draw_outline(bitmap *to, pixel_rect r, argb colour);
/* Both ends are drawn. */
void draw_line(bitmap *to, pixel_point from, pixel_point end, argb colour);
/* Darkens all within the clip: `amount` 0 not at all, and 255 to black. For pause screens and fades. */
void draw_dim(bitmap *to, int32_t amount);

/* x, y is the top left. */
void draw_image(bitmap *to, const bitmap *picture, int32_t x, int32_t y);
void draw_sprite(bitmap *to, const sprite *s, int32_t x, int32_t y);
/* Scaled to fill `r`, by nearest pixel. */
void draw_stretched(bitmap *to, const sprite *s, pixel_rect r);
/* Repeated over `r`, with one copy's top left at `start`. */
void draw_tiled(bitmap *to, const sprite *s, pixel_rect r, pixel_point start);

/* A rectangle turned about a pivot. */
typedef struct {
    double x, y;                     /* the pivot, on the bitmap */
    double left, top, width, height; /* before turning, from the pivot */
    double degrees;                  /* clockwise */
} placement;

/* Scaled to fill `where`, by nearest pixel. */
void draw_placed(bitmap *to, const sprite *s, const placement *where);

/* Cuts `skin` in thirds each way, keeps the corners and repeats the rest. With NULL it draws a plain dark panel. */
void draw_panel(bitmap *to, const bitmap *skin, pixel_rect r);
