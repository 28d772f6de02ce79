/* archive.h: one foothold for each coarse state met so far.
 *
 * A stage is a view of the level, which is cut into areas, which hold a cell for each pose. A sighting is filed in up
 * to three stages, so that no one idea of progress can trap the search. */
#pragma once

#include "author/solve/lookup.h"
#include "author/solve/scout.h"

typedef enum {
    STAGE_ANYHOW,    /* the only one of its type, which ignores all facts */
    STAGE_SITUATION, /* one for each set of facts */
    STAGE_TALLY,     /* one for each set of facts and count of deeds, where waiting counts as getting somewhere */
} stage_type;

enum { ANYHOW = 0 }; /* the index of that stage */

typedef struct {
    foothold hold;
    uint64_t pose;
    int32_t merit, cost; /* the best that any sighting has had, even if `hold` is now another's */
    int32_t tries;
    int32_t staleness; /* tries since `hold` changed */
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
    stage_type type;
    fact_list facts;
    int32_t deeds; /* a tally's own; for a situation, the most that it has been seen with */
    int32_t merit;
    area_list areas[2]; /* in the air, and with footing. Both are empty once it has been merged into another */
    int64_t tries;
} stage;

typedef struct {
    const allocator *memory;
    trail *paths;
    fact_book *book;
    stage *stages;
    size_t stage_count, stage_capacity;
    lookup stage_index, area_index, place_index;
    point *places; /* the top left of each square that the hero has been in */
    size_t place_count, place_capacity;
    size_t cell_count;
    bool cannot_thin;
    size_t bytes, budget; /* past the budget it takes no new state, but still improves those that it has */
} archive;

/* It borrows `paths` and `book`. One that is all zero may be freed. */
bool archive_init(archive *a, const allocator *memory, trail *paths, fact_book *book, size_t budget);
void archive_free(archive *a);

/* Learns from an outing whose buttons are `path`, and files its sightings. `for_deeds`: it set out from a tally.
 * These return false if memory ran out. */
bool archive_file(archive *a, const outing *o, leg *path, bool for_deeds);
bool archive_note_places(archive *a, const outing *o);
/* Merges the stages that differ only in what has turned out not to matter, and makes room if it is full. */
bool archive_settle(archive *a);

static inline size_t stage_area_count(const stage *s) {
    return s->areas[0].count + s->areas[1].count;
}

/* How many of an outing's sightings are worth going back to, which those just before a death are not. */
int32_t outing_safe_sightings(const outing *o);
