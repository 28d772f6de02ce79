/* blend_mode.h: how a layer's colours combine with those under it. These are SVG's modes, as Tiled offers them. */
#pragma once

typedef enum {
    BLEND_MODE_NORMAL,
    BLEND_MODE_ADD,
    BLEND_MODE_MULTIPLY,
    BLEND_MODE_SCREEN,
    BLEND_MODE_OVERLAY,
    BLEND_MODE_DARKEN,
    BLEND_MODE_LIGHTEN,
    BLEND_MODE_COLOUR_DODGE,
    BLEND_MODE_COLOUR_BURN,
    BLEND_MODE_HARD_LIGHT,
    BLEND_MODE_SOFT_LIGHT,
    BLEND_MODE_DIFFERENCE,
    BLEND_MODE_EXCLUSION,
    BLEND_MODE_COUNT
} blend_mode;
