/* camera.h: how the view follows the heroes, or what a script points it at. It is part of the simulation, because it
 * decides who is awake. */
#pragma once

#include "sim/world.h"

/* Cuts to its target, or with no hero to the level's top left. */
void camera_reset(world *w);
/* Cuts to the actor, if the view is on it. */
void camera_note_teleport(world *w, const actor *a);
void camera_step(world *w);
/* Scrolls by up to `speed` toward having the hero's feet at view y `feet_y`. It stays so until he leaves the ground. */
void camera_look(world *w, fixed feet_y, fixed speed);

/* Keeps the view within an actor's box. NULL frees it. */
void camera_lock(world *w, const actor *a);

/* Pans to a target and stays on it, or with 0 ticks cuts. The one that it has already changes nothing. */
void camera_direct(world *w, camera_target target, int32_t ticks);

/* Whether it is doing anything but following the heroes. */
static inline bool camera_is_directed(const camera *c) {
    return c->target.actor.id != 0 || c->target.is_point || c->pan_left > 0;
}

/* The actor that it follows. NULL on a point, or with no hero. */
static inline const actor *camera_subject(const world *w) {
    const camera_target *target = &w->now.camera.target;
    return target->is_point ? NULL : target->actor.id ? world_actor(w, target->actor) : party_leader(w);
}

/* The map without its border. */
static inline rect camera_bounds(const world *w) {
    return rect_grown(w->terrain.bounds, -w->level->camera_border);
}
