#include "author/solve/archive.h"

#include "author/solve/solver.h"
#include "base/hash.h"

#include <string.h>

enum {
    AREA_SIDE = PX(32),
    TALLY_SIDE = PX(64),
    WAIT_TICKS = 32, /* in a tally, each such wait since the last deed makes another area */
    MAX_WAITS = 24,
    DOOMED_TICKS = 10,
    SPENDING_TICKS = 500, /* a route may take this much longer to save a shot */
    /* A foothold that has been tried this often gives way to the next comer, whose timing may be luckier. */
    STALE_TRIES = 6,
    MAX_SPENT = 1 << 20,
    MAX_AREA_CELLS = 96,
    NEAR_DEEDS = 16, /* a route that falls further short of its situation's most is in no tally */
};

static bool is_full(const archive *a) {
    size_t rows = a->stage_index.capacity + a->area_index.capacity + a->place_index.capacity;
    return a->bytes + a->paths->bytes + rows * sizeof(lookup_row) > a->budget;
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

static uint64_t stage_key(stage_type type, fact_list facts, int32_t deeds) {
    return hash_number(hash_number(facts_hash(facts), type), type == STAGE_TALLY ? deeds : 0);
}

static uint64_t area_key(size_t stage_index, bool footing, uint64_t square) {
    return hash_number(square, 2 * (int64_t)stage_index + footing);
}

/* Sets `*index`, to NONE if the stage is new and there is no room. */
static bool find_stage(archive *a, stage_type type, fact_list facts, int32_t deeds, int32_t *index) {
    uint64_t key = stage_key(type, facts, deeds);
    *index = lookup_get(&a->stage_index, key);
    if (*index != NONE || (type != STAGE_ANYHOW && is_full(a)))
        return true;
    if (!GROW(a, a->stages, a->stage_count, a->stage_capacity))
        return false;
    fact *kept = mem_alloc(a->memory, (size_t)facts.count, sizeof *kept);
    if (!kept)
        return false;
    memcpy(kept, facts.items, (size_t)facts.count * sizeof *kept);
    a->bytes += (size_t)facts.count * sizeof *kept;
    *index = (int32_t)a->stage_count++;
    a->stages[*index] = (stage){.type = type,
                                .facts = {kept, facts.count},
                                .deeds = type == STAGE_TALLY ? deeds : INT32_MIN,
                                .merit = facts_merit(a->book, facts) + deeds};
    return lookup_set(&a->stage_index, key, *index);
}

bool archive_init(archive *a, const allocator *memory, trail *paths, fact_book *book, size_t budget) {
    *a = (archive){.memory = memory, .paths = paths, .book = book, .budget = budget};
    a->stage_index = a->area_index = a->place_index = (lookup){.memory = memory};
    int32_t index;
    return find_stage(a, STAGE_ANYHOW, (fact_list){&(fact){0}, 0}, 0, &index);
}

static void empty_areas(archive *a, area_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        area *zone = &list->items[i];
        for (size_t k = 0; k < zone->count; k++)
            trail_release(a->paths, zone->cells[k].hold.at.on);
        a->cell_count -= zone->count;
        a->bytes -= zone->capacity * sizeof(cell);
        mem_free(a->memory, zone->cells);
    }
    a->bytes -= list->capacity * sizeof(area);
    mem_free(a->memory, list->items);
    *list = (area_list){0};
}

static void free_stage(archive *a, stage *s) {
    empty_areas(a, &s->areas[0]);
    empty_areas(a, &s->areas[1]);
    a->bytes -= (size_t)s->facts.count * sizeof(fact);
    mem_free(a->memory, (void *)s->facts.items);
}

void archive_free(archive *a) {
    if (!a->memory)
        return;
    for (size_t i = 0; i < a->stage_count; i++)
        free_stage(a, &a->stages[i]);
    mem_free(a->memory, a->stages);
    mem_free(a->memory, a->places);
    lookup_free(&a->stage_index);
    lookup_free(&a->area_index);
    lookup_free(&a->place_index);
}

/* Where a cell belongs. */
typedef struct {
    int32_t stage;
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
        zone->cells[zone->count++] = (cell){.pose = offer->pose, .merit = INT32_MIN};
        a->cell_count++;
    }
    c = &zone->cells[at];
    if (offer->merit > c->merit || (offer->merit == c->merit && offer->cost < c->cost)) {
        c->merit = offer->merit;
        c->cost = offer->cost;
    } else if (c->staleness < STALE_TRIES || offer->hold.account.spent > c->hold.account.spent || is_full(a)) {
        return true;
    }
    c->staleness = 0;
    c->hold.account = offer->hold.account;
    trail_hold(a->paths, &c->hold.at, offer->hold.at);
    return true;
}

static bool put(archive *a, address where, const cell *offer, int32_t visits) {
    if (where.stage == NONE)
        return true;
    area_list *list = &a->stages[where.stage].areas[where.footing];
    uint64_t key = area_key((size_t)where.stage, where.footing, where.square);
    int32_t index = lookup_get(&a->area_index, key);
    if (index == NONE) {
        if (a->cell_count > 0 && is_full(a))
            return true;
        index = (int32_t)list->count;
        if (!GROW(a, list->items, list->count, list->capacity) || !lookup_set(&a->area_index, key, index))
            return false;
        list->items[list->count++] = (area){.square = where.square, .at = where.at};
    }
    area *zone = &list->items[index];
    zone->visits = min_of(zone->visits + visits, INT32_MAX / 4);
    return put_in_area(a, zone, offer);
}

static bool note_place(archive *a, point at) {
    uint64_t key = senses_square(at, SOLVER_PLACE);
    if (lookup_get(&a->place_index, key) != NONE || is_full(a))
        return true;
    if (!GROW(a, a->places, a->place_count, a->place_capacity))
        return false;
    a->places[a->place_count++] =
        (point){floor_div(at.x, SOLVER_PLACE) * SOLVER_PLACE, floor_div(at.y, SOLVER_PLACE) * SOLVER_PLACE};
    return lookup_set(&a->place_index, key, 0);
}

bool archive_note_places(archive *a, const outing *o) {
    for (int32_t i = 0; i < o->sighting_count; i++)
        if (!note_place(a, o->sightings[i].hero.at))
            return false;
    return true;
}

int32_t outing_safe_sightings(const outing *o) {
    int32_t count = o->sighting_count;
    while (o->end != OUTING_OVER && count > 0 && o->sightings[count - 1].ticks > o->ticks - DOOMED_TICKS)
        count--;
    return count;
}

/* The stages that an outing is passing through. */
typedef struct {
    fact room[MAX_FACTS];
    fact_list facts;
    int32_t situation, tally;
    int32_t first_deeds;
    bool for_deeds;
} passage;

static bool file_for_deeds(archive *a, passage *p, const sighting *seen, cell offer) {
    if (p->situation == NONE)
        return true;
    int32_t deeds = seen->account.deeds, *most = &a->stages[p->situation].deeds;
    p->for_deeds |= deeds > *most || (deeds > p->first_deeds && deeds > *most - NEAR_DEEDS);
    *most = max_of(*most, deeds);
    if (!p->for_deeds)
        return true;
    if ((p->tally == NONE || a->stages[p->tally].deeds != deeds) &&
        !find_stage(a, STAGE_TALLY, p->facts, deeds, &p->tally))
        return false;
    int32_t waits = min_of((waypoint_tick(offer.hold.at) - seen->account.deed_tick) / WAIT_TICKS, MAX_WAITS);
    uint64_t square = hash_number(senses_square(seen->hero.at, TALLY_SIDE), waits);
    offer.pose = senses_square(seen->hero.at, AREA_SIDE);
    return put(a, (address){p->tally, seen->hero.footing, square, seen->hero.at}, &offer, 1);
}

static bool file_sighting(archive *a, passage *p, const sighting *seen, waypoint at) {
    cell offer = {.hold = {at, seen->account},
                  .pose = seen->hero.pose,
                  .cost = waypoint_tick(at) + SPENDING_TICKS * min_of(seen->account.spent, MAX_SPENT)};
    address where = {p->situation, seen->hero.footing, senses_square(seen->hero.at, AREA_SIDE), seen->hero.at};
    if (!put(a, where, &offer, 1) || !file_for_deeds(a, p, seen, offer))
        return false;
    where.stage = ANYHOW;
    offer.merit = facts_merit(a->book, p->facts);
    return put(a, where, &offer, 1);
}

bool archive_file(archive *a, const outing *o, leg *path, bool for_deeds) {
    for (int32_t i = 1; i < o->sighting_count; i++) {
        const sighting *seen = &o->sightings[i];
        if (seen->facts.items != seen[-1].facts.items)
            facts_learn(a->book, seen[-1].facts, seen->facts, seen->hero.at);
    }
    passage p;
    p.for_deeds = for_deeds;
    p.first_deeds = o->from.account.deeds;
    /* The state that it set out from is filed already, unless this is the very first outing. */
    int32_t first = a->cell_count == 0 ? 0 : 1, end = outing_safe_sightings(o);
    if (first == 0)
        end = max_of(end, min_of(o->sighting_count, 1));
    for (int32_t i = first; i < end; i++) {
        const sighting *seen = &o->sightings[i];
        if (i == first || seen->facts.items != seen[-1].facts.items) {
            p.facts = facts_reduce(a->book, seen->facts, p.room);
            p.tally = NONE;
            if (!find_stage(a, STAGE_SITUATION, p.facts, 0, &p.situation))
                return false;
        }
        if (!file_sighting(a, &p, seen, (waypoint){path, seen->ticks}))
            return false;
    }
    return true;
}

static bool merge_stage(archive *a, size_t from, int32_t into) {
    for (int footing = 0; footing < 2; footing++) {
        area_list *list = &a->stages[from].areas[footing];
        for (size_t i = 0; i < list->count; i++) {
            const area *zone = &list->items[i];
            for (size_t k = 0; k < zone->count; k++)
                if (!put(a, (address){into, footing, zone->square, zone->at}, &zone->cells[k], k ? 0 : zone->visits))
                    return false;
        }
        empty_areas(a, list);
    }
    return true;
}

static bool merge_stages(archive *a) {
    for (size_t i = ANYHOW + 1; i < a->stage_count; i++) {
        stage old = a->stages[i];
        fact room[MAX_FACTS];
        fact_list facts = facts_reduce(a->book, old.facts, room);
        int32_t deeds = old.type == STAGE_TALLY ? old.deeds : 0, into;
        if (stage_area_count(&old) == 0)
            continue;
        if (!find_stage(a, old.type, facts, deeds, &into))
            return false;
        if (into == (int32_t)i)
            a->stages[i].merit = facts_merit(a->book, facts) + deeds;
        else if (!merge_stage(a, i, into))
            return false;
    }
    return true;
}

static bool index_stage(archive *a, size_t index) {
    const stage *s = &a->stages[index];
    bool ok = lookup_set(&a->stage_index, stage_key(s->type, s->facts, s->deeds), (int32_t)index);
    for (int footing = 0; footing < 2; footing++)
        for (size_t i = 0; ok && i < s->areas[footing].count; i++)
            ok = lookup_set(&a->area_index, area_key(index, footing, s->areas[footing].items[i].square), (int32_t)i);
    return ok;
}

/* Forgets every other stage, but not the level's first situation, nor any that had more merit than all before it. */
static bool thin_out(archive *a) {
    int32_t records[] = {[STAGE_ANYHOW] = INT32_MIN, [STAGE_SITUATION] = INT32_MIN, [STAGE_TALLY] = INT32_MIN};
    size_t count = 0;
    for (size_t i = 0; i < a->stage_count; i++) {
        stage *s = &a->stages[i];
        if (stage_area_count(s) > 0 && (s->merit > records[s->type] || i % 2 == 1)) {
            records[s->type] = max_of(records[s->type], s->merit);
            a->stages[count++] = *s;
        } else {
            free_stage(a, s);
        }
    }
    a->cannot_thin = count == a->stage_count;
    a->stage_count = count;
    lookup_free(&a->stage_index);
    lookup_free(&a->area_index);
    for (size_t i = 0; i < count; i++)
        if (!index_stage(a, i))
            return false;
    return true;
}

bool archive_settle(archive *a) {
    return (!facts_settle(a->book) || merge_stages(a)) && (!is_full(a) || a->cannot_thin || thin_out(a));
}
