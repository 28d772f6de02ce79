#include "game/replay_hash.h"

#include "base/hash.h"
#include "game/serializer.h"

static bool *vars_of_kind(const hashed_vars *hashed, int32_t kind) {
    return &hashed->kind_vars[(size_t)kind * hashed->stride];
}

static void cover_all(bool *covered, const var_def *vars, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        covered[i] = !vars[i].of_stock;
}

bool hashed_vars_init(hashed_vars *hashed, arena *pool, const world *w) {
    const definitions *defs = w->defs;
    size_t kinds = (size_t)defs->kind_count, world_vars = (size_t)defs->var_count, stride = 0;
    for (size_t i = 0; i < kinds; i++)
        stride = (size_t)max_of((int32_t)stride, defs->kinds[i].var_count);
    bool *flags = arena_alloc(pool, world_vars + kinds + kinds * stride, sizeof *flags);
    if (!flags)
        return false;
    *hashed = (hashed_vars){defs, stride, flags, flags + world_vars + kinds, flags + world_vars};
    cover_all(hashed->world_vars, defs->vars, defs->var_count);
    for (int32_t i = 0; i < defs->kind_count; i++)
        cover_all(vars_of_kind(hashed, i), defs->kinds[i].vars, defs->kinds[i].var_count);
    return true;
}

static void write_names(byte_writer *out, const bool *covered, const var_def *vars, int32_t count) {
    write_number(out, count_true(covered, count));
    for (int32_t i = 0; i < count; i++)
        if (covered[i])
            write_text(out, vars[i].name);
}

void hashed_vars_write(byte_writer *out, const hashed_vars *hashed) {
    const definitions *defs = hashed->defs;
    write_names(out, hashed->world_vars, defs->vars, defs->var_count);
    write_number(out, count_true(hashed->kinds_met, defs->kind_count));
    for (int32_t i = 0; i < defs->kind_count; i++) {
        if (!hashed->kinds_met[i])
            continue;
        write_text(out, defs->kinds[i].name);
        write_names(out, vars_of_kind(hashed, i), defs->kinds[i].vars, defs->kinds[i].var_count);
    }
}

/* With no `covered`, it skips them. */
static void read_names(byte_reader *in, bool *covered, const var_def *vars, int32_t count) {
    for (int32_t left = read_count(in, INT32_MAX); left > 0; left--) {
        int32_t var = FIND_NAMED(vars, count, read_text(in, SIZE_MAX));
        if (covered && var != NONE)
            covered[var] = true;
    }
}

void hashed_vars_read(byte_reader *in, hashed_vars *hashed) {
    const definitions *defs = hashed->defs;
    memset(hashed->world_vars, 0, (size_t)defs->var_count * sizeof(bool));
    memset(hashed->kind_vars, 0, (size_t)defs->kind_count * hashed->stride * sizeof(bool));
    read_names(in, hashed->world_vars, defs->vars, defs->var_count);
    for (int32_t left = read_count(in, INT32_MAX); left > 0; left--) {
        int32_t kind = FIND_NAMED(defs->kinds, defs->kind_count, read_text(in, SIZE_MAX));
        if (kind == NONE)
            read_names(in, NULL, NULL, 0);
        else
            read_names(in, vars_of_kind(hashed, kind), defs->kinds[kind].vars, defs->kinds[kind].var_count);
    }
}

/* 0 for nil, false, 0, 0.0, "" and an empty list, which count as no variable at all. */
static int64_t value_as_number(const world *w, value v) {
    switch (v.type) {
    case VALUE_REF: return world_actor(w, v.ref) != NULL;
    case VALUE_REAL: return (int64_t)v.real_bits;
    case VALUE_TEXT: return v.text[0] ? (int64_t)hash_text(HASH_START, v.text) : 0;
    case VALUE_LIST: {
        uint64_t hash = 0;
        for (const value *item = v.list->items; item < v.list->items + v.list->count; item++)
            hash = hash_number(hash_number(hash, item->type), value_as_number(w, *item));
        return (int64_t)hash;
    }
    default: return v.integer;
    }
}

static uint64_t hash_vars(uint64_t hash, const world *w, const bool *covered, const var_def *vars, const value *values,
                          int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        int64_t n = covered[i] ? value_as_number(w, values[i]) : 0;
        if (n != 0)
            hash = hash_number(hash_number(hash_text(hash, vars[i].name), values[i].type), n);
    }
    return hash;
}

static uint64_t hash_actor(hashed_vars *hashed, const world *w, const actor *a) {
    int32_t kind = (int32_t)(a->kind - w->defs->kinds);
    hashed->kinds_met[kind] = true;
    uint64_t hash = hash_text(hash_text(HASH_START, a->kind->name), a->action->name);
    const int32_t fields[] = {a->x, a->y, a->vx, a->vy, a->x_state, a->dir, a->health};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        hash = hash_number(hash, fields[i]);
    return hash_vars(hash, w, vars_of_kind(hashed, kind), a->kind->vars, actor_vars(w, a), a->kind->var_count);
}

uint64_t replay_hash(hashed_vars *hashed, const world *w) {
    /* A sum has no order, so a pool of another size may move actors to other slots. */
    uint64_t actors = 0;
    for (int32_t slot = 0; slot < w->now.slots_used; slot++)
        if (actor_in_play(&w->actors[slot]))
            actors += hash_actor(hashed, w, &w->actors[slot]);
    uint64_t hash = hash_number(hash_number(HASH_START, w->now.tick), w->now.status);
    hash = hash_number(hash_number(hash, (int64_t)w->now.random), (int64_t)actors);
    hash = hash_text(hash, w->now.exit ? w->now.exit : "");
    return hash_vars(hash, w, hashed->world_vars, w->defs->vars, w->vars, w->defs->var_count);
}
