#include "author/solve/crew.h"

#include "author/solve/solver.h"

#include <pthread.h>

typedef struct {
    crew *team;
    scout *own;
    pthread_t thread;
} hand;

struct crew {
    const allocator *memory;
    const briefing *brief;
    scout *leader;
    hand hands[MAX_SOLVER_THREADS];
    size_t hand_count;

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t has_work, all_back;
    outing *outings;
    int32_t count, begun, back;
    bool dismissed;
};

/* The lock is held on entry and on return. */
static void work_off_batch(crew *c, scout *s) {
    while (c->begun < c->count) {
        outing *o = &c->outings[c->begun++];
        pthread_mutex_unlock(&c->lock);
        scout_go(s, c->brief, o);
        pthread_mutex_lock(&c->lock);
        if (++c->back == c->count)
            pthread_cond_signal(&c->all_back);
    }
}

static void *serve(void *context) {
    hand *h = context;
    crew *c = h->team;
    pthread_mutex_lock(&c->lock);
    while (!c->dismissed) {
        work_off_batch(c, h->own);
        pthread_cond_wait(&c->has_work, &c->lock);
    }
    pthread_mutex_unlock(&c->lock);
    return NULL;
}

crew *crew_create(const allocator *memory, scout *scouts, size_t count, const briefing *brief) {
    crew *c = mem_alloc(memory, 1, sizeof *c);
    if (!c)
        return NULL;
    *c = (crew){.memory = memory,
                .brief = brief,
                .leader = scouts,
                .lock = PTHREAD_MUTEX_INITIALIZER,
                .has_work = PTHREAD_COND_INITIALIZER,
                .all_back = PTHREAD_COND_INITIALIZER};
    for (size_t i = 1; i < count; i++) {
        hand *h = &c->hands[c->hand_count];
        *h = (hand){.team = c, .own = &scouts[i]};
        c->hand_count += pthread_create(&h->thread, NULL, serve, h) == 0;
    }
    return c;
}

void crew_destroy(crew *c) {
    if (!c)
        return;
    pthread_mutex_lock(&c->lock);
    c->dismissed = true;
    pthread_cond_broadcast(&c->has_work);
    pthread_mutex_unlock(&c->lock);
    for (size_t i = 0; i < c->hand_count; i++)
        pthread_join(c->hands[i].thread, NULL);
    pthread_cond_destroy(&c->has_work);
    pthread_cond_destroy(&c->all_back);
    pthread_mutex_destroy(&c->lock);
    mem_free(c->memory, c);
}

void crew_send(crew *c, outing *outings, int32_t count) {
    pthread_mutex_lock(&c->lock);
    c->outings = outings;
    c->count = count;
    c->begun = c->back = 0;
    pthread_cond_broadcast(&c->has_work);
    work_off_batch(c, c->leader);
    while (c->back < c->count)
        pthread_cond_wait(&c->all_back, &c->lock);
    pthread_mutex_unlock(&c->lock);
}
