#include "author/solve/worker.h"

#include "author/solve/solver.h"
#include "base/platform.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

/* The world is looked at whenever the hero's pose changes, and at least this often. */
enum { LOOK_TICKS = 8, CLOCK_TICKS = 16 };

bool worker_init(worker *s, arena *pool, play *p, const shared_state *shared, size_t snapshot_budget) {
    *s = (worker){.shared = shared, .owner = p, .w = play_world(p)};
    s->watches = arena_alloc(pool, (size_t)s->w->now.slots_used, sizeof *s->watches);
    return s->watches && snapshot_cache_init(&s->snapshots, pool, s->w, snapshot_budget) &&
           observer_init(&s->observer, pool, s->w);
}

void worker_free(worker *s) {
    snapshot_cache_free(&s->snapshots);
    play_free(s->owner);
}

static void watch_landmarks(worker *s) {
    s->landmark_watch_count = 0;
    for (int32_t i = 0; i < s->shared->landmarks.count; i++)
        if (!s->shared->landmarks.items[i].reached)
            s->watches[s->landmark_watch_count++] = (landmark_watch){.landmark = i};
}

static void note_touches(worker *s, const actor *hero, rollout *o) {
    for (int32_t i = s->landmark_watch_count - 1; i >= 0 && o->touched_count < MAX_ROLLOUT_TOUCHES; i--) {
        landmark_watch *l = &s->watches[i];
        if (landmark_touched(&s->shared->landmarks.items[l->landmark], s->w, hero, &l->last)) {
            o->touched[o->touched_count++] = l->landmark;
            *l = s->watches[--s->landmark_watch_count];
        }
    }
}

static void observe(worker *s, const actor *hero, rollout *o) {
    note_touches(s, hero, o);
    const sample *last = o->sample_count > 0 ? &o->samples[o->sample_count - 1] : NULL;
    sample seen = {.ticks = o->ticks, .hero = observe_hero(s->w, hero)};
    if (last && seen.hero.pose == last->hero.pose && o->ticks - last->ticks < LOOK_TICKS && o->ticks < o->max_ticks)
        return;
    observer_update(&s->observer, s->w, &s->score);
    seen.score = s->score;

    /* Even an empty list takes up a place, since a change of features is told by a change of address. */
    feature *room = o->features + o->feature_count;
    seen.features = (feature_list){room, features_read(&s->shared->tracker, s->w, room)};
    if (last && last->features.count == seen.features.count &&
        memcmp(last->features.items, room, (size_t)seen.features.count * sizeof *room) == 0)
        seen.features = last->features;
    else
        o->feature_count += max_of(seen.features.count, 1);
    o->samples[o->sample_count++] = seen;
}

static bool may_go_on(const worker *s, const rollout *o) {
    return o->ticks < o->max_ticks && o->feature_count + MAX_FEATURES <= MAX_ROLLOUT_FEATURES &&
           s->w->now.tick < MAX_INPUT_TICKS &&
           (o->ticks % CLOCK_TICKS != 0 || platform_clock_ns() < s->shared->deadline_ns);
}

static rollout_end play_out(worker *s, rollout *o) {
    world *w = s->w;
    policy player = policy_start(&o->plan, w);
    for (;;) {
        const actor *hero = living_hero(w);
        if (hero)
            observe(s, hero, o);
        if (w->now.status == STATUS_WON)
            return ROLLOUT_WON;
        if (!hero && !w->now.exit)
            return ROLLOUT_DIED;
        if (!may_go_on(s, o))
            return ROLLOUT_OVER;
        unsigned buttons = policy_buttons(&player, w, s->observer.open);
        o->buttons[o->ticks++] = (uint8_t)buttons;
        if (!world_step(w, buttons))
            return ROLLOUT_FAILED;
        s->score.has_fired |= (world_player(w, NULL)->pressed & (BUTTON_FIRE | BUTTON_ALT)) != 0;
    }
}

static void run_rollout(worker *s, rollout *o) {
    o->ticks = o->sample_count = o->feature_count = o->touched_count = 0;
    o->end = ROLLOUT_OVER;
    if (platform_clock_ns() >= s->shared->deadline_ns)
        return;
    if (snapshot_cache_seek(&s->snapshots, o->from.at)) {
        observer_reset(&s->observer, s->w);
        s->score = o->from.score;
        watch_landmarks(s);
        o->end = play_out(s, o);
    } else {
        o->end = s->w->failed == FAILURE_CONTENT ? ROLLOUT_FAILED : ROLLOUT_NO_MEMORY;
    }
    o->exit = s->w->now.exit;
    if (o->end == ROLLOUT_FAILED)
        snprintf(o->failure, sizeof o->failure, "%s", s->w->failure);
}

typedef struct {
    worker *workers;
    rollout *rollouts;
    int32_t count;
    atomic_int next_worker, next_rollout;
} batch;

static void *work(void *context) {
    batch *b = context;
    worker *own = &b->workers[b->next_worker++];
    for (int32_t i = b->next_rollout++; i < b->count; i = b->next_rollout++)
        run_rollout(own, &b->rollouts[i]);
    return NULL;
}

void workers_run(worker *workers, size_t worker_count, rollout *rollouts, int32_t count) {
    batch b = {workers, rollouts, count};
    pthread_t threads[MAX_SOLVER_THREADS];
    size_t started = 0;
    for (size_t i = 1; i < worker_count && i < (size_t)count; i++)
        started += pthread_create(&threads[started], NULL, work, &b) == 0;
    work(&b);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}
