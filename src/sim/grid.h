/* grid.h: the spatial index, a hash of square cells with a list of actors in each.
 *
 * An actor is filed by its x, y in up to three categories: its group's, the carriers' or blocks', and the sleepers'. A
 * search reads one category, so a heap of enemies costs nothing to those who look for the hero. Large boxes go in
 * coarser cells. The order within a list depends on history, so whoever acts on a search must not depend on it. */
#pragma once

#include "sim/actor.h"

/* Bodies with no group are filed only in a game that has blocks, which must find them. */
enum { CATEGORY_SLEEPERS, CATEGORY_CARRIERS, CATEGORY_BLOCKS, CATEGORY_NO_GROUP, CATEGORY_FIRST_GROUP };
enum { GRID_LINKS = 3, GRID_TIERS = 3, GRID_CELL_BITS = FIXED_BITS + 6 };

/* Indexed by slot x GRID_LINKS + the category's link. Entries are stored plus one, so that zero is none. */
typedef struct {
    int32_t next, previous;
    uint64_t key; /* category, tier and cell; 0 when not filed */
} grid_link;

typedef struct {
    int32_t count;
    fixed half_width, height; /* no box in the tier is larger */
} grid_tier;

typedef struct {
    int32_t *buckets;
    int32_t bucket_bits;
    grid_link *links;
    grid_tier *tiers; /* GRID_TIERS for each category */
    bool has_blocks;  /* some kind is one */
} grid;

static inline size_t grid_bucket_count(const grid *g) {
    return (size_t)1 << g->bucket_bits;
}

static inline size_t grid_tier_count(const definitions *defs) {
    return (size_t)(CATEGORY_FIRST_GROUP + defs->group_count) * GRID_TIERS;
}

/* Whether a move leaves the finest cell. A move that does not needs no refiling. */
static inline bool grid_crosses(point from, point to) {
    return (uint32_t)((from.x ^ to.x) | (from.y ^ to.y)) >> GRID_CELL_BITS != 0;
}

static inline bool grid_category_empty(const grid *g, int32_t category) {
    const grid_tier *tiers = &g->tiers[(size_t)category * GRID_TIERS];
    return (tiers[0].count | tiers[1].count | tiers[2].count) == 0;
}

static inline bool grid_has_carriers(const grid *g) {
    return !grid_category_empty(g, CATEGORY_CARRIERS) || !grid_category_empty(g, CATEGORY_BLOCKS);
}

/* Brings the index up to date with the actor's place, box, kind and state. */
void grid_refile(world *w, const actor *a);

/* Appends to `found`, which has room for every actor, the slots of the category's live actors whose boxes overlap
 * `area`. Returns how many. */
int32_t grid_query(world *w, int32_t category, rect area, int32_t *found);
/* The same for the sleepers, from outside a tick. It writes to nothing but `found`. */
int32_t grid_sleepers_in(const world *w, rect area, int32_t *found);
/* The same for those of every group, and of none. */
int32_t grid_query_bodies(world *w, rect area, int32_t *found);
