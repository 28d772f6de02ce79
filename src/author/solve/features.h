/* features.h: what has changed in a world since its start, and which of that matters.
 *
 * Every variable is taken to matter until it behaves like noise. A key, a switch or a door has few values, and leaves
 * its first one only while the hero is at a few places. A score or a timer has many values, and ammunition or a
 * creature's mood changes wherever the hero is. */
#pragma once

#include "sim/world.h"

enum { MAX_FEATURES = 256, NOISE_LIMIT = 10, TERRAIN_PATCHES = 64 };

typedef enum {
    WATCH_WORLD_VAR,
    WATCH_HERO_KIND,
    WATCH_ACTOR, /* its kind and action, or that it is gone */
    WATCH_ACTOR_VAR,
    WATCH_CRATE, /* roughly where it is */
    WATCH_LAYER,
    WATCH_TERRAIN, /* the edits in one patch of the map */
} watch_type;

typedef enum {
    RELEVANT_VALUE,
    RELEVANT_EMPTINESS, /* a noisy world variable, of which only "some or none" counts */
    RELEVANT_NOTHING,
} relevance;

/* The different numbers met so far. */
typedef struct {
    uint64_t met[NOISE_LIMIT];
    int32_t count;
} value_set;

typedef struct {
    watch_type type;
    relevance relevance;
    handle owner;
    int32_t owner_kind;
    int32_t index; /* of the variable, layer or patch */
    uint64_t first;
    value_set values, places; /* that it has had, and where the hero was when it left its first */
    rect home;                /* around where its owner started */
    bool remote; /* it is an actor's, and has never changed with the hero at `home`: an effect, and not a cause */
} watched;

/* A watched thing is not as it was at first. */
typedef struct {
    int64_t subject; /* as wide as the value, so that there is no padding and lists compare as bytes */
    uint64_t value;
} feature;

/* In order of subject. */
typedef struct {
    const feature *items;
    int32_t count;
} feature_list;

/* It holds no address of a world, so it serves all worlds of the level. */
typedef struct {
    watched *subjects;
    int32_t count;
} feature_tracker;

/* `w` is at tick 0. */
bool features_init(feature_tracker *tracker, arena *pool, const world *w);
/* Returns how many. */
int32_t features_read(const feature_tracker *tracker, const world *w, feature found[MAX_FEATURES]);
/* Learns from a change that came about with the hero at `where`. True if some subject has become less relevant. */
bool features_learn(feature_tracker *tracker, feature_list before, feature_list after, point where);

/* What features that were read earlier come to now. `kept` has room for as many, and may be where they are. */
feature_list features_reduce(const feature_tracker *tracker, feature_list old, feature *kept);
uint64_t features_hash(feature_list features);
/* One for each change, but minus one for having run out of something. The list is reduced. */
int32_t features_fitness(const feature_tracker *tracker, feature_list features);
