/* ghost.h: a replay to race against. It is run once, in a world of its own, and only how its heroes looked on each tick
 * is kept. So it cannot touch the play, and follows that to any tick at no cost. */
#pragma once

#include "game/play.h"

typedef struct ghost ghost;

enum { MAX_GHOST_TICKS = 30 * 60 * TICKS_PER_SECOND };

/* The replay at `path`, as a run of the level that `rival` is of. That one's content must outlive it. */
ghost *ghost_open(const allocator *memory, const play *rival, const char *path, report *log);
void ghost_free(ghost *g);

/* Runs more of the replay. False where it no longer matches, after which the ghost can only be freed. */
bool ghost_prepare(ghost *g, int32_t most_ticks, report *log);
bool ghost_is_prepared(const ghost *g);
/* The tick on which it wins. NONE if it does not, or has yet to be run that far. */
int32_t ghost_winning_tick(const ghost *g);

/* An actor that is in no world, with just enough filled in to be drawn. */
typedef struct ghost_figure {
    actor body;
    int32_t layer;
} ghost_figure;

/* Its heroes that show on a tick. Returns how many. */
int32_t ghost_figures(const ghost *g, int32_t tick, ghost_figure figures[MAX_PLAYERS]);

/* A checkpoint that the rival has reached. */
typedef struct {
    int32_t tick; /* 0 for none */
    int32_t lead; /* the ticks by which the rival was there first: negative if behind */
} ghost_split;

/* Call it after each of the rival's ticks, with the `checkpoint_tick` that its world had before. */
void ghost_time_rival(ghost *g, const world *rival, int32_t checkpoint_before);
/* The latest that still holds in the rival's world. */
ghost_split ghost_last_split(const ghost *g, const world *rival);
