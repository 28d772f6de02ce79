#include "author/solve/archive.h"

#include "author/solve/solver.h"
#include "base/hash.h"

#include <string.h>

enum {
    AREA_SIDE = PX(32),
    REWARD_SIDE = PX(64),
    WAIT_TICKS = 32, /* in a reward partition, each such wait since the last reward makes another area */
    MAX_WAITS = 24,
    DOOMED_TICKS = 10,
    SPENDING_TICKS = 500, /* a route may take this much longer to save a shot */
    /* A restart point that has been tried this often gives way to the next comer, whose timing may be luckier. */
    STALE_TRIES = 6,
    MAX_SPENT = 1 << 20,
    MAX_AREA_CELLS = 96,
    NEAR_REWARD = 16, /* a route that falls further short of its situation's most is in no reward partition */
};

static bool is_full(const archive *a) {
    size_t rows = a->partition_index.capacity + a->place_index.capacity;
    return a->bytes + a->paths->bytes + rows * sizeof(hash_index_row) > a->budget;
}

/* Makes room for one more, starting small since most lists stay so. */
static bool grow(archive *a, void **items, size_t count, size_t *capacity, size_t size) {
    if (count < *capacity)
        return true;
    size_t added = *capacity / 2 + 2;
    void *larger = mem_resize(a->memory, *items, *capacity + added, size);
    if (!larger)
        return false;
    *items = larger;
    *capacity += added;
    a->bytes += added * size;
    return true;
}

#define GROW(a, items, count, capacity) grow(a, (void **)&(items), count, &(capacity), sizeof *(items))

static uint64_t partition_key(partition_type type, feature_list features, int32_t reward) {
    return hash_number(hash_number(features_hash(features), type), type == PARTITION_REWARD ? reward : 0);
}

/* Sets `*index`, to NONE if the partition is new and there is no room. */
static bool find_partition(archive *a, partition_type type, feature_list features, int32_t reward, int32_t *index) {
    uint64_t key = partition_key(type, features, reward);
    *index = hash_index_get(&a->partition_index, key);
    if (*index != NONE || (type != PARTITION_GLOBAL && is_full(a)))
        return true;
    if (!GROW(a, a->partitions, a->partition_count, a->partition_capacity))
        return false;
    feature *kept = mem_alloc(a->memory, (size_t)features.count, sizeof *kept);
    if (!kept)
        return false;
    memcpy(kept, features.items, (size_t)features.count * sizeof *kept);
    a->bytes += (size_t)features.count * sizeof *kept;
    *index = (int32_t)a->partition_count++;
    a->partitions[*index] = (partition){.type = type,
                                        .features = kept,
                                        .feature_count = features.count,
                                        .area_index = {.memory = a->memory},
                                        .reward = type == PARTITION_REWARD ? reward : INT32_MIN,
                                        .fitness = features_fitness(a->tracker, features) + reward};
    return hash_index_set(&a->partition_index, key, *index);
}

bool archive_init(archive *a, const allocator *memory, input_tree *paths, feature_tracker *tracker, size_t budget) {
    *a = (archive){.memory = memory, .paths = paths, .tracker = tracker, .budget = budget};
    a->partition_index = a->place_index = (hash_index){.memory = memory};
    int32_t index;
    return find_partition(a, PARTITION_GLOBAL, (feature_list){&(feature){0}, 0}, 0, &index);
}

static void free_partition(archive *a, partition *s) {
    for (area_list *list = s->areas; list < s->areas + 2; list++) {
        for (size_t i = 0; i < list->count; i++) {
            area *zone = &list->items[i];
            for (size_t k = 0; k < zone->count; k++)
                input_tree_release(a->paths, zone->cells[k].restart.at.on);
            a->cell_count -= zone->count;
            a->bytes -= zone->capacity * sizeof(cell);
            mem_free(a->memory, zone->cells);
        }
        a->bytes -= list->capacity * sizeof(area);
        mem_free(a->memory, list->items);
    }
    a->bytes -= (size_t)s->feature_count * sizeof(feature) + s->area_index.capacity * sizeof(hash_index_row);
    mem_free(a->memory, s->features);
    hash_index_free(&s->area_index);
}

void archive_free(archive *a) {
    if (!a->memory)
        return;
    for (size_t i = 0; i < a->partition_count; i++)
        free_partition(a, &a->partitions[i]);
    mem_free(a->memory, a->partitions);
    mem_free(a->memory, a->places);
    hash_index_free(&a->partition_index);
    hash_index_free(&a->place_index);
}

/* Where a cell belongs. */
typedef struct {
    int32_t partition;
    bool footing;
    uint64_t square;
    point at;
} address;

static bool put_in_area(archive *a, area *zone, const cell *offer) {
    cell *c = zone->cells;
    size_t at = 0;
    while (at < zone->count && c[at].pose != offer->pose)
        at++;
    if (at == zone->count) {
        if (zone->count == MAX_AREA_CELLS || (zone->count > 0 && is_full(a)))
            return true;
        if (!GROW(a, zone->cells, zone->count, zone->capacity))
            return false;
        zone->cells[zone->count++] = (cell){.pose = offer->pose, .fitness = INT32_MIN};
        a->cell_count++;
    }
    c = &zone->cells[at];
    if (offer->fitness > c->fitness || (offer->fitness == c->fitness && offer->cost < c->cost)) {
        c->fitness = offer->fitness;
        c->cost = offer->cost;
    } else if (c->staleness < STALE_TRIES || offer->restart.score.spent > c->restart.score.spent || is_full(a)) {
        return true;
    }
    c->staleness = 0;
    c->restart.score = offer->restart.score;
    input_tree_assign(a->paths, &c->restart.at, offer->restart.at);
    return true;
}

static bool put(archive *a, address where, const cell *offer, int32_t visits) {
    if (where.partition == NONE)
        return true;
    partition *s = &a->partitions[where.partition];
    area_list *list = &s->areas[where.footing];
    uint64_t key = hash_number(where.square, where.footing);
    int32_t index = hash_index_get(&s->area_index, key);
    if (index == NONE) {
        if (a->cell_count > 0 && is_full(a))
            return true;
        index = (int32_t)list->count;
        size_t rows = s->area_index.capacity;
        if (!GROW(a, list->items, list->count, list->capacity) || !hash_index_set(&s->area_index, key, index))
            return false;
        a->bytes += (s->area_index.capacity - rows) * sizeof(hash_index_row);
        list->items[list->count++] = (area){.square = where.square, .at = where.at};
    }
    area *zone = &list->items[index];
    zone->visits = min_of(zone->visits + visits, INT32_MAX / 4);
    return put_in_area(a, zone, offer);
}

static bool note_place(archive *a, point at) {
    uint64_t key = square_hash(at, SOLVER_PLACE);
    if (hash_index_get(&a->place_index, key) != NONE || is_full(a))
        return true;
    if (!GROW(a, a->places, a->place_count, a->place_capacity))
        return false;
    a->places[a->place_count++] =
        (point){floor_div(at.x, SOLVER_PLACE) * SOLVER_PLACE, floor_div(at.y, SOLVER_PLACE) * SOLVER_PLACE};
    return hash_index_set(&a->place_index, key, 0);
}

bool archive_note_places(archive *a, const rollout *o) {
    for (int32_t i = 0; i < o->sample_count; i++)
        if (!note_place(a, o->samples[i].hero.at))
            return false;
    return true;
}

int32_t rollout_safe_samples(const rollout *o) {
    int32_t count = o->sample_count;
    while (o->end != ROLLOUT_OVER && count > 0 && o->samples[count - 1].ticks > o->ticks - DOOMED_TICKS)
        count--;
    return count;
}

/* The partitions that a rollout is passing through. */
typedef struct {
    feature room[MAX_FEATURES];
    feature_list features;
    int32_t situation, reward;
    int32_t first_reward;
    bool for_reward;
} rollout_cursor;

static bool add_for_reward(archive *a, rollout_cursor *p, const sample *seen, cell offer) {
    if (p->situation == NONE)
        return true;
    int32_t reward = seen->score.reward, *most = &a->partitions[p->situation].reward;
    p->for_reward |= reward > *most || (reward > p->first_reward && reward > *most - NEAR_REWARD);
    *most = max_of(*most, reward);
    if (!p->for_reward)
        return true;
    if ((p->reward == NONE || a->partitions[p->reward].reward != reward) &&
        !find_partition(a, PARTITION_REWARD, p->features, reward, &p->reward))
        return false;
    int32_t waits = min_of((prefix_ticks(offer.restart.at) - seen->score.reward_tick) / WAIT_TICKS, MAX_WAITS);
    uint64_t square = hash_number(square_hash(seen->hero.at, REWARD_SIDE), waits);
    offer.pose = square_hash(seen->hero.at, AREA_SIDE);
    return put(a, (address){p->reward, seen->hero.footing, square, seen->hero.at}, &offer, 1);
}

static bool add_sample(archive *a, rollout_cursor *p, const sample *seen, input_prefix at) {
    cell offer = {.restart = {at, seen->score},
                  .pose = seen->hero.pose,
                  .cost = prefix_ticks(at) + SPENDING_TICKS * min_of(seen->score.spent, MAX_SPENT)};
    address where = {p->situation, seen->hero.footing, square_hash(seen->hero.at, AREA_SIDE) + seen->hero.stage,
                     seen->hero.at};
    if (!put(a, where, &offer, 1) || !add_for_reward(a, p, seen, offer))
        return false;
    where.partition = GLOBAL;
    offer.fitness = features_fitness(a->tracker, p->features);
    return put(a, where, &offer, 1);
}

bool archive_add(archive *a, const rollout *o, segment *path, bool for_reward) {
    for (int32_t i = 1; i < o->sample_count; i++) {
        const sample *seen = &o->samples[i];
        if (seen->features.items != seen[-1].features.items)
            a->has_learned |= features_learn(a->tracker, seen[-1].features, seen->features, seen->hero.at);
    }
    rollout_cursor p;
    p.for_reward = for_reward;
    p.first_reward = o->from.score.reward;
    /* The state that it set out from is stored already, unless this is the very first rollout. */
    int32_t first = a->cell_count == 0 ? 0 : 1, end = rollout_safe_samples(o);
    if (first == 0)
        end = max_of(end, min_of(o->sample_count, 1));
    for (int32_t i = first; i < end; i++) {
        const sample *seen = &o->samples[i];
        if (i == first || seen->features.items != seen[-1].features.items) {
            p.features = features_reduce(a->tracker, seen->features, p.room);
            p.reward = NONE;
            if (!find_partition(a, PARTITION_SITUATION, p.features, 0, &p.situation))
                return false;
        }
        if (!add_sample(a, &p, seen, (input_prefix){path, seen->ticks}))
            return false;
    }
    return true;
}

static bool merge_cells(archive *a, const partition *from, int32_t into) {
    for (int footing = 0; footing < 2; footing++)
        for (size_t i = 0; i < from->areas[footing].count; i++) {
            const area *zone = &from->areas[footing].items[i];
            for (size_t k = 0; k < zone->count; k++)
                if (!put(a, (address){into, footing, zone->square, zone->at}, &zone->cells[k], k ? 0 : zone->visits))
                    return false;
        }
    return true;
}

/* Puts a partition back under the features that still matter, or else its cells into the one that has those. */
static bool put_back(archive *a, partition s) {
    feature_list kept = features_reduce(a->tracker, (feature_list){s.features, s.feature_count}, s.features);
    a->bytes -= (size_t)(s.feature_count - kept.count) * sizeof(feature);
    s.feature_count = kept.count;
    s.fitness = features_fitness(a->tracker, kept) + (s.type == PARTITION_REWARD ? s.reward : 0);
    uint64_t key = partition_key(s.type, kept, s.reward);
    int32_t twin = hash_index_get(&a->partition_index, key);
    if (twin == NONE) {
        a->partitions[a->partition_count] = s;
        return hash_index_set(&a->partition_index, key, (int32_t)a->partition_count++);
    }
    bool ok = merge_cells(a, &s, twin);
    free_partition(a, &s);
    return ok;
}

/* Thinning forgets every other partition, but not the level's first situation, nor any that had more fitness than all
 * before it. */
bool archive_settle(archive *a) {
    bool thins = is_full(a) && !a->cannot_thin, ok = true;
    if (!thins && !a->has_learned)
        return true;
    int32_t records[] = {
        [PARTITION_GLOBAL] = INT32_MIN, [PARTITION_SITUATION] = INT32_MIN, [PARTITION_REWARD] = INT32_MIN};
    size_t count = a->partition_count;
    a->partition_count = 0;
    hash_index_free(&a->partition_index);
    for (size_t i = 0; i < count; i++) {
        partition *s = &a->partitions[i];
        if (!thins || (partition_area_count(s) > 0 && (s->fitness > records[s->type] || i % 2 == 1))) {
            records[s->type] = max_of(records[s->type], s->fitness);
            ok &= put_back(a, *s);
        } else {
            free_partition(a, s);
        }
    }
    a->has_learned = false;
    a->cannot_thin |= thins && a->partition_count == count;
    return ok;
}
