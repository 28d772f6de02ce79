/* observer.h: reduces a world to a coarse state, and keeps count of what the hero has done on its way there. */
#pragma once

#include "sim/world.h"

/* What a route has done, which its last world alone does not tell. */
typedef struct {
    int32_t reward;      /* rises with pickups taken and wounds dealt, and falls with wounds suffered and `spent` */
    int32_t reward_tick; /* when `reward` last rose */
    int32_t spent;       /* presses of fire or alt after which a world variable fell, as ammunition does */
    bool has_fired;      /* there has been such a press since one last fell */
} route_score;

typedef struct {
    point at;       /* the hero's centre */
    uint64_t pose;  /* its place, action and rough speed, and where the nearest carrier is */
    uint64_t stage; /* how far a cutscene has come, which counts as a change of place; else 0 */
    bool footing;   /* it stands, hangs or climbs, or has no gravity */
} hero_state;

/* A placed actor, other than the hero, that may be worth going to. */
typedef struct {
    handle who;
    int32_t object;
    point at;
    bool is_pickup;
    bool reached;
    int32_t tries;
} landmark;

typedef struct {
    landmark *items;
    int32_t count;
} landmark_list;

typedef struct {
    uint32_t id;
    int32_t health;
    bool untaken; /* a pickup */
} actor_state;

/* What the hero could do just now. */
typedef struct {
    bool usable;  /* it overlaps something with a `used` hook */
    unsigned aim; /* the direction buttons toward something in line that its weapon would hurt, or 0 */
} affordances;

/* What one world was like when it was last looked at. */
typedef struct {
    actor_state *actors; /* by slot */
    int32_t slots_used;
    value *vars;
    affordances open;
} observer;

bool observer_init(observer *s, arena *pool, const world *w);
/* Call it after a jump to another state. */
void observer_reset(observer *s, const world *w);
/* Enters what has happened since the last call. */
void observer_update(observer *s, const world *w, route_score *score);

/* NULL once the hero is defeated or gone. */
const actor *living_hero(const world *w);
hero_state observe_hero(const world *w, const actor *hero);
/* A hash of the square of that side in which a point lies. */
uint64_t square_hash(point at, fixed side);

/* `w` is at tick 0. */
bool landmarks_list(landmark_list *list, arena *pool, const world *w);
/* Whether the hero touches it, or has just taken it. `last` is the box that it had a tick ago, and is updated. */
bool landmark_touched(const landmark *mark, const world *w, const actor *hero, rect *last);
