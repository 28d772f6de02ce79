#include "game/carried.h"

#include "game/rules.h"

#include <stdlib.h>
#include <string.h>

#define REAL_EXPONENT UINT64_C(0x7FF0000000000000)

static bool is_carried(const var_def *var) {
    return !var->resets && !var->of_stock;
}

static bool copy_var(named_value *to, arena *pool, const char *name, value v) {
    *to = (named_value){arena_copy_text(pool, name), v};
    if (v.type == VALUE_TEXT)
        to->value.text = arena_copy_text(pool, v.text);
    return to->name && (v.type != VALUE_TEXT || to->value.text);
}

static bool copy_vars(world_start *to, arena *pool, const world_start *from, const named_value *newer, int32_t count) {
    named_value *vars = arena_alloc(pool, (size_t)from->var_count + (size_t)count, sizeof *vars);
    if (!vars)
        return false;
    to->vars = vars;
    for (int32_t i = 0; i < count; i++)
        if (!copy_var(&vars[to->var_count++], pool, newer[i].name, newer[i].value))
            return false;
    for (const named_value *old = from->vars; old && old < from->vars + from->var_count; old++)
        if (FIND_NAMED(newer, count, old->name) == NONE &&
            !copy_var(&vars[to->var_count++], pool, old->name, old->value))
            return false;
    return true;
}

static bool copy_finish(finished_level *to, arena *pool, const finished_level *from) {
    *to = (finished_level){arena_copy_text(pool, from->level), arena_copy_text(pool, from->exit)};
    return to->level && to->exit;
}

static bool copy_finished(world_start *to, arena *pool, const world_start *from, const finished_level *won) {
    finished_level *finished = arena_alloc(pool, (size_t)from->finished_count + 1, sizeof *finished);
    if (!finished)
        return false;
    to->finished = finished;
    for (int32_t i = 0; i < from->finished_count; i++) {
        const finished_level *old = &from->finished[i];
        if (won && strcmp(won->level, old->level) == 0 && strcmp(won->exit, old->exit) == 0)
            won = NULL;
        if (!copy_finish(&finished[to->finished_count++], pool, old))
            return false;
    }
    return !won || copy_finish(&finished[to->finished_count++], pool, won);
}

bool carried_copy(world_start *to, arena *pool, const world_start *from, const named_value *newer, int32_t newer_count,
                  const finished_level *won) {
    world_start copy = {.seed = from->seed, .difficulty = from->difficulty};
    bool done = copy_vars(&copy, pool, from, newer, newer_count) && copy_finished(&copy, pool, from, won);
    *to = copy;
    return done;
}

/* Lists the variables that can be carried: those that are `chosen`, or with NULL all. Returns how many. */
static int32_t list_vars(named_value *vars, const world *w, const bool *chosen) {
    int32_t count = 0;
    for (int32_t i = 0; i < w->defs->var_count; i++)
        if ((!chosen || chosen[i]) && is_carried(&w->defs->vars[i]) && w->vars[i].type != VALUE_REF)
            vars[count++] = (named_value){w->defs->vars[i].name, w->vars[i]};
    return count;
}

bool carried_with_defaults(world_start *to, arena *pool, const world *w) {
    named_value vars[MAX_WORLD_VARS];
    return carried_copy(to, pool, &w->start, vars, list_vars(vars, w, NULL), NULL);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const named_value *)a)->name, ((const named_value *)b)->name);
}

bool carried_with_changes(world_start *to, arena *pool, const world_start *from, const world *w,
                          const byte_writer *unclaimed) {
    enum { LEAST_UNCLAIMED_SIZE = 6 };
    named_value *vars = mem_alloc(pool->memory, MAX_WORLD_VARS + unclaimed->size / LEAST_UNCLAIMED_SIZE, sizeof *vars);
    if (!vars)
        return false;
    bool changed[MAX_WORLD_VARS];
    world_vars_changed(w, changed);
    int32_t count = list_vars(vars, w, changed);
    for (byte_reader in = reader_over(unclaimed->bytes, unclaimed->size); in.left > 0 && !in.failed;) {
        handle owner = handle_read(&in);
        named_value var = {.name = read_text(&in, SIZE_MAX)};
        var.value = value_read(&in);
        if (owner.id == 0 && var.value.type != VALUE_REF)
            vars[count++] = var;
    }
    qsort(vars, (size_t)count, sizeof *vars, compare_names);
    bool done = carried_copy(to, pool, from, vars, count, NULL);
    mem_free(pool->memory, vars);
    return done;
}

void carried_write(byte_writer *out, const world_start *start) {
    write_word(out, start->seed, sizeof start->seed);
    write_number(out, start->difficulty);
    write_number(out, start->var_count);
    for (int32_t i = 0; i < start->var_count; i++) {
        write_text(out, start->vars[i].name);
        value_write(out, start->vars[i].value);
    }
    write_number(out, start->finished_count);
    for (int32_t i = 0; i < start->finished_count; i++) {
        write_text(out, start->finished[i].level);
        write_text(out, start->finished[i].exit);
    }
}

bool carried_read(byte_reader *in, world_start *start, arena *pool) {
    *start = (world_start){.seed = read_word(in, sizeof start->seed)};
    start->difficulty = (difficulty)read_int(in, 0, DIFFICULTY_COUNT - 1);
    start->var_count = read_count(in, MAX_CARRIED);
    named_value *vars = arena_alloc(pool, (size_t)start->var_count, sizeof *vars);
    for (int32_t i = 0; vars && i < start->var_count; i++) {
        vars[i].name = read_text(in, SIZE_MAX);
        vars[i].value = value_read(in);
    }
    start->finished_count = read_count(in, MAX_CARRIED);
    finished_level *finished = arena_alloc(pool, (size_t)start->finished_count, sizeof *finished);
    for (int32_t i = 0; finished && i < start->finished_count; i++) {
        finished[i].level = read_text(in, SIZE_MAX);
        finished[i].exit = read_text(in, SIZE_MAX);
    }
    start->vars = vars;
    start->finished = finished;
    return vars && finished;
}

void handle_write(byte_writer *out, handle h) {
    write_number(out, h.id);
    write_number(out, h.slot);
}

handle handle_read(byte_reader *in) {
    uint32_t id = (uint32_t)read_number(in, 0, UINT32_MAX);
    return (handle){read_int(in, 0, id ? MAX_ACTORS - 1 : 0), id};
}

void value_write(byte_writer *out, value v) {
    write_number(out, v.type);
    switch (v.type) {
    case VALUE_REF: handle_write(out, v.ref); break;
    case VALUE_REAL: write_word(out, v.real_bits, sizeof v.real_bits); break;
    case VALUE_TEXT: write_text(out, v.text); break;
    default: write_number(out, v.integer); break;
    }
}

value value_read(byte_reader *in) {
    switch ((value_type)read_int(in, VALUE_REF, VALUE_TEXT)) {
    case VALUE_BOOLEAN: return value_boolean(read_flag(in));
    case VALUE_INTEGER: return value_integer(read_number(in, INT64_MIN, INT64_MAX));
    case VALUE_TEXT: return value_text(read_text(in, MAX_WORLD_TEXT));
    case VALUE_REF: return value_ref(handle_read(in));
    default: break;
    }
    uint64_t bits = read_word(in, sizeof bits);
    return (value){.type = VALUE_REAL,
                   .real_bits = read_require(in, (bits & REAL_EXPONENT) != REAL_EXPONENT) ? bits : 0};
}

void assists_write(byte_writer *out, play_assists assists) {
    write_number(out, assists.speed_percent);
    write_number(out, assists.unlimited_lives);
}

play_assists assists_read(byte_reader *in) {
    int32_t speed_percent = read_int(in, 1, 100);
    return (play_assists){speed_percent, read_flag(in)};
}
