#include "sim/camera.h"

static camera_mode mode_of(const actor *hero) {
    if (hero->action->camera != CAMERA_AUTO)
        return hero->action->camera;
    if (hero->gravity == 0)
        return CAMERA_CENTRE;
    return hero->grounded ? CAMERA_SETTLE : CAMERA_FREE;
}

/* Where the view is the larger, it is centred. */
static fixed within(fixed start, fixed size, fixed low, fixed high) {
    return high - low < size ? low - (size - (high - low)) / PX(2) * PX(1) : clamp(start, low, high - size);
}

static point confined(const world *w, point view) {
    const actor *lock = world_actor(w, w->now.camera.lock);
    rect areas[] = {lock ? actor_box(lock) : w->terrain.bounds, w->terrain.bounds};
    for (size_t i = 0; i < COUNT_OF(areas); i++) {
        view.x = within(view.x, w->defs->view_width, areas[i].left, areas[i].right);
        view.y = within(view.y, w->defs->view_height, areas[i].top, areas[i].bottom);
    }
    return view;
}

static point centred(const world *w, const actor *hero) {
    point centre = actor_centre(hero);
    return (point){centre.x - w->defs->view_width / 2, centre.y - w->defs->view_height / 2};
}

static void move_view(world *w, point to) {
    camera *c = &w->now.camera;
    w->now.must_wake |= to.x != c->x || to.y != c->y;
    c->x = to.x;
    c->y = to.y;
}

void camera_reset(world *w) {
    camera *c = &w->now.camera;
    const camera_def *rules = &w->defs->camera;
    const actor *hero = world_hero(w);
    point view = {w->terrain.bounds.left, w->terrain.bounds.top};
    if (hero) {
        point resting = {hero->x - rules->start_x, hero->y - rules->rest_y};
        view = confined(w, mode_of(hero) == CAMERA_CENTRE ? centred(w, hero) : resting);
    }
    move_view(w, view);
    c->from_x = c->x;
    c->from_y = c->y;
    c->look = 0;
    c->settled = false;
}

static fixed settled_y(const camera *c, const camera_def *rules, const actor *hero) {
    fixed y = c->y + (c->settled ? hero->y - c->hero_y : 0), rest = hero->y - rules->rest_y + c->look;
    return approach(y, rest, clamp(abs_of(rest - y) / rules->settle_divisor, rules->settle_min, rules->settle_max));
}

void camera_step(world *w) {
    camera *c = &w->now.camera;
    const camera_def *rules = &w->defs->camera;
    const actor *hero = world_hero(w);
    camera_mode mode = hero ? mode_of(hero) : CAMERA_STILL;
    point view = {c->x, c->y};
    if (mode == CAMERA_CENTRE) {
        view = centred(w, hero);
    } else if (mode != CAMERA_STILL) {
        view.x = clamp(c->x, hero->x - rules->right, hero->x - rules->left);
        view.y = mode == CAMERA_SETTLE ? settled_y(c, rules, hero)
                                       : clamp(c->y, hero->y - rules->bottom, hero->y - rules->top);
    }
    if (hero || c->lock.id != 0)
        view = confined(w, view);
    move_view(w, (point){approach(c->x, view.x, rules->max_speed), approach(c->y, view.y, rules->max_speed)});
    c->settled = mode == CAMERA_SETTLE;
    c->hero_y = c->settled ? hero->y : 0;
    if (!c->settled || !hero->grounded)
        c->look = 0;
}

void camera_look(world *w, fixed feet_y, fixed speed) {
    camera *c = &w->now.camera;
    fixed look = approach(c->look, w->defs->camera.rest_y - feet_y, speed);
    fixed y = confined(w, (point){c->x, c->y + look - c->look}).y;
    /* What the level's edge stops is not counted, so that looking the other way answers at once. */
    c->look += clamp(y - c->y, -speed, speed);
    move_view(w, (point){c->x, approach(c->y, y, speed)});
}
