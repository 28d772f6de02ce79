/* walls.c: actors that start inside solid tiles. */
#include "author/check/checker.h"
#include "sim/clip.h"

/* The engine frees a box that overlaps a wall by no more than this, and no player sees it happen. */
enum { HARMLESS_SHIFT = PX(4) };

static bool is_deep_in(const probe *at) {
    probe freed = *at;
    return !clip_escape(&freed) || abs_of(freed.x - at->x) + abs_of(freed.y - at->y) > HARMLESS_SHIFT;
}

static bool is_creature(const actor *a) {
    return a->gravity != 0 || a->action->move.x != 0 || a->action->move.y != 0 || a->health > 0;
}

/* A trigger or a sign may lean into a wall, so long as some of it is in the open. */
static bool is_buried(const actor *a, const terrain *t) {
    rect box = actor_box(a);
    for (int32_t row = terrain_row(t, box.top); row <= terrain_row(t, box.bottom - 1); row++)
        for (int32_t column = terrain_column(t, box.left); column <= terrain_column(t, box.right - 1); column++)
            if (!(terrain_cell(t, column, row) & CELL_SOLID))
                return false;
    return a->visible;
}

void check_walls(checker *c, world *w) {
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++) {
        if (!a->kind || a->object == NONE || a->clip == CLIP_NONE || a->solid)
            continue;
        probe at = probe_of(&w->terrain, a);
        origin where = w->level->objects[a->object].where;
        /* The map's reader has warned of one that is outside. */
        bool is_hero = a == world_hero(w), is_inside = rect_overlaps(actor_box(a), w->terrain.bounds);
        if (surface_fits(&at) || (!is_hero && !is_inside))
            continue;
        char width[FIXED_TEXT_SIZE], height[FIXED_TEXT_SIZE];
        fixed_format(a->width, width);
        fixed_format(a->height, height);
        if (is_hero && is_deep_in(&at))
            report_error(c->log, where,
                         "the hero starts inside a wall. Move it to where its box of %s x %s px is free.", width,
                         height);
        else if (!is_hero && (is_creature(a) ? is_deep_in(&at) : is_buried(a, &w->terrain)))
            report_warning(c->log, where,
                           "this %s starts inside a wall. Move it to where its box of %s x %s px is free.",
                           a->kind->name, width, height);
    }
}
