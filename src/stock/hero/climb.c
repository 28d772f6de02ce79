/* The hero on a pole or a ladder. `what` is CELL_POLE or CELL_LADDER. */
#include "stock/hero/hero.h"

static bool is_at(const hero *h, unsigned what, fixed y) {
    return terrain_cell_at(&h->w->terrain, h->self->x, y) & what;
}

/* Whether one runs through its box, or as far as `below` under it. */
static bool is_within(const hero *h, unsigned what, fixed below) {
    const actor *a = h->self;
    return terrain_cells_in(&h->w->terrain, (rect){a->x, a->y - a->height, a->x + 1, a->y + below}) & what;
}

/* 0 if there is nothing to hold. */
static unsigned what_is_held(const hero *h) {
    bool has_pole = is_within(h, CELL_POLE, 0);
    if (is_within(h, CELL_LADDER, 1) && (hero_is(h, TO_LADDER) || hero_is(h, TO_LADDER_STEP) || !has_pole))
        return CELL_LADDER;
    return has_pole ? CELL_POLE : 0;
}

/* For going up (-1) or down (1), or for resting. A hero with no actions for a ladder climbs it in those for a pole. */
static hero_setting action_on(const hero *h, unsigned what, int32_t way) {
    if (what == CELL_LADDER && hero_can(h, TO_LADDER))
        return way != 0 && hero_can(h, TO_LADDER_STEP) ? TO_LADDER_STEP : TO_LADDER;
    hero_setting moving = way < 0 ? TO_POLE_UP : TO_POLE_DOWN;
    return way != 0 && hero_can(h, moving) ? moving : TO_POLE;
}

static void go_along(const hero *h, unsigned what, fixed dy) {
    actor_nudge(h->w, h->self, 0, dy);
    hero_go(h, action_on(h, what, sign_of(dy)));
}

/* The first floor, platforms included, within `depth` of the feet once they have moved by `dx`. */
static fixed floor_within(const hero *h, fixed dx, fixed depth) {
    probe p = hero_probe(h);
    p.x += dx;
    p.on_platforms = true;
    return surface_fits(&p) ? surface_floor(&p, p.y + depth) : NO_FLOOR;
}

static void step_off(const hero *h, fixed dx, fixed floor) {
    h->self->clip = CLIP_ALL;
    actor_nudge(h->w, h->self, dx, floor - h->self->y);
    hero_go(h, TO_STAND);
}

/* Onto the floor under the feet, or where what it holds leads through a hole, onto the rim. */
static bool try_step_off(const hero *h) {
    fixed stride = max_of(h->set[WALK_SPEED], PX(1)), reach = max_of(h->w->terrain.tile_width, h->self->width) / 2;
    for (fixed dx = 0; dx < reach + stride; dx += stride) {
        fixed floor = floor_within(h, h->across * dx, h->set[POLE_STEP]);
        if (floor != NO_FLOOR) {
            step_off(h, h->across * dx, floor);
            return true;
        }
    }
    return false;
}

static void go_up_pole(const hero *h) {
    const terrain *t = &h->w->terrain;
    fixed head = h->self->y - h->self->height, to = head - h->set[POLE_UP];
    if (!is_at(h, CELL_POLE, to))
        to = is_at(h, CELL_POLE, head) ? max_of(to, terrain_row_top(t, terrain_row(t, head))) : head;
    go_along(h, CELL_POLE, to - head);
}

/* The feet stop level with the ladder's top, and on the next tick stand on it. */
static void go_up_ladder(const hero *h) {
    const terrain *t = &h->w->terrain;
    fixed feet = h->self->y, to = feet - h->set[LADDER_SPEED];
    bool is_on = is_within(h, CELL_LADDER, 0);
    for (fixed top = terrain_row_top(t, terrain_row(t, feet)); top >= to; top -= t->tile_height)
        if (is_at(h, CELL_LADDER, top) && !is_at(h, CELL_LADDER, top - 1) && (top < feet || !is_on))
            to = top;
    if (to == feet && !is_on)
        step_off(h, 0, feet);
    else
        go_along(h, CELL_LADDER, to - feet);
}

bool hero_can_sink(const hero *h, fixed x) {
    probe p = hero_probe(h);
    p.x = x;
    p.on_platforms = false;
    return surface_floor(&p, p.y) != p.y;
}

/* It passes through a platform only where what it holds does. */
static void go_down(const hero *h, unsigned what) {
    fixed speed = h->set[what == CELL_POLE ? POLE_DOWN : LADDER_SPEED], floor = floor_within(h, 0, speed);
    if (floor != NO_FLOOR &&
        (!is_at(h, what, floor) || (h->self->grounded && (what == CELL_POLE || !hero_can_sink(h, h->self->x)))))
        step_off(h, 0, floor);
    else
        go_along(h, what, speed);
}

static void climb(const hero *h, unsigned what) {
    if (h->down > 0)
        go_down(h, what);
    else if (h->down < 0 || (what == CELL_LADDER && !is_within(h, what, 0)))
        (what == CELL_POLE ? go_up_pole : go_up_ladder)(h);
    else if (h->across == 0 || !try_step_off(h))
        go_along(h, what, 0);
}

static bool reaches_for(const hero *h, unsigned what) {
    if (h->down < 0)
        return what == CELL_POLE ? is_at(h, what, h->self->y - h->self->height) : is_within(h, what, 0);
    return h->down > 0 && hero_stands(h) && is_at(h, what, h->self->y);
}

/* It holds on in the middle of its column. */
bool hero_try_pole(const hero *h) {
    actor *self = h->self;
    const terrain *t = &h->w->terrain;
    unsigned what = reaches_for(h, CELL_POLE) && hero_can(h, TO_POLE) ? CELL_POLE : CELL_LADDER;
    if (!reaches_for(h, what) || !hero_can(h, action_on(h, what, 0)))
        return false;
    probe p = hero_probe(h);
    p.x = terrain_column_left(t, terrain_column(t, self->x)) + t->tile_width / 2;
    p.on_platforms = false;
    if (h->w->now.tick < hero_state(h, POLE_FROM) || !surface_fits(&p) || (h->down > 0 && !hero_can_sink(h, p.x)))
        return false;
    hero_hold_still(h);
    self->clip = CLIP_NO_PLATFORMS;
    self->gravity = 0;
    actor_place(h->w, self, p.x, p.y);
    actor_set_x_state(self, 0);
    hero_set_state(h, FOOTING_UNTIL, 0);
    hero_spend(h, BUTTON_JUMP | BUTTON_POGO);
    hero_sound(h, POLE_SOUND);
    climb(h, what);
    return true;
}

void hero_keep_hold(const hero *h, bool rests) {
    unsigned what = what_is_held(h);
    if (!what)
        hero_let_go(h);
    else if (rests)
        hero_go(h, action_on(h, what, 0));
}

static void jump_off(const hero *h, unsigned what) {
    hero_set_state(h, POLE_FROM, h->w->now.tick + h->set[POLE_AGAIN]);
    if (what == CELL_POLE)
        hero_start_jump(h, h->set[POLE_JUMP], h->set[POLE_JUMP_RUN], h->set[POLE_JUMP_BOOST]);
    else
        hero_start_jump(h, h->self->jump_velocity, h->set[JUMP_RUN], h->set[LADDER_JUMP_BOOST]);
}

void hero_pole(const hero *h) {
    hero_hold_still(h);
    if (h->across != 0)
        actor_face(h->self, h->across);
    unsigned what = what_is_held(h);
    if (!what)
        hero_let_go(h);
    else if (!hero_try_shoot(h, TO_POLE_SHOOT, TO_POLE_SHOOT_UP, TO_POLE_SHOOT_DOWN))
        (hero_wants(h, BUTTON_JUMP) && hero_can(h, TO_JUMP) ? jump_off : climb)(h, what);
}
