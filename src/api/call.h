/* call.h: what lies behind a pogo_call. */
#pragma once

#include "pogo/behaviour.h"

#include "api/api.h"

typedef struct {
    pogo_call shown; /* first, so that its address is this struct's */
    world *sim;
    actor *self;
    const stock_behaviour *behaviour;
} api_call;

/* Rounds to nearest, with halves away from zero. False unless the result lies from `low` to `high`. */
bool api_round(double n, int32_t low, int32_t high, int32_t *rounded);
