/* The hero on a pole, and what a ladder has in common with one. */
#include "stock/hero/hero.h"

static bool pole_at(const hero *h, fixed y) {
    return terrain_cell_at(&h->w->terrain, h->self->x, y) & CELL_POLE;
}

fixed hero_floor_within(const hero *h, fixed dx, fixed depth) {
    probe p = hero_probe(h);
    p.x += dx;
    p.on_platforms = true;
    return surface_fits(&p) ? surface_floor(&p, p.y + depth) : NO_FLOOR;
}

void hero_step_off(const hero *h, fixed dx, fixed floor) {
    h->self->clip = CLIP_ALL;
    actor_nudge(h->w, h->self, dx, floor - h->self->y);
    hero_go(h, TO_STAND);
}

bool hero_try_step_off(const hero *h) {
    fixed stride = max_of(h->set[WALK_SPEED], PX(1)), reach = max_of(h->w->terrain.tile_width, h->self->width) / 2;
    for (fixed dx = 0; dx < reach + stride; dx += stride) {
        fixed floor = hero_floor_within(h, h->across * dx, h->set[POLE_STEP]);
        if (floor != NO_FLOOR) {
            hero_step_off(h, h->across * dx, floor);
            return true;
        }
    }
    return false;
}

static void go_along(const hero *h, hero_setting action, fixed dy) {
    actor_nudge(h->w, h->self, 0, dy);
    hero_go(h, dy != 0 && hero_can(h, action) ? action : TO_POLE);
}

static void climb(const hero *h) {
    const terrain *t = &h->w->terrain;
    fixed head = h->self->y - h->self->height, to = head - h->set[POLE_UP];
    if (!pole_at(h, to))
        to = pole_at(h, head) ? max_of(to, terrain_row_top(t, terrain_row(t, head))) : head;
    go_along(h, TO_POLE_UP, to - head);
}

static void slide(const hero *h) {
    /* It passes through a platform only where the pole does. */
    fixed floor = hero_floor_within(h, 0, h->set[POLE_DOWN]);
    if (floor != NO_FLOOR && (!pole_at(h, floor) || h->self->grounded))
        hero_step_off(h, 0, floor);
    else
        go_along(h, TO_POLE_DOWN, h->set[POLE_DOWN]);
}

bool hero_can_sink(const hero *h, fixed x) {
    probe p = hero_probe(h);
    p.x = x;
    p.on_platforms = false;
    return surface_floor(&p, p.y) != p.y;
}

bool hero_take_hold(const hero *h) {
    actor *self = h->self;
    const terrain *t = &h->w->terrain;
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
    return true;
}

bool hero_try_pole(const hero *h) {
    const actor *self = h->self;
    bool reaches =
        h->down < 0 ? pole_at(h, self->y - self->height) : h->down > 0 && hero_stands(h) && pole_at(h, self->y);
    if (!reaches || !hero_can(h, TO_POLE) || !hero_take_hold(h))
        return hero_try_ladder(h);
    (h->down < 0 ? climb : slide)(h);
    return true;
}

bool hero_has_pole(const hero *h) {
    const actor *self = h->self;
    return terrain_cells_in(&h->w->terrain, (rect){self->x, self->y - self->height, self->x + 1, self->y}) & CELL_POLE;
}

void hero_pole(const hero *h) {
    actor *self = h->self;
    hero_hold_still(h);
    if (h->across != 0)
        actor_face(self, h->across);
    bool on_ladder = hero_has_ladder(h);
    if (!on_ladder && !hero_has_pole(h)) {
        hero_let_go(h);
        return;
    }
    if (hero_try_shoot(h, TO_POLE_SHOOT, TO_POLE_SHOOT_UP, TO_POLE_SHOOT_DOWN))
        return;
    if (on_ladder) {
        hero_ladder(h);
    } else if (hero_wants(h, BUTTON_JUMP) && hero_can(h, TO_JUMP)) {
        hero_set_state(h, POLE_FROM, h->w->now.tick + h->set[POLE_AGAIN]);
        hero_start_jump(h, h->set[POLE_JUMP], h->set[POLE_JUMP_RUN], h->set[POLE_JUMP_BOOST]);
    } else if (h->down != 0) {
        (h->down < 0 ? climb : slide)(h);
    } else if (h->across == 0 || !hero_try_step_off(h)) {
        hero_go(h, TO_POLE);
    }
}
