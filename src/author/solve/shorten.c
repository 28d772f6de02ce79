/* shorten.c: shortens a route by racing it.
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
    RUNNERS = 3, /* kept for each section */
    RESERVES = 48,
    RACE_TICKS = 64,
    LEAD_SLACK = 6, /* each such loss of lead is worth another try */
    MAX_RETRIES = 96,
    LONG_FLIGHT = 56,
    DEEDS_SLACK = 8,
    GUIDE_PLACE = PX(32),
};

typedef struct {
    foothold hold;
    int32_t guide_tick;
    bool present;
} runner;

typedef struct {
    runner best[RUNNERS];
} section;

/* What a state must share with the guide, beside its place. Asking too little gives leads that come to nothing, and
 * asking too much keeps the guide's detours, so each is tried. */
typedef enum {
    MATCH_CAUSES, /* the facts that the hero changed at first hand */
    MATCH_PLACE,
    MATCH_DEEDS, /* those facts, and the count of deeds, as in a fight */
    MATCH_COUNT
} match;

typedef struct {
    search *s;
    match rule;
    int32_t length;
    uint8_t *buttons;
    point *track; /* where the guide is on each tick */
    lookup ticks; /* the guide's last tick in each state */
    section *sections;
    int32_t section_count;
    /* Recent states, whatever their lead. They let a stuck race step back, or wait for a platform. */
    runner reserves[RESERVES];
    int32_t reserve_count;
} race;

static int32_t lead_of(const runner *r) {
    return r->present ? r->guide_tick - waypoint_tick(r->hold.at) : INT32_MIN / 2;
}

/* Having or lacking score or ammunition is left out, since a shorter route need not match that. */
static uint64_t situation_of(const race *r, const sighting *seen) {
    uint64_t key = HASH_START;
    for (const fact *f = seen->facts.items; f < seen->facts.items + seen->facts.count; f++) {
        const watched *subject = &r->s->brief.book.subjects[f->subject];
        if (subject->heed == HEED_VALUE && r->rule != MATCH_PLACE && !subject->remote)
            key = hash_number(key + f->value, f->subject);
    }
    return key;
}

static uint64_t state_key(const race *r, const sighting *seen, fixed aside) {
    point at = {seen->hero.at.x + aside, seen->hero.at.y};
    uint64_t key = hash_number(senses_square(at, GUIDE_PLACE) + situation_of(r, seen), seen->hero.footing);
    return r->rule == MATCH_DEEDS ? hash_number(key, seen->account.deeds) : key;
}

static uint64_t deeds_key(const race *r, const sighting *seen, int32_t fewer) {
    return hash_number(situation_of(r, seen), seen->account.deeds - fewer);
}

/* How far along the guide a state is, or NONE. One just beside it is counted as a little behind. In a fight, one that
 * is anywhere else has got as far as the guide had when it first did as much. */
static int32_t guide_tick_of(const race *r, const sighting *seen) {
    int32_t tick = lookup_get(&r->ticks, state_key(r, seen, 0));
    if (tick != NONE || !seen->hero.footing)
        return tick;
    tick = max_of(lookup_get(&r->ticks, state_key(r, seen, GUIDE_PLACE)),
                  lookup_get(&r->ticks, state_key(r, seen, -GUIDE_PLACE)));
    tick = tick >= SECTION_TICKS ? tick - SECTION_TICKS : NONE;
    for (int32_t fewer = 0; r->rule == MATCH_DEEDS && tick == NONE && fewer < DEEDS_SLACK; fewer++)
        tick = lookup_get(&r->ticks, deeds_key(r, seen, fewer));
    return tick;
}

static bool chart(race *r, const sighting *seen, int32_t tick) {
    uint64_t deeds = deeds_key(r, seen, 0);
    return lookup_set(&r->ticks, state_key(r, seen, 0), tick) &&
           (lookup_get(&r->ticks, deeds) != NONE || lookup_set(&r->ticks, deeds, tick));
}

static void enter(race *r, foothold hold, int32_t guide_tick) {
    runner entrant = {hold, guide_tick, true}, *best = r->sections[guide_tick / SECTION_TICKS].best;
    int32_t at = 0;
    while (at < RUNNERS && lead_of(&best[at]) > lead_of(&entrant))
        at++;
    if (at == RUNNERS || lead_of(&best[at]) == lead_of(&entrant))
        return;
    waypoint held = best[RUNNERS - 1].hold.at;
    trail_hold(&r->s->paths, &held, hold.at);
    for (int32_t i = RUNNERS - 1; i > at; i--)
        best[i] = best[i - 1];
    best[at] = entrant;
}

/* Plays the guide through. Its own states enter the race with no lead, so that it can always go on. */
static bool survey(race *r) {
    search *s = r->s;
    outing *o = s->outings;
    foothold from = {0};
    bool ok = true;
    enter(r, from, 0);
    for (int32_t tick = 0, last_footing = 0; ok && tick < r->length && !s->stopped; tick += o->ticks) {
        o->from = from;
        o->max_ticks = min_of(r->length - tick, RACE_TICKS);
        o->plan = (flight_plan){.script = r->buttons + tick, .script_length = o->max_ticks};
        if (!search_send(s, 1))
            return false;
        for (const sighting *seen = o->sightings; ok && seen < o->sightings + o->sighting_count; seen++) {
            from = (foothold){{s->legs[0], seen->ticks}, seen->account};
            for (int32_t t = seen->ticks; t <= o->ticks; t++)
                r->track[tick + t] = seen->hero.at;
            /* A state in mid-jump may be doomed, so it is no measure of progress. */
            if (seen->hero.footing)
                last_footing = tick + seen->ticks;
            else if (tick + seen->ticks < last_footing + LONG_FLIGHT)
                continue;
            if (tick + seen->ticks < r->length)
                enter(r, from, tick + seen->ticks);
            ok = chart(r, seen, tick + seen->ticks);
        }
        from.at = (waypoint){s->legs[0], o->ticks};
        if (o->end != OUTING_OVER)
            break;
    }
    return ok || report_no_memory(s->log);
}

static int32_t roll(race *r, int32_t low, int32_t high) {
    return (int32_t)random_between(&r->s->random, low, high);
}

/* Some outings copy the guide's buttons for a while, and the rest head for where it goes next. */
static void give_orders(race *r, outing *o, const runner *from) {
    point here = r->track[from->guide_tick], ahead = r->track[min_of(from->guide_tick + roll(r, 8, 96), r->length)];
    o->from = from->hold;
    o->max_ticks = roll(r, 0, 7) ? RACE_TICKS : MAX_OUTING_TICKS;
    o->plan = (flight_plan){.seed = random_next(&r->s->random),
                            .lean_x = (int8_t)sign_of(ahead.x - here.x),
                            .lean_y = (int8_t)sign_of(ahead.y - here.y),
                            .fights = r->rule == MATCH_DEEDS,
                            .hurries = roll(r, 0, 3) > 0};
    if (roll(r, 0, 3) == 0) {
        int32_t start = max_of(from->guide_tick - roll(r, 0, 8), 0);
        o->plan.script = r->buttons + start;
        o->plan.script_length = min_of(roll(r, 8, 2 * RACE_TICKS), r->length - start);
    }
}

static void keep_in_reserve(race *r, runner extra) {
    runner *kept = &r->reserves[r->reserve_count < RESERVES ? r->reserve_count++ : roll(r, 0, RESERVES - 1)];
    trail_hold(&r->s->paths, &kept->hold.at, extra.hold.at);
    *kept = extra;
}

/* Enters an outing's states that are on the guide, and keeps one in reserve if it has more lead than `least`. */
static void judge(race *r, const outing *o, leg *path, int32_t least) {
    runner extra = {0};
    for (int32_t i = 1, safe = outing_safe_sightings(o); i < safe; i++) {
        const sighting *seen = &o->sightings[i];
        runner entrant = {{{path, seen->ticks}, seen->account}, guide_tick_of(r, seen), true};
        if (entrant.guide_tick == NONE)
            continue;
        enter(r, entrant.hold, entrant.guide_tick);
        if (lead_of(&entrant) > least && (!extra.present || entrant.guide_tick >= extra.guide_tick))
            extra = entrant;
    }
    if (extra.present && roll(r, 0, 1))
        keep_in_reserve(r, extra);
}

static const runner *choose_runner(race *r, int32_t at, bool stuck) {
    const runner *front = r->sections[at].best, *other = &front[roll(r, 0, RUNNERS - 1)];
    if (stuck && r->reserve_count > 0 && roll(r, 0, 3) > 0) {
        const runner *a = &r->reserves[roll(r, 0, r->reserve_count - 1)];
        const runner *b = &r->reserves[roll(r, 0, r->reserve_count - 1)];
        return a->guide_tick > b->guide_tick ? a : b;
    }
    if (roll(r, 0, 3) == 0)
        other = r->sections[max_of(at - roll(r, 1, 3), 0)].best;
    return lead_of(other) >= lead_of(front) - 8 * LEAD_SLACK ? other : front;
}

/* One round from a section. */
static bool run_heat(race *r, int32_t at, bool stuck, int32_t least) {
    search *s = r->s;
    for (outing *o = s->outings; o < s->outings + ROUND_OUTINGS; o++)
        give_orders(r, o, choose_runner(r, at, stuck));
    if (!search_send(s, ROUND_OUTINGS))
        return false;
    for (int32_t i = 0; i < ROUND_OUTINGS; i++)
        judge(r, &s->outings[i], s->legs[i], least);
    return true;
}

/* The section after `at` with most lead, and the nearest of equals. section_count if there is none. */
static int32_t next_section(const race *r, int32_t at) {
    int32_t best = r->section_count;
    for (int32_t i = at + 1; i < r->section_count; i++)
        if (r->sections[i].best->present &&
            (best == r->section_count || lead_of(r->sections[i].best) > lead_of(r->sections[best].best)))
            best = i;
    return best;
}

/* The most lead that anything past a section has, a win included. */
static int32_t lead_beyond(const race *r, int32_t at) {
    int32_t next = next_section(r, at), won = r->length - waypoint_tick(r->s->win);
    return next < r->section_count ? max_of(won, lead_of(r->sections[next].best)) : won;
}

static bool run_race(race *r) {
    for (int32_t at = 0, retries = 0; at < r->section_count && !r->s->stopped;) {
        if (!run_heat(r, at, retries > 0, lead_beyond(r, at)))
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
    race r = {.s = s, .rule = rule, .length = waypoint_tick(s->win), .ticks = {.memory = s->memory}};
    r.section_count = r.length / SECTION_TICKS + 1;
    r.buttons = arena_alloc(&pool, (size_t)r.length, 1);
    r.track = arena_alloc(&pool, (size_t)r.length + 1, sizeof *r.track);
    r.sections = arena_alloc(&pool, (size_t)r.section_count, sizeof *r.sections);
    bool ok = (r.buttons && r.track && r.sections) || report_no_memory(s->log);
    if (ok) {
        trail_buttons(s->win, r.buttons);
        ok = survey(&r) && run_race(&r);
        for (int32_t i = 0; i < r.section_count * RUNNERS; i++)
            trail_release(&s->paths, r.sections[i / RUNNERS].best[i % RUNNERS].hold.at.on);
        for (int32_t i = 0; i < r.reserve_count; i++)
            trail_release(&s->paths, r.reserves[i].hold.at.on);
    }
    lookup_free(&r.ticks);
    arena_free(&pool);
    return ok;
}

bool search_shorten(search *s) {
    match rule = s->dry_rounds > DRY_ROUNDS ? MATCH_DEEDS : MATCH_CAUSES;
    for (int32_t pass = 0; pass < MAX_PASSES && rule < MATCH_COUNT && !s->stopped; pass++) {
        int32_t before = waypoint_tick(s->win);
        if (!run_pass(s, rule))
            return false;
        if (waypoint_tick(s->win) >= before - before / WORTH_REPEATING)
            rule++;
    }
    return true;
}
