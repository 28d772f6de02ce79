#include "sim/tile_shape.h"

const char *const tile_class_names[TILE_CLASS_COUNT] = {"",     "solid", "platform", "slope", "ceiling_slope",
                                                        "pole", "hazard"};

/* A slope that a diagonal flip stands on end has no slope's shape, and is solid. */
static tile_shape flipped_slope(const level_tile *tile, uint32_t flips, int32_t tile_height) {
    bool ceiling = tile->class == TILE_CEILING_SLOPE, swap = false;
    if (flips & TILE_FLIP_DIAGONAL) {
        bool triangle = min_of(tile->left, tile->right) == 0 && tile->left + tile->right == tile_height;
        if (!triangle)
            return (tile_shape){.bits = CELL_SOLID | CELL_FLAT_TOP};
        swap = (tile->left > 0) != ceiling; /* its square corner lies off the diagonal */
        ceiling = ceiling != swap;
    }
    swap = swap != ((flips & TILE_FLIP_X) != 0);
    return (tile_shape){ceiling != ((flips & TILE_FLIP_Y) != 0) ? CELL_CEILING | CELL_FLAT_TOP : CELL_SLOPE,
                        swap ? (cell_edges){tile->right, tile->left} : (cell_edges){tile->left, tile->right}};
}

tile_shape tile_shape_of(const level_tile *tile, uint32_t flips, int32_t tile_height) {
    switch (tile->class) {
    case TILE_SOLID: return (tile_shape){.bits = CELL_SOLID | CELL_FLAT_TOP};
    case TILE_PLATFORM: return (tile_shape){.bits = CELL_PLATFORM | CELL_FLAT_TOP};
    case TILE_SLOPE:
    case TILE_CEILING_SLOPE: return flipped_slope(tile, flips, tile_height);
    case TILE_POLE: return (tile_shape){.bits = CELL_POLE};
    case TILE_HAZARD: return (tile_shape){.bits = CELL_HAZARD};
    default: return (tile_shape){0};
    }
}
