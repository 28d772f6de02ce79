/* explore.c: chooses which states are worth going back to. */
#include "author/solve/search.h"

#include "base/random.h"

enum {
    ROLLOUT_TICKS = 96,
    LEADERS = 3,
    FITNESS_UNIT = 256,
};

/* Why a rollout is made. */
typedef enum {
    STRATEGY_FRONTIER,  /* to get somewhere new, with whatever features */
    STRATEGY_LANDMARK,  /* to touch something that has not been touched */
    STRATEGY_LEADER,    /* to see what the situation with the most changes allows */
    STRATEGY_NEGLECTED, /* to give a turn to a situation that has had few */
    STRATEGY_REWARD,    /* to add to the highest totals of reward */
    STRATEGY_COUNT
} strategy;

static size_t pick(search *s, size_t count) {
    return (size_t)random_between(&s->random, 0, (int64_t)count - 1);
}

static strategy choose_strategy(search *s) {
    /* The percentage of rollouts for each strategy. */
    static const uint8_t usual[STRATEGY_COUNT] = {40, 8, 32, 12, 8};
    static const uint8_t when_stalled[STRATEGY_COUNT] = {15, 10, 25, 15, 35};
    static const uint8_t after_win[STRATEGY_COUNT] = {25, 35, 20, 15, 5};
    const uint8_t *shares = s->win.on ? after_win : s->stalled_rounds > STALLED_ROUNDS ? when_stalled : usual;
    size_t roll = pick(s, 100);
    strategy chosen = 0;
    while (roll >= shares[chosen])
        roll -= shares[chosen++];
    return chosen;
}

/* A partition's fitness, less what has been spent on it for its size. So a dead end gives way to the partitions before
 * it. */
static int64_t priority(const partition *st) {
    int64_t areas = (int64_t)partition_area_count(st);
    int64_t tries_per_fitness = st->type == PARTITION_REWARD ? areas / 4 + 8 : 4 * areas + 16;
    return (int64_t)st->fitness * FITNESS_UNIT - st->tries * FITNESS_UNIT / tries_per_fitness;
}

/* The most promising partitions of a type, best first. GLOBAL stands in where there are too few. */
static void find_leaders(const archive *a, partition_type type, size_t leaders[LEADERS]) {
    int64_t priorities[LEADERS];
    for (size_t i = 0; i < LEADERS; i++) {
        leaders[i] = GLOBAL;
        priorities[i] = INT64_MIN;
    }
    for (size_t i = 0; i < a->partition_count; i++) {
        if (a->partitions[i].type != type || partition_area_count(&a->partitions[i]) == 0)
            continue;
        int64_t own = priority(&a->partitions[i]);
        for (size_t at = LEADERS; at > 0 && own > priorities[at - 1]; at--) {
            if (at < LEADERS) {
                leaders[at] = leaders[at - 1];
                priorities[at] = priorities[at - 1];
            }
            leaders[at - 1] = i;
            priorities[at - 1] = own;
        }
    }
}

static size_t choose_leader(search *s, const size_t leaders[LEADERS]) {
    return leaders[pick(s, 2) ? 0 : pick(s, LEADERS)];
}

static size_t choose_neglected(search *s) {
    const archive *a = &s->states;
    size_t best = GLOBAL;
    for (int drawn = 0, fit = 0; drawn < 256 && fit < 4; drawn++) {
        size_t i = pick(s, a->partition_count);
        if (a->partitions[i].type != PARTITION_SITUATION || partition_area_count(&a->partitions[i]) == 0)
            continue;
        if (fit++ == 0 || a->partitions[i].tries < a->partitions[best].tries)
            best = i;
    }
    return best;
}

static const point *choose_landmark(search *s) {
    const landmark_list *marks = &s->shared.landmarks;
    landmark *best = NULL;
    for (landmark *mark = marks->items; mark < marks->items + marks->count; mark++)
        if (!mark->reached && (mark->is_pickup || !s->win.on) && (!best || mark->tries < best->tries))
            best = mark;
    if (!best)
        return NULL;
    best->tries++;
    return &best->at;
}

static int64_t usage(const area *zone, const point *goal) {
    if (!goal)
        return (int64_t)zone->visits + 4 * (int64_t)zone->tries;
    return (int64_t)abs_of(zone->at.x - goal->x) + abs_of(zone->at.y - goal->y);
}

/* The least worn of a few or of many, among which the newest are more likely to be. */
static area *choose_area(search *s, partition *st, const point *goal) {
    bool footing = st->areas[0].count == 0 || (st->areas[1].count > 0 && pick(s, 5) > 0);
    area_list *list = &st->areas[footing];
    area *best = &list->items[pick(s, list->count)];
    size_t newest = list->count < 16 ? list->count : 16;
    for (size_t drawn = (size_t)(goal ? 16 : 2) << pick(s, 6); drawn > 0; drawn--) {
        area *rival = &list->items[drawn % 4 == 0 ? list->count - 1 - pick(s, newest) : pick(s, list->count)];
        if (usage(rival, goal) < usage(best, goal))
            best = rival;
    }
    return best;
}

static void plan_rollout(search *s, rollout *o, partition *st, const point *goal) {
    area *zone = choose_area(s, st, goal);
    cell *c = &zone->cells[pick(s, zone->count)], *rival = &zone->cells[pick(s, zone->count)];
    if (rival->tries < c->tries)
        c = rival;
    st->tries++;
    zone->tries++;
    c->tries++;
    c->staleness++;
    o->from = c->restart;
    o->max_ticks = ROLLOUT_TICKS;
    o->plan = (policy_params){.seed = random_next(&s->random), .fights = st->type == PARTITION_REWARD};
    if (goal && pick(s, 4) > 0) {
        o->plan.lean_x = (int8_t)sign_of(goal->x - zone->at.x);
        o->plan.lean_y = (int8_t)sign_of(goal->y - zone->at.y);
    }
}

static void plan_round(search *s) {
    size_t situations[LEADERS], rewards[LEADERS];
    find_leaders(&s->states, PARTITION_SITUATION, situations);
    find_leaders(&s->states, PARTITION_REWARD, rewards);
    for (rollout *o = s->rollouts; o < s->rollouts + ROUND_ROLLOUTS; o++) {
        strategy why = choose_strategy(s);
        /* What could not be reached before may be in reach of the leaders, who may hold its key. */
        size_t index = why == STRATEGY_LEADER || (why == STRATEGY_LANDMARK && pick(s, 2)) ? choose_leader(s, situations)
                       : why == STRATEGY_REWARD                                           ? choose_leader(s, rewards)
                       : why == STRATEGY_NEGLECTED                                        ? choose_neglected(s)
                                                                                          : GLOBAL;
        partition *st = &s->states.partitions[index];
        const point *goal = why == STRATEGY_LANDMARK ? choose_landmark(s) : NULL;
        point scene = st->areas[st->areas[1].count > 0].items[0].at;
        /* Where one reward was earned, another often can be. */
        if (st->type == PARTITION_REWARD && pick(s, 3) == 0)
            goal = &scene;
        plan_rollout(s, o, st, goal);
    }
}

bool search_explore(search *s) {
    archive *a = &s->states;
    int32_t count = a->cell_count > 0 ? ROUND_ROLLOUTS : 1;
    if (a->cell_count > 0)
        plan_round(s);
    else
        s->rollouts[0].max_ticks = 1;
    size_t areas_before = a->partitions[GLOBAL].areas[1].count;
    if (!search_run_batch(s, count))
        return false;
    for (int32_t i = 0; i < count; i++)
        if (!archive_add(a, &s->rollouts[i], s->segments[i], s->rollouts[i].plan.fights))
            return report_no_memory(s->log);
    s->stalled_rounds = a->partitions[GLOBAL].areas[1].count > areas_before ? 0 : s->stalled_rounds + 1;
    return archive_settle(a) || report_no_memory(s->log);
}
