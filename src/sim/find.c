#include "sim/table.h"

#include <string.h>

static bool has_radius(const world_query *query) {
    return query->has_near && query->radius >= 0 && query->radius <= INT32_MAX;
}

/* The square of its distance, or 0 with no `near`. Negative if it does not match. */
static int64_t rank_of(const world *w, const actor *a, const world_query *query) {
    if (!a->kind || !actor_in_play(a) || (query->kind && a->kind != query->kind) ||
        (query->group != NONE && a->kind->group != query->group) ||
        (query->name && strcmp(actor_name(w, a), query->name) != 0))
        return -1;
    int64_t square = query->has_near ? distance_squared((point){a->x, a->y}, query->near) : 0;
    return has_radius(query) && square > query->radius * query->radius ? -1 : square;
}

/* Puts in `w->found` at least the slots of all that match, by way of the index where that can narrow them down. */
static int32_t gather(world *w, const world_query *query) {
    int32_t group = query->kind ? query->kind->group : query->group;
    if (group != NONE && has_radius(query) && query->radius < MAX_POSITION) {
        rect spot = {query->near.x, query->near.y, query->near.x, query->near.y};
        return grid_query(w, CATEGORY_FIRST_GROUP + group, rect_grown(spot, (fixed)query->radius + 1), w->found);
    }
    for (int32_t slot = 0; slot < w->now.slots_used; slot++)
        w->found[slot] = slot;
    return w->now.slots_used;
}

int32_t world_find(world *w, const world_query *query) {
    int32_t gathered = gather(w, query), count = 0;
    for (int32_t i = 0; i < gathered; i++) {
        int32_t slot = w->found[i];
        int64_t rank = rank_of(w, &w->actors[slot], query);
        w->ranks[slot] = (uint64_t)rank;
        if (rank >= 0)
            w->found[count++] = slot;
    }
    table_sort(w, w->found, count);
    return count;
}
