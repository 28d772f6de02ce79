/* worker_pool.h: shares a batch of rollouts among workers, the first of which works on the caller's thread. */
#pragma once

#include "author/solve/worker.h"

typedef struct worker_pool worker_pool;

/* It borrows the workers and the shared state. If a thread cannot be started, the others do its share. NULL if memory
 * ran out. */
worker_pool *worker_pool_create(const allocator *memory, worker *workers, size_t count, const shared_state *shared);
void worker_pool_destroy(worker_pool *c);

/* Returns when all are done. */
void worker_pool_run(worker_pool *c, rollout *rollouts, int32_t count);
