/* terrain.h: the level's tiles as they now stand in one world, and the shape that they give each cell. */
#pragma once

#include "sim/bitset.h"
#include "sim/level.h"

/* The layer of the edits that count how many solid actors cover a cell. */
enum { LAYER_BLOCKS = MAX_LAYERS };

typedef struct {
    int32_t cell; /* row x columns + column, counted from the map's top left */
    int32_t layer;
    uint32_t tile;
} tile_edit;

/* Leaves the low bits of a revision free for clearance_key. */
enum { TERRAIN_REVISION_STEP = 8 };

/* The first two are the state. The rest follows from them, the level and the tick. */
typedef struct {
    tile_edit *edits; /* sorted by cell, then layer */
    size_t edit_count, edit_capacity;
    uint8_t layer_on[MAX_LAYERS / 8];

    const level *level;
    const allocator *memory;
    rect bounds;
    fixed tile_width, tile_height;
    uint64_t per_width, per_height; /* reciprocals, for terrain_whole_tiles */
    int32_t columns, rows;
    uint16_t *cells;
    cell_edges *edges; /* NULL if the level has no tile with a slope or pieces */
    world *world;      /* whose blocks stand among the tiles */
    bool has_pieces;   /* some tile has pieces, or some kind is a block */
    bool has_ladders, has_conveyors;
    int32_t *shown;    /* for each tile, that of its current frame. NULL if none has frames */
    int32_t *animated; /* those that have */
    int32_t animated_count;
    bitset animated_cells; /* it may also hold some that are no longer CELL_ANIMATED */
    uint32_t revision;     /* goes up by TERRAIN_REVISION_STEP with each change but a frame's, and never back */
    bool changed;          /* some cell in `changed_area` has changed since this was cleared */
    rect changed_area;
} terrain;

/* Its tables lie in `pool`, all but `edits`, which the caller frees. */
bool terrain_init(terrain *t, arena *pool, const level *lv);

/* How many whole tiles fit in a distance within the map. Exact, and much quicker than dividing. */
enum { TERRAIN_RECIPROCAL_BITS = 37 };
static inline size_t terrain_whole_tiles(fixed distance, uint64_t reciprocal) {
    return (size_t)(((uint32_t)distance >> FIXED_BITS) * reciprocal >> TERRAIN_RECIPROCAL_BITS);
}

/* Columns and rows here count from the map's top left, wherever that is. */
static inline int32_t terrain_column(const terrain *t, fixed x) {
    return floor_div(x - t->bounds.left, t->tile_width);
}

static inline int32_t terrain_row(const terrain *t, fixed y) {
    return floor_div(y - t->bounds.top, t->tile_height);
}

static inline fixed terrain_column_left(const terrain *t, int32_t column) {
    return t->bounds.left + column * t->tile_width;
}

static inline fixed terrain_row_top(const terrain *t, int32_t row) {
    return t->bounds.top + row * t->tile_height;
}

static inline rect terrain_cell_box(const terrain *t, int32_t column, int32_t row) {
    fixed left = terrain_column_left(t, column), top = terrain_row_top(t, row);
    return (rect){left, top, left + t->tile_width, top + t->tile_height};
}

/* The columns and rows that `area` overlaps, in the map or not. */
static inline rect terrain_cells_under(const terrain *t, rect area) {
    return (rect){terrain_column(t, area.left), terrain_row(t, area.top), terrain_column(t, area.right - 1) + 1,
                  terrain_row(t, area.bottom - 1) + 1};
}

/* The map's sides and top are walls, and below it is a pit. */
static inline unsigned terrain_cell(const terrain *t, int32_t column, int32_t row) {
    if ((uint32_t)column >= (uint32_t)t->columns || row < 0)
        return CELL_SOLID;
    return row < t->rows ? t->cells[row * t->columns + column] : 0;
}

static inline unsigned terrain_cell_at(const terrain *t, fixed x, fixed y) {
    return terrain_cell(t, terrain_column(t, x), terrain_row(t, y));
}

/* The bits of all the cells that `area` overlaps. */
unsigned terrain_cells_in(const terrain *t, rect area);

static inline bool terrain_layer_on(const terrain *t, int32_t layer) {
    return t->layer_on[layer / 8] >> (layer % 8) & 1;
}

static inline bool terrain_layer_felt(const terrain *t, int32_t layer) {
    return t->level->layers[layer].collides && terrain_layer_on(t, layer);
}

/* Whether the actors that it placed are out of play. `layer` may be the count of layers. */
static inline bool terrain_layer_disables(const terrain *t, int32_t layer) {
    return layer < t->level->layer_count && !terrain_layer_on(t, layer) && !t->level->layers[layer].hides_only;
}

/* Tiles only. In a live world, world_set_layer also sees to the actors. */
void terrain_set_layer(terrain *t, int32_t layer, bool on);

/* What a layer now holds in a cell, flip bits included; 0 outside it. */
uint32_t terrain_tile(const terrain *t, int32_t layer, int32_t column, int32_t row);
/* The uppermost layer that is on and collides, and whose tile in the cell has a class or any shape. Else NONE. */
int32_t terrain_classed_layer(const terrain *t, int32_t column, int32_t row);
/* The same for the tile that gives the cell its outline. */
int32_t terrain_outline_layer(const terrain *t, int32_t column, int32_t row);

typedef struct {
    int32_t column, row, layer; /* with the layer NONE, no tile */
} tile_place;

/* The tile that a layer holds in a cell, or that of its current frame. The level's first if there is none. */
const level_tile *terrain_shown(const terrain *t, int32_t layer, int32_t column, int32_t row);
/* Gives the tiles that have frames those of this tick. */
void terrain_animate(terrain *t, int32_t tick);

typedef enum { EDIT_DONE, EDIT_TOO_MANY, EDIT_NO_MEMORY } edit_result;

/* A cell outside the map is left alone. `tile` is valid for the level. */
edit_result terrain_set_tile(terrain *t, int32_t layer, int32_t column, int32_t row, uint32_t tile);
/* Counts one more (1) or one fewer (-1) solid actor over the cells whose centres lie in `area`. */
edit_result terrain_block(terrain *t, rect area, int32_t change);
/* Replaces the state. `edits` are tile_edits at any alignment, sorted and valid for the level. False, with nothing
 * changed, if memory ran out. */
bool terrain_restore(terrain *t, const void *edits, size_t count, const uint8_t layer_on[MAX_LAYERS / 8]);
