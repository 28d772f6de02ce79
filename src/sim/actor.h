/* actor.h: one row of the actor table, and the things that can be done to it.
 *
 * An actor's address holds until the end of the tick in which it dies. To keep it longer, keep its handle.
 * A member marked "derived" is rebuilt by world_reindex; every other is listed in fields.c. */
#pragma once

#include "sim/definitions.h"

/* How long a wounded actor is drawn white. */
enum { FLASH_TICKS = 3 };

typedef enum { Y_STILL, Y_JUMPING, Y_FALLING } y_state;
typedef enum { SHOT_NONE, SHOT_IDLE, SHOT_LOADED, SHOT_LAUNCHED } shot_state;

/* What a turn needs to know of the action, worked out once. */
enum {
    TRAIT_EVEN = 1,  /* every tick has the same share of `move` */
    TRAIT_QUIET = 2, /* it has no `tick` or `think` hook */
};

struct actor {
    /* What a plain walker's tick reads comes first. */
    const action_def *action;
    fixed x, y, vx, vy;
    fixed width, height;
    fixed gravity, max_fall;
    int32_t action_tick;  /* from 1 within the action; 0 before its first tick */
    int32_t action_age;   /* ticks since it entered the action, through repeats */
    fixed from_x, from_y; /* derived: where tick `moved_on` found it, for riders and for drawing between ticks */
    int32_t moved_on;     /* derived */
    int8_t x_state;       /* -1, 0 or 1 */
    int8_t dir;           /* last_x_state, as -1 or 1 */
    uint8_t clip;         /* a clip_mode */
    bool alive;
    bool grounded;
    uint8_t traits; /* derived: TRAIT_ bits */
    bool jerked;    /* derived: its move on tick `moved_on` must not be smoothed */
    bool awake;
    bool disabled; /* derived: its object layer is off */
    bool newborn;  /* spawned in this tick, so it neither acts nor is touched */
    handle ground; /* the carrier under it */
    point stride;  /* derived: with TRAIT_EVEN, each tick's share of the action's `move` */
    int32_t flash; /* ticks for which it is still drawn white */
    int32_t mercy; /* and for which it takes no damage */
    fixed rotation;
    uint32_t clearance_key; /* derived: see fast_move.h */
    rect clearance;         /* derived: the x and y that it can move among without meeting a tile */
    const kind_def *kind;   /* NULL in a free slot */

    int32_t slot;
    fixed ground_x; /* the x of the carrier under it, when it last rode along */
    uint32_t id;
    int32_t chosen; /* the action that takes over at the tick's end, ACTION_REMOVE, or NONE */
    int32_t health;
    fixed jump_velocity;
    fixed aim;     /* holds only while `aim_set` */
    int32_t frame; /* chosen by a hook until the action changes, or NONE */
    int32_t z;
    appearance look;
    int32_t object; /* what placed it in the level, or NONE */
    bool aim_set;
    bool defeated;
    bool defeat_pending; /* defeated in this tick */
    bool shootable;
    bool visible;
    bool solid;
    uint8_t weapon;     /* which of its kind's is in hand */
    uint8_t shot_state; /* a shot_state */
    bool deferred;      /* within a tick: a carrier whose turn waits for that of the one under it */
    point grown_from;   /* within a tick: the size that its box had before it grew, or zeros */
    int32_t first_shot; /* of a wielder: the head of its first pool, or NONE */
};

static inline rect actor_box(const actor *a) {
    fixed left = a->x - a->width / 2;
    return (rect){left, a->y - a->height, left + a->width, a->y};
}

static inline point actor_centre(const actor *a) {
    return (point){a->x, a->y - a->height / 2};
}

/* Of NULL, no actor. */
static inline handle actor_handle(const actor *a) {
    return a ? (handle){a->slot, a->id} : (handle){0, 0};
}

/* Whether it is in play: alive, on no layer that is off, and not a shot that waits in its pool or on its weapon. */
static inline bool actor_in_play(const actor *a) {
    return a->alive && !a->disabled && a->shot_state != SHOT_IDLE && a->shot_state != SHOT_LOADED;
}

static inline y_state actor_y_state(const actor *a) {
    if (a->vy < 0)
        return Y_JUMPING;
    return a->vy > 0 || (a->gravity != 0 && !a->grounded && a->shot_state == SHOT_NONE) ? Y_FALLING : Y_STILL;
}

static inline int32_t actor_action_index(const actor *a) {
    return (int32_t)(a->action - a->kind->actions);
}

/* Once in each of its turns. */
static inline void actor_count_down(actor *a) {
    if (UNLIKELY(a->flash | a->mercy)) {
        a->flash -= a->flash > 0;
        a->mercy -= a->mercy > 0;
    }
}

static inline void actor_jump(actor *a) {
    if (a->grounded)
        a->vy = -a->jump_velocity;
}

/* `direction` is -1, 0 or 1. */
void actor_set_x_state(actor *a, int32_t direction);
/* Turns it to -1 or 1. If it is moving, it moves that way. */
void actor_face(actor *a, int32_t direction);
fixed actor_aim(const actor *a);
/* The frame of its sheet to draw. */
int32_t actor_frame(const actor *a);
/* The name of the object that placed it, or "". */
const char *actor_name(const world *w, const actor *a);
/* The path of the object that placed it, or NULL. */
const struct level_path *actor_path(const world *w, const actor *a);
/* The level's layer with which it is drawn, or the count of layers for above them all. */
int32_t actor_layer(const world *w, const actor *a);

/* `action` is one of actor_next_kind's or ACTION_REMOVE, and takes over at the tick's end. NONE does nothing. */
void actor_set_action(world *w, actor *a, int32_t action);
void actor_set_box(world *w, actor *a, fixed width, fixed height);
void actor_set_solid(world *w, actor *a, bool solid);
/* Clipped movement in this tick: part of the actor's own move if that is still to come, and otherwise made at once. */
void actor_nudge(world *w, actor *a, fixed dx, fixed dy);
/* Spares the actor whose hook is running from gravity, for this tick's move. */
void actor_float(world *w, const actor *a);
/* Neither clipped nor smoothed. The camera goes with the hero. */
void actor_teleport(world *w, actor *a, fixed x, fixed y);
/* Not clipped, but smoothed. */
void actor_place(world *w, actor *a, fixed x, fixed y);

/* Runs its `damaged` hook, lowers its health and perhaps defeats it. `source` may be NULL. */
void actor_damage(world *w, actor *a, int32_t amount, actor *source);
/* Taking the last of it defeats the actor. */
void actor_set_health(world *w, actor *a, int32_t health);
/* Undoes a defeat. `health` 0 means the kind's. The caller chooses the action. */
void actor_revive(actor *a, int32_t health);
/* Runs its `used` hook. */
void actor_use(world *w, actor *a, actor *user);
/* At the tick's end it is of `kind`, in that one's first action or the one since chosen. It keeps its id, place, speed
 * and the variables that both kinds have. Shots cannot change. */
void actor_become(world *w, actor *a, const kind_def *kind);
/* The kind whose actions actor_set_action means: the one that it is about to become, if any. */
const kind_def *actor_next_kind(const world *w, const actor *a);
void actor_kill(world *w, actor *a);
