#include "pogo/solve.h"

#include "api/api.h"
#include "author/solve/route_picture.h"
#include "game/replay.h"
#include "pogo/stored.h"

enum { DEFAULT_SECONDS = 60, MAX_SECONDS = 1000000, DEFAULT_THREADS = 2 };
#define NS_PER_SECOND 1e9

static_assert(API_SAME(POGO_SEARCHING, SOLVER_SEARCHING) && API_SAME(POGO_SHORTENING, SOLVER_SHORTENING) &&
                  API_SAME(POGO_COLLECTING, SOLVER_COLLECTING),
              "phases are passed on as they are");

API_ENDS_WITH(pogo_solve_options, context);

struct pogo_solution {
    pogo_game *game;
    pogo_solve_options options;
    solver_result result;
    pogo_solve_progress totals;
};

static void copy_totals(pogo_solution *solution, const solver_progress *now) {
    solution->totals =
        (pogo_solve_progress){.phase = (pogo_solve_phase)now->phase,
                              .seconds = (double)now->elapsed_ns / NS_PER_SECOND,
                              .ticks = now->ticks,
                              .states = now->states,
                              .places = now->places,
                              .pickups_reached = now->pickups_reached,
                              .pickup_count = now->pickup_count,
                              .route_ticks = now->route_ticks,
                              .first_route_ticks = solution->result.first_route_ticks,
                              .first_win_seconds = (double)solution->result.first_win_ns / NS_PER_SECOND};
}

static bool pass_on_progress(void *context, const solver_progress *now) {
    pogo_solution *solution = context;
    copy_totals(solution, now);
    return !solution->options.progress || solution->options.progress(solution->options.context, &solution->totals);
}

static bool read_options(pogo_solution *solution, const pogo_solve_options *given, solver_options *inner, report *log) {
    pogo_solve_options *known = &solution->options;
    if (!api_read_options(known, sizeof *known, given, "pogo_solve_options", log))
        return false;
    if (!(known->seconds >= 0 && known->seconds <= MAX_SECONDS) || known->max_ticks < 0 ||
        known->threads > MAX_SOLVER_THREADS)
        return report_error(log, NOWHERE,
                            "a pogo_solve_options is out of range. Give `seconds` from 0 to %d, `threads` up to %d, "
                            "and `max_ticks` of 0 or more.",
                            MAX_SECONDS, MAX_SOLVER_THREADS);
    if (known->threads == 0)
        known->threads = DEFAULT_THREADS;
    if (known->seconds == 0 && known->max_ticks == 0)
        known->seconds = DEFAULT_SECONDS;
    *inner = (solver_options){.level = known->level,
                              .start = {.seed = known->seed},
                              .exit = known->exit,
                              .all_pickups = known->all_pickups,
                              .max_ns = known->seconds > 0 ? (int64_t)(known->seconds * NS_PER_SECOND) + 1 : 0,
                              .max_ticks = known->max_ticks,
                              .progress = pass_on_progress,
                              .context = solution};
    return api_difficulty(known->difficulty, &inner->start.difficulty, log);
}

/* A Lua state serves one thread, so each further thread loads the game again. If that fails, or the files have changed
 * since, the search does with fewer. */
static size_t load_copies(const pogo_game *game, content **games, size_t wanted) {
    content_options quiet = game->setup.content;
    quiet.print = NULL;
    size_t count = 0;
    games[count++] = game->content;
    for (size_t i = 1; i < wanted; i++) {
        report ignored = {.memory = &mem_system};
        content *copy = content_load(&mem_system, &quiet, &ignored);
        report_clear(&ignored);
        if (copy && content_hash(copy) == content_hash(game->content))
            games[count++] = copy;
        else
            content_free(copy);
    }
    return count;
}

pogo_solution *pogo_solve(pogo_game *game, const pogo_solve_options *options, pogo_report *log) {
    pogo_solution *solution = report_if_null(log, mem_alloc(&mem_system, 1, sizeof *solution));
    if (!solution)
        return NULL;
    solution->game = game;
    solver_options inner;
    bool ok = read_options(solution, options, &inner, log);
    if (ok) {
        content *games[MAX_SOLVER_THREADS];
        size_t count = load_copies(game, games, solution->options.threads);
        ok = solver_run(&solution->result, &mem_system, games, count, &inner, log);
        while (count > 1)
            content_free(games[--count]);
    }
    if (!ok) {
        mem_free(&mem_system, solution);
        return NULL;
    }
    copy_totals(solution, &solution->result.totals);
    return solution;
}

void pogo_solution_destroy(pogo_solution *solution) {
    if (solution)
        solver_result_free(&solution->result);
    mem_free(&mem_system, solution);
}

const pogo_solve_progress *pogo_solution_totals(const pogo_solution *solution) {
    return &solution->totals;
}

const char *pogo_solution_exit(const pogo_solution *solution) {
    return play_world(solution->result.proof)->now.exit;
}

const char *pogo_solution_exit_seen(const pogo_solution *solution, size_t index) {
    return index < solution->result.exit_count ? solution->result.exits[index] : NULL;
}

const char *pogo_solution_missed(const pogo_solution *solution, size_t index, double *x, double *y) {
    const solver_result *result = &solution->result;
    if (index >= result->totals.pickup_count - result->totals.pickups_reached)
        return NULL;
    const level_object *object = &play_level(result->proof)->level->objects[result->missed[index]];
    *x = (double)object->x / FIXED_ONE;
    *y = (double)object->y / FIXED_ONE;
    return object->kind->name;
}

bool pogo_solution_record(const pogo_solution *solution, const char *path, unsigned flags, pogo_report *log) {
    if (!solution->result.route)
        return report_error(log, (origin){path, 0}, "the search gave up, so there is no route to write.");
    return replay_write(solution->result.proof, path, api_overwrite(flags), log);
}

bool pogo_solution_draw(const pogo_solution *solution, const char *path, pogo_report *log) {
    return solve_map_write(&mem_system, solution->game->content, &solution->result, path, log);
}
