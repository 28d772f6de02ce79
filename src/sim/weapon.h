/* weapon.h: pools of shots, and firing them.
 *
 * A pool is a list of actor slots, reserved with its wielder. A wielder's pools follow its kind's weapons in order. */
#pragma once

#include "sim/actor.h"

/* What a shot's slot holds beside its actor. */
typedef struct {
    const weapon_def *weapon;
    handle wielder;    /* may be dead: shots outlive it */
    int32_t next_shot; /* in the pool, or NONE */
    int32_t next_pool; /* on a pool's head: the next pool's head, or NONE */
    int32_t ready_on;  /* on a pool's head: the first tick on which the weapon can fire */
    int32_t fired_on;
    point start;     /* its x, y on the muzzle. Each tick's place is worked out from here, so that it does not drift */
    point direction; /* from angle_direction */
    int32_t first_pierced; /* the list of those that it has pierced, or NONE */
} shot;

/* A target that a piercing shot must not hit again. */
typedef struct {
    handle target;
    int32_t next;
} pierced_target;

/* Launches from the weapon in hand. False if that is not ready, or there is none. */
bool weapon_fire(world *w, actor *wielder, fixed angle);
bool weapon_ready(const world *w, const actor *wielder);
/* The point that the weapon turns about. A shot starts `reach` from it. */
point weapon_muzzle(const weapon_def *weapon, const actor *wielder);
/* Who fired a shot. NULL if that one is gone, or `a` is no shot. */
actor *weapon_wielder(const world *w, const actor *a);
/* How many shots of the wielder's pool for its kind's weapon `index` are in flight. */
int32_t weapon_in_flight(const world *w, const actor *wielder, int32_t index);
/* Adds to those that a shot has pierced. False if memory ran out. */
bool weapon_note_pierced(world *w, const actor *a, handle target);

/* Draws a shot that has just been put on the muzzle back to the first wall or target between there and its wielder. Its
 * first move makes up the distance. */
void shot_leave_wielder(world *w, actor *a, const actor *wielder);

/* For the actor table. */
int64_t weapon_slots_needed(const kind_def *kind);
/* There must be that many free slots. */
void weapon_reserve(world *w, actor *wielder);
/* Frees the shots that are not in flight. The others free themselves. */
void weapon_release(world *w, actor *wielder);
/* Puts a launched shot back in its pool. */
void weapon_recall(world *w, actor *a);
/* Loads the weapon in hand if it is ready and shows its shot, and carries that shot along. */
void weapon_follow(world *w, actor *wielder);
