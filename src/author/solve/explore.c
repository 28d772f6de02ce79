/* explore.c: chooses which states are worth going back to. */
#include "author/solve/search.h"

#include "base/random.h"

enum {
    OUTING_TICKS = 96,
    LEADERS = 3,
    MERIT_UNIT = 256,
};

/* Why an outing is made. */
typedef enum {
    AIM_FRONTIER,  /* to get somewhere new, with whatever facts */
    AIM_LANDMARK,  /* to touch something that has not been touched */
    AIM_LEADER,    /* to see what the situation with the most changes allows */
    AIM_NEGLECTED, /* to give a turn to a situation that has had few */
    AIM_DEEDS,     /* to add to the best tallies of pickups and wounds */
    AIM_COUNT
} aim;

static size_t pick(search *s, size_t count) {
    return (size_t)random_between(&s->random, 0, (int64_t)count - 1);
}

static aim choose_aim(search *s) {
    /* The percentage of outings for each aim. */
    static const uint8_t usual[AIM_COUNT] = {40, 8, 32, 12, 8};
    static const uint8_t when_dry[AIM_COUNT] = {15, 10, 25, 15, 35};
    static const uint8_t after_win[AIM_COUNT] = {25, 35, 20, 15, 5};
    const uint8_t *shares = s->win.on ? after_win : s->dry_rounds > DRY_ROUNDS ? when_dry : usual;
    size_t roll = pick(s, 100);
    aim chosen = 0;
    while (roll >= shares[chosen])
        roll -= shares[chosen++];
    return chosen;
}

/* A stage's merit, less what has been spent on it for its size. So a dead end gives way to the stages before it. */
static int64_t promise(const stage *st) {
    int64_t areas = (int64_t)stage_area_count(st);
    int64_t tries_per_merit = st->type == STAGE_TALLY ? areas / 4 + 8 : 4 * areas + 16;
    return (int64_t)st->merit * MERIT_UNIT - st->tries * MERIT_UNIT / tries_per_merit;
}

/* The most promising stages of a type, best first. ANYHOW stands in where there are too few. */
static void find_leaders(const archive *a, stage_type type, size_t leaders[LEADERS]) {
    int64_t promises[LEADERS];
    for (size_t i = 0; i < LEADERS; i++) {
        leaders[i] = ANYHOW;
        promises[i] = INT64_MIN;
    }
    for (size_t i = 0; i < a->stage_count; i++) {
        if (a->stages[i].type != type || stage_area_count(&a->stages[i]) == 0)
            continue;
        int64_t own = promise(&a->stages[i]);
        for (size_t at = LEADERS; at > 0 && own > promises[at - 1]; at--) {
            if (at < LEADERS) {
                leaders[at] = leaders[at - 1];
                promises[at] = promises[at - 1];
            }
            leaders[at - 1] = i;
            promises[at - 1] = own;
        }
    }
}

static size_t choose_leader(search *s, const size_t leaders[LEADERS]) {
    return leaders[pick(s, 2) ? 0 : pick(s, LEADERS)];
}

static size_t choose_neglected(search *s) {
    const archive *a = &s->states;
    size_t best = ANYHOW;
    for (int drawn = 0, fit = 0; drawn < 256 && fit < 4; drawn++) {
        size_t i = pick(s, a->stage_count);
        if (a->stages[i].type != STAGE_SITUATION || stage_area_count(&a->stages[i]) == 0)
            continue;
        if (fit++ == 0 || a->stages[i].tries < a->stages[best].tries)
            best = i;
    }
    return best;
}

static const point *choose_landmark(search *s) {
    const landmark_list *marks = &s->brief.landmarks;
    landmark *best = NULL;
    for (landmark *mark = marks->items; mark < marks->items + marks->count; mark++)
        if (!mark->reached && (mark->is_pickup || !s->win.on) && (!best || mark->tries < best->tries))
            best = mark;
    if (!best)
        return NULL;
    best->tries++;
    return &best->at;
}

static int64_t wear(const area *zone, const point *goal) {
    if (!goal)
        return (int64_t)zone->visits + 4 * (int64_t)zone->tries;
    return (int64_t)abs_of(zone->at.x - goal->x) + abs_of(zone->at.y - goal->y);
}

/* The least worn of a few or of many, among which the newest are more likely to be. */
static area *choose_area(search *s, stage *st, const point *goal) {
    bool footing = st->areas[0].count == 0 || (st->areas[1].count > 0 && pick(s, 5) > 0);
    area_list *list = &st->areas[footing];
    area *best = &list->items[pick(s, list->count)];
    size_t newest = list->count < 16 ? list->count : 16;
    for (size_t drawn = (size_t)(goal ? 16 : 2) << pick(s, 6); drawn > 0; drawn--) {
        area *rival = &list->items[drawn % 4 == 0 ? list->count - 1 - pick(s, newest) : pick(s, list->count)];
        if (wear(rival, goal) < wear(best, goal))
            best = rival;
    }
    return best;
}

static void give_orders(search *s, outing *o, stage *st, const point *goal) {
    area *zone = choose_area(s, st, goal);
    cell *c = &zone->cells[pick(s, zone->count)], *rival = &zone->cells[pick(s, zone->count)];
    if (rival->tries < c->tries)
        c = rival;
    st->tries++;
    zone->tries++;
    c->tries++;
    c->staleness++;
    o->from = c->hold;
    o->max_ticks = OUTING_TICKS;
    o->plan = (flight_plan){.seed = random_next(&s->random), .fights = st->type == STAGE_TALLY};
    if (goal && pick(s, 4) > 0) {
        o->plan.lean_x = (int8_t)sign_of(goal->x - zone->at.x);
        o->plan.lean_y = (int8_t)sign_of(goal->y - zone->at.y);
    }
}

static void plan_round(search *s) {
    size_t situations[LEADERS], tallies[LEADERS];
    find_leaders(&s->states, STAGE_SITUATION, situations);
    find_leaders(&s->states, STAGE_TALLY, tallies);
    for (outing *o = s->outings; o < s->outings + ROUND_OUTINGS; o++) {
        aim why = choose_aim(s);
        /* What could not be reached before may be in reach of the leaders, who may hold its key. */
        size_t index = why == AIM_LEADER || (why == AIM_LANDMARK && pick(s, 2)) ? choose_leader(s, situations)
                       : why == AIM_DEEDS                                       ? choose_leader(s, tallies)
                       : why == AIM_NEGLECTED                                   ? choose_neglected(s)
                                                                                : ANYHOW;
        stage *st = &s->states.stages[index];
        const point *goal = why == AIM_LANDMARK ? choose_landmark(s) : NULL;
        point scene = st->areas[st->areas[1].count > 0].items[0].at;
        /* Where one deed was done, another often can be. */
        if (st->type == STAGE_TALLY && pick(s, 3) == 0)
            goal = &scene;
        give_orders(s, o, st, goal);
    }
}

bool search_explore(search *s) {
    archive *a = &s->states;
    int32_t count = a->cell_count > 0 ? ROUND_OUTINGS : 1;
    if (a->cell_count > 0)
        plan_round(s);
    else
        s->outings[0].max_ticks = 1;
    size_t areas_before = a->stages[ANYHOW].areas[1].count;
    if (!search_send(s, count))
        return false;
    for (int32_t i = 0; i < count; i++)
        if (!archive_file(a, &s->outings[i], s->legs[i], s->outings[i].plan.fights))
            return report_no_memory(s->log);
    s->dry_rounds = a->stages[ANYHOW].areas[1].count > areas_before ? 0 : s->dry_rounds + 1;
    return archive_settle(a) || report_no_memory(s->log);
}
