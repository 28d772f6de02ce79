/* The hero on ice, where its walking speed is its `vx` and changes only by degrees. */
#include "stock/hero/hero.h"

#include "sim/clip.h"

/* So that ice with no friction at all can still be left. */
enum { LEAST_STEERING = PX_RATIO(1, 16) };

static fixed slip_under(const probe *p) {
    tile_place at = contact_on(p, HIT_FLOOR).tile;
    return terrain_shown(p->terrain, at.layer, at.column, at.row)->slip;
}

bool hero_is_on_ice(const hero *h) {
    probe p = hero_probe(h);
    return h->self->grounded && slip_under(&p) > 0;
}

bool hero_left_ice(const hero *h) {
    probe p = hero_probe(h);
    p.x = h->self->from_x;
    p.y = h->self->from_y;
    return slip_under(&p) > 0;
}

bool hero_find_footing(const hero *h) {
    actor *self = h->self;
    if (!hero_is_on_ice(h)) {
        self->vx = 0;
        return false;
    }
    /* A walk on other ground leaves no `vx`, so one that has just led here is told by the ground a step behind. */
    probe behind = hero_probe(h);
    fixed stride = self->x_state * h->set[WALK_SPEED];
    if (self->vx == 0 && stride != 0 &&
        !clip_move(&behind, -stride - self->x_state * abs_of(h->set[SLOPE_SPEED]), 0, true) && slip_under(&behind) == 0)
        self->vx = stride;
    return true;
}

void hero_skate(const hero *h, fixed speed) {
    probe p = hero_probe(h);
    fixed grip = scale(h->set[ICE_GRIP], FIXED_ONE - slip_under(&p), FIXED_ONE);
    h->self->vx = approach(h->self->vx, speed, speed != 0 ? max_of(grip, LEAST_STEERING) : grip);
}
