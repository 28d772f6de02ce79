#include "author/solve/scout.h"

#include "base/platform.h"

#include <stdio.h>

/* The world is looked at whenever the hero's pose changes, and at least this often. */
enum { LOOK_TICKS = 8, CLOCK_TICKS = 16 };

bool scout_init(scout *s, arena *pool, play *p, size_t snapshot_budget) {
    *s = (scout){.owner = p, .w = play_world(p)};
    s->snapshots = depot_create(pool->memory, s->w, snapshot_budget);
    s->lookouts = arena_alloc(pool, (size_t)s->w->now.slots_used, sizeof *s->lookouts);
    return s->snapshots && s->lookouts && senses_init(&s->eyes, pool, s->w);
}

void scout_free(scout *s) {
    depot_destroy(s->snapshots);
    play_free(s->owner);
}

static void post_lookouts(scout *s, const landmark_list *marks) {
    s->lookout_count = 0;
    for (int32_t i = 0; i < marks->count; i++)
        if (!marks->items[i].reached)
            s->lookouts[s->lookout_count++] = (lookout){.landmark = i};
}

static void look_out(scout *s, const landmark_list *marks, const actor *hero, outing *o) {
    for (int32_t i = s->lookout_count - 1; i >= 0 && o->touched_count < MAX_OUTING_TOUCHES; i--) {
        lookout *l = &s->lookouts[i];
        if (landmark_touched(&marks->items[l->landmark], s->w, hero, &l->last)) {
            o->touched[o->touched_count++] = l->landmark;
            *l = s->lookouts[--s->lookout_count];
        }
    }
}

static bool same_facts(fact_list a, fact_list b) {
    bool same = a.count == b.count;
    for (int32_t i = 0; same && i < a.count; i++)
        same = a.items[i].subject == b.items[i].subject && a.items[i].value == b.items[i].value;
    return same;
}

static void add_sighting(scout *s, const briefing *brief, glimpse hero, outing *o) {
    const sighting *last = o->sighting_count > 0 ? &o->sightings[o->sighting_count - 1] : NULL;
    senses_update(&s->eyes, s->w, &s->account);
    sighting seen = {.ticks = o->ticks, .hero = hero, .account = s->account};

    /* Even an empty list takes up a place, since a change of facts is told by a change of address. */
    fact *room = o->facts + o->fact_count;
    seen.facts = (fact_list){room, facts_read(&brief->book, s->w, room)};
    if (last && same_facts(last->facts, seen.facts))
        seen.facts = last->facts;
    else
        o->fact_count += max_of(seen.facts.count, 1);
    o->sightings[o->sighting_count++] = seen;
}

static void observe(scout *s, const briefing *brief, const actor *hero, outing *o) {
    look_out(s, &brief->landmarks, hero, o);
    glimpse now = senses_glimpse(s->w, hero);
    const sighting *last = o->sighting_count > 0 ? &o->sightings[o->sighting_count - 1] : NULL;
    if (!last || now.pose != last->hero.pose || o->ticks - last->ticks >= LOOK_TICKS || o->ticks == o->max_ticks)
        add_sighting(s, brief, now, o);
}

static bool may_go_on(const scout *s, const briefing *brief, const outing *o) {
    return o->ticks < o->max_ticks && o->fact_count + MAX_FACTS <= MAX_OUTING_FACTS &&
           s->w->now.tick < MAX_INPUT_TICKS &&
           (o->ticks % CLOCK_TICKS != 0 || platform_clock_ns() < brief->deadline_ns);
}

static outing_end fly(scout *s, const briefing *brief, outing *o) {
    world *w = s->w;
    pilot flier = pilot_start(&o->plan, w);
    for (;;) {
        const actor *hero = senses_hero(w);
        if (hero)
            observe(s, brief, hero, o);
        if (w->now.status == STATUS_WON)
            return OUTING_WON;
        if (!hero && !w->now.exit)
            return OUTING_DIED;
        if (!may_go_on(s, brief, o))
            return OUTING_OVER;
        unsigned buttons = pilot_buttons(&flier, w, s->eyes.open);
        o->buttons[o->ticks++] = (uint8_t)buttons;
        if (!world_step(w, buttons))
            return OUTING_FAILED;
        s->account.has_fired |= (w->now.players[0].pressed & (BUTTON_FIRE | BUTTON_ALT)) != 0;
    }
}

void scout_go(scout *s, const briefing *brief, outing *o) {
    o->ticks = o->sighting_count = o->fact_count = o->touched_count = 0;
    o->end = OUTING_OVER;
    if (platform_clock_ns() >= brief->deadline_ns)
        return;
    if (depot_go(s->snapshots, o->from.at)) {
        senses_reset(&s->eyes, s->w);
        s->account = o->from.account;
        post_lookouts(s, &brief->landmarks);
        o->end = fly(s, brief, o);
    } else {
        o->end = s->w->failed ? OUTING_FAILED : OUTING_NO_MEMORY;
    }
    o->exit = s->w->now.exit;
    if (o->end == OUTING_FAILED)
        snprintf(o->failure, sizeof o->failure, "%s", s->w->failure);
}
