/* The hero on a ladder. One that has no actions for that climbs it in those for a pole. */
#include "stock/hero/hero.h"

static bool ladder_at(const hero *h, fixed y) {
    return terrain_cell_at(&h->w->terrain, h->self->x, y) & CELL_LADDER;
}

/* Whether one runs through its box, or as far as `below` under it. */
static bool ladder_within(const hero *h, fixed below) {
    const actor *a = h->self;
    return terrain_cells_in(&h->w->terrain, (rect){a->x, a->y - a->height, a->x + 1, a->y + below}) & CELL_LADDER;
}

bool hero_has_ladder(const hero *h) {
    return ladder_within(h, 1) && (hero_is(h, TO_LADDER) || hero_is(h, TO_LADDER_STEP) || !hero_has_pole(h));
}

hero_setting hero_ladder_action(const hero *h, int32_t way) {
    if (hero_can(h, TO_LADDER))
        return way != 0 && hero_can(h, TO_LADDER_STEP) ? TO_LADDER_STEP : TO_LADDER;
    hero_setting moving = way < 0 ? TO_POLE_UP : TO_POLE_DOWN;
    return way != 0 && hero_can(h, moving) ? moving : TO_POLE;
}

static void go_along(const hero *h, fixed dy) {
    actor_nudge(h->w, h->self, 0, dy);
    hero_go(h, hero_ladder_action(h, sign_of(dy)));
}

/* The feet stop level with the ladder's top, and on the next tick stand on it. */
static void go_up(const hero *h) {
    const terrain *t = &h->w->terrain;
    fixed feet = h->self->y, to = feet - h->set[LADDER_SPEED];
    for (fixed top = terrain_row_top(t, terrain_row(t, feet)); top >= to; top -= t->tile_height)
        if (ladder_at(h, top) && !ladder_at(h, top - 1) && (top < feet || !ladder_within(h, 0)))
            to = top;
    if (to == feet && !ladder_within(h, 0))
        hero_step_off(h, 0, feet);
    else
        go_along(h, to - feet);
}

/* It passes through a platform only where the ladder does. */
static void go_down(const hero *h) {
    fixed floor = hero_floor_within(h, 0, h->set[LADDER_SPEED]);
    if (floor != NO_FLOOR && (!ladder_at(h, floor) || (h->self->grounded && !hero_can_sink(h, h->self->x))))
        hero_step_off(h, 0, floor);
    else
        go_along(h, h->set[LADDER_SPEED]);
}

bool hero_try_ladder(const hero *h) {
    bool reaches = h->down < 0 ? ladder_within(h, 0) : h->down > 0 && hero_stands(h) && ladder_at(h, h->self->y);
    if (!reaches || !hero_can(h, hero_ladder_action(h, 0)) || !hero_take_hold(h))
        return false;
    (h->down < 0 ? go_up : go_down)(h);
    return true;
}

void hero_ladder(const hero *h) {
    if (hero_wants(h, BUTTON_JUMP) && hero_can(h, TO_JUMP)) {
        hero_set_state(h, POLE_FROM, h->w->now.tick + h->set[POLE_AGAIN]);
        hero_start_jump(h, h->self->jump_velocity, h->set[JUMP_RUN], h->set[LADDER_JUMP_BOOST]);
    } else if (h->down > 0) {
        go_down(h);
    } else if (h->down < 0 || !ladder_within(h, 0)) {
        go_up(h);
    } else if (h->across == 0 || !hero_try_step_off(h)) {
        go_along(h, 0);
    }
}
