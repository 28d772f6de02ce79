/* search.c: what every round does, whatever its purpose. */
#include "author/solve/search.h"

#include "base/platform.h"

#include <string.h>

static bool note_exit(solver_result *result, const char *exit) {
    for (size_t i = 0; i < result->exit_count; i++)
        if (strcmp(result->exits[i], exit) == 0)
            return true;
    if (result->exit_count == SOLVER_MAX_EXITS)
        return true;
    result->exits[result->exit_count] = arena_copy_text(&result->pool, exit);
    return result->exits[result->exit_count++] != NULL;
}

static bool note_win(search *s, const char *exit, waypoint at) {
    solver_result *result = s->result;
    bool wanted = !s->options->exit || strcmp(s->options->exit, exit) == 0;
    if (wanted && !s->win.on) {
        result->first_route_ticks = waypoint_tick(at);
        result->first_win_ns = platform_clock_ns() - s->began_ns;
        result->first_win_ticks = result->totals.ticks;
    }
    if (wanted && (!s->win.on || waypoint_tick(at) < waypoint_tick(s->win)))
        trail_hold(&s->paths, &s->win, at);
    return note_exit(result, exit) || report_no_memory(s->log);
}

static bool report_failure(const search *s, const outing *o) {
    report_error(s->log, NOWHERE, "%s", o->failure);
    if (o->sighting_count == 0)
        return false;
    point at = o->sightings[o->sighting_count - 1].hero.at;
    return report_error(s->log, (origin){play_level(s->result->proof)->source, 0},
                        "that was on tick %d of a route that the solver tried, with the hero near %d, %d.",
                        waypoint_tick(o->from.at) + o->ticks, at.x / FIXED_ONE, at.y / FIXED_ONE);
}

static bool take_in(search *s, const outing *o, leg **path) {
    if (o->end == OUTING_FAILED)
        return report_failure(s, o);
    *path = trail_extend(&s->paths, o->from.at, o->buttons, o->ticks);
    if (!*path || o->end == OUTING_NO_MEMORY || !archive_note_places(&s->states, o))
        return report_no_memory(s->log);
    s->result->totals.ticks += o->ticks + 1;
    for (int32_t i = 0; i < o->touched_count; i++) {
        landmark *mark = &s->brief.landmarks.items[o->touched[i]];
        s->result->totals.pickups_reached += mark->is_pickup && !mark->reached;
        mark->reached = true;
    }
    return o->end != OUTING_WON || note_win(s, o->exit, (waypoint){*path, o->ticks});
}

void search_take_stock(search *s) {
    const solver_options *options = s->options;
    solver_progress *now = &s->result->totals;
    int64_t clock = platform_clock_ns();
    now->elapsed_ns = clock - s->began_ns;
    now->states = s->states.cell_count;
    now->places = s->states.place_count;
    now->route_ticks = waypoint_tick(s->win);
    s->cancelled = s->cancelled || (options->progress && !options->progress(options->context, now));
    s->stopped =
        s->cancelled || clock >= s->brief.deadline_ns || (options->max_ticks > 0 && now->ticks >= options->max_ticks);
}

bool search_send(search *s, int32_t count) {
    crew_send(s->team, s->outings, count);
    /* The last round's legs are let go only now, since this round may have set out from them. */
    leg *made[ROUND_OUTINGS] = {0};
    bool ok = true;
    for (int32_t i = 0; ok && i < count; i++)
        ok = take_in(s, &s->outings[i], &made[i]);
    for (int32_t i = 0; i < ROUND_OUTINGS; i++) {
        trail_release(&s->paths, s->legs[i]);
        s->legs[i] = made[i];
    }
    search_take_stock(s);
    return ok;
}
