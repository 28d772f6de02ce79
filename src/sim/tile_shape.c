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

static unsigned swapped(unsigned sides, unsigned one, unsigned other) {
    return (sides & ~(one | other)) | (sides & one ? other : 0) | (sides & other ? one : 0);
}

static unsigned flipped_sides(unsigned sides, uint32_t flips) {
    if (flips & TILE_FLIP_DIAGONAL)
        sides = swapped(swapped(sides, SIDE_TOP, SIDE_LEFT), SIDE_BOTTOM, SIDE_RIGHT);
    if (flips & TILE_FLIP_X)
        sides = swapped(sides, SIDE_LEFT, SIDE_RIGHT);
    return flips & TILE_FLIP_Y ? swapped(sides, SIDE_TOP, SIDE_BOTTOM) : sides;
}

/* A side of no height is as the sloping face is, whose place a diagonal flip gives it. */
static unsigned open_sides(const level_tile *tile) {
    if (tile->class != TILE_SLOPE && tile->class != TILE_CEILING_SLOPE)
        return tile->class == TILE_SOLID ? tile->open : 0;
    unsigned tips = (tile->left ? 0 : SIDE_LEFT) | (tile->right ? 0 : SIDE_RIGHT);
    return tile->open & (tile->class == TILE_SLOPE ? SIDE_TOP : SIDE_BOTTOM) ? tile->open | tips : tile->open & ~tips;
}

static tile_shape shape_of_class(const level_tile *tile, uint32_t flips, rect cell) {
    switch (tile->class) {
    case TILE_SOLID: return (tile_shape){.bits = CELL_SOLID | CELL_FLAT_TOP};
    case TILE_PLATFORM: return (tile_shape){.bits = CELL_PLATFORM | CELL_FLAT_TOP};
    case TILE_SLOPE:
    case TILE_CEILING_SLOPE: return flipped_slope(tile, flips, (cell.bottom - cell.top) / FIXED_ONE);
    case TILE_POLE: return (tile_shape){.bits = CELL_POLE};
    case TILE_HAZARD: return (tile_shape){.bits = CELL_HAZARD};
    default: return (tile_shape){0};
    }
}

/* On a grid that is not square, a diagonal flip stretches it to whole pixels. */
static rect flipped_box(const tile_box *box, uint32_t flips, rect cell) {
    int32_t width = (cell.right - cell.left) / FIXED_ONE, height = (cell.bottom - cell.top) / FIXED_ONE;
    rect r = {box->left, box->top, box->right, box->bottom};
    if (flips & TILE_FLIP_DIAGONAL)
        r = (rect){r.top * width / height, r.left * height / width, (r.bottom * width + height - 1) / height,
                   (r.right * height + width - 1) / width};
    if (flips & TILE_FLIP_X)
        r = (rect){width - r.right, r.top, width - r.left, r.bottom};
    if (flips & TILE_FLIP_Y)
        r = (rect){r.left, height - r.bottom, r.right, height - r.top};
    return (rect){cell.left + PX(r.left), cell.top + PX(r.top), cell.left + PX(r.right), cell.top + PX(r.bottom)};
}

/* Its own shape, if that has open sides, and then its boxes. */
int32_t tile_piece_count(const level_tile *tile) {
    return (open_sides(tile) != 0) + tile->box_count;
}

solid_piece tile_piece(const level_tile *tile, uint32_t flips, rect cell, int32_t index) {
    int32_t box = index - (open_sides(tile) != 0);
    if (box >= 0)
        return piece_of(flipped_box(&tile->boxes[box], flips, cell),
                        SIDE_ALL & ~flipped_sides(tile->boxes[box].open, flips));
    tile_shape shape = shape_of_class(tile, flips, cell);
    solid_piece it = piece_of(cell, SIDE_ALL & ~flipped_sides(open_sides(tile), flips));
    for (int end = 0; end < 2; end++) {
        fixed thickness = PX(end ? shape.edges.right : shape.edges.left);
        it.top[end] = shape.bits & CELL_SLOPE ? cell.bottom - thickness : cell.top;
        it.bottom[end] = shape.bits & CELL_CEILING ? cell.top + thickness : cell.bottom;
    }
    return it;
}

/* The lid is a sloping top if there is one, and else the highest that spans the cell. */
static void add_piece(tile_shape *shape, const solid_piece *it, rect cell) {
    shape->bits |= CELL_PIECES | (it->bottom[0] != it->bottom[1] ? CELL_EAVES : 0);
    cell_edges lid = {(uint16_t)((cell.bottom - it->top[0]) / FIXED_ONE),
                      (uint16_t)((cell.bottom - it->top[1]) / FIXED_ONE)};
    bool beaten = shape->bits & CELL_LID ? shape->edges.left != shape->edges.right || shape->edges.left >= lid.left
                                         : shape->bits & CELL_OUTLINE;
    if (beaten || !(it->closed & SIDE_TOP) || it->left != cell.left || it->right != cell.right)
        return;
    bool at_top = it->top[0] == cell.top && it->top[1] == cell.top;
    shape->bits |= CELL_LID | (at_top ? CELL_FLAT_TOP : 0);
    shape->edges = lid;
    if (at_top && it->closed == SIDE_ALL && it->bottom[0] == cell.bottom)
        shape->bits ^= CELL_LID | CELL_SOLID;
}

tile_shape tile_shape_of(const level_tile *tile, uint32_t flips, rect cell) {
    tile_shape shape = open_sides(tile) ? (tile_shape){0} : shape_of_class(tile, flips, cell);
    for (int32_t i = 0; i < tile_piece_count(tile); i++) {
        solid_piece it = tile_piece(tile, flips, cell, i);
        add_piece(&shape, &it, cell);
    }
    shape.bits |= (tile->ladder ? CELL_LADDER : 0) | (tile->conveyor ? CELL_CONVEYOR : 0);
    return shape;
}
