/* tile_shape.h: the classes of tile, and the shape that each gives its cell.
 *
 * A new shape is a class and a bit here, and a case in tile_shape.c. If it has a new outline, surface.c reads that. */
#pragma once

#include "sim/value.h"

/* A layer's cell holds an index into the level's tiles, where 0 is no tile, under these bits. Diagonal comes first. */
#define TILE_FLIP_X UINT32_C(0x80000000)
#define TILE_FLIP_Y UINT32_C(0x40000000)
#define TILE_FLIP_DIAGONAL UINT32_C(0x20000000)
#define TILE_INDEX_MASK UINT32_C(0x0FFFFFFF)

typedef enum {
    TILE_SCENERY,
    TILE_SOLID,
    TILE_PLATFORM,
    TILE_SLOPE,
    TILE_CEILING_SLOPE,
    TILE_POLE,
    TILE_HAZARD,
    TILE_CLASS_COUNT
} tile_class;

/* Scenery's is "". */
extern const char *const tile_class_names[TILE_CLASS_COUNT];

/* A slope's sloping face is its top, and a ceiling slope's its bottom. Each is the HIT_ bit of a box that it stops. */
enum { SIDE_TOP = 1, SIDE_BOTTOM = 2, SIDE_RIGHT = 4, SIDE_LEFT = 8, SIDE_ALL = 15 };

enum { MAX_TILE_BOXES = 32 };

/* A solid rectangle, in px from its cell's top left. It lies within the cell, and is not empty. */
typedef struct {
    uint16_t left, top, right, bottom;
    uint8_t open; /* SIDE_ bits: the sides through which it may be entered */
} tile_box;

typedef struct {
    int32_t tile;
    int32_t
        end_ms; /* counted from the start of the animation. None is less than the one before, and the last is not 0 */
} tile_frame;

/* All zero is scenery. Flips turn the shape, the open sides and the conveyor with the picture. */
typedef struct {
    tile_class class;       /* its shape, which need not be what `class_name` says */
    const char *class_name; /* as the tileset gives it; "" for none */
    uint16_t left, right;   /* a slope's solid px at each edge, at most the grid's height */
    uint32_t gid;           /* its number in Tiled. The tiles are in rising order of it */

    uint8_t open;          /* of a solid tile or either slope: SIDE_ bits */
    const tile_box *boxes; /* solid besides what `class` gives */
    int32_t box_count;
    bool ladder;    /* the uppermost of a column of them is also a platform */
    fixed conveyor; /* to the right, a tick; within MAX_SPEED */
    fixed slip;     /* 1 less its friction */

    /* Only if the animation changes the shape: its cell is then in all ways the current frame's tile. */
    const tile_frame *frames;
    int32_t frame_count;
    bool loops; /* else it stops on the last frame */
} level_tile;

/* A cell's bits. It has at most one of the first four and CELL_LID. */
enum {
    CELL_SOLID = 1,
    CELL_SLOPE = 2,
    CELL_CEILING = 4, /* a ceiling slope */
    CELL_PLATFORM = 8,
    CELL_POLE = 16,
    CELL_HAZARD = 32,
    CELL_FLAT_TOP = 64, /* solid, a platform, a ceiling slope, or a lid at its very top */
    CELL_EDITED = 128,  /* some layer has an edit here */
    CELL_PIECES = 256,  /* some layer's tile has pieces */
    CELL_LID = 512,     /* the top of one of them spans the cell, and so is ground that joins its neighbours' */
    CELL_EAVES = 1024,  /* the bottom of one of them slopes */
    CELL_LADDER = 2048,
    CELL_CONVEYOR = 4096,
    CELL_ANIMATED = 8192, /* its other bits may change with any tick */
    CELL_MATTER = CELL_SOLID | CELL_SLOPE | CELL_CEILING,
    CELL_OUTLINE = CELL_MATTER | CELL_PLATFORM | CELL_LID,
};

typedef struct {
    uint16_t left, right; /* solid px at each edge */
} cell_edges;

typedef struct {
    unsigned bits;
    cell_edges edges; /* of a slope, a ceiling slope or a lid */
} tile_shape;

/* `flips` holds the TILE_FLIP_ bits with which it is placed. `cell` is where, or any box of the grid's size. */
tile_shape tile_shape_of(const level_tile *tile, uint32_t flips, rect cell);

/* A shape that is not a cell's outline. With all its sides closed it is a rectangle, which nothing may overlap.
 * Otherwise it only stops what would enter it through a closed side. */
typedef struct {
    fixed left, right;
    fixed top[2], bottom[2]; /* at the left and at the right */
    unsigned closed;         /* SIDE_ bits */
} solid_piece;

int32_t tile_piece_count(const level_tile *tile);
solid_piece tile_piece(const level_tile *tile, uint32_t flips, rect cell, int32_t index);

static inline solid_piece piece_of(rect r, unsigned closed) {
    return (solid_piece){r.left, r.right, {r.top, r.top}, {r.bottom, r.bottom}, closed};
}

static inline rect piece_box(const solid_piece *it) {
    return (rect){it->left, min_of(it->top[0], it->top[1]), it->right, max_of(it->bottom[0], it->bottom[1])};
}

/* The y of its `top` or `bottom` at the point that is nearest to `x`. */
static inline fixed piece_edge(const solid_piece *it, const fixed edge[2], fixed x) {
    return edge[0] + scale(edge[1] - edge[0], clamp(x, it->left, it->right) - it->left, it->right - it->left);
}
