/* compile_hooks.c: each action's lists of hooks, and the arguments and variables of the stock behaviours in them. */
#include "script/define/loader.h"

/* All that make up one hook of an action, in the order of running; or NULL. */
static const node *hook_list(loader *ld, section action, int type) {
    const char *name = hook_names[type];
    node *own = node_item(action.own, name), *kinds = node_item(node_item(action.inherited, "append"), name);
    node *first =
        join_lists(ld, own ? own : node_item(action.inherited, name), node_item(node_item(action.own, "append"), name));
    return node_is_false(own) ? first : join_lists(ld, first, kinds);
}

static void add_state(loader *ld, const node *use, var_def *vars, int32_t *count) {
    const stock_behaviour *behaviour = loader_stock(ld, use->text);
    for (const stock_param *p = behaviour->params; p && p < behaviour->params + behaviour->param_count; p++) {
        if (key_is_param(p))
            continue;
        int32_t i = SCAN_NAMED(vars, *count, p->name);
        if (i != NONE && vars[i].initial.type == VALUE_LIST)
            loader_error(ld, use, "that behaviour keeps its state in \"%s\", which is a list here. Rename the list.",
                         p->name);
        if (i == NONE && *count <= MAX_VARS)
            vars[(*count)++] = (var_def){p->name, p->type == PARAM_STATE ? value_integer(p->number) : (value){0}, true};
    }
}

void compile_stock_vars(loader *ld, section action, var_def *vars, int32_t *count) {
    for (int type = 0; type < HOOK_COUNT; type++) {
        const node *list = hook_list(ld, action, type);
        loader_charge(ld, (size_t)node_count(list) * sizeof(hook));
        for (int32_t i = 0; i < node_count(list); i++)
            if (list->items[i]->type == NODE_STOCK)
                add_state(ld, list->items[i], vars, count);
    }
}

/* A default may name what this game does not have. */
static int32_t default_arg(const definitions *defs, const kind_def *kind, const stock_param *param) {
    const char *name = param->text;
    switch (param->type) {
    case PARAM_ACTION: return !name ? NONE : strcmp(name, "remove") == 0 ? ACTION_REMOVE : kind_action(kind, name);
    case PARAM_KIND: return name ? FIND_NAMED(defs->kinds, defs->kind_count, name) : NONE;
    case PARAM_GROUP: return name ? FIND_NAMED(defs->groups, defs->group_count, name) : NONE;
    case PARAM_SOUND: return name ? FIND_NAMED(defs->sounds, defs->sound_count, name) : NONE;
    case PARAM_WORLD_VAR: {
        int32_t var = name ? FIND_NAMED(defs->vars, defs->var_count, name) : NONE;
        return var != NONE && defs->vars[var].initial.type == VALUE_LIST ? NONE : var;
    }
    case PARAM_STATE:
    case PARAM_STATE_REF: return FIND_NAMED(kind->vars, kind->var_count, param->name);
    default: return param->number;
    }
}

static int32_t given_arg(loader *ld, const kind_def *kind, const stock_param *param, const node *given) {
    key_def key = key_of_param(param);
    const node *name = node_is_false(given) ? NULL : given;
    switch (param->type) {
    case PARAM_ACTION: return refer_action(ld, name, kind);
    case PARAM_KIND: return LOADER_FIND(ld, name, "actor", ld->defs->kinds, ld->defs->kind_count);
    case PARAM_GROUP: return refer_group(ld, name);
    case PARAM_SOUND: return refer_sound(ld, name);
    case PARAM_WORLD_VAR: {
        int32_t var = refer_world_var(ld, name);
        if (var == NONE || ld->defs->vars[var].initial.type != VALUE_LIST)
            return var;
        loader_error(ld, name, "that variable is a list. Name another, or use table.insert in a hook of your own.");
        return NONE;
    }
    default: return node_number(given, &key);
    }
}

/* False if the kind had no room for the behaviour's variables, which has been reported. */
static bool compile_stock(loader *ld, const kind_def *kind, section params, hook *made) {
    const stock_behaviour *behaviour = loader_stock(ld, params.own->text);
    int32_t *args = loader_keep(ld, (size_t)behaviour->param_count, sizeof *args);
    *made = (hook){.run = behaviour->run, .args = args, .context = behaviour};
    for (int32_t i = 0; i < behaviour->param_count; i++) {
        const stock_param *param = &behaviour->params[i];
        const node *given = key_is_param(param) ? section_written(params, param->name) : NULL;
        node *setting = node_item(params.inherited, param->name);
        if (setting && setting == given)
            setting->is_read = true;
        if (given && validate_param(ld, given, param))
            args[i] = given_arg(ld, kind, param, given);
        else
            args[i] = default_arg(ld->defs, kind, param);
        if (!key_is_param(param) && args[i] == NONE)
            return false;
    }
    return true;
}

void compile_hooks(loader *ld, const kind_def *kind, section action, const hook *hooks[HOOK_COUNT]) {
    const node *settings = node_item(action.inherited, "settings");
    for (int type = 0; type < HOOK_COUNT; type++) {
        const node *list = hook_list(ld, action, type);
        const hook **end = &hooks[type];
        for (int32_t i = 0; i < node_count(list); i++) {
            const node *n = list->items[i];
            hook *made = loader_keep(ld, 1, sizeof *made);
            if (n->type == NODE_FUNCTION)
                *made = *n->function;
            else if (!compile_stock(ld, kind, (section){NULL, n, settings}, made))
                continue;
            *end = made;
            end = &made->next;
        }
    }
}
