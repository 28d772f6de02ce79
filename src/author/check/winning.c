/* winning.c: whether anything in a level, or anything that can come of it, can call `win`.
 *
 * Every doubt counts in the level's favour. Whether the hero can get there is the solver's question. */
#include "author/check/checker.h"
#include "game/campaign.h"
#include "map/map.h"

#include <string.h>

static bool wins(const checker *c, const kind_def *kind) {
    return uses_stock(kind, "win") || HOLDS(traits_of(c, kind), "win");
}

/* A kind whose file has an error may have lost the hook by which it wins. */
static bool may_be_damaged(const checker *c, const kind_def *kind) {
    return definitions_lost(c, kind->where.file) ||
           (c->definition_errors > 0 && !next_hook(&(hook_walk){kind, ANY_HOOK}));
}

static bool is_hero_kind(const definitions *defs, const kind_def *kind) {
    return kind->group != NONE && strcmp(defs->groups[kind->group], "hero") == 0;
}

typedef struct {
    bool has_hero, can_win;
} prospects;

static prospects find_prospects(checker *c, const level *lv, difficulty hardness) {
    prospects found = {0};
    reach_find(c, lv, hardness, true);
    for (int32_t i = 0; i < lv->object_count; i++)
        found.has_hero |= lv->objects[i].is_hero && !(lv->objects[i].absent_on >> hardness & 1);
    for (int32_t i = 0; i < c->reach.count; i++) {
        const kind_def *kind = c->reach.kinds[i];
        found.has_hero |= is_hero_kind(c->defs, kind);
        found.can_win |= wins(c, kind) || may_be_damaged(c, kind);
    }
    return found;
}

/* The simplest kind that wins, as an example for the fix. */
static const kind_def *plainest_winner(const checker *c) {
    const kind_def *best = NULL;
    for (const kind_def *kind = c->defs->kinds; kind < c->defs->kinds + c->defs->kind_count; kind++)
        if (uses_stock(kind, "win") && (!best || kind->action_count < best->action_count))
            best = kind;
    return best;
}

static void report_no_way(checker *c, origin where, const char *when) {
    const kind_def *example = plainest_winner(c);
    report_error(c->log, where,
                 "there is no way to win this level%s%s: nothing in it, and nothing that it can spawn, calls `win`. "
                 "Place %s%s%s.",
                 *when ? " on " : "", when, example ? "an object of class \"" : "an actor that has touch = stock.win",
                 example ? example->name : "", example ? "\"" : "");
}

void check_winning(checker *c, const content_level *loaded) {
    const level *lv = loaded->level;
    origin where = {loaded->map->file->display, 0};
    for (int32_t i = lv->object_count - 1; i >= 0; i--)
        if (lv->objects[i].is_hero)
            where = lv->objects[i].where;
    bool game_has_hero = loaded->info->hero || definitions_kind(c->defs, "hero");
    bool all_alike = true;
    prospects found[DIFFICULTY_COUNT];
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        found[i] = find_prospects(c, lv, (difficulty)i);
        all_alike &= found[i].has_hero == found[0].has_hero && found[i].can_win == found[0].can_win;
    }
    for (int i = 0; i < (all_alike ? 1 : DIFFICULTY_COUNT); i++) {
        const char *when = all_alike ? "" : difficulty_names[i];
        if (found[i].has_hero && !found[i].can_win && !c->is_endless)
            report_no_way(c, where, when);
        else if (!found[i].has_hero && game_has_hero)
            report_warning(c->log, where, "this level has no hero%s%s. Place an object of class \"hero\".",
                           *when ? " on " : "", when);
    }
}

bool game_is_endless(const checker *c) {
    const presentation *shown = content_presentation(c->game);
    bool ends = shown->ending.page_count > 0 || content_find_level(c->game, MAP_LEVEL);
    for (int32_t i = 0; i < shown->level_count; i++)
        ends |= shown->levels[i].ending || shown->levels[i].next;
    for (int32_t i = 0; i < c->defs->kind_count; i++)
        ends |= wins(c, &c->defs->kinds[i]);
    return !ends;
}
