#include "author/check/reach.h"

#include <string.h>

bool reach_init(reach *r, checker *c) {
    size_t count = (size_t)c->defs->kind_count;
    *r = (reach){c, arena_alloc(&c->pool, 3 * count, sizeof(bool)),
                 .kinds = arena_alloc(&c->pool, count, sizeof(int32_t))};
    return (r->reached && r->kinds) || report_no_memory(c->log);
}

static void add_kind(reach *r, int32_t kind) {
    if (kind == NONE || r->reached[kind])
        return;
    r->reached[kind] = true;
    r->kinds[r->count++] = kind;
}

/* A variable can carry a name from one actor's script to another's, so all the level's texts count for all of them. */
static void add_text(reach *r, const char *text) {
    const definitions *defs = r->c->defs;
    size_t length = strlen(text);
    int32_t first = 0;
    for (int32_t end = defs->kind_count; first < end;) {
        int32_t middle = first + (end - first) / 2;
        if (strcmp(defs->kinds[middle].name, text) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    for (int32_t i = first; length && i < defs->kind_count && strncmp(defs->kinds[i].name, text, length) == 0; i++)
        (defs->kinds[i].name[length] ? r->begun : r->mentioned)[i] = true;
}

static void add_vars(reach *r, const var_def *vars, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (vars[i].initial.type == VALUE_TEXT)
            add_text(r, vars[i].initial.text);
}

static void follow_kind(reach *r, const kind_def *kind) {
    const traits *t = &r->c->kinds[kind_number(r->c, kind)];
    r->makes |= HOLDS(t, "spawn", "become");
    r->joins |= t->joins;
    r->rewrites |= traits_rewrite(t);
    add_text(r, kind->name);
    add_vars(r, kind->vars, kind->var_count);
    for (size_t i = 0; i < t->words.count; i++)
        add_text(r, t->words.items[i]);
    for (int32_t i = 0; i < kind->action_count; i++)
        add_text(r, kind->actions[i].name);
    for (int32_t i = 0; i < kind->weapon_count; i++)
        if (kind->weapons[i]->shot)
            add_kind(r, (int32_t)kind_number(r->c, kind->weapons[i]->shot));
    for (hook_walk at = {kind, ANY_HOOK}; next_hook(&at);) {
        const stock_behaviour *behaviour = stock_of(at.hook);
        for (int32_t i = 0; behaviour && i < behaviour->param_count; i++)
            if (behaviour->params[i].type == PARAM_KIND)
                add_kind(r, at.hook->args[i]);
    }
}

static void add_level(reach *r, const level *lv, difficulty hardness) {
    add_vars(r, r->c->defs->vars, r->c->defs->var_count);
    add_text(r, lv->name);
    for (int32_t i = 0; i < lv->tile_count; i++)
        add_text(r, lv->tiles[i].class_name);
    for (const level_object *object = lv->objects; object < lv->objects + lv->object_count; object++) {
        if (object->absent_on >> hardness & 1)
            continue;
        add_kind(r, (int32_t)kind_number(r->c, object->kind));
        add_text(r, object->name);
        for (int32_t i = 0; i < object->setting_count; i++)
            if (object->settings[i].value.type == VALUE_TEXT)
                add_text(r, object->settings[i].value.text);
    }
}

void reach_find(reach *r, const level *lv, difficulty hardness, bool any_name) {
    size_t kinds = (size_t)r->c->defs->kind_count;
    memset(r->reached, 0, 3 * kinds * sizeof(bool));
    *r = (reach){r->c, r->reached, r->reached + kinds, r->reached + 2 * kinds, r->kinds};
    add_level(r, lv, hardness);
    for (int32_t followed = 0; followed < r->count;) {
        while (followed < r->count)
            follow_kind(r, &r->c->defs->kinds[r->kinds[followed++]]);
        for (int32_t i = 0; r->makes && i < (int32_t)kinds; i++)
            if (r->mentioned[i] || (r->joins && r->begun[i]) || (r->rewrites && any_name))
                add_kind(r, i);
    }
}
