#include "sim/grid.h"

#include "base/hash.h"
#include "sim/world.h"

/* A key is (category + 1, tier, row, column), from its top bits down. */
enum { CELL_FIELD_BITS = 20, TIER_SHIFT = 2 * CELL_FIELD_BITS, CATEGORY_SHIFT = TIER_SHIFT + 2 };

/* Each tier takes the boxes that are no larger than its cells. */
static const int tier_bits[GRID_TIERS] = {GRID_CELL_BITS, GRID_CELL_BITS + 3, GRID_CELL_BITS + 7};

/* Counted from the most negative position, so that cells are in order on both sides of 0. */
static uint32_t cell_of(fixed position, int tier) {
    return ((uint32_t)position + UINT32_C(0x80000000)) >> tier_bits[tier];
}

static uint64_t key_of(int32_t category, int tier, uint32_t column, uint32_t row) {
    return (uint64_t)(category + 1) << CATEGORY_SHIFT | (uint64_t)tier << TIER_SHIFT |
           (uint64_t)row << CELL_FIELD_BITS | column;
}

static int32_t *bucket_of(const grid *g, uint64_t key) {
    return &g->buckets[key * HASH_START >> (64 - g->bucket_bits)];
}

static grid_tier *tier_of(const grid *g, uint64_t key) {
    return &g->tiers[((key >> CATEGORY_SHIFT) - 1) * GRID_TIERS + (key >> TIER_SHIFT & 3)];
}

static void unlink_entry(const grid *g, grid_link *link) {
    *(link->previous ? &g->links[link->previous - 1].next : bucket_of(g, link->key)) = link->next;
    if (link->next)
        g->links[link->next - 1].previous = link->previous;
    tier_of(g, link->key)->count--;
    *link = (grid_link){0};
}

static void link_entry(const grid *g, int32_t entry, uint64_t key) {
    int32_t *bucket = bucket_of(g, key);
    g->links[entry] = (grid_link){*bucket, 0, key};
    if (*bucket)
        g->links[*bucket - 1].previous = entry + 1;
    *bucket = entry + 1;
    tier_of(g, key)->count++;
}

static int32_t link_of(int32_t category) {
    return (category >= CATEGORY_CARRIERS) + (category >= CATEGORY_NO_GROUP);
}

static ALWAYS_INLINE void file_in(const grid *g, const actor *a, int32_t category, bool belongs) {
    int32_t entry = a->slot * GRID_LINKS + link_of(category);
    grid_link *link = &g->links[entry];
    uint64_t key = 0;
    if (belongs) {
        fixed size = max_of(a->width, a->height);
        int tier = (size > 1 << tier_bits[0]) + (size > 1 << tier_bits[1]);
        key = key_of(category, tier, cell_of(a->x, tier), cell_of(a->y, tier));
        grid_tier *extent = tier_of(g, key);
        extent->half_width = max_of(extent->half_width, (a->width + 1) / 2);
        extent->height = max_of(extent->height, a->height);
    }
    if (key == link->key)
        return;
    if (link->key)
        unlink_entry(g, link);
    if (key)
        link_entry(g, entry, key);
}

void grid_refile(world *w, const actor *a) {
    bool in_play = actor_in_play(a);
    int32_t group = a->kind->group;
    file_in(&w->grid, a, CATEGORY_SLEEPERS, in_play && !a->awake);
    bool is_body = a->shot_state == SHOT_NONE;
    if (UNLIKELY(a->kind->block))
        file_in(&w->grid, a, CATEGORY_BLOCKS, in_play && is_body);
    else
        file_in(&w->grid, a, CATEGORY_CARRIERS, in_play && a->kind->carrier);
    file_in(&w->grid, a, CATEGORY_FIRST_GROUP + max_of(group, NONE),
            in_play && (group != NONE || (w->grid.has_blocks && is_body)));
}

/* For an area of more cells than there are actors. */
static int32_t search_table(const world *w, int32_t category, int tier, rect area, int32_t *found, int64_t *work) {
    uint64_t wanted = key_of(category, tier, 0, 0) >> TIER_SHIFT;
    const grid_link *links = w->grid.links + link_of(category);
    int32_t count = 0;
    *work += w->now.slots_used;
    for (int32_t slot = 0; slot < w->now.slots_used; slot++)
        if (links[slot * GRID_LINKS].key >> TIER_SHIFT == wanted && rect_overlaps(actor_box(&w->actors[slot]), area))
            found[count++] = slot;
    return count;
}

static ALWAYS_INLINE int32_t search_tier(const world *w, int32_t category, int tier, rect area, int32_t *found,
                                         int64_t *work) {
    const grid *g = &w->grid;
    const grid_tier *extent = &g->tiers[category * GRID_TIERS + tier];
    uint32_t left = cell_of(area.left - extent->half_width, tier),
             right = cell_of(area.right + extent->half_width, tier);
    uint32_t top = cell_of(area.top, tier), bottom = cell_of(area.bottom + extent->height, tier);
    int64_t cells = (int64_t)(right - left + 1) * (bottom - top + 1);
    if (cells > w->now.slots_used)
        return search_table(w, category, tier, area, found, work);
    *work += cells;
    int32_t count = 0;
    for (uint32_t row = top; row <= bottom; row++) {
        for (uint64_t key = key_of(category, tier, left, row), last = key + (right - left); key <= last; key++) {
            for (int32_t entry = *bucket_of(g, key); entry; entry = g->links[entry - 1].next) {
                int32_t slot = (int32_t)((uint32_t)(entry - 1) / GRID_LINKS);
                if (g->links[entry - 1].key != key)
                    continue;
                ++*work;
                if (rect_overlaps(actor_box(&w->actors[slot]), area))
                    found[count++] = slot;
            }
        }
    }
    return count;
}

static ALWAYS_INLINE int32_t search(const world *w, int32_t category, rect area, int32_t *found, int64_t *work) {
    int32_t count = 0;
    for (int tier = 0; tier < GRID_TIERS; tier++)
        if (w->grid.tiers[category * GRID_TIERS + tier].count)
            count += search_tier(w, category, tier, area, found + count, work);
    return count;
}

int32_t grid_query(world *w, int32_t category, rect area, int32_t *found) {
    return search(w, category, area, found, &w->work);
}

int32_t grid_sleepers_in(const world *w, rect area, int32_t *found) {
    return search(w, CATEGORY_SLEEPERS, area, found, &(int64_t){0});
}

int32_t grid_query_bodies(world *w, rect area, int32_t *found) {
    int32_t count = 0;
    w->work += w->defs->group_count;
    for (int32_t category = CATEGORY_NO_GROUP; category < CATEGORY_FIRST_GROUP + w->defs->group_count; category++)
        if (!grid_category_empty(&w->grid, category))
            count += grid_query(w, category, area, found + count);
    return count;
}
