/* stage.h: a world made from Lua text and rows of text (see small_game.h), to be stepped and looked at. */
#pragma once

#include "sim/world.h"
#include "support/small_game.h"
#include "support/test.h"

typedef struct {
    small_game *game;
    world *w;
} stage;

stage stage_open(const char *lua, const char *rows, const char *legend);
/* The same laid over the demo, whose hero and machinery it can use. */
stage stage_open_demo(const char *lua, const char *rows, const char *legend);
/* Starts the level again in a new world, with another map if `rows` is not NULL. */
void stage_restart(stage *s, const char *rows, const char *legend, uint64_t seed);
void stage_close(stage *s);

/* Fails the test if a hook fails. */
void stage_run(stage *s, int ticks, unsigned buttons);
/* Steps until the actor is in the action, which must take at most `most` ticks, and returns how many it took. */
int stage_run_until(stage *s, const actor *a, const char *action, int most, unsigned buttons);

int stage_count(stage *s, const char *kind);
/* The first actor in play of that kind, which must exist. */
actor *stage_actor(stage *s, const char *kind);
/* A variable as a whole number: the actor's, or with NULL the world's. */
int stage_var(stage *s, const actor *a, const char *name);
bool stage_heard(const stage *s, const char *sound);

#define assert_px(length, pixels)                                                                                      \
    assert_int_equal((length) / (double)FIXED_ONE == (pixels) ? 0 : stage_px_differ(length, pixels), 0)
#define assert_action(a, wanted) assert_string_equal((a)->action->name, wanted)
int stage_px_differ(fixed length, double pixels);
