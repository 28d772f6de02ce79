/* shorten.c: shortens a route by a beam search along it.
 *
 * Cutting ticks out of a route rarely works, since every creature after the cut is then somewhere else. So the old
 * route is only a guide: a state in the same place and situation as one of its ticks has got that far, and its lead is
 * how much sooner. A pass works along the guide from the start, always setting out from the states with most lead. */
#include "author/solve/search.h"

#include "base/random.h"

enum {
    MAX_PASSES = 8,
    WORTH_REPEATING = 16, /* a pass that saves one part in this many */
    SECTION_TICKS = 16,
    CANDIDATES = 3, /* kept for each section */
    RESERVES = 48,
    BEAM_TICKS = 64,
    LEAD_SLACK = 6, /* each such loss of lead is worth another try */
    MAX_RETRIES = 96,
    LONG_AIRBORNE = 56,
    REWARD_SLACK = 8,
    GUIDE_PLACE = PX(32),
};

typedef struct {
    restart_point restart;
    int32_t guide_tick;
    bool present;
} candidate;

typedef struct {
    candidate best[CANDIDATES];
} section;

/* What a state must share with the guide, beside its place. Asking too little gives leads that come to nothing, and
 * asking too much keeps the guide's detours, so each is tried. */
typedef enum {
    MATCH_CAUSES, /* the features that the hero changed at first hand */
    MATCH_PLACE,
    MATCH_REWARD, /* those features, and the total of reward, as in a fight */
    MATCH_COUNT
} match;

typedef struct {
    search *s;
    match rule;
    int32_t length;
    uint8_t *buttons;
    point *track;     /* where the guide is on each tick */
    hash_index ticks; /* the guide's last tick in each state */
    section *sections;
    int32_t section_count;
    /* Recent states, whatever their lead. They let a stuck search step back, or wait for a platform. */
    candidate reserves[RESERVES];
    int32_t reserve_count;
} beam;

static int32_t lead_of(const candidate *r) {
    return r->present ? r->guide_tick - prefix_ticks(r->restart.at) : INT32_MIN / 2;
}

/* Having or lacking score or ammunition is left out, since a shorter route need not match that. */
static uint64_t situation_of(const beam *r, const sample *seen) {
    uint64_t key = HASH_START;
    for (const feature *f = seen->features.items; f < seen->features.items + seen->features.count; f++) {
        const watched *subject = &r->s->shared.tracker.subjects[f->subject];
        if (subject->relevance == RELEVANT_VALUE && r->rule != MATCH_PLACE && !subject->remote)
            key = hash_number(key + f->value, f->subject);
    }
    return key;
}

static uint64_t state_key(const beam *r, const sample *seen, fixed aside) {
    point at = {seen->hero.at.x + aside, seen->hero.at.y};
    uint64_t key =
        hash_number(square_hash(at, GUIDE_PLACE) + seen->hero.stage + situation_of(r, seen), seen->hero.footing);
    return r->rule == MATCH_REWARD ? hash_number(key, seen->score.reward) : key;
}

static uint64_t reward_key(const beam *r, const sample *seen, int32_t fewer) {
    return hash_number(situation_of(r, seen), seen->score.reward - fewer);
}

/* How far along the guide a state is, or NONE. One just beside it is counted as a little behind. In a fight, one that
 * is anywhere else has got as far as the guide had when it first did as much. */
static int32_t guide_tick_of(const beam *r, const sample *seen) {
    int32_t tick = hash_index_get(&r->ticks, state_key(r, seen, 0));
    if (tick != NONE || !seen->hero.footing)
        return tick;
    tick = max_of(hash_index_get(&r->ticks, state_key(r, seen, GUIDE_PLACE)),
                  hash_index_get(&r->ticks, state_key(r, seen, -GUIDE_PLACE)));
    tick = tick >= SECTION_TICKS ? tick - SECTION_TICKS : NONE;
    for (int32_t fewer = 0; r->rule == MATCH_REWARD && tick == NONE && fewer < REWARD_SLACK; fewer++)
        tick = hash_index_get(&r->ticks, reward_key(r, seen, fewer));
    return tick;
}

static bool index_guide_state(beam *r, const sample *seen, int32_t tick) {
    uint64_t reward = reward_key(r, seen, 0);
    return hash_index_set(&r->ticks, state_key(r, seen, 0), tick) &&
           (hash_index_get(&r->ticks, reward) != NONE || hash_index_set(&r->ticks, reward, tick));
}

static void enter(beam *r, restart_point restart, int32_t guide_tick) {
    candidate entry = {restart, guide_tick, true}, *best = r->sections[guide_tick / SECTION_TICKS].best;
    int32_t at = 0;
    while (at < CANDIDATES && lead_of(&best[at]) > lead_of(&entry))
        at++;
    if (at == CANDIDATES || lead_of(&best[at]) == lead_of(&entry))
        return;
    input_prefix held = best[CANDIDATES - 1].restart.at;
    input_tree_assign(&r->s->paths, &held, restart.at);
    for (int32_t i = CANDIDATES - 1; i > at; i--)
        best[i] = best[i - 1];
    best[at] = entry;
}

/* Plays the guide through. Its own states enter the beam with no lead, so that it can always go on. */
static bool replay_guide(beam *r) {
    search *s = r->s;
    rollout *o = s->rollouts;
    restart_point from = {0};
    bool ok = true;
    enter(r, from, 0);
    for (int32_t tick = 0, last_footing = 0; ok && tick < r->length && !s->stopped; tick += o->ticks) {
        o->from = from;
        o->max_ticks = min_of(r->length - tick, BEAM_TICKS);
        o->plan = (policy_params){.script = r->buttons + tick, .script_length = o->max_ticks};
        if (!search_run_batch(s, 1))
            return false;
        for (const sample *seen = o->samples; ok && seen < o->samples + o->sample_count; seen++) {
            from = (restart_point){{s->segments[0], seen->ticks}, seen->score};
            for (int32_t t = seen->ticks; t <= o->ticks; t++)
                r->track[tick + t] = seen->hero.at;
            /* A state in mid-jump may be doomed, so it is no measure of progress. */
            if (seen->hero.footing)
                last_footing = tick + seen->ticks;
            else if (tick + seen->ticks < last_footing + LONG_AIRBORNE)
                continue;
            if (tick + seen->ticks < r->length)
                enter(r, from, tick + seen->ticks);
            ok = index_guide_state(r, seen, tick + seen->ticks);
        }
        from.at = (input_prefix){s->segments[0], o->ticks};
        if (o->end != ROLLOUT_OVER)
            break;
    }
    return ok || report_no_memory(s->log);
}

static int32_t roll(beam *r, int32_t low, int32_t high) {
    return (int32_t)random_between(&r->s->random, low, high);
}

/* Some rollouts copy the guide's buttons for a while, and the rest head for where it goes next. */
static void plan_rollout(beam *r, rollout *o, const candidate *from) {
    point here = r->track[from->guide_tick], ahead = r->track[min_of(from->guide_tick + roll(r, 8, 96), r->length)];
    o->from = from->restart;
    o->max_ticks = roll(r, 0, 7) ? BEAM_TICKS : MAX_ROLLOUT_TICKS;
    o->plan = (policy_params){.seed = random_next(&r->s->random),
                              .lean_x = (int8_t)sign_of(ahead.x - here.x),
                              .lean_y = (int8_t)sign_of(ahead.y - here.y),
                              .fights = r->rule == MATCH_REWARD,
                              .hurries = roll(r, 0, 3) > 0};
    if (roll(r, 0, 3) == 0) {
        int32_t start = max_of(from->guide_tick - roll(r, 0, 8), 0);
        o->plan.script = r->buttons + start;
        o->plan.script_length = min_of(roll(r, 8, 2 * BEAM_TICKS), r->length - start);
    }
}

static void keep_in_reserve(beam *r, candidate extra) {
    candidate *kept = &r->reserves[r->reserve_count < RESERVES ? r->reserve_count++ : roll(r, 0, RESERVES - 1)];
    input_tree_assign(&r->s->paths, &kept->restart.at, extra.restart.at);
    *kept = extra;
}

/* Enters a rollout's states that are on the guide, and keeps one in reserve if it has more lead than `least`. */
static void judge(beam *r, const rollout *o, segment *path, int32_t least) {
    candidate extra = {0};
    for (int32_t i = 1, safe = rollout_safe_samples(o); i < safe; i++) {
        const sample *seen = &o->samples[i];
        candidate entry = {{{path, seen->ticks}, seen->score}, guide_tick_of(r, seen), true};
        if (entry.guide_tick == NONE)
            continue;
        enter(r, entry.restart, entry.guide_tick);
        if (lead_of(&entry) > least && (!extra.present || entry.guide_tick >= extra.guide_tick))
            extra = entry;
    }
    if (extra.present && roll(r, 0, 1))
        keep_in_reserve(r, extra);
}

static const candidate *choose_candidate(beam *r, int32_t at, bool stuck) {
    const candidate *front = r->sections[at].best, *other = &front[roll(r, 0, CANDIDATES - 1)];
    if (stuck && r->reserve_count > 0 && roll(r, 0, 3) > 0) {
        const candidate *a = &r->reserves[roll(r, 0, r->reserve_count - 1)];
        const candidate *b = &r->reserves[roll(r, 0, r->reserve_count - 1)];
        return a->guide_tick > b->guide_tick ? a : b;
    }
    if (roll(r, 0, 3) == 0)
        other = r->sections[max_of(at - roll(r, 1, 3), 0)].best;
    return lead_of(other) >= lead_of(front) - 8 * LEAD_SLACK ? other : front;
}

/* One round from a section. */
static bool run_round(beam *r, int32_t at, bool stuck, int32_t least) {
    search *s = r->s;
    for (rollout *o = s->rollouts; o < s->rollouts + ROUND_ROLLOUTS; o++)
        plan_rollout(r, o, choose_candidate(r, at, stuck));
    if (!search_run_batch(s, ROUND_ROLLOUTS))
        return false;
    for (int32_t i = 0; i < ROUND_ROLLOUTS; i++)
        judge(r, &s->rollouts[i], s->segments[i], least);
    return true;
}

/* The section after `at` with most lead, and the nearest of equals. section_count if there is none. */
static int32_t next_section(const beam *r, int32_t at) {
    int32_t best = r->section_count;
    for (int32_t i = at + 1; i < r->section_count; i++)
        if (r->sections[i].best->present &&
            (best == r->section_count || lead_of(r->sections[i].best) > lead_of(r->sections[best].best)))
            best = i;
    return best;
}

/* The most lead that anything past a section has, a win included. */
static int32_t lead_beyond(const beam *r, int32_t at) {
    int32_t next = next_section(r, at), won = r->length - prefix_ticks(r->s->win);
    return next < r->section_count ? max_of(won, lead_of(r->sections[next].best)) : won;
}

static bool run_beam(beam *r) {
    for (int32_t at = 0, retries = 0; at < r->section_count && !r->s->stopped;) {
        if (!run_round(r, at, retries > 0, lead_beyond(r, at)))
            return false;
        int32_t lost = lead_of(r->sections[at].best) - lead_beyond(r, at);
        if (retries < min_of(lost / LEAD_SLACK, MAX_RETRIES)) {
            retries++;
        } else {
            at = next_section(r, at);
            retries = 0;
        }
    }
    return true;
}

static bool run_pass(search *s, match rule) {
    arena pool = {.memory = s->memory};
    beam r = {.s = s, .rule = rule, .length = prefix_ticks(s->win), .ticks = {.memory = s->memory}};
    r.section_count = r.length / SECTION_TICKS + 1;
    r.buttons = arena_alloc(&pool, (size_t)r.length, 1);
    r.track = arena_alloc(&pool, (size_t)r.length + 1, sizeof *r.track);
    r.sections = arena_alloc(&pool, (size_t)r.section_count, sizeof *r.sections);
    bool ok = (r.buttons && r.track && r.sections) || report_no_memory(s->log);
    if (ok) {
        input_tree_buttons(s->win, r.buttons);
        ok = replay_guide(&r) && run_beam(&r);
        for (int32_t i = 0; i < r.section_count * CANDIDATES; i++)
            input_tree_release(&s->paths, r.sections[i / CANDIDATES].best[i % CANDIDATES].restart.at.on);
        for (int32_t i = 0; i < r.reserve_count; i++)
            input_tree_release(&s->paths, r.reserves[i].restart.at.on);
    }
    hash_index_free(&r.ticks);
    arena_free(&pool);
    return ok;
}

bool search_shorten(search *s) {
    match rule = s->stalled_rounds > STALLED_ROUNDS ? MATCH_REWARD : MATCH_CAUSES;
    for (int32_t pass = 0; pass < MAX_PASSES && rule < MATCH_COUNT && !s->stopped; pass++) {
        int32_t before = prefix_ticks(s->win);
        if (!run_pass(s, rule))
            return false;
        if (prefix_ticks(s->win) >= before - before / WORTH_REPEATING)
            rule++;
    }
    return true;
}
