/* search.h: the state of one search, for the files of this folder.
 *
 * Work goes in rounds: plan a batch of rollouts, run them, and record their results in order. */
#pragma once

#include "author/solve/archive.h"
#include "author/solve/solver.h"

enum {
    ROUND_ROLLOUTS = 32,
    STALLED_ROUNDS = 24, /* after this many with no new place, reward may be what the level wants */
};

typedef struct {
    const allocator *memory;
    const solver_options *options;
    solver_result *result;
    report *log;
    origin source; /* the level's file */
    arena pool;
    uint64_t random;
    int64_t began_ns;
    bool cancelled;
    bool stopped; /* cancelled, or out of time or ticks */

    worker workers[MAX_SOLVER_THREADS];
    size_t worker_count;
    shared_state shared;
    rollout *rollouts;                 /* ROUND_ROLLOUTS of them */
    segment *segments[ROUND_ROLLOUTS]; /* the buttons of each, held until the next round */

    input_tree paths;
    archive states;
    int32_t stalled_rounds; /* since the hero last got somewhere new */
    input_prefix win;       /* the earliest so far; `on` is NULL until there is one */
} search;

/* Tells the caller how things stand, and sets `stopped`. */
void search_report_progress(search *s);

/* The rest return false on an error, which they have reported. */

/* Runs the first `count` rollouts, and notes their wins and the landmarks that they reached. */
bool search_run_batch(search *s, int32_t count);
/* One round of going back to promising states and on from them. */
bool search_explore(search *s);
/* Looks for earlier wins along the route of `win`. */
bool search_shorten(search *s);
