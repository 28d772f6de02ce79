/* facts.h: what has changed in a world since its start, and which of that matters.
 *
 * Every variable is taken to matter until it behaves like noise. A key, a switch or a door has few values, and leaves
 * its first one only while the hero is at a few places. A score or a timer has many values, and ammunition or a
 * creature's mood changes wherever the hero is. */
#pragma once

#include "sim/world.h"

enum { MAX_FACTS = 256, NOISE_LIMIT = 10, TERRAIN_PATCHES = 64 };

typedef enum {
    WATCH_WORLD_VAR,
    WATCH_HERO_KIND,
    WATCH_ACTOR, /* its kind and action, or that it is gone */
    WATCH_ACTOR_VAR,
    WATCH_LAYER,
    WATCH_TERRAIN, /* the edits in one patch of the map */
} watch_type;

typedef enum {
    HEED_VALUE,
    HEED_EMPTINESS, /* a noisy world variable, of which only "some or none" counts */
    HEED_NOTHING,
} heed;

/* The different numbers met so far. */
typedef struct {
    uint64_t met[NOISE_LIMIT];
    int32_t count;
} variety;

typedef struct {
    watch_type type;
    heed heed;
    handle owner;
    int32_t owner_kind;
    int32_t index; /* of the variable, layer or patch */
    uint64_t first;
    rect home;   /* around where its owner started */
    bool remote; /* it is an actor's, and has never changed with the hero at `home`: an effect, and not a cause */
} watched;

/* A watched thing is not as it was at first. */
typedef struct {
    int32_t subject;
    uint64_t value;
} fact;

/* In order of subject. */
typedef struct {
    const fact *items;
    int32_t count;
} fact_list;

/* It holds no address of a world, so it serves all worlds of the level. */
typedef struct {
    watched *subjects;
    variety *values, *places; /* for each subject */
    int32_t count;
    int32_t *heeded; /* the subjects worth reading */
    int32_t heeded_count;
    bool has_learned; /* some subject is heeded less than at the last facts_settle */
} fact_book;

/* `w` is at tick 0. */
bool facts_init(fact_book *book, arena *pool, const world *w);
/* Returns how many. */
int32_t facts_read(const fact_book *book, const world *w, fact found[MAX_FACTS]);
/* Learns from a change that came about with the hero at `where`. */
void facts_learn(fact_book *book, fact_list before, fact_list after, point where);
/* Stops reading what no longer matters. Returns whether anything was learned since the last call. */
bool facts_settle(fact_book *book);

/* What facts that were read earlier come to now. */
fact_list facts_reduce(const fact_book *book, fact_list old, fact kept[MAX_FACTS]);
uint64_t facts_hash(fact_list facts);
/* One for each change, but minus one for having run out of something. The list is reduced. */
int32_t facts_merit(const fact_book *book, fact_list facts);
