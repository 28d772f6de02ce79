#include "sim/pieces.h"

#include "sim/world.h"

typedef struct {
    const probe *p;
    piece_visitor *visit;
    void *context;
} piece_search;

static void visit_block(actor *block, void *context) {
    const piece_search *s = context;
    const actor *self = s->p->self;
    if (block == self || block == s->p->ignored || (s->p->shoves && block_yields(block, self)) ||
        (self && block == weapon_wielder(s->p->terrain->world, self)))
        return;
    solid_piece it = piece_of(actor_box(block), SIDE_ALL);
    s->visit(&it, (contact){{0, 0, NONE}, block}, s->context);
}

static void visit_cell(const piece_search *s, int32_t column, int32_t row) {
    const terrain *t = s->p->terrain;
    rect cell = terrain_cell_box(t, column, row);
    for (int32_t layer = 0; layer < t->level->layer_count; layer++) {
        if (!terrain_layer_felt(t, layer) || t->level->layers[layer].all_solid)
            continue;
        solid_piece all[MAX_TILE_PIECES];
        int32_t count =
            tile_pieces(terrain_shown(t, layer, column, row), terrain_tile(t, layer, column, row), cell, all);
        t->world->work += 1 + count;
        for (int32_t i = 0; i < count; i++)
            s->visit(&all[i], (contact){{column, row, layer}, NULL}, s->context);
    }
}

void pieces_visit(const probe *p, rect area, piece_visitor *visit, void *context) {
    const terrain *t = p->terrain;
    piece_search s = {p, visit, context};
    grid_visit(t->world, CATEGORY_BLOCKS, area, visit_block, &s);
    rect cells = terrain_cells_under(t, area);
    for (int32_t row = max_of(cells.top, 0); row < min_of(cells.bottom, t->rows); row++)
        for (int32_t column = max_of(cells.left, 0); column < min_of(cells.right, t->columns); column++)
            if (t->cells[row * t->columns + column] & CELL_PIECES)
                visit_cell(&s, column, row);
}

static void note_any(const solid_piece *it, contact whose, void *any) {
    (void)it, (void)whose;
    *(bool *)any = true;
}

bool pieces_block_in(const probe *p, rect area) {
    bool any = false;
    grid_visit(p->terrain->world, CATEGORY_BLOCKS, area, visit_block, &(piece_search){p, note_any, &any});
    return any;
}

bool pieces_in(const probe *p, rect area) {
    return p->terrain->has_pieces && (terrain_cells_in(p->terrain, area) & CELL_PIECES || pieces_block_in(p, area));
}
