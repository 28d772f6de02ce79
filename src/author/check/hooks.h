/* hooks.h: walks a kind's hooks. */
#pragma once

#include "sim/definitions.h"
#include "stock/stock.h"

enum { ANY_HOOK = HOOK_COUNT };

/* The hooks of a kind, one by one: `for (hook_walk at = {kind, ANY_HOOK}; next_hook(&at);) use(at.hook);` */
typedef struct {
    const kind_def *kind;
    int only; /* a hook_type, or ANY_HOOK */
    const hook *hook;
    int32_t lists_begun;
} hook_walk;

bool next_hook(hook_walk *at);
/* NULL for a script. */
const stock_behaviour *stock_of(const hook *h);
bool uses_stock(const kind_def *kind, const char *name);
