/* hook.h: the one way in which the simulation calls behaviour, whether that is written in C or in Lua. */
#pragma once

#include "base/fixed.h"

typedef struct world world;
typedef struct actor actor;

typedef enum {
    HOOK_ENTER,
    HOOK_TICK,
    HOOK_THINK,
    HOOK_REACT,
    HOOK_TOUCH,
    HOOK_DAMAGED,
    HOOK_IMPACT,
    HOOK_USED,
    HOOK_ANSWERED,
    HOOK_DRAW, /* no tick runs it: see draw_list.h */
    HOOK_COUNT,
    HOOK_CALL = HOOK_COUNT /* a cutscene's step, which no action has */
} hook_type;

extern const char *const hook_names[HOOK_CALL + 1];

/* What a body met in its move. */
enum { HIT_FLOOR = 1, HIT_CEILING = 2, HIT_LEFT = 4, HIT_RIGHT = 8, HIT_EDGE = 16 };

/* A hook's arguments after `self`. Members that its type does not use are zero. */
typedef struct {
    hook_type type;
    unsigned hit;    /* react: HIT_ bits */
    point brink;     /* react, with HIT_EDGE: where the actor last had ground ahead */
    int32_t heading; /* react, with HIT_EDGE: the side of the drop, -1 or 1 */
    point met_at;    /* react, impact: where it met what contact_of_event gives */
    point flight;    /* impact: the signs of the shot's move */
    bool stopped;    /* impact: by tiles or the map's edge */
    actor *other;    /* touch, used, call; the source for damaged and the target for impact, where it may be NULL */
    int32_t amount;  /* damaged: the hook may change it */
    int32_t choice;  /* answered: counted from 1 */
    const char *choice_text; /* answered */
} hook_event;

/* One entry in a list of hooks. `run` reports a failure with world_fail. */
typedef struct hook hook;
struct hook {
    void (*run)(world *w, actor *self, const hook *me, hook_event *event);
    const hook *next;
    const int32_t *args; /* a stock behaviour's settings, in the order of its parameters */
    const void *context; /* whatever else `run` needs; for a stock behaviour, its stock_behaviour */
};

static inline void hook_run(const hook *list, world *w, actor *self, hook_event *event) {
    for (; list; list = list->next)
        list->run(w, self, list, event);
}
