/* Shortens a route by racing it.
 *
 * Cutting ticks out of a route rarely works, since every creature after the cut is then somewhere else. So the old
 * route is only a guide: a state in the same place and situation as one of its ticks has got that far, and its lead is
 * how much sooner. A pass works along the guide from the start, always setting out from the states with most lead. */
#include "game/solver/search.h"

#include "base/random.h"

enum {
    MAX_PASSES = 8,
    SECTION_TICKS = 16,
    RUNNERS = 3, /* kept for each section */
    RACE_TICKS = 64,
    LEAD_SLACK = 12, /* what may be lost in a section without a fight */
    MAX_RETRIES = 24,
    GUIDE_PLACE = PX(24),
};

typedef struct {
    foothold hold;
    int32_t guide_tick;
    bool present;
} runner;

typedef struct {
    runner best[RUNNERS];
} section;

typedef struct {
    search *s;
    bool by_deeds; /* whether a state must also match the guide's count of deeds, as in a fight */
    int32_t length;
    uint8_t *buttons;
    point *track; /* where the guide is on each tick */
    lookup ticks; /* the guide's last tick in each state */
    section *sections;
    int32_t section_count;
} race;

static int32_t lead_of(const runner *r) {
    return r->present ? r->guide_tick - waypoint_tick(r->hold.at) : INT32_MIN / 2;
}

/* Having or lacking score or ammunition is left out, since a shorter route need not match that. */
static uint64_t state_key(const race *r, const sighting *seen) {
    uint64_t key = hash_number(senses_square(seen->hero.at, GUIDE_PLACE), seen->hero.footing);
    for (const fact *f = seen->facts.items; f < seen->facts.items + seen->facts.count; f++)
        if (r->s->brief.book.subjects[f->subject].heed == HEED_VALUE)
            key = hash_number(key + f->value, f->subject);
    return r->by_deeds ? hash_number(key, seen->account.deeds) : key;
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

/* Plays the guide through. Its own states enter the race with no lead, so that every section has a runner. */
static bool survey(race *r) {
    search *s = r->s;
    outing *o = s->outings;
    foothold from = {0};
    bool ok = true;
    enter(r, from, 0);
    for (int32_t tick = 0; ok && tick < r->length && !s->stopped; tick += o->ticks) {
        o->from = from;
        o->max_ticks = min_of(r->length - tick, RACE_TICKS);
        o->plan = (flight_plan){.script = r->buttons + tick, .script_length = o->max_ticks};
        if (!search_send(s, 1))
            return false;
        for (const sighting *seen = o->sightings; ok && seen < o->sightings + o->sighting_count; seen++) {
            from = (foothold){{s->legs[0], seen->ticks}, seen->account};
            for (int32_t t = seen->ticks; t <= o->ticks; t++)
                r->track[tick + t] = seen->hero.at;
            if (tick + seen->ticks < r->length)
                enter(r, from, tick + seen->ticks);
            ok = lookup_set(&r->ticks, state_key(r, seen), tick + seen->ticks);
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
                            .fights = r->by_deeds,
                            .hurries = roll(r, 0, 3) > 0};
    if (roll(r, 0, 3) == 0) {
        int32_t start = max_of(from->guide_tick - roll(r, 0, 8), 0);
        o->plan.script = r->buttons + start;
        o->plan.script_length = min_of(roll(r, 8, 2 * RACE_TICKS), r->length - start);
    }
}

/* One round from a section, or from up to `reach` sections before it. */
static bool run_heat(race *r, int32_t at, int32_t reach) {
    search *s = r->s;
    const runner *front = r->sections[at].best;
    for (outing *o = s->outings; o < s->outings + ROUND_OUTINGS; o++) {
        const runner *from = &r->sections[max_of(at - roll(r, 0, reach), 0)].best[roll(r, 0, RUNNERS - 1)];
        give_orders(r, o, from->present && lead_of(from) >= lead_of(front) / 2 - LEAD_SLACK ? from : front);
    }
    if (!search_send(s, ROUND_OUTINGS))
        return false;
    for (int32_t i = 0; i < ROUND_OUTINGS; i++) {
        const outing *o = &s->outings[i];
        for (int32_t k = 1, safe = outing_safe_sightings(o); k < safe; k++) {
            const sighting *seen = &o->sightings[k];
            int32_t guide_tick = lookup_get(&r->ticks, state_key(r, seen));
            if (guide_tick != NONE)
                enter(r, (foothold){{s->legs[i], seen->ticks}, seen->account}, guide_tick);
        }
    }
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

static bool run_race(race *r) {
    search *s = r->s;
    for (int32_t at = 0, retries = 0; at < r->section_count && !s->stopped;) {
        if (!run_heat(r, at, 1 + retries / 2))
            return false;
        int32_t next = next_section(r, at), kept = r->length - waypoint_tick(s->win);
        if (next < r->section_count)
            kept = max_of(kept, lead_of(r->sections[next].best));
        int32_t lost = lead_of(r->sections[at].best) - kept;
        if (retries < min_of(lost / LEAD_SLACK, MAX_RETRIES)) {
            retries++;
        } else {
            at = next;
            retries = 0;
        }
    }
    return true;
}

static bool run_pass(search *s, bool by_deeds) {
    arena pool = {.memory = s->memory};
    race r = {.s = s, .by_deeds = by_deeds, .length = waypoint_tick(s->win), .ticks = {.memory = s->memory}};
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
    }
    lookup_free(&r.ticks);
    arena_free(&pool);
    return ok;
}

bool search_shorten(search *s) {
    bool by_deeds = false;
    for (int32_t pass = 0, idle = 0; pass < MAX_PASSES && idle < 2 && !s->stopped; pass++) {
        int32_t before = waypoint_tick(s->win);
        if (!run_pass(s, by_deeds))
            return false;
        bool helped = waypoint_tick(s->win) < before - before / 32;
        idle = helped ? 0 : idle + 1;
        by_deeds ^= !helped;
    }
    return true;
}
