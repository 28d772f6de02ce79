#include "sim/pieces.h"

#include "sim/world.h"

static int32_t find_blocks(const probe *p, rect area) {
    world *w = p->terrain->world;
    int32_t count = 0;
    for (int32_t i = 0, near = grid_query(w, CATEGORY_BLOCKS, area, w->obstacles); i < near; i++) {
        const actor *block = &w->actors[w->obstacles[i]];
        bool is_passed = p->self && (block == p->self || (p->shoves && block_yields(block, p->self)) ||
                                     block == weapon_wielder(w, p->self));
        if (!is_passed && block != p->ignored)
            w->obstacles[count++] = block->slot;
    }
    return count;
}

piece_search pieces_over(const probe *p, rect area) {
    const terrain *t = p->terrain;
    if (!t->has_pieces)
        return (piece_search){.terrain = t};
    rect cells = rect_intersection(terrain_cells_under(t, area), (rect){0, 0, t->columns, t->rows});
    return (piece_search){.terrain = t, cells, {cells.left, cells.top, NONE}, find_blocks(p, area)};
}

/* Moves on to the next layer that is felt in a cell that has pieces. */
static bool next_tile(const terrain *t, rect cells, tile_place *at) {
    for (; at->row < cells.bottom; at->row++, at->column = cells.left)
        for (; at->column < cells.right; at->column++, at->layer = NONE)
            while (t->cells[at->row * t->columns + at->column] & CELL_PIECES && ++at->layer < t->level->layer_count)
                if (terrain_layer_felt(t, at->layer) && !t->level->layers[at->layer].all_solid)
                    return true;
    return false;
}

bool pieces_next(piece_search *s) {
    const terrain *t = s->terrain;
    const tile_place *at = &s->at;
    if (s->blocks_left > 0) {
        s->whose = (contact){{0, 0, NONE}, &t->world->actors[t->world->obstacles[--s->blocks_left]]};
        s->it = piece_of(actor_box(s->whose.block), SIDE_ALL);
        return true;
    }
    while (s->pieces_left == 0) {
        if (!next_tile(t, s->cells, &s->at))
            return false;
        s->pieces_left = tile_piece_count(terrain_shown(t, at->layer, at->column, at->row));
        t->world->work += 1 + s->pieces_left;
    }
    s->whose = (contact){*at, NULL};
    s->it =
        tile_piece(terrain_shown(t, at->layer, at->column, at->row), terrain_tile(t, at->layer, at->column, at->row),
                   terrain_cell_box(t, at->column, at->row), --s->pieces_left);
    return true;
}

bool pieces_block_in(const probe *p, rect area) {
    return find_blocks(p, area) > 0;
}

bool pieces_in(const probe *p, rect area) {
    return p->terrain->has_pieces && (terrain_cells_in(p->terrain, area) & CELL_PIECES || pieces_block_in(p, area));
}
