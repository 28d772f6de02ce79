/* reach.c: what a level can come to hold. */
#include "author/check/checker.h"
#include "map/map.h"

#include <string.h>

enum {
    REACHED = 1,
    MENTIONED = 2, /* some text in the level is the kind's name */
    BEGUN = 4,     /* some text is the start of it */
};

bool is_in_reach(const checker *c, const kind_def *kind) {
    return facts_of(c, kind)->reach_marks & REACHED;
}

static void add_kind(checker *c, const kind_def *kind) {
    if (!kind || is_in_reach(c, kind))
        return;
    facts_of(c, kind)->reach_marks |= REACHED;
    c->reach.kinds[c->reach.count++] = kind;
}

/* A variable can carry a name from one actor's script to another's, so all the level's texts count for all of them. */
static void mention(checker *c, const char *text) {
    const definitions *defs = c->defs;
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
        c->kinds[i].reach_marks |= defs->kinds[i].name[length] ? BEGUN : MENTIONED;
}

static void add_value(checker *c, value v) {
    reach *r = &c->reach;
    for (int32_t i = 0; v.type == VALUE_LIST && i < v.list->count; i++)
        add_value(c, v.list->items[i]);
    if (v.type != VALUE_TEXT || !*v.text)
        return;
    mention(c, v.text);
    if (!MEM_APPEND(c->memory, r->texts, r->text_count, r->text_capacity, v.text))
        report_no_memory(c->log);
}

static void follow_kind(checker *c, const kind_def *kind) {
    const traits *t = traits_of(c, kind);
    c->reach.makes |= HOLDS(t, "spawn", "become");
    c->reach.joins |= t->joins;
    c->reach.rewrites |= traits_rewrite(t);
    mention(c, kind->name);
    for (int32_t i = 0; i < kind->var_count; i++)
        add_value(c, kind->vars[i].initial);
    for (int32_t i = 0; i < t->word_count; i++)
        mention(c, t->words[i].text);
    for (int32_t i = 0; i < kind->action_count; i++)
        mention(c, kind->actions[i].name);
    for (int32_t i = 0; i < kind->weapon_count; i++)
        add_kind(c, kind->weapons[i]->shot);
    for (hook_walk at = {kind, ANY_HOOK}; next_hook(&at);) {
        const stock_behaviour *behaviour = stock_of(at.hook);
        for (int32_t i = 0; behaviour && i < behaviour->param_count; i++)
            if (behaviour->params[i].type == PARAM_KIND && at.hook->args[i] != NONE)
                add_kind(c, &c->defs->kinds[at.hook->args[i]]);
    }
}

static void mention_properties(checker *c, const map_properties *list) {
    for (; list; list = list->defaults)
        for (int32_t i = 0; i < list->count; i++)
            if (property_is_short_text(&list->items[i]))
                mention(c, list->items[i].text);
}

static void add_level(checker *c, const level *lv, difficulty hardness) {
    for (int32_t i = 0; i < c->defs->var_count; i++)
        add_value(c, c->defs->vars[i].initial);
    mention(c, lv->name);
    mention_properties(c, &lv->map->properties);
    for (int32_t i = 0; i < lv->layer_count; i++)
        mention_properties(c, &lv->map->layers[i].properties);
    for (int32_t i = 0; i < lv->tile_count; i++) {
        mention(c, lv->tiles[i].class_name);
        mention_properties(c, &lv->map->tiles[i].properties);
    }
    for (const level_object *object = lv->objects; object < lv->objects + lv->object_count; object++) {
        if (object->absent_on >> hardness & 1)
            continue;
        add_kind(c, object->kind);
        add_value(c, value_text(object->name));
        for (int32_t i = 0; i < object->setting_count; i++)
            add_value(c, object->settings[i].value);
    }
}

void reach_find(checker *c, const level *lv, difficulty hardness, bool any_name) {
    reach *r = &c->reach;
    for (int32_t i = 0; i < c->defs->kind_count; i++)
        c->kinds[i].reach_marks = 0;
    *r = (reach){r->kinds, .texts = r->texts, .text_capacity = r->text_capacity};
    add_level(c, lv, hardness);
    for (int32_t followed = 0; followed < r->count;) {
        while (followed < r->count)
            follow_kind(c, r->kinds[followed++]);
        for (int32_t i = 0; r->makes && i < c->defs->kind_count; i++)
            if (c->kinds[i].reach_marks & (r->joins ? MENTIONED | BEGUN : MENTIONED) || (r->rewrites && any_name))
                add_kind(c, &c->defs->kinds[i]);
    }
}
