/* worker.h: one thread's world, and the rollouts that it makes. A rollout's results do not depend on who made it. */
#pragma once

#include "author/solve/features.h"
#include "author/solve/policy.h"
#include "author/solve/snapshot_cache.h"
#include "game/play.h"

enum { MAX_ROLLOUT_TICKS = 160, MAX_ROLLOUT_FEATURES = 16 * MAX_FEATURES, MAX_ROLLOUT_TOUCHES = 32 };

/* A state that can be gone back to. */
typedef struct {
    input_prefix at;
    route_score score;
} restart_point;

typedef struct {
    int32_t ticks; /* into the rollout */
    hero_state hero;
    route_score score;
    feature_list features; /* has the same address as the last sample's for as long as nothing changes */
} sample;

typedef enum { ROLLOUT_OVER, ROLLOUT_DIED, ROLLOUT_WON, ROLLOUT_FAILED, ROLLOUT_NO_MEMORY } rollout_end;

typedef struct {
    /* The inputs. */
    restart_point from;
    policy_params plan;
    int32_t max_ticks;

    /* The results. The first sample is of the state that it set out from. */
    rollout_end end;
    const char *exit; /* if it won; it lasts as long as the worker */
    int32_t ticks;
    uint8_t buttons[MAX_ROLLOUT_TICKS];
    sample samples[MAX_ROLLOUT_TICKS + 1];
    int32_t sample_count;
    feature features[MAX_ROLLOUT_FEATURES];
    int32_t feature_count;
    int32_t touched[MAX_ROLLOUT_TOUCHES]; /* landmarks that had not been reached */
    int32_t touched_count;
    char failure[REPORT_MAX_TEXT];
} rollout;

/* What all workers read, and which changes only while none is running. */
typedef struct {
    feature_tracker tracker;
    landmark_list landmarks;
    int64_t deadline_ns; /* on platform_clock_ns */
} shared_state;

typedef struct {
    int32_t landmark;
    rect last;
} landmark_watch;

typedef struct {
    const shared_state *shared;
    play *owner; /* of the world, which the worker steps itself, since it keeps no tape */
    world *w;
    snapshot_cache snapshots;
    observer observer;
    route_score score;
    landmark_watch *watches; /* for the landmarks not yet reached */
    int32_t landmark_watch_count;
} worker;

/* Takes `p`, which is at tick 0, even if it fails. A worker that is all zero may be freed. */
bool worker_init(worker *s, arena *pool, play *p, const shared_state *shared, size_t snapshot_budget);
void worker_free(worker *s);
/* Shares the rollouts among the workers, each on a thread of which the caller's is one. If a thread cannot be started,
 * the others do its share. */
void workers_run(worker *workers, size_t worker_count, rollout *rollouts, int32_t count);
