/* terrain.h: the level's tiles as they now stand in one world, and the shape that they give each cell. */
#pragma once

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

/* The first two are the state. The rest follows from them and the level. */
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
    uint8_t *cells;
    cell_edges *edges; /* NULL if the level has no slope tile */
    uint32_t revision; /* goes up by TERRAIN_REVISION_STEP with each change, and never back */
    bool changed;      /* some cell in `changed_area` has changed since this was cleared */
    rect changed_area;
} terrain;

bool terrain_init(terrain *t, const allocator *memory, const level *lv);
void terrain_free(terrain *t);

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

/* Whether the actors that it placed are out of play. `layer` may be the count of layers. */
static inline bool terrain_layer_disables(const terrain *t, int32_t layer) {
    return layer < t->level->layer_count && !terrain_layer_on(t, layer) && !t->level->layers[layer].hides_only;
}

/* Tiles only. In a live world, world_set_layer also sees to the actors. */
void terrain_set_layer(terrain *t, int32_t layer, bool on);

/* What a layer now holds in a cell, flip bits included; 0 outside it. */
uint32_t terrain_tile(const terrain *t, int32_t layer, int32_t column, int32_t row);
/* The uppermost layer that is on and collides, and whose tile in the cell has a class or is solid. Else NONE. */
int32_t terrain_classed_layer(const terrain *t, int32_t column, int32_t row);

typedef enum { EDIT_DONE, EDIT_TOO_MANY, EDIT_NO_MEMORY } edit_result;

/* A cell outside the map is left alone. `tile` is valid for the level. */
edit_result terrain_set_tile(terrain *t, int32_t layer, int32_t column, int32_t row, uint32_t tile);
/* Counts one more (1) or one fewer (-1) solid actor over the cells whose centres lie in `area`. */
edit_result terrain_block(terrain *t, rect area, int32_t change);
/* Replaces the state. `edits` are tile_edits at any alignment, sorted and valid for the level. False, with nothing
 * changed, if memory ran out. */
bool terrain_restore(terrain *t, const void *edits, size_t count, const uint8_t layer_on[MAX_LAYERS / 8]);
