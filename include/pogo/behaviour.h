/* behaviour.h: stock behaviours of your own. Definitions name one as `stock.NAME` or `stock.NAME { key = value }`.
 *
 * A behaviour keeps its state in variables, never in memory of its own, or saves, replays and rewinding will miss it.
 * It draws random numbers from pogo_call_random, and should avoid libm, whose results differ between machines. */
#ifndef POGO_BEHAVIOUR_H
#define POGO_BEHAVIOUR_H

#include "pogo/pogo.h"

enum { POGO_MAX_PARAMS = 32 };

typedef enum pogo_param_type {
    POGO_PARAM_NUMBER, /* held to the nearest 1/256 */
    POGO_PARAM_INTEGER,
    POGO_PARAM_BOOLEAN,
    POGO_PARAM_ACTION, /* these three are names, checked when the game loads; `false` or no default gives nil */
    POGO_PARAM_KIND,
    POGO_PARAM_SOUND,
    POGO_PARAM_STATE /* cannot be given: the kind gets a whole-number variable of this name, unless it has one */
} pogo_param_type;

/* This struct is an item of an array, so it will never grow. */
typedef struct pogo_param {
    const char *name;
    pogo_param_type type;
    double number;    /* the default of a number, a boolean or a state */
    double low, high; /* a number's range; both 0 for the widest */
    const char *text; /* the default of a name */
    const char *about;
} pogo_param;

/* Bits for the hooks that a behaviour can serve as. */
enum {
    POGO_HOOK_ENTER = 1,
    POGO_HOOK_TICK = 2,
    POGO_HOOK_THINK = 4,
    POGO_HOOK_REACT = 8,
    POGO_HOOK_TOUCH = 16,
    POGO_HOOK_DAMAGED = 32,
    POGO_HOOK_IMPACT = 64,
    POGO_HOOK_USED = 128,
    POGO_HOOK_ANSWERED = 256
};

/* Bits for what a body met in its move. */
enum { POGO_HIT_FLOOR = 1, POGO_HIT_CEILING = 2, POGO_HIT_LEFT = 4, POGO_HIT_RIGHT = 8, POGO_HIT_EDGE = 16 };

/* One run of a hook. It lasts until the behaviour returns. Only the library makes one, so never copy it: a later
 * release may add members at the end. */
typedef struct pogo_call {
    const pogo_world *world; /* for reading actors and variables */
    pogo_actor self;
    const pogo_value *params; /* in the order of the behaviour's */
    void *context;
    unsigned hook;    /* which one this is, as a POGO_HOOK_ bit */
    unsigned hit;     /* react: POGO_HIT_ bits */
    pogo_actor other; /* touch and used; the source for damaged, and the target for impact */
    int32_t amount;   /* damaged: the behaviour may change it */
    int32_t choice;   /* answered: counted from 1 */
} pogo_call;

/* Give it in pogo_game_options. One that has the name of an engine's behaviour replaces that. */
struct pogo_behaviour {
    size_t size;
    const char *name;
    void (*run)(pogo_call *call);
    void *context;  /* handed to each call; it must outlive the game */
    unsigned hooks; /* POGO_HOOK_ bits. Default: any */
    const pogo_param *params;
    size_t param_count;
    const char *about;
};

/* These do what the script functions of the same names do. An unknown name or a value out of range fails the tick, with
 * a message that names the behaviour. An actor that is gone is passed over. */

/* Sets a field, such as "vx" or "x_state", or a variable. */
POGO_API void pogo_call_set(pogo_call *call, pogo_actor who, const char *name, pogo_value given);
/* Sets one of the game's `vars`. */
POGO_API void pogo_call_set_world(pogo_call *call, const char *name, pogo_value given);
/* The action, or "remove", takes over at the tick's end. */
POGO_API void pogo_call_set_action(pogo_call *call, pogo_actor who, const char *action);
/* Clipped movement, in this tick. */
POGO_API void pogo_call_nudge(pogo_call *call, pogo_actor who, double dx, double dy);
/* Puts it there, with no clipping. */
POGO_API void pogo_call_teleport(pogo_call *call, pogo_actor who, double x, double y);
/* Does nothing in the air. */
POGO_API void pogo_call_jump(pogo_call *call, pogo_actor who);
/* Fires at an angle in degrees clockwise from up. False if the weapon is not ready. */
POGO_API bool pogo_call_fire(pogo_call *call, pogo_actor who, double angle);
/* Lowers its health. The source is the call's `self`. */
POGO_API void pogo_call_damage(pogo_call *call, pogo_actor who, int32_t amount);
/* It goes at the tick's end. */
POGO_API void pogo_call_kill(pogo_call *call, pogo_actor who);
/* A new actor, or no actor if the table is full. */
POGO_API pogo_actor pogo_call_spawn(pogo_call *call, const char *kind, double x, double y);
/* From the world's own generator. Both ends are included. */
POGO_API int64_t pogo_call_random(pogo_call *call, int64_t low, int64_t high);
/* Plays a sound from the call's `self`. NULL plays nothing. */
POGO_API void pogo_call_sound(pogo_call *call, const char *name);
/* Wins the level at the tick's end. `exit_name` is NULL for the ordinary exit. */
POGO_API void pogo_call_win(pogo_call *call, const char *exit_name);
/* Fails the tick with a message of your own. */
POGO_API void pogo_call_fail(pogo_call *call, const char *message);

#endif
