/* routes.c: which levels a player can get to. Every doubt counts in a level's favour. */
#include "author/check/checker.h"
#include "game/campaign.h"

#include <string.h>

void routes_add(checker *c, const char *name) {
    const level_info *info = name ? content_find_level(c->game, name) : NULL;
    bool *is_reached = info ? &c->routes.is_reached[info - content_presentation(c->game)->levels] : NULL;
    if (!is_reached || *is_reached)
        return;
    *is_reached = true;
    c->routes.order[c->routes.count++] = info;
}

/* `may_grow`: a script might put more after the text, as in "cave" .. n. */
static void add_text(checker *c, const char *text, bool may_grow) {
    const presentation *shown = content_presentation(c->game);
    routes_add(c, text);
    for (int32_t i = 0; may_grow && *text && i < shown->level_count; i++)
        if (text_after(shown->levels[i].name, text))
            routes_add(c, shown->levels[i].name);
}

/* A name can pass through variables to the script that wins, so the texts of all kinds count. */
static void follow_exits(checker *c) {
    const presentation *shown = content_presentation(c->game);
    const reach *r = &c->reach;
    bool names_exits = false, joins = false;
    for (int32_t i = 0; i < r->count; i++) {
        const traits *t = traits_of(c, r->kinds[i]);
        if (!HOLDS(t, "win"))
            continue;
        names_exits = true;
        joins |= t->joins;
        c->routes.is_unknown |= traits_rewrite(t);
    }
    if (!names_exits)
        return;
    for (size_t i = 0; i < r->text_count; i++)
        add_text(c, r->texts[i], joins);
    for (int32_t k = 0; k < r->count; k++) {
        const traits *t = traits_of(c, r->kinds[k]);
        for (int32_t i = 0; i < t->word_count; i++)
            add_text(c, t->words[i].text, t->joins);
        for (int32_t i = 0; HOLDS(t, "listed") && i < shown->listed_count; i++)
            routes_add(c, shown->listed[i]->name);
    }
}

void routes_follow(checker *c, const content_level *loaded) {
    bool is_map = strcmp(loaded->info->name, MAP_LEVEL) == 0;
    if (!is_map)
        routes_add(c, loaded->info->next);
    /* Where there is a world map, only its own exits name levels. */
    if (is_map || (!loaded->info->ending && !content_find_level(c->game, MAP_LEVEL)))
        follow_exits(c);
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
