/* compile_game.c: the game's own keys, and the names that the other tables refer to. */
#include "script/define/loader.h"

static value compile_value(loader *ld, const node *n) {
    if (!n->is_list_call)
        return n->type == NODE_TEXT ? value_text(loader_keep_text(ld, n->text)) : n->value;
    value_list *list = loader_keep(ld, 1, sizeof *list);
    value *items = loader_keep(ld, (size_t)n->count, sizeof *items);
    for (int32_t i = 0; i < n->count; i++)
        items[i] = compile_value(ld, n->items[i]);
    *list = (value_list){items, n->count, n->count};
    return (value){VALUE_LIST, .shared = true, .list = list};
}

int32_t compile_vars(loader *ld, const node *table, var_def *vars) {
    for (int32_t i = 0; i < node_count(table); i++)
        vars[i] = (var_def){loader_keep_text(ld, table->items[i]->key), compile_value(ld, table->items[i])};
    return node_count(table);
}

static void compile_world_vars(loader *ld, section game) {
    const node *kept = section_node(game, "vars"), *fresh = section_node(game, "level_vars");
    var_def *vars = loader_keep(ld, (size_t)node_count(kept) + (size_t)node_count(fresh), sizeof *vars);
    int32_t count = compile_vars(ld, kept, vars);
    for (int32_t i = 0; i < node_count(fresh); i++) {
        const node *n = fresh->items[i];
        if (node_item(kept, n->key))
            loader_error(ld, n, "`vars` has that name too. Remove one of them.");
        else
            vars[count++] = (var_def){loader_keep_text(ld, n->key), compile_value(ld, n), .resets = true};
    }
    if (count > MAX_WORLD_VARS)
        loader_error(ld, kept ? kept : fresh, "that makes %d variables, and the limit is %d. Remove some.", (int)count,
                     MAX_WORLD_VARS);
    qsort(vars, (size_t)count, sizeof *vars, compare_by_names);
    ld->defs->vars = vars;
    ld->defs->var_count = min_of(count, MAX_WORLD_VARS);
}

static bool in_order(loader *ld, section keys, const char *low_key, fixed low, const char *high_key, fixed high) {
    if (low <= high)
        return true;
    char low_text[FIXED_TEXT_SIZE], high_text[FIXED_TEXT_SIZE];
    const node *given = section_node(keys, low_key);
    return loader_error(ld, given ? given : section_node(keys, high_key), "`%s` (%s) must not be more than `%s` (%s).",
                        low_key, fixed_format(low, low_text), high_key, fixed_format(high, high_text));
}

static void compile_camera(loader *ld, section keys) {
    camera_def usual = camera_defaults(ld->defs->view_width, ld->defs->view_height);
    camera_def c = usual;
    loader_fill(ld, keys, &c);
    bool good = in_order(ld, keys, "left", c.left, "right", c.right);
    good &= in_order(ld, keys, "top", c.top, "bottom", c.bottom);
    good &= in_order(ld, keys, "settle_min", c.settle_min, "settle_max", c.settle_max);
    ld->defs->camera = good ? c : usual;
}

/* Puts the groups that `key` names in each table of a sort into `names`, unless that is NULL. Returns the new count. */
static size_t add_groups(const loader *ld, definition_sort sort, const char *key, const char **names, size_t count) {
    for (int32_t i = 0; i < ld->defined[sort].count; i++) {
        const node *n = node_item(ld->defined[sort].items[i].body, key);
        int32_t given = !n ? 0 : n->type == NODE_TEXT ? 1 : n->count;
        for (int32_t j = 0; names && j < given; j++)
            names[count + (size_t)j] = n->type == NODE_TEXT ? n->text : n->items[j]->text;
        count += (size_t)given;
    }
    return count;
}

static size_t list_groups(const loader *ld, const char **names) {
    if (names)
        names[0] = HERO_GROUP;
    size_t count = add_groups(ld, SORT_ACTOR, "group", names, 1);
    count = add_groups(ld, SORT_ACTOR, "touches", names, count);
    return add_groups(ld, SORT_WEAPON, "hits", names, count);
}

static void compile_groups(loader *ld) {
    size_t given = list_groups(ld, NULL);
    const char **names = loader_keep(ld, given, sizeof *names);
    ld->group_states = loader_scratch(ld, given, sizeof *ld->group_states);
    list_groups(ld, names);
    qsort(names, given, sizeof *names, compare_by_names);
    int32_t count = 0;
    for (size_t i = 0; i < given; i++)
        if (count == 0 || strcmp(names[count - 1], names[i]) != 0)
            names[count++] = loader_keep_text(ld, names[i]);
    ld->defs->groups = names;
    ld->defs->group_count = count;
}

/* Weapons and hooks refer to kinds that may not have been compiled yet. */
static void name_kinds(loader *ld) {
    const declaration_list *list = &ld->defined[SORT_ACTOR];
    definitions *defs = ld->defs;
    defs->kinds = ld->kinds = loader_keep(ld, (size_t)list->count, sizeof *ld->kinds);
    for (int32_t i = 0; i < list->count; i++) {
        const declaration *d = &list->items[i];
        const node *group = section_node(section_of(d), "group");
        kind_def *kind = &ld->kinds[defs->kind_count++];
        *kind = (kind_def){d->name, group ? FIND_NAMED(defs->groups, defs->group_count, group->text) : NONE,
                           .where = d->where};
        if (group)
            ld->group_states[kind->group] = GROUP_FILLED;
    }
}

void loader_compile_game(loader *ld) {
    section game = section_of(ld->defined[SORT_GAME].items), view = section_table(game, "view");
    ld->defs->view_width = PX(section_number(view, "width"));
    ld->defs->view_height = PX(section_number(view, "height"));
    ld->defs->spare_actors = section_number(game, "spare_actors");
    ld->defs->wake_inset = AWAKE_DISTANCE - section_number(game, "wake_distance");
    compile_camera(ld, section_table(game, "camera"));
    compile_world_vars(ld, game);
    compile_groups(ld);
    name_kinds(ld);
}
