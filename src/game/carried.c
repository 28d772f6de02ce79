#include "game/carried.h"

#include "game/rules.h"

static bool is_carried(const var_def *var, value v) {
    return !var->resets && !var->of_stock && v.type != VALUE_REF;
}

value carried_value(const world_start *start, const var_def *var) {
    for (int32_t i = start->var_count - 1; i >= 0; i--)
        if (start->vars[i].value.type != VALUE_REF && value_fits(var->initial, start->vars[i].value) &&
            strcmp(start->vars[i].name, var->name) == 0)
            return start->vars[i].value;
    return var->initial;
}

bool carried_set_vars(world_start *start, arena *scratch, const named_value *newer, int32_t count) {
    named_value *vars = arena_alloc(scratch, (size_t)start->var_count + (size_t)count, sizeof *vars);
    if (!vars)
        return false;
    memcpy(vars, newer, (size_t)count * sizeof *vars);
    int32_t total = count;
    for (int32_t i = 0; i < start->var_count; i++)
        if (FIND_NAMED(newer, count, start->vars[i].name) == NONE)
            vars[total++] = start->vars[i];
    start->vars = vars;
    start->var_count = total;
    return true;
}

bool carried_add_defaults(world_start *start, arena *scratch, const definitions *defs) {
    named_value vars[MAX_WORLD_VARS];
    int32_t count = 0;
    for (int32_t i = 0; i < defs->var_count; i++) {
        vars[count] = (named_value){defs->vars[i].name, carried_value(start, &defs->vars[i])};
        count += is_carried(&defs->vars[i], vars[count].value);
    }
    return carried_set_vars(start, scratch, vars, count);
}

bool carried_add_changes(world_start *start, arena *scratch, const world *w, const byte_writer *unclaimed) {
    enum { LEAST_UNCLAIMED_SIZE = 6 };
    named_value *vars =
        arena_alloc(scratch, (size_t)w->defs->var_count + unclaimed->size / LEAST_UNCLAIMED_SIZE, sizeof *vars);
    if (!vars)
        return false;
    bool changed[MAX_WORLD_VARS];
    world_vars_changed(w, changed);
    int32_t count = 0;
    for (int32_t i = 0; i < w->defs->var_count; i++)
        if (changed[i] && is_carried(&w->defs->vars[i], w->vars[i]))
            vars[count++] = (named_value){w->defs->vars[i].name, w->vars[i]};
    serializer s = {.in = reader_over(unclaimed->bytes, unclaimed->size), .pool = scratch};
    while (s.in.left > 0 && !s.in.failed) {
        handle owner = serial_handle(&s, (handle){0});
        named_value var = serial_var(&s, (named_value){0});
        if (owner.id == 0 && var.value.type != VALUE_REF)
            vars[count++] = var;
    }
    qsort(vars, (size_t)count, sizeof *vars, compare_by_names);
    return !s.out_of_memory && carried_set_vars(start, scratch, vars, count);
}

bool carried_add_finished(world_start *start, arena *scratch, finished_level won) {
    finished_level *finished = arena_alloc(scratch, (size_t)start->finished_count + 1, sizeof *finished);
    if (!finished)
        return false;
    for (int32_t i = 0; i < start->finished_count; i++) {
        finished[i] = start->finished[i];
        if (strcmp(won.level, finished[i].level) == 0 && strcmp(won.exit, finished[i].exit) == 0)
            return true;
    }
    finished[start->finished_count++] = won;
    start->finished = finished;
    return true;
}

void serial_start(serializer *s, world_start *start) {
    start->seed = serial_word(s, start->seed, sizeof start->seed);
    start->difficulty = (difficulty)serial_int(s, (int32_t)start->difficulty, 0, DIFFICULTY_COUNT - 1);
    named_value *vars = serial_list(s, start->vars, &start->var_count, sizeof *vars);
    for (int32_t i = 0; i < start->var_count; i++)
        vars[i] = serial_var(s, vars[i]);
    finished_level *finished = serial_list(s, start->finished, &start->finished_count, sizeof *finished);
    for (int32_t i = 0; i < start->finished_count; i++) {
        finished[i].level = serial_text(s, finished[i].level, SIZE_MAX);
        finished[i].exit = serial_text(s, finished[i].exit, SIZE_MAX);
    }
    start->vars = vars;
    start->finished = finished;
}
