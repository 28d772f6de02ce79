/* archive.h: one restart point for each coarse state met so far.
 *
 * A partition is a view of the level, which is cut into areas, which hold a cell for each pose. A sample is stored in
 * up to three partitions, so that no one idea of progress can trap the search. */
#pragma once

#include "author/solve/hash_index.h"
#include "author/solve/worker.h"

typedef enum {
    PARTITION_GLOBAL,    /* the only one of its type, which ignores all features */
    PARTITION_SITUATION, /* one for each set of features */
    PARTITION_REWARD, /* one for each set of features and total of reward, where waiting counts as getting somewhere */
} partition_type;

enum { GLOBAL = 0 }; /* the index of that partition */

typedef struct {
    restart_point restart;
    uint64_t pose;
    int32_t fitness, cost; /* the best that any sample has had, even if `restart` is now another's */
    int32_t tries;
    int32_t staleness; /* tries since `restart` changed */
} cell;

typedef struct {
    uint64_t square;
    point at;
    int32_t visits, tries;
    cell *cells;
    size_t count, capacity;
} area;

typedef struct {
    area *items;
    size_t count, capacity;
} area_list;

typedef struct {
    partition_type type;
    feature *features;
    int32_t feature_count;
    int32_t reward; /* a reward partition's own; for a situation, the most that it has been seen with */
    int32_t fitness;
    area_list areas[2]; /* in the air, and with footing */
    hash_index area_index;
    int64_t tries;
} partition;

typedef struct {
    const allocator *memory;
    input_tree *paths;
    feature_tracker *tracker;
    partition *partitions;
    size_t partition_count, partition_capacity;
    hash_index partition_index, place_index;
    point *places; /* the top left of each square that the hero has been in */
    size_t place_count, place_capacity;
    size_t cell_count;
    bool has_learned; /* since the last archive_settle */
    bool cannot_thin;
    size_t bytes, budget; /* past the budget it takes no new state, but still improves those that it has */
} archive;

/* It borrows `paths` and `tracker`. One that is all zero may be freed. */
bool archive_init(archive *a, const allocator *memory, input_tree *paths, feature_tracker *tracker, size_t budget);
void archive_free(archive *a);

/* Learns from a rollout whose buttons are `path`, and stores its samples. `for_reward`: it started in a reward
 * partition. These return false if memory ran out. */
bool archive_add(archive *a, const rollout *o, segment *path, bool for_reward);
bool archive_note_places(archive *a, const rollout *o);
/* Merges the partitions that differ only in what has turned out not to matter, and makes room if it is full. */
bool archive_settle(archive *a);

static inline size_t partition_area_count(const partition *s) {
    return s->areas[0].count + s->areas[1].count;
}

/* How many of a rollout's samples are worth going back to, which those just before a death are not. */
int32_t rollout_safe_samples(const rollout *o);
