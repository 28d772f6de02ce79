#include "author/solve/worker.h"

#include "base/platform.h"

#include <stdio.h>

/* The world is looked at whenever the hero's pose changes, and at least this often. */
enum { LOOK_TICKS = 8, CLOCK_TICKS = 16 };

bool worker_init(worker *s, arena *pool, play *p, size_t snapshot_budget) {
    *s = (worker){.owner = p, .w = play_world(p)};
    s->snapshots = snapshot_cache_create(pool->memory, s->w, snapshot_budget);
    s->watches = arena_alloc(pool, (size_t)s->w->now.slots_used, sizeof *s->watches);
    return s->snapshots && s->watches && observer_init(&s->observer, pool, s->w);
}

void worker_free(worker *s) {
    snapshot_cache_destroy(s->snapshots);
    play_free(s->owner);
}

static void watch_landmarks(worker *s, const landmark_list *marks) {
    s->landmark_watch_count = 0;
    for (int32_t i = 0; i < marks->count; i++)
        if (!marks->items[i].reached)
            s->watches[s->landmark_watch_count++] = (landmark_watch){.landmark = i};
}

static void note_touches(worker *s, const landmark_list *marks, const actor *hero, rollout *o) {
    for (int32_t i = s->landmark_watch_count - 1; i >= 0 && o->touched_count < MAX_ROLLOUT_TOUCHES; i--) {
        landmark_watch *l = &s->watches[i];
        if (landmark_touched(&marks->items[l->landmark], s->w, hero, &l->last)) {
            o->touched[o->touched_count++] = l->landmark;
            *l = s->watches[--s->landmark_watch_count];
        }
    }
}

static bool same_features(feature_list a, feature_list b) {
    bool same = a.count == b.count;
    for (int32_t i = 0; same && i < a.count; i++)
        same = a.items[i].subject == b.items[i].subject && a.items[i].value == b.items[i].value;
    return same;
}

static void add_sample(worker *s, const shared_state *shared, hero_state hero, rollout *o) {
    const sample *last = o->sample_count > 0 ? &o->samples[o->sample_count - 1] : NULL;
    observer_update(&s->observer, s->w, &s->score);
    sample seen = {.ticks = o->ticks, .hero = hero, .score = s->score};

    /* Even an empty list takes up a place, since a change of features is told by a change of address. */
    feature *room = o->features + o->feature_count;
    seen.features = (feature_list){room, features_read(&shared->tracker, s->w, room)};
    if (last && same_features(last->features, seen.features))
        seen.features = last->features;
    else
        o->feature_count += max_of(seen.features.count, 1);
    o->samples[o->sample_count++] = seen;
}

static void observe(worker *s, const shared_state *shared, const actor *hero, rollout *o) {
    note_touches(s, &shared->landmarks, hero, o);
    hero_state now = observe_hero(s->w, hero);
    const sample *last = o->sample_count > 0 ? &o->samples[o->sample_count - 1] : NULL;
    if (!last || now.pose != last->hero.pose || o->ticks - last->ticks >= LOOK_TICKS || o->ticks == o->max_ticks)
        add_sample(s, shared, now, o);
}

static bool may_go_on(const worker *s, const shared_state *shared, const rollout *o) {
    return o->ticks < o->max_ticks && o->feature_count + MAX_FEATURES <= MAX_ROLLOUT_FEATURES &&
           s->w->now.tick < MAX_INPUT_TICKS &&
           (o->ticks % CLOCK_TICKS != 0 || platform_clock_ns() < shared->deadline_ns);
}

static rollout_end play_out(worker *s, const shared_state *shared, rollout *o) {
    world *w = s->w;
    policy player = policy_start(&o->plan, w);
    for (;;) {
        const actor *hero = living_hero(w);
        if (hero)
            observe(s, shared, hero, o);
        if (w->now.status == STATUS_WON)
            return ROLLOUT_WON;
        if (!hero && !w->now.exit)
            return ROLLOUT_DIED;
        if (!may_go_on(s, shared, o))
            return ROLLOUT_OVER;
        unsigned buttons = policy_buttons(&player, w, s->observer.open);
        o->buttons[o->ticks++] = (uint8_t)buttons;
        if (!world_step(w, buttons))
            return ROLLOUT_FAILED;
        s->score.has_fired |= (world_player(w, NULL)->pressed & (BUTTON_FIRE | BUTTON_ALT)) != 0;
    }
}

void worker_run(worker *s, const shared_state *shared, rollout *o) {
    o->ticks = o->sample_count = o->feature_count = o->touched_count = 0;
    o->end = ROLLOUT_OVER;
    if (platform_clock_ns() >= shared->deadline_ns)
        return;
    if (snapshot_cache_seek(s->snapshots, o->from.at)) {
        observer_reset(&s->observer, s->w);
        s->score = o->from.score;
        watch_landmarks(s, &shared->landmarks);
        o->end = play_out(s, shared, o);
    } else {
        o->end = s->w->failed == FAILURE_CONTENT ? ROLLOUT_FAILED : ROLLOUT_NO_MEMORY;
    }
    o->exit = s->w->now.exit;
    if (o->end == ROLLOUT_FAILED)
        snprintf(o->failure, sizeof o->failure, "%s", s->w->failure);
}
