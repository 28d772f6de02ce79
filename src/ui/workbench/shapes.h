/* shapes.h: draws what the simulation feels, over the picture of it: the tiles' shapes and the actors' boxes. */
#pragma once

#include "media/between.h"

#define SHAPE_SOLID UINT32_C(0xFFFFFFFF)
#define SHAPE_SLOPE UINT32_C(0xFF40E8FF)
#define SHAPE_PLATFORM UINT32_C(0xFFFFE030)
#define SHAPE_POLE UINT32_C(0xFFFF9020)
#define SHAPE_HAZARD UINT32_C(0xFFFF3040)
#define SHAPE_HERO UINT32_C(0xFF50FF70)
#define SHAPE_ACTOR UINT32_C(0xFFFF60F0)

/* A world as it was drawn on a canvas. */
typedef struct {
    bitmap *canvas;
    const world *w;
    int32_t blend;
    int32_t zoom;       /* canvas pixels to one of the map's */
    pixel_point camera; /* the canvas's top left on the map */
} shape_view;

/* Where an actor's box is on the canvas. */
pixel_rect shapes_box(const shape_view *view, const actor *a);
/* Whether it is in play, and its box is on the canvas. */
bool shapes_in_sight(const shape_view *view, const actor *a);
/* `chosen`, which may be NULL, stands out. */
void shapes_draw(const shape_view *view, const actor *chosen);
