/* level.h: a level as the simulation sees it, before any tick. It never changes, and worlds share it.
 *
 * Positions are the map's own, so they are negative in parts of an infinite map. */
#pragma once

#include "sim/definitions.h"
#include "sim/tile_shape.h"

/* One for each of the map's layers, of whatever sort, in drawing order. */
typedef struct {
    const char *name;
    const char *const *groups; /* the names of the group layers around it, which set_layer also answers to */
    int32_t group_count;
    const uint32_t *cells;              /* row by row; NULL unless it is a tile layer */
    int32_t column, row, columns, rows; /* what `cells` covers, which lies within the level */
    bool collides;                      /* false for a layer that scrolls at a rate of its own */
    bool all_solid;
    bool starts_on;  /* a layer that is off is neither drawn nor felt */
    bool hides_only; /* an object layer that is hidden and has no `on` property: its actors play on while it is off */
} level_layer;

typedef struct level_path {
    const point *points; /* at least one */
    int32_t count;
    bool closed;
} level_path;

typedef struct {
    int32_t var;
    value value;
    int32_t link; /* the object whose actor the variable refers to, or NONE to use `value` */
} level_setting;

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } difficulty;
extern const char *const difficulty_names[DIFFICULTY_COUNT];

typedef struct {
    const kind_def *kind;
    const char *name;    /* "" for none */
    fixed x, y;          /* the bottom centre */
    fixed width, height; /* 0 for a point */
    bool faces_left;
    uint8_t absent_on; /* a bit for each difficulty that leaves it out */
    bool is_hero;      /* the first such object that is present is the player's */
    int32_t health;    /* 0: the kind's */
    int32_t layer;
    int32_t path; /* or NONE */
    const level_setting *settings;
    int32_t setting_count;
    origin where;
} level_object;

/* An upright or level line that the view does not cross, so `span` has no width or no height. */
typedef struct {
    rect span;
    bool passable; /* the view follows a hero who crosses it */
} camera_line;

/* An object with a name and no class: a place for cutscenes to name. */
typedef struct {
    const char *name;
    point at; /* its bottom centre */
} level_mark;

typedef struct level {
    const char *name;
    int32_t tile_width, tile_height;    /* px */
    int32_t column, row, columns, rows; /* the map's extent, of at least one cell */
    const level_tile *tiles;            /* the first stands for no tile */
    int32_t tile_count;
    const level_layer *layers;
    int32_t layer_count;
    int32_t spawn_layer; /* where spawned actors are drawn; layer_count for above them all */
    const level_object *objects;
    int32_t object_count;
    const level_path *paths;
    int32_t path_count;
    const level_mark *marks;
    int32_t mark_count;
    const camera_line *camera_lines;
    int32_t camera_line_count;
    fixed camera_border; /* along each edge, which the view never shows */
    const struct tilemap
        *map; /* for the properties that scripts read, with layers and tiles at the same indices; or NULL */
    /* The same with only the shapes of tiles' classes and no project's defaults, as attempts that format 1 stored were
     * played. NULL if that is no different. */
    const struct level *plain;
    uint64_t hash; /* of the map, its tilesets and its templates: a save holds only while this is unchanged */
} level;
