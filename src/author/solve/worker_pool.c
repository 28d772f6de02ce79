#include "author/solve/worker_pool.h"

#include "author/solve/solver.h"

#include <pthread.h>

typedef struct {
    worker_pool *threads;
    worker *own;
    pthread_t thread;
} pool_thread;

struct worker_pool {
    const allocator *memory;
    const shared_state *shared;
    worker *first;
    pool_thread threads[MAX_SOLVER_THREADS];
    size_t thread_count;

    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t has_work, all_done;
    rollout *rollouts;
    int32_t count, started, finished;
    bool stopping;
};

/* The lock is held on entry and on return. */
static void drain_batch(worker_pool *c, worker *s) {
    while (c->started < c->count) {
        rollout *o = &c->rollouts[c->started++];
        pthread_mutex_unlock(&c->lock);
        worker_run(s, c->shared, o);
        pthread_mutex_lock(&c->lock);
        if (++c->finished == c->count)
            pthread_cond_signal(&c->all_done);
    }
}

static void *thread_main(void *context) {
    pool_thread *h = context;
    worker_pool *c = h->threads;
    pthread_mutex_lock(&c->lock);
    while (!c->stopping) {
        drain_batch(c, h->own);
        pthread_cond_wait(&c->has_work, &c->lock);
    }
    pthread_mutex_unlock(&c->lock);
    return NULL;
}

worker_pool *worker_pool_create(const allocator *memory, worker *workers, size_t count, const shared_state *shared) {
    worker_pool *c = mem_alloc(memory, 1, sizeof *c);
    if (!c)
        return NULL;
    *c = (worker_pool){.memory = memory,
                       .shared = shared,
                       .first = workers,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .has_work = PTHREAD_COND_INITIALIZER,
                       .all_done = PTHREAD_COND_INITIALIZER};
    for (size_t i = 1; i < count; i++) {
        pool_thread *h = &c->threads[c->thread_count];
        *h = (pool_thread){.threads = c, .own = &workers[i]};
        c->thread_count += pthread_create(&h->thread, NULL, thread_main, h) == 0;
    }
    return c;
}

void worker_pool_destroy(worker_pool *c) {
    if (!c)
        return;
    pthread_mutex_lock(&c->lock);
    c->stopping = true;
    pthread_cond_broadcast(&c->has_work);
    pthread_mutex_unlock(&c->lock);
    for (size_t i = 0; i < c->thread_count; i++)
        pthread_join(c->threads[i].thread, NULL);
    pthread_cond_destroy(&c->has_work);
    pthread_cond_destroy(&c->all_done);
    pthread_mutex_destroy(&c->lock);
    mem_free(c->memory, c);
}

void worker_pool_run(worker_pool *c, rollout *rollouts, int32_t count) {
    pthread_mutex_lock(&c->lock);
    c->rollouts = rollouts;
    c->count = count;
    c->started = c->finished = 0;
    pthread_cond_broadcast(&c->has_work);
    drain_batch(c, c->first);
    while (c->finished < c->count)
        pthread_cond_wait(&c->all_done, &c->lock);
    pthread_mutex_unlock(&c->lock);
}
