#include "sim/terrain.h"

#include <string.h>

/* Room for the edits of a few doors, so that a tick seldom has to allocate. */
enum { FIRST_EDITS = 64 };

/* A `rect` in this file that is named `cells` counts cells from the map's top left. */
static rect whole_map(const terrain *t) {
    return (rect){0, 0, t->columns, t->rows};
}

static rect layer_cells(const terrain *t, int32_t layer) {
    const level_layer *l = &t->level->layers[layer];
    int32_t left = l->column - t->level->column, top = l->row - t->level->row;
    return l->cells ? (rect){left, top, left + l->columns, top + l->rows} : (rect){0};
}

static rect one_cell(const terrain *t, int32_t cell) {
    return (rect){cell % t->columns, cell / t->columns, cell % t->columns + 1, cell / t->columns + 1};
}

/* The first edit that is not before (cell, layer). */
static size_t edit_position(const terrain *t, int32_t cell, int32_t layer) {
    size_t low = 0, high = t->edit_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const tile_edit *edit = &t->edits[middle];
        if (edit->cell < cell || (edit->cell == cell && edit->layer < layer))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static tile_edit *edit_at(const terrain *t, int32_t cell, int32_t layer) {
    size_t at = edit_position(t, cell, layer);
    return at < t->edit_count && t->edits[at].cell == cell && t->edits[at].layer == layer ? &t->edits[at] : NULL;
}

static uint32_t placed_tile(const terrain *t, int32_t layer, int32_t column, int32_t row) {
    if (layer == LAYER_BLOCKS)
        return 0;
    rect cells = layer_cells(t, layer);
    if (column < cells.left || column >= cells.right || row < cells.top || row >= cells.bottom)
        return 0;
    return t->level->layers[layer].cells[(row - cells.top) * (cells.right - cells.left) + column - cells.left];
}

static bool in_map(const terrain *t, int32_t column, int32_t row) {
    return (uint32_t)column < (uint32_t)t->columns && (uint32_t)row < (uint32_t)t->rows;
}

uint32_t terrain_tile(const terrain *t, int32_t layer, int32_t column, int32_t row) {
    if (!in_map(t, column, row))
        return 0;
    int32_t cell = row * t->columns + column;
    const tile_edit *edit = t->cells[cell] & CELL_EDITED ? edit_at(t, cell, layer) : NULL;
    return edit ? edit->tile : placed_tile(t, layer, column, row);
}

static const level_tile *shown_tile(const terrain *t, uint32_t tile) {
    uint32_t index = tile & TILE_INDEX_MASK;
    return &t->level->tiles[t->shown ? (uint32_t)t->shown[index] : index];
}

const level_tile *terrain_shown(const terrain *t, int32_t layer, int32_t column, int32_t row) {
    return shown_tile(t, layer == NONE ? 0 : terrain_tile(t, layer, column, row));
}

static const tile_shape solid_shape = {CELL_SOLID | CELL_FLAT_TOP}, ladder_top = {CELL_PLATFORM | CELL_FLAT_TOP};

/* The shape that `tile`, which is not 0, gives its cell on that layer. */
static tile_shape shape_on(const terrain *t, int32_t layer, uint32_t tile) {
    const level_tile *shown = shown_tile(t, tile);
    tile_shape shape = t->level->layers[layer].all_solid
                           ? (tile_shape){solid_shape.bits | (shown->conveyor ? CELL_CONVEYOR : 0)}
                           : tile_shape_of(shown, tile, (rect){0, 0, t->tile_width, t->tile_height});
    shape.bits |= t->level->tiles[tile & TILE_INDEX_MASK].frame_count ? CELL_ANIMATED : 0;
    return shape;
}

static int32_t uppermost_layer(const terrain *t, int32_t column, int32_t row, unsigned bits, bool or_classed) {
    for (int32_t layer = t->level->layer_count - 1; layer >= 0; layer--) {
        uint32_t tile = terrain_layer_felt(t, layer) ? terrain_tile(t, layer, column, row) : 0;
        if (tile & TILE_INDEX_MASK &&
            (shape_on(t, layer, tile).bits & bits || (or_classed && shown_tile(t, tile)->class_name[0])))
            return layer;
    }
    return NONE;
}

int32_t terrain_classed_layer(const terrain *t, int32_t column, int32_t row) {
    return uppermost_layer(t, column, row, ~0U, true);
}

int32_t terrain_outline_layer(const terrain *t, int32_t column, int32_t row) {
    unsigned outline = terrain_cell(t, column, row) & CELL_OUTLINE;
    return uppermost_layer(t, column, row, outline == CELL_PLATFORM ? CELL_PLATFORM | CELL_LADDER : outline, false);
}

/* A flat lid comes last, since its piece is a floor even without it. */
static int outline_rank(unsigned bits, const cell_edges *edges) {
    if (bits & CELL_LID)
        return edges->left != edges->right ? 3 : 1;
    return bits & CELL_SOLID ? 4 : bits & CELL_MATTER ? 3 : bits & CELL_PLATFORM ? 2 : 0;
}

/* Marks add up. Of two outlines a solid one wins, a platform loses to a slope, and of equals the later holds. */
static void add_shape(const terrain *t, int32_t cell, tile_shape shape) {
    unsigned bits = t->cells[cell], outline = CELL_OUTLINE | CELL_FLAT_TOP;
    if (bits & outline &&
        outline_rank(shape.bits, &shape.edges) < outline_rank(bits, t->edges ? &t->edges[cell] : &shape.edges))
        shape.bits &= ~outline;
    t->cells[cell] = (uint16_t)(shape.bits | (shape.bits & outline ? bits & ~outline : bits));
    if (shape.bits & (CELL_SLOPE | CELL_CEILING | CELL_LID))
        t->edges[cell] = shape.edges;
    if (shape.bits & CELL_ANIMATED)
        bitset_put(&t->animated_cells, cell, true);
}

static void add_tile(const terrain *t, int32_t cell, int32_t layer, uint32_t tile) {
    if (tile & TILE_INDEX_MASK)
        add_shape(t, cell, shape_on(t, layer, tile));
}

static void compose_alone(const terrain *t, int32_t cell) {
    size_t first = edit_position(t, cell, 0);
    t->cells[cell] = first < t->edit_count && t->edits[first].cell == cell ? CELL_EDITED : 0;
    for (int32_t layer = 0; layer < t->level->layer_count; layer++)
        if (terrain_layer_felt(t, layer))
            add_tile(t, cell, layer, terrain_tile(t, layer, cell % t->columns, cell / t->columns));
    if (edit_at(t, cell, LAYER_BLOCKS))
        add_shape(t, cell, solid_shape);
    if (t->cells[cell] & CELL_LADDER && cell >= t->columns && !(t->cells[cell - t->columns] & CELL_LADDER))
        add_shape(t, cell, ladder_top);
}

/* Whether a ladder's cell is its top depends on the one above. */
static void compose_ladders(const terrain *t, rect cells) {
    for (int32_t row = cells.top; t->has_ladders && row < min_of(cells.bottom, t->rows); row++)
        for (int32_t column = cells.left; column < cells.right; column++)
            if (t->cells[row * t->columns + column] & CELL_LADDER)
                compose_alone(t, row * t->columns + column);
}

static void compose_cell(const terrain *t, int32_t cell) {
    compose_alone(t, cell);
    compose_ladders(t, one_cell(t, cell + t->columns));
}

static void compose_edits(const terrain *t, const tile_edit *edits, size_t count) {
    for (size_t i = 0; i < count; i++)
        compose_cell(t, edits[i].cell);
}

/* Works out the shape of each of `cells`, a layer at a time. */
static void compose(const terrain *t, rect cells) {
    for (int32_t row = cells.top; row < cells.bottom; row++)
        memset(&t->cells[row * t->columns + cells.left], 0, (size_t)(cells.right - cells.left) * sizeof *t->cells);
    for (int32_t layer = 0; layer < t->level->layer_count; layer++) {
        rect part = terrain_layer_felt(t, layer) ? rect_intersection(cells, layer_cells(t, layer)) : (rect){0};
        for (int32_t row = part.top; row < part.bottom; row++)
            for (int32_t column = part.left; column < part.right; column++)
                add_tile(t, row * t->columns + column, layer, placed_tile(t, layer, column, row));
    }
    compose_edits(t, t->edits, t->edit_count);
    cells.bottom++;
    compose_ladders(t, cells);
}

static int32_t frame_tile(const level_tile *tile, int32_t tick) {
    int64_t ms = (int64_t)tick * 1000 / TICKS_PER_SECOND;
    int32_t low = 0, high = tile->frame_count - 1;
    ms = tile->loops ? ms % tile->frames[high].end_ms : ms;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (tile->frames[middle].end_ms <= ms)
            low = middle + 1;
        else
            high = middle;
    }
    return tile->frames[low].tile;
}

void terrain_animate(terrain *t, int32_t tick) {
    bool changed = false;
    for (int32_t i = 0; i < t->animated_count; i++) {
        int32_t index = t->animated[i], tile = frame_tile(&t->level->tiles[index], tick);
        changed |= t->shown[index] != tile;
        t->shown[index] = tile;
    }
    if (!changed)
        return;
    BITSET_EACH (cell, &t->animated_cells) {
        unsigned before = t->cells[cell];
        bitset_put(&t->animated_cells, cell, false);
        compose_cell(t, cell);
        /* No clearance takes in an animated cell, but one may take in the ladder below it. */
        if ((before ^ t->cells[cell]) & CELL_LADDER)
            t->revision += TERRAIN_REVISION_STEP;
    }
}

static void note_change(terrain *t, rect cells) {
    rect area = {terrain_column_left(t, cells.left), terrain_row_top(t, cells.top), terrain_column_left(t, cells.right),
                 terrain_row_top(t, cells.bottom)};
    t->changed_area = t->changed ? rect_union(t->changed_area, area) : area;
    t->changed = true;
    t->revision += TERRAIN_REVISION_STEP;
}

static uint64_t reciprocal_of(int32_t pixels) {
    return (UINT64_C(1) << TERRAIN_RECIPROCAL_BITS) / (uint64_t)pixels + 1;
}

static bool start_animations(terrain *t, arena *pool) {
    const level *lv = t->level;
    uint64_t *words = arena_alloc(pool, bitset_words(t->columns * t->rows), sizeof *words);
    t->shown = arena_alloc(pool, (size_t)lv->tile_count, sizeof *t->shown);
    t->animated = arena_alloc(pool, (size_t)lv->tile_count, sizeof *t->animated);
    if (pool->failed)
        return false;
    t->animated_cells = bitset_over(words, t->columns * t->rows);
    for (int32_t i = 0; i < lv->tile_count; i++) {
        t->shown[i] = lv->tiles[i].frame_count ? frame_tile(&lv->tiles[i], 0) : i;
        if (lv->tiles[i].frame_count)
            t->animated[t->animated_count++] = i;
    }
    return true;
}

bool terrain_init(terrain *t, arena *pool, const level *lv) {
    fixed width = PX(lv->tile_width), height = PX(lv->tile_height);
    *t = (terrain){
        .level = lv,
        .memory = pool->memory,
        .revision = TERRAIN_REVISION_STEP,
        .bounds = {lv->column * width, lv->row * height, (lv->column + lv->columns) * width,
                   (lv->row + lv->rows) * height},
        .tile_width = width,
        .tile_height = height,
        .per_width = reciprocal_of(lv->tile_width),
        .per_height = reciprocal_of(lv->tile_height),
        .columns = lv->columns,
        .rows = lv->rows,
    };
    bool has_slopes = false, has_frames = false;
    for (const level_tile *tile = lv->tiles + 1; tile < lv->tiles + lv->tile_count; tile++) {
        t->has_pieces |= tile->open || tile->box_count;
        t->has_ladders |= tile->ladder;
        t->has_conveyors |= tile->conveyor != 0;
        has_slopes |= tile->class == TILE_SLOPE || tile->class == TILE_CEILING_SLOPE || t->has_pieces;
        has_frames |= tile->frame_count > 0;
    }
    size_t cell_count = (size_t)lv->columns * (size_t)lv->rows;
    t->cells = arena_alloc(pool, cell_count, sizeof *t->cells);
    t->edges = has_slopes ? arena_alloc(pool, cell_count, sizeof *t->edges) : NULL;
    if (pool->failed || (has_frames && !start_animations(t, pool)) ||
        !MEM_RESERVE(t->memory, t->edits, t->edit_capacity, FIRST_EDITS))
        return false;
    for (int32_t layer = 0; layer < lv->layer_count; layer++)
        t->layer_on[layer / 8] |= (uint8_t)(lv->layers[layer].starts_on << (layer % 8));
    compose(t, whole_map(t));
    return true;
}

unsigned terrain_cells_in(const terrain *t, rect area) {
    rect cells = terrain_cells_under(t, area);
    unsigned bits = cells.left < 0 || cells.top < 0 || cells.right > t->columns ? CELL_SOLID : 0;
    cells = rect_intersection(cells, whole_map(t));
    for (int32_t row = cells.top; row < cells.bottom; row++)
        for (int32_t column = cells.left; column < cells.right; column++)
            bits |= t->cells[row * t->columns + column];
    return bits;
}

void terrain_set_layer(terrain *t, int32_t layer, bool on) {
    if (terrain_layer_on(t, layer) == on)
        return;
    t->layer_on[layer / 8] ^= (uint8_t)(1 << (layer % 8));
    if (t->level->layers[layer].collides) {
        compose(t, rect_intersection(whole_map(t), layer_cells(t, layer)));
        note_change(t, whole_map(t));
    }
}

edit_result terrain_set_tile(terrain *t, int32_t layer, int32_t column, int32_t row, uint32_t tile) {
    if (!in_map(t, column, row) || terrain_tile(t, layer, column, row) == tile)
        return EDIT_DONE;
    int32_t cell = row * t->columns + column;
    tile_edit *edit = edit_at(t, cell, layer);
    size_t at = edit_position(t, cell, layer);
    /* Only differences from the level are kept, so that equal terrain has equal edits. */
    if (edit && tile == placed_tile(t, layer, column, row)) {
        memmove(edit, edit + 1, (--t->edit_count - at) * sizeof *edit);
    } else if (edit) {
        edit->tile = tile;
    } else {
        if (t->edit_count == MAX_TILE_EDITS)
            return EDIT_TOO_MANY;
        if (!MEM_RESERVE(t->memory, t->edits, t->edit_capacity, t->edit_count + 1))
            return EDIT_NO_MEMORY;
        memmove(&t->edits[at + 1], &t->edits[at], (t->edit_count++ - at) * sizeof *edit);
        t->edits[at] = (tile_edit){cell, layer, tile};
    }
    compose_cell(t, cell);
    note_change(t, one_cell(t, cell));
    return EDIT_DONE;
}

edit_result terrain_block(terrain *t, rect area, int32_t change) {
    fixed x_bias = t->tile_width / 2 - 1, y_bias = t->tile_height / 2 - 1;
    rect cells = {terrain_column(t, area.left + x_bias), terrain_row(t, area.top + y_bias),
                  terrain_column(t, area.right + x_bias), terrain_row(t, area.bottom + y_bias)};
    cells = rect_intersection(cells, whole_map(t));
    edit_result result = EDIT_DONE;
    /* Edits are kept in order, so a large block is added from its start and taken away from its end. */
    for (int32_t down = 0; down < cells.bottom - cells.top; down++) {
        int32_t row = change > 0 ? cells.top + down : cells.bottom - 1 - down;
        for (int32_t across = 0; across < cells.right - cells.left && result == EDIT_DONE; across++) {
            int32_t column = change > 0 ? cells.left + across : cells.right - 1 - across;
            int64_t count = (int64_t)terrain_tile(t, LAYER_BLOCKS, column, row) + change;
            result = terrain_set_tile(t, LAYER_BLOCKS, column, row, count > 0 ? (uint32_t)count : 0);
        }
    }
    return result;
}

bool terrain_restore(terrain *t, const void *edits, size_t count, const uint8_t layer_on[MAX_LAYERS / 8]) {
    if (!MEM_RESERVE(t->memory, t->edits, t->edit_capacity, count))
        return false;
    if (count != t->edit_count || (count && memcmp(edits, t->edits, count * sizeof(tile_edit)) != 0)) {
        size_t old_count = t->edit_count;
        t->revision += TERRAIN_REVISION_STEP;
        t->edit_count = 0;
        compose_edits(t, t->edits, old_count);
        if (count)
            memcpy(t->edits, edits, count * sizeof(tile_edit));
        t->edit_count = count;
        compose_edits(t, t->edits, count);
    }
    for (int32_t layer = 0; layer < t->level->layer_count; layer++)
        terrain_set_layer(t, layer, layer_on[layer / 8] >> (layer % 8) & 1);
    t->changed = false;
    return true;
}
