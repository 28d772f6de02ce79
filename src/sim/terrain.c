#include "sim/terrain.h"

#include <string.h>

/* Room for the edits of a few doors, so that a tick seldom has to allocate. */
enum { FIRST_EDITS = 64 };

/* A `rect` in this file that is named `cells` counts cells from the map's top left. */
static rect whole_map(const terrain *t) {
    return (rect){0, 0, t->columns, t->rows};
}

static rect intersection(rect a, rect b) {
    return (rect){max_of(a.left, b.left), max_of(a.top, b.top), min_of(a.right, b.right), min_of(a.bottom, b.bottom)};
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

static bool layer_is_felt(const terrain *t, int32_t layer) {
    return t->level->layers[layer].collides && terrain_layer_on(t, layer);
}

int32_t terrain_classed_layer(const terrain *t, int32_t column, int32_t row) {
    for (int32_t layer = t->level->layer_count - 1; layer >= 0; layer--) {
        uint32_t index = layer_is_felt(t, layer) ? terrain_tile(t, layer, column, row) & TILE_INDEX_MASK : 0;
        if (index && (t->level->layers[layer].all_solid || t->level->tiles[index].class_name[0]))
            return layer;
    }
    return NONE;
}

static const level_tile solid_tile = {.class = TILE_SOLID};

/* Marks add up. Of two outlines a solid one wins, a platform loses, and otherwise the later holds. */
static void add_shape(const terrain *t, int32_t cell, const level_tile *tile, uint32_t flips) {
    tile_shape shape = tile_shape_of(tile, flips, t->level->tile_height);
    unsigned bits = t->cells[cell], outline = CELL_MATTER | CELL_PLATFORM | CELL_FLAT_TOP;
    if (bits & CELL_SOLID || (shape.bits & CELL_PLATFORM && bits & CELL_MATTER))
        shape.bits &= ~outline;
    t->cells[cell] = (uint8_t)(shape.bits | (shape.bits & outline ? bits & ~outline : bits));
    if (shape.bits & (CELL_SLOPE | CELL_CEILING))
        t->edges[cell] = shape.edges;
}

static void add_tile(const terrain *t, int32_t cell, int32_t layer, uint32_t tile) {
    uint32_t index = tile & TILE_INDEX_MASK;
    if (index)
        add_shape(t, cell, t->level->layers[layer].all_solid ? &solid_tile : &t->level->tiles[index], tile);
}

static void compose_cell(const terrain *t, int32_t cell) {
    size_t first = edit_position(t, cell, 0);
    t->cells[cell] = first < t->edit_count && t->edits[first].cell == cell ? CELL_EDITED : 0;
    for (int32_t layer = 0; layer < t->level->layer_count; layer++)
        if (layer_is_felt(t, layer))
            add_tile(t, cell, layer, terrain_tile(t, layer, cell % t->columns, cell / t->columns));
    if (edit_at(t, cell, LAYER_BLOCKS))
        add_shape(t, cell, &solid_tile, 0);
}

static void compose_edits(const terrain *t, const tile_edit *edits, size_t count) {
    for (size_t i = 0; i < count; i++)
        compose_cell(t, edits[i].cell);
}

/* Works out the shape of each of `cells`, a layer at a time. */
static void compose(const terrain *t, rect cells) {
    for (int32_t row = cells.top; row < cells.bottom; row++)
        memset(&t->cells[row * t->columns + cells.left], 0, (size_t)(cells.right - cells.left));
    for (int32_t layer = 0; layer < t->level->layer_count; layer++) {
        rect part = layer_is_felt(t, layer) ? intersection(cells, layer_cells(t, layer)) : (rect){0};
        for (int32_t row = part.top; row < part.bottom; row++)
            for (int32_t column = part.left; column < part.right; column++)
                add_tile(t, row * t->columns + column, layer, placed_tile(t, layer, column, row));
    }
    compose_edits(t, t->edits, t->edit_count);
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

bool terrain_init(terrain *t, const allocator *memory, const level *lv) {
    fixed width = PX(lv->tile_width), height = PX(lv->tile_height);
    *t = (terrain){
        .level = lv,
        .memory = memory,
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
    bool has_slopes = false;
    for (int32_t i = 1; i < lv->tile_count; i++)
        has_slopes |= lv->tiles[i].class == TILE_SLOPE || lv->tiles[i].class == TILE_CEILING_SLOPE;
    size_t cell_count = (size_t)lv->columns * (size_t)lv->rows;
    t->cells = mem_alloc(memory, cell_count, sizeof *t->cells);
    t->edges = has_slopes ? mem_alloc(memory, cell_count, sizeof *t->edges) : NULL;
    if (!t->cells || (has_slopes && !t->edges) || !MEM_RESERVE(memory, t->edits, t->edit_capacity, FIRST_EDITS))
        return false;
    for (int32_t layer = 0; layer < lv->layer_count; layer++)
        t->layer_on[layer / 8] |= (uint8_t)(lv->layers[layer].starts_on << (layer % 8));
    compose(t, whole_map(t));
    return true;
}

void terrain_free(terrain *t) {
    mem_free(t->memory, t->cells);
    mem_free(t->memory, t->edges);
    mem_free(t->memory, t->edits);
}

unsigned terrain_cells_in(const terrain *t, rect area) {
    rect cells = {terrain_column(t, area.left), terrain_row(t, area.top), terrain_column(t, area.right - 1) + 1,
                  terrain_row(t, area.bottom - 1) + 1};
    unsigned bits = cells.left < 0 || cells.top < 0 || cells.right > t->columns ? CELL_SOLID : 0;
    cells = intersection(cells, whole_map(t));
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
        compose(t, intersection(whole_map(t), layer_cells(t, layer)));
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
    cells = intersection(cells, whole_map(t));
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
