/* solver.c: a search from its beginning to its proof. */
#include "author/solve/search.h"

#include "base/hash.h"
#include "base/platform.h"
#include "sim/snapshot.h"

#include <string.h>

/* Of the memory limit, the snapshots and the archive each get this fraction. The rest allows for the games themselves,
 * for tables while they grow, and for the allocator's own needs. */
enum { SHARE_OF_MEMORY = 4 };

/* A thread holds its world, the start, and room to pack and unpack a snapshot. The worlds get one share as well. */
static size_t threads_that_fit(const world *w) {
    enum { COPIES_PER_THREAD = 6 };
    return MAX_SOLVER_BYTES / SHARE_OF_MEMORY / COPIES_PER_THREAD / snapshot_size(w);
}

static bool set_up(search *s, content *const *games, size_t game_count) {
    const solver_options *options = s->options;
    size_t budget = (options->max_bytes > 0 ? options->max_bytes : MAX_SOLVER_BYTES) / SHARE_OF_MEMORY;
    s->result->proof = play_begin(s->memory, games[0], options->level, &options->start, PLAY_RECORDS, s->log);
    if (!s->result->proof)
        return false;
    const world *w = play_world(s->result->proof);
    s->source = (origin){play_level(s->result->proof)->source, 0};
    if (!living_hero(w))
        return report_error(s->log, s->source,
                            "the level has no hero to find a way for. Place an object of class \"hero\".");
    if (threads_that_fit(w) == 0)
        return report_error(s->log, s->source,
                            "the level is too large to search within the limit of %d GiB. Give it fewer actors.",
                            (int)(MAX_SOLVER_BYTES >> 30));
    s->worker_count = game_count < threads_that_fit(w) ? game_count : threads_that_fit(w);
    for (size_t i = 0; i < s->worker_count; i++) {
        play *p = play_begin(s->memory, games[i], options->level, &options->start, 0, s->log);
        if (!p)
            return false;
        if (!worker_init(&s->workers[i], &s->pool, p, &s->shared, budget / s->worker_count))
            return report_no_memory(s->log);
    }
    s->rollouts = arena_alloc(&s->pool, ROUND_ROLLOUTS, sizeof *s->rollouts);
    if (!s->rollouts || !features_init(&s->shared.tracker, &s->pool, w) ||
        !landmarks_list(&s->shared.landmarks, &s->pool, w) ||
        !archive_init(&s->states, s->memory, &s->paths, &s->shared.tracker, budget))
        return report_no_memory(s->log);
    for (int32_t i = 0; i < s->shared.landmarks.count; i++)
        s->result->totals.pickup_count += s->shared.landmarks.items[i].is_pickup;
    return true;
}

static void tear_down(search *s) {
    for (size_t i = 0; i < s->worker_count; i++)
        worker_free(&s->workers[i]);
    archive_free(&s->states);
    for (size_t i = 0; i < ROUND_ROLLOUTS; i++)
        input_tree_release(&s->paths, s->segments[i]);
    input_tree_release(&s->paths, s->win.on);
    arena_free(&s->pool);
}

static bool wants_pickups(const search *s) {
    return s->options->all_pickups && s->result->totals.pickups_reached < s->result->totals.pickup_count;
}

/* Leaves half of the time that remains for the pickups, if some are still wanted. */
static bool shorten(search *s) {
    int64_t deadline = s->shared.deadline_ns;
    if (wants_pickups(s))
        s->shared.deadline_ns -= (deadline - platform_clock_ns()) / 2;
    bool ok = search_shorten(s);
    s->shared.deadline_ns = deadline;
    search_report_progress(s);
    return ok;
}

static bool run_phases(search *s) {
    while (!s->win.on && !s->stopped)
        if (!search_explore(s))
            return false;
    if (s->stopped)
        return true;
    s->result->totals.phase = SOLVER_SHORTENING;
    if (!shorten(s))
        return false;
    s->result->totals.phase = SOLVER_COLLECTING;
    while (wants_pickups(s) && !s->stopped)
        if (!search_explore(s))
            return false;
    return true;
}

/* Plays the route in a world that no snapshot has touched. */
static bool prove(search *s) {
    solver_result *result = s->result;
    const world *w = play_world(result->proof);
    int32_t length = prefix_ticks(s->win);
    uint8_t *buttons = arena_alloc(&s->pool, (size_t)length, 1);
    result->route = arena_alloc(&result->pool, (size_t)length + 1, sizeof *result->route);
    if (!buttons || !result->route)
        return report_no_memory(s->log);
    input_tree_buttons(s->win, buttons);
    result->route[0] = actor_centre(world_hero(w));
    for (int32_t tick = 1; tick <= length; tick++) {
        if (!play_step(result->proof, buttons[tick - 1], s->log))
            return false;
        result->route[tick] = world_hero(w) ? actor_centre(world_hero(w)) : result->route[tick - 1];
    }
    if (w->now.status == STATUS_WON && w->now.tick == length &&
        (!s->options->exit || strcmp(s->options->exit, w->now.exit) == 0))
        return true;
    return report_error(
        s->log, s->source,
        "the route that was found does not win when it is played from the start, so some behaviour keeps "
        "state outside the world. Keep it in the actor's variables.");
}

static bool sum_up(search *s) {
    solver_result *result = s->result;
    solver_progress *totals = &result->totals;
    const landmark_list *marks = &s->shared.landmarks;
    result->places = arena_copy(&result->pool, s->states.places, totals->places, sizeof *result->places);
    result->missed = arena_alloc(&result->pool, totals->pickup_count, sizeof *result->missed);
    if (!result->places || !result->missed)
        return report_no_memory(s->log);
    for (int32_t i = 0, count = 0; i < marks->count; i++)
        if (marks->items[i].is_pickup && !marks->items[i].reached)
            result->missed[count++] = marks->items[i].object;
    return true;
}

bool solver_run(solver_result *result, const allocator *memory, content *const *games, size_t game_count,
                const solver_options *options, report *log) {
    *result = (solver_result){.pool = {.memory = memory}};
    search s = {.memory = memory,
                .options = options,
                .result = result,
                .log = log,
                .pool = {.memory = memory},
                .random = hash_number(options->start.seed, 0),
                .began_ns = platform_clock_ns(),
                .paths = {.memory = memory}};
    s.shared.deadline_ns = options->max_ns > 0 ? s.began_ns + options->max_ns : INT64_MAX;
    bool ok = set_up(&s, games, game_count < MAX_SOLVER_THREADS ? game_count : MAX_SOLVER_THREADS) && run_phases(&s) &&
              (!s.win.on || prove(&s)) && sum_up(&s);
    tear_down(&s);
    if (!ok)
        solver_result_free(result);
    return ok;
}

void solver_result_free(solver_result *result) {
    play_free(result->proof);
    arena_free(&result->pool);
    *result = (solver_result){0};
}
