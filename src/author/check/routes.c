/* routes.c: which levels a player can get to. Every doubt counts in a level's favour. */
#include "author/check/reach.h"
#include "files/vfs.h"
#include "game/campaign.h"

#include <string.h>

static void add_level(checker *c, const level_info *info) {
    const presentation *shown = content_presentation(c->game);
    if (!info || c->routes.is_reached[info - shown->levels])
        return;
    c->routes.is_reached[info - shown->levels] = true;
    c->routes.order[c->routes.count++] = info;
}

static void add_named(checker *c, const char *name) {
    add_level(c, name ? content_find_level(c->game, name) : NULL);
}

bool routes_begin(checker *c) {
    const presentation *shown = content_presentation(c->game);
    c->routes.order = arena_alloc(&c->pool, (size_t)shown->level_count, sizeof *c->routes.order);
    c->routes.is_reached = arena_alloc(&c->pool, (size_t)shown->level_count, sizeof *c->routes.is_reached);
    if (!c->routes.order || !c->routes.is_reached)
        return report_no_memory(c->log);
    add_named(c, content_find_level(c->game, MAP_LEVEL) ? MAP_LEVEL : shown->first_level);
    return true;
}

/* `may_grow`: a script might put more after the text, as in "cave" .. n. */
static void add_text(checker *c, const char *text, bool may_grow) {
    const presentation *shown = content_presentation(c->game);
    size_t length = strlen(text);
    add_named(c, text);
    for (int32_t i = 0; may_grow && length > 0 && i < shown->level_count; i++)
        if (strncmp(shown->levels[i].name, text, length) == 0)
            add_level(c, &shown->levels[i]);
}

static void add_vars(checker *c, const var_def *vars, int32_t count, bool may_grow) {
    for (int32_t i = 0; i < count; i++)
        if (vars[i].initial.type == VALUE_TEXT)
            add_text(c, vars[i].initial.text, may_grow);
}

/* A name can pass through variables to the script that wins, so the texts of all kinds count. */
static void add_exits(const reach *r, const level *lv, bool joins) {
    checker *c = r->c;
    const presentation *shown = content_presentation(c->game);
    add_vars(c, c->defs->vars, c->defs->var_count, joins);
    for (const level_object *object = lv->objects; object < lv->objects + lv->object_count; object++) {
        add_text(c, object->name, joins);
        for (int32_t i = 0; i < object->setting_count; i++)
            if (object->settings[i].value.type == VALUE_TEXT)
                add_text(c, object->settings[i].value.text, joins);
    }
    for (int32_t k = 0; k < r->count; k++) {
        const kind_def *kind = &c->defs->kinds[r->kinds[k]];
        const traits *t = &c->kinds[r->kinds[k]];
        add_vars(c, kind->vars, kind->var_count, joins);
        for (size_t i = 0; i < t->words.count; i++)
            add_text(c, t->words.items[i], t->joins);
        for (int32_t i = 0; HOLDS(t, "listed") && i < shown->listed_count; i++)
            add_level(c, shown->listed[i]);
    }
}

static void follow_exits(const reach *r, const level *lv) {
    bool names_exits = false, joins = false;
    for (int32_t i = 0; i < r->count; i++) {
        const traits *t = &r->c->kinds[r->kinds[i]];
        if (!HOLDS(t, "win"))
            continue;
        names_exits = true;
        joins |= t->joins;
        r->c->routes.is_unknown |= traits_rewrite(t);
    }
    if (names_exits)
        add_exits(r, lv, joins);
}

void routes_follow(const reach *r, const content_level *loaded) {
    bool is_map = strcmp(loaded->info->name, MAP_LEVEL) == 0;
    if (!is_map)
        add_named(r->c, loaded->info->next);
    /* Where there is a world map, only its own exits name levels. */
    if (is_map || (!loaded->info->ending && !content_find_level(r->c->game, MAP_LEVEL)))
        follow_exits(r, loaded->level);
}

void routes_report(checker *c, const level_info *info) {
    const vfs_file *file = vfs_lookup(content_files(c->game), info->path);
    const char *other = content_find_level(c->game, MAP_LEVEL)
                            ? "give it an entrance on the world map, or `listed = true`"
                            : "win another level by an exit of that name";
    if (!c->routes.is_unknown)
        report_warning(c->log, info->where.file ? info->where : (origin){file->display, 0},
                       "nothing that a player can get to leads to the level \"%s\". Give another level next = \"%s\", "
                       "or %s.",
                       info->name, info->name, other);
}
