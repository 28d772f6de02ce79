/* search.c: what every round does, whatever its purpose. */
#include "author/solve/search.h"

#include "base/names.h"
#include "base/platform.h"

static bool note_exit(solver_result *result, const char *exit) {
    if (result->exit_count == SOLVER_MAX_EXITS || SCAN_NAMED(result->exits, result->exit_count, exit) != NONE)
        return true;
    result->exits[result->exit_count] = arena_copy_text(&result->pool, exit);
    return result->exits[result->exit_count++] != NULL;
}

static bool note_win(search *s, const char *exit, input_prefix at) {
    solver_result *result = s->result;
    bool wanted = !s->options->exit || strcmp(s->options->exit, exit) == 0;
    if (wanted && !s->win.on) {
        result->first_route_ticks = prefix_ticks(at);
        result->first_win_ns = platform_clock_ns() - s->began_ns;
    }
    if (wanted && (!s->win.on || prefix_ticks(at) < prefix_ticks(s->win)))
        input_tree_assign(&s->paths, &s->win, at);
    return note_exit(result, exit) || report_no_memory(s->log);
}

static bool report_failure(const search *s, const rollout *o) {
    report_error(s->log, NOWHERE, "%s", o->failure);
    if (o->sample_count == 0)
        return false;
    point at = o->samples[o->sample_count - 1].hero.at;
    return report_error(s->log, s->source,
                        "that was on tick %d of a route that the solver tried, with the hero near %d, %d.",
                        prefix_ticks(o->from.at) + o->ticks, at.x / FIXED_ONE, at.y / FIXED_ONE);
}

static bool record_rollout(search *s, const rollout *o, segment **path) {
    if (o->end == ROLLOUT_FAILED)
        return report_failure(s, o);
    *path = input_tree_extend(&s->paths, o->from.at, o->buttons, o->ticks);
    if (!*path || o->end == ROLLOUT_NO_MEMORY || !archive_note_places(&s->states, o))
        return report_no_memory(s->log);
    s->result->totals.ticks += o->ticks + 1;
    for (int32_t i = 0; i < o->touched_count; i++) {
        landmark *mark = &s->shared.landmarks.items[o->touched[i]];
        s->result->totals.pickups_reached += mark->is_pickup && !mark->reached;
        mark->reached = true;
    }
    return o->end != ROLLOUT_WON || note_win(s, o->exit, (input_prefix){*path, o->ticks});
}

void search_report_progress(search *s) {
    const solver_options *options = s->options;
    solver_progress *now = &s->result->totals;
    int64_t clock = platform_clock_ns();
    now->elapsed_ns = clock - s->began_ns;
    now->states = s->states.cell_count;
    now->places = s->states.place_count;
    now->route_ticks = prefix_ticks(s->win);
    s->cancelled = s->cancelled || (options->progress && !options->progress(options->context, now));
    s->stopped =
        s->cancelled || clock >= s->shared.deadline_ns || (options->max_ticks > 0 && now->ticks >= options->max_ticks);
}

bool search_run_batch(search *s, int32_t count) {
    workers_run(s->workers, s->worker_count, s->rollouts, count);
    /* The last round's segments are let go only now, since this round may have set out from them. */
    segment *made[ROUND_ROLLOUTS] = {0};
    bool ok = true;
    for (int32_t i = 0; ok && i < count; i++)
        ok = record_rollout(s, &s->rollouts[i], &made[i]);
    for (int32_t i = 0; i < ROUND_ROLLOUTS; i++) {
        input_tree_release(&s->paths, s->segments[i]);
        s->segments[i] = made[i];
    }
    search_report_progress(s);
    return ok;
}
