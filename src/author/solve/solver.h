/* solver.h: searches the real simulation for a way to finish a level. docs/solver.md tells how.
 *
 * It knows the engine's notions (hero, buttons, health, items, carriers) and no game's kinds. Unless the clock or the
 * caller stops it, its result follows from the content and the options alone, however many threads share the work. */
#pragma once

#include "game/play.h"

#define MAX_SOLVER_BYTES ((size_t)2 << 30)
enum { MAX_SOLVER_THREADS = 8, SOLVER_PLACE = PX(16), SOLVER_MAX_EXITS = 8 };

typedef enum { SOLVER_SEARCHING, SOLVER_SHORTENING, SOLVER_COLLECTING } solver_phase;

typedef struct {
    solver_phase phase;
    int64_t elapsed_ns;
    int64_t ticks; /* tried so far */
    size_t states; /* in the archive */
    size_t places; /* squares of side SOLVER_PLACE that the hero has been in */
    size_t pickups_reached, pickup_count;
    int32_t route_ticks; /* of the best win, or 0 */
} solver_progress;

typedef struct {
    const char *level; /* as content_load_level takes it */
    world_start start; /* its seed is the search's too */
    const char *exit;  /* the only one that counts as a win; NULL for any */
    bool all_pickups;  /* go on after a win until every pickup has been reached */
    int64_t max_ns;    /* 0 for no limit */
    int64_t max_ticks; /* 0 for no limit */
    size_t max_bytes;  /* 0 for MAX_SOLVER_BYTES */
    /* Called on the caller's thread, many times a second. False ends the search as if time were up. May be NULL. */
    bool (*progress)(void *context, const solver_progress *now);
    void *context;
} solver_options;

typedef struct {
    arena pool;
    solver_progress totals;
    int32_t first_route_ticks; /* before shortening */
    int64_t first_win_ns;
    /* With a win, it has been played from the start to that win, and can be recorded. Otherwise it is at tick 0. */
    play *proof;
    point *route;                        /* the hero's centre on each tick from 0 to totals.route_ticks */
    point *places;                       /* the top left of each of totals.places */
    int32_t *missed;                     /* the level's objects that are pickups and were never reached */
    const char *exits[SOLVER_MAX_EXITS]; /* the first few by which the level was left, wanted or not */
    size_t exit_count;
} solver_result;

/* Runs a thread for each of `games`, which are loaded alike; with several, `memory` must be safe for that. The result
 * borrows the first. Giving up is no error. On failure there is nothing to free. */
bool solver_run(solver_result *result, const allocator *memory, content *const *games, size_t game_count,
                const solver_options *options, report *log);
void solver_result_free(solver_result *result);
