#include "sim/work.h"

void work_refuse(world *w, const actor *a) {
    world_fail(w,
               "%s:%d: at \"%s\", one tick's collisions passed the limit of %d steps. "
               "Use smaller or slower boxes, or fewer actors that touch one another.",
               a->kind->where.file, a->kind->where.line, a->kind->name, MAX_TICK_WORK);
}

int64_t work_of_sweep(const terrain *t, const actor *a, fixed dx, fixed dy) {
    int64_t columns = (int64_t)terrain_whole_tiles(a->width, t->per_width) + 2;
    int64_t rows = (int64_t)terrain_whole_tiles(a->height, t->per_height) + 2;
    int64_t tiles =
        (int64_t)(terrain_whole_tiles(abs_of(dx), t->per_width) + terrain_whole_tiles(abs_of(dy), t->per_height));
    /* Among slopes and pieces the whole box is tried at each of several steps a tile. Elsewhere only its leading side
     * is. */
    return columns * rows + 4 * tiles * (t->edges || t->has_pieces ? columns * rows : columns + rows);
}
