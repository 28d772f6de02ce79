/* solve.h: searches for a way to finish a level. docs/solver.md tells how, and what its answers mean. */
#ifndef POGO_SOLVE_H
#define POGO_SOLVE_H

#include "pogo/pogo.h"

typedef enum pogo_solve_phase { POGO_SEARCHING, POGO_SHORTENING, POGO_COLLECTING } pogo_solve_phase;

/* How far a search has got. Only the library makes one, and a later release may add members at the end. */
typedef struct pogo_solve_progress {
    pogo_solve_phase phase;
    double seconds;
    int64_t ticks; /* tried, over all routes */
    size_t states; /* kept to go back to */
    size_t places; /* squares of 16 px that the hero has been in */
    size_t pickups_reached, pickup_count;
    int32_t route_ticks;       /* the length of the best win; 0 while there is none */
    int32_t first_route_ticks; /* the length of the first */
    double first_win_seconds;
} pogo_solve_progress;

typedef struct pogo_solve_options {
    size_t size;
    const char *level; /* a level's name or a map's path. Default: the game's first level */
    const char *exit;  /* the only exit that counts, with "" for the ordinary one. Default: any */
    uint64_t seed;     /* of the world, and of the search */
    pogo_difficulty difficulty;
    bool all_pickups;  /* go on after a win, until every pickup has been reached */
    double seconds;    /* the most to take. Default: 60, or no limit if `max_ticks` is set */
    int64_t max_ticks; /* the most to try: a limit that gives the same result on every machine. Default: none */
    size_t threads;    /* up to 8. Default: 2. With more than 1, a program's own behaviours run on several at once */
    /* Called on the caller's thread, many times a second. Returning false ends the search as if time were up. */
    bool (*progress)(void *context, const pogo_solve_progress *now);
    void *context;
} pogo_solve_options;

/* What a search found. */
typedef struct pogo_solution pogo_solution;

/* Searches, shortens the route, and plays it from the start to be sure. Giving up is no error: the totals then have
 * a `route_ticks` of 0. It fails if the level has no hero, or if a hook fails on any route. */
POGO_API pogo_solution *pogo_solve(pogo_game *game, const pogo_solve_options *options, pogo_report *log);
/* Destroy it before its game. */
POGO_API void pogo_solution_destroy(pogo_solution *solution);

/* The figures at the search's end. These and the texts below last as long as the solution. */
POGO_API const pogo_solve_progress *pogo_solution_totals(const pogo_solution *solution);
/* The exit that the route takes, with "" for the ordinary one. NULL if the search gave up. */
POGO_API const char *pogo_solution_exit(const pogo_solution *solution);
/* The first few exits that any route took, wanted or not, counting from 0. NULL past the last. */
POGO_API const char *pogo_solution_exit_seen(const pogo_solution *solution, size_t index);
/* The kind of a pickup that no route reached, counting from 0, and where it is. NULL past the last. */
POGO_API const char *pogo_solution_missed(const pogo_solution *solution, size_t index, double *x, double *y);

/* Writes the route as a replay, and fails if there is none. `flags` are those of pogo_world_record. */
POGO_API bool pogo_solution_record(const pogo_solution *solution, const char *path, unsigned flags, pogo_report *log);
/* Writes a PNG of the level with the route, the places reached and the pickups never reached. */
POGO_API bool pogo_solution_draw(const pogo_solution *solution, const char *path, pogo_report *log);

#endif
