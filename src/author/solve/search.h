/* search.h: the state of one search, for the files of this folder.
 *
 * Work goes in rounds: give orders for a batch of outings, send them out, and take in their findings in order. */
#pragma once

#include "author/solve/archive.h"
#include "author/solve/crew.h"
#include "author/solve/solver.h"

enum {
    ROUND_OUTINGS = 32,
    DRY_ROUNDS = 24, /* after this many with no new place, deeds may be what the level wants */
};

typedef struct {
    const allocator *memory;
    const solver_options *options;
    solver_result *result;
    report *log;
    arena pool;
    uint64_t random;
    int64_t began_ns;
    bool cancelled;
    bool stopped; /* cancelled, or out of time or ticks */

    scout scouts[MAX_SOLVER_THREADS];
    crew *team;
    briefing brief;
    outing *outings;          /* ROUND_OUTINGS of them */
    leg *legs[ROUND_OUTINGS]; /* the buttons of each, held until the next round */

    trail paths;
    archive states;
    int32_t dry_rounds; /* since the hero last got somewhere new */
    waypoint win;       /* the earliest so far; `on` is NULL until there is one */
} search;

/* Tells the caller how things stand, and sets `stopped`. */
void search_take_stock(search *s);

/* The rest return false on an error, which they have reported. */

/* Sends out the first `count` outings, and notes their wins and the landmarks that they reached. */
bool search_send(search *s, int32_t count);
/* One round of going back to promising states and on from them. */
bool search_explore(search *s);
/* Looks for earlier wins along the route of `win`. */
bool search_shorten(search *s);
