/* Turns what Tiled's collision editor drew on a tile into boxes and a slope. */
#include "map/level/parts.h"

/* An outline in whole px from its cell's top left. */
typedef struct {
    const tilemap *map;
    const map_tile *tile;
    const map_object *object;
    map_box picture; /* from the same corner */
} outline;

static map_box picture_of(const tilemap *map, const map_tile *tile) {
    map_box box = tile->width > 0 ? map_tile_fit(tile, 0, map_cell_box(map, tile, tile))
                                  : (map_box){0, -map->tile_height, map->tile_width, map->tile_height};
    box.y += map->tile_height;
    return box;
}

/* Shapes are drawn by hand, so what nearly meets an edge of the cell, or just passes it, is put on it. */
static int32_t snap(double at, int32_t size) {
    if (at >= -1 && at < 1)
        return 0;
    return at > size - 1 && at <= size + 1 ? size : (int32_t)lround(fmax(-1, fmin(at, size + 1)));
}

static int32_t corner_count(const outline *o) {
    return o->object->shape == SHAPE_POLYGON ? o->object->point_count : 4;
}

static point corner(const outline *o, int32_t i) {
    const map_object *object = o->object;
    map_point of_box = {i == 1 || i == 2 ? object->width : 0, i >= 2 ? object->height : 0};
    map_point p = level_turned(object, object->shape == SHAPE_POLYGON ? object->points[i] : of_box);
    double x_scale = o->tile->width > 0 ? o->picture.width / o->tile->width : 1;
    double y_scale = o->tile->height > 0 ? o->picture.height / o->tile->height : 1;
    return (point){snap(o->picture.x + (object->x + p.x) * x_scale, o->map->tile_width),
                   snap(o->picture.y + (object->y + p.y) * y_scale, o->map->tile_height)};
}

/* Returns twice its area. */
static int64_t measure(const outline *o, rect *bounds) {
    int64_t area = 0;
    point last = corner(o, corner_count(o) - 1);
    *bounds = (rect){last.x, last.y, last.x, last.y};
    for (int32_t i = 0; i < corner_count(o); i++) {
        point p = corner(o, i);
        *bounds = (rect){min_of(bounds->left, p.x), min_of(bounds->top, p.y), max_of(bounds->right, p.x),
                         max_of(bounds->bottom, p.y)};
        area += (int64_t)last.x * p.y - (int64_t)p.x * last.y;
        last = p;
    }
    return area < 0 ? -area : area;
}

/* Whether it is the whole of a trapezium as wide as the cell with one side level at `base`, and if so, how deep. */
static bool is_slope(const outline *o, int64_t double_area, int32_t base, cell_edges *depth) {
    int32_t width = o->map->tile_width;
    *depth = (cell_edges){0, 0};
    for (int32_t i = 0; i < corner_count(o); i++) {
        point p = corner(o, i);
        uint16_t *edge = p.x == 0 ? &depth->left : p.x == width ? &depth->right : NULL;
        if (edge)
            *edge = (uint16_t)max_of(*edge, abs_of(p.y - base));
    }
    for (int32_t i = 0; i < corner_count(o); i++) {
        point p = corner(o, i);
        if (abs_of(p.y - base) * width > depth->left * (width - p.x) + depth->right * p.x)
            return false;
    }
    return double_area == (int64_t)(depth->left + depth->right) * width;
}

/* `*rest` becomes what lies between the slope and the cell's floor or ceiling. */
static const char *add_slope(const outline *o, rect bounds, int64_t double_area, level_tile *made, tile_box *rest) {
    uint16_t width = (uint16_t)o->map->tile_width, height = (uint16_t)o->map->tile_height;
    cell_edges depth;
    bool is_floor = is_slope(o, double_area, bounds.bottom, &depth);
    if (bounds.left != 0 || bounds.right != width || (!is_floor && !is_slope(o, double_area, bounds.top, &depth)))
        return "is neither an upright rectangle nor one straight slope from the cell's left edge to its right";
    if (made->class != TILE_SCENERY)
        return "is a second slope in one tile";
    *rest = is_floor ? (tile_box){0, (uint16_t)bounds.bottom, width, height, made->open}
                     : (tile_box){0, 0, width, (uint16_t)bounds.top, made->open};
    made->class = is_floor ? TILE_SLOPE : TILE_CEILING_SLOPE;
    made->left = (uint16_t)(depth.left + rest->bottom - rest->top);
    made->right = (uint16_t)(depth.right + rest->bottom - rest->top);
    return NULL;
}

static const char *add_outline(const outline *o, level_tile *made, tile_box *boxes, tile_box *rest) {
    if (o->object->shape != SHAPE_BOX && o->object->shape != SHAPE_POLYGON)
        return o->object->shape == SHAPE_ROUND ? "is an ellipse or a capsule" : "is a polyline or a text";
    rect in;
    int64_t double_area = measure(o, &in);
    if (in.left < 0 || in.top < 0 || in.right > o->map->tile_width || in.bottom > o->map->tile_height)
        return "reaches out of the tile's cell";
    if (double_area == 0)
        return "covers no whole pixel";
    if (double_area != 2 * (int64_t)(in.right - in.left) * (in.bottom - in.top))
        return add_slope(o, in, double_area, made, rest);
    _Static_assert(MAX_TILE_BOXES == 32, "the message names it");
    if (made->box_count == MAX_TILE_BOXES)
        return "is past the limit of 32 rectangles in one tile";
    boxes[made->box_count++] =
        (tile_box){(uint16_t)in.left, (uint16_t)in.top, (uint16_t)in.right, (uint16_t)in.bottom, made->open};
    return NULL;
}

/* Takes a box out of the list, if it is there. */
static bool take_box(level_tile *made, tile_box *boxes, tile_box wanted) {
    for (tile_box *box = boxes; box < boxes + made->box_count; box++)
        if (box->left == wanted.left && box->right == wanted.right && box->top == wanted.top &&
            box->bottom == wanted.bottom) {
            *box = boxes[--made->box_count];
            return true;
        }
    return false;
}

const char *level_read_outlines(const tilemap *map, const map_tile *tile, level_tile *made, tile_box *boxes,
                                int *line) {
    tile_box rest = {0};
    int slope_line = 0;
    for (const map_object *object = tile->outlines; object < tile->outlines + tile->outline_count; object++) {
        const outline o = {map, tile, object, picture_of(map, tile)};
        slope_line = made->class == TILE_SCENERY ? object->line : slope_line;
        const char *fault = object->shape == SHAPE_POINT ? NULL : add_outline(&o, made, boxes, &rest);
        *line = object->line;
        if (fault)
            return fault;
    }
    *line = slope_line;
    if (rest.top < rest.bottom && !take_box(made, boxes, rest))
        return "is a slope with a gap between it and the cell's floor or ceiling";
    if (take_box(made, boxes, (tile_box){0, 0, (uint16_t)map->tile_width, (uint16_t)map->tile_height})) {
        made->class = TILE_SOLID;
        made->box_count = 0;
    }
    return NULL;
}

bool level_outlines_flip(const tilemap *map, const map_tile *tile, uint32_t flips) {
    map_box picture = picture_of(map, tile);
    bool centred_x = 2 * picture.x + picture.width == map->tile_width;
    bool centred_y = 2 * picture.y + picture.height == map->tile_height;
    if (flips & TILE_FLIP_DIAGONAL)
        return centred_x && centred_y && picture.width == picture.height && map->tile_width == map->tile_height;
    return (centred_x || !(flips & TILE_FLIP_X)) && (centred_y || !(flips & TILE_FLIP_Y));
}
