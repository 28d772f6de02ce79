/* stock.h: behaviours written in C, which definitions name as `stock.NAME` or `stock.NAME { key = value }`.
 *
 * Each use becomes a hook whose `args` hold one number for each parameter. A parameter takes its value from the call,
 * else from the `settings` table of the kind, else from its default. */
#pragma once

#include "sim/world.h"

typedef enum {
    PARAM_LENGTH, /* `fixed`: px, px a tick, or degrees */
    PARAM_INTEGER,
    PARAM_BOOLEAN,
    /* These are given as names, and become indices. `false` is NONE, and so is a default that names nothing. */
    PARAM_ACTION, /* of the kind, or ACTION_REMOVE for "remove" */
    PARAM_KIND,
    PARAM_GROUP,
    PARAM_SOUND,
    PARAM_WORLD_VAR,
    /* These cannot be given. The kind gets a variable named `name` unless it has one, and the arg is its index. */
    PARAM_STATE,     /* a whole number that starts as `number` */
    PARAM_STATE_REF, /* a reference that starts as nil */
} param_type;

typedef struct {
    const char *name;
    param_type type;
    int32_t number;    /* the default, for numbers and booleans */
    int32_t low, high; /* their range */
    const char *text;  /* the default, for names; NULL for none */
    const char *about;
} stock_param;

typedef struct stock_behaviour {
    const char *name;
    void (*run)(world *w, actor *self, const hook *me, hook_event *event);
    unsigned hooks; /* a bit for each hook_type that it can serve as */
    const stock_param *params;
    int32_t param_count;
    const char *about;
    const void *context; /* for a behaviour that a program adds */
} stock_behaviour;

#define STOCK_ANY_HOOK ((1U << HOOK_DRAW) - 1)

/* The engine's own behaviours, counting from 0. NULL past the last. */
const stock_behaviour *stock_at(int32_t index);
