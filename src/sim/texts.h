/* texts.h: the strings that a world's state points to, one copy of each. Its lists lie among them.
 *
 * Those that variables and speeches hold are collected between ticks, by copying the live ones to a new pool. A
 * snapshot carries them by value. So the limit depends only on the state, never on when the last collection was. */
#pragma once

#include "sim/world.h"

typedef struct {
    arena store;
    const char **table; /* open addressing; at most half full */
    size_t capacity, count, bytes;
} text_pool;

typedef struct texts {
    text_pool held, pinned;
    size_t collect_at; /* of `held.bytes` */
    size_t allowance;  /* what may still be stored in this tick; SIZE_MAX between ticks */
} texts;

void texts_free(texts *t);

/* Calls `visit` on each variable that holds a text or owns a list, and on each text of a speech, which has no `def`.
 * The order follows from the state. */
typedef void text_visitor(world *w, const var_def *def, value *held, void *context);
void texts_visit(world *w, text_visitor *visit, void *context);
/* As world_keep_text, but with no limit. If memory runs out, the world fails and this gives "". */
const char *texts_hold(world *w, const char *text);

/* Counts toward what one tick may store. False past the limit. */
bool texts_spend(world *w, size_t bytes);

/* Frees what nothing holds, if enough has been stored since the last time. */
void texts_collect(world *w);
void texts_begin_tick(world *w);
void texts_end_tick(world *w);
