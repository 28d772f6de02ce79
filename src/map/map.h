/* map.h: a map as plain data, with its tilesets and templates worked in. It never changes.
 *
 * Lengths are the map's own px. Group layers are gone: what they did is worked into the layers that they held. */
#pragma once

#include "files/vfs.h"
#include "map/blend_mode.h"
#include "sim/level.h"

enum { MAX_PIXELS = MAX_POSITION / FIXED_ONE }; /* from the origin */
enum { MAX_MAP_TILES = 1 << 22 };               /* in all of a map's tilesets */

typedef struct {
    uint8_t red, green, blue, alpha;
} map_colour;

typedef enum {
    PROPERTY_TEXT, /* also a colour, an enum that is saved by name, or a file as a path from the root */
    PROPERTY_BOOLEAN,
    PROPERTY_INTEGER,
    PROPERTY_REAL,
    PROPERTY_OBJECT,  /* `integer` is an object's id, or 0 for none */
    PROPERTY_COMPOUND /* a class or a list, whose members are not kept */
} property_type;

typedef struct {
    const char *name;
    origin where;
    property_type type;
    bool is_default; /* of a class in a Tiled project */
    union {
        const char *text;
        int64_t integer; /* 0 or 1 for a boolean */
        double real;
    };
} map_property;

/* Sorted bytewise by name. */
typedef struct map_properties {
    const map_property *items;
    int32_t count;
    const struct map_properties *defaults; /* what the Tiled project gives its owner's class, or NULL */
} map_properties;

typedef struct {
    const vfs_file *file;
    int32_t width, height; /* as the file has them */
    bool has_key;          /* pixels of the colour `key` are transparent */
    map_colour key;
} map_image;

/* A part of an image. map_tile_fit tells where it is drawn. */
typedef struct {
    int32_t image; /* NONE: nothing is drawn */
    int32_t x, y, width, height;
    int32_t offset_x, offset_y;
    int32_t frame_count;
    const tile_frame *frames; /* see map_tile_shown */
    const char *class_name;   /* "" for none */
    map_properties properties;
    const struct map_object *outlines; /* drawn in the collision editor, from the picture's top left */
    int32_t outline_count;
    uint32_t gid;
    int32_t copy_of; /* where the map names a tileset again: the earlier tile that this is in all but gid. Else 0 */
    uint8_t anchor_x, anchor_y; /* the point of a tile object that its x and y give, in halves of its size */
    bool fills_cell;            /* on a tile layer it takes the grid's size, not its own */
    bool keeps_aspect;          /* in a box of another shape it is centred, not stretched */
    bool loops;                 /* else its animation stops on the last frame */
    origin where;
} map_tile;

typedef enum { SHAPE_BOX, SHAPE_ROUND, SHAPE_POINT, SHAPE_POLYGON, SHAPE_POLYLINE, SHAPE_TEXT, SHAPE_TILE } map_shape;

typedef struct {
    double x, y;
} map_point;

typedef struct {
    double x, y, width, height;
} map_box;

/* With its template worked in. Unturned, it covers map_object_box. */
typedef struct map_object {
    const char *name;       /* "" for none */
    const char *class_name; /* its own, else its template's, else its tile's; "" for none */
    double x, y;            /* before its layer's offset */
    double width, height;
    double rotation; /* degrees clockwise about (x, y) */
    double opacity;
    const map_point *points; /* of a polygon or polyline, from (x, y) */
    const struct map_object *template;
    map_properties properties; /* its own only: see map_object_property */
    int32_t point_count;
    uint32_t tile; /* as in a cell; 0 unless it is a tile object, whose tile is stretched over it */
    int32_t id;    /* 0 in very old maps */
    int32_t line;
    map_shape shape;
    bool visible;
} map_object;

typedef enum { LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE } map_layer_type;

typedef struct {
    map_layer_type type;
    const char *name;
    const char *const *groups; /* the names of the groups around it, outermost first */
    int32_t group_count;
    const map_properties *group_properties;
    map_properties properties; /* its own only: see map_layer_property */
    origin where;

    bool visible;
    double offset_x, offset_y;     /* drawn rounded, as floor(n + 0.5). Of a tile layer, at most half a cell */
    double parallax_x, parallax_y; /* it shifts by (the view's centre - the parallax origin) x (1 - this) */
    double opacity;                /* from 0 to 1, times the tint's alpha */
    map_colour tint;               /* multiplies each pixel; its alpha is always 255 */
    blend_mode blend;

    const uint32_t *cells;              /* row by row, as sim/level.h has them; never NULL in a tile layer */
    int32_t column, row, columns, rows; /* what `cells` covers, moved by the whole cells of its offset; may be empty */

    const map_object *objects; /* in the file's order */
    int32_t object_count;
    const map_object *const *scenery; /* its visible tile objects that have no class, in drawing order */
    int32_t scenery_count;

    int32_t image; /* or NONE. Its top left corner is at the offset */
    bool repeat_x, repeat_y;
} map_layer;

typedef struct {
    int32_t x, y, width, height;
} map_area;

typedef struct tilemap {
    const vfs_file *file;
    int32_t tile_width, tile_height;
    int32_t column, row, columns, rows; /* its extent, of at least one cell */
    bool infinite;
    bool draw_leftward, draw_upward; /* the order in which a layer's cells are drawn, row by row */
    map_area canvas;                 /* what a picture of the whole map covers, with room for its layers' offsets */
    rect spill;            /* the most px by which any tile, flipped any way, reaches out of each side of its cell */
    map_colour background; /* its alpha is 0 if the map has none */
    double parallax_origin_x, parallax_origin_y;

    const map_image *images;
    int32_t image_count;
    const map_tile *tiles; /* in rising order of gid. The first stands for no tile */
    int32_t tile_count;
    const map_layer *layers; /* in drawing order */
    int32_t layer_count;
    map_properties properties;

    vfs_listing files;      /* all that it was read from, images too */
    uint64_t hash;          /* of the text of the map, its tilesets and its templates */
    uint64_t defaults_hash; /* of the Tiled projects' classes, which `hash` leaves out. 0 for none */
} tilemap;

/* Whether so many cells, on the map's grid, are within the limits of a level. */
bool map_check_extent(const tilemap *map, rect cells, origin where, report *log);

/* The tile to draw for one (an index, with no flip bits) when its animation has run for `ms`. */
const map_tile *map_tile_shown(const tilemap *map, uint32_t tile, int64_t ms);
/* The box of a tile in a cell, from the cell's bottom left corner. Each frame of its animation is fitted to this. */
map_box map_cell_box(const tilemap *map, const map_tile *placed, const map_tile *shown);
/* A level has these as its objects, in the same order. */
static inline bool map_object_is_actor(const map_object *object) {
    return *object->class_name;
}
/* The box of an object, from its (x, y), before it is turned. */
map_box map_object_box(const tilemap *map, const map_object *object);
/* What the picture of a tile covers when it is given `box`. Its offset is scaled with it, but never flipped. A diagonal
 * flip swaps the box's sizes about its bottom left corner. */
map_box map_tile_fit(const map_tile *tile, uint32_t flips, map_box box);
/* Whether it is an image that repeats and scrolls at a rate of its own, and so has no one place. */
bool map_layer_is_backdrop(const map_layer *layer);

/* Its own, else its class's default, else NULL. */
const map_property *map_property_named(map_properties properties, const char *name);
/* The layer's own, else that of the nearest group around it. */
const map_property *map_layer_property(const map_layer *layer, const char *name);
/* The same as a boolean, or `absent` if there is none or it is not one. */
bool map_layer_flag(const map_layer *layer, const char *name, bool absent);
/* The object's own, else its template's, else its tile's, else its class's default. */
const map_property *map_object_property(const tilemap *map, const map_object *object, const char *name);
/* Whether it is text of at most MAX_TEXT_BYTES, and whether it is one of `words`, such as "left right". */
bool property_is_short_text(const map_property *property);
bool property_is_one_of(const map_property *property, const char *words);
/* Text that spells a number or a boolean counts as one: it is Tiled's default type, and old maps have no other. */
bool property_as_number(const map_property *property, double *number);
bool property_as_boolean(const map_property *property, bool *on);
/* Text that lists some of `names`, with commas between, as a bit for each. */
bool property_as_set(const map_property *property, const char *const *names, int count, unsigned *bits);

/* Whether it is a number, with nothing but spaces around it. */
bool map_text_as_number(const char *text, double *number);
/* Returns the end of the finite number at `text`, or NULL. It is written the same way in every locale. */
const char *map_parse_number(const char *text, double *number);
