/* winning.c: whether anything in a level, or anything that can come of it, can call `win`.
 *
 * Every doubt counts in the level's favour. Whether the hero can get there is the solver's question. */
#include "author/check/checker.h"
#include "map/map.h"

#include <string.h>

typedef struct {
    checker *c;
    bool *reached;   /* by kind. Its block holds the next two lists as well */
    bool *mentioned; /* by kind: some text in the level is its name */
    bool *begun;     /* by kind: some text in the level is the start of its name */
    int32_t *queue;  /* the kinds reached, in order */
    int32_t count;
    bool makes, joins, rewrites; /* some script may spawn or become; join names; make any name at all */
} reach;

static void add_kind(reach *r, int32_t kind) {
    if (kind == NONE || r->reached[kind])
        return;
    r->reached[kind] = true;
    r->queue[r->count++] = kind;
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
    r->rewrites |= HOLDS(t, "format", "concat", "gsub", "sub", "match", "gmatch", "lower", "upper", "char", "reverse");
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

static void find_reach(reach *r, const level *lv, difficulty hardness) {
    size_t kinds = (size_t)r->c->defs->kind_count;
    memset(r->reached, 0, 3 * kinds * sizeof(bool));
    *r = (reach){r->c, r->reached, r->reached + kinds, r->reached + 2 * kinds, r->queue};
    add_level(r, lv, hardness);
    for (int32_t followed = 0; followed < r->count;) {
        while (followed < r->count)
            follow_kind(r, &r->c->defs->kinds[r->queue[followed++]]);
        for (int32_t i = 0; r->makes && i < (int32_t)kinds; i++)
            if (r->mentioned[i] || (r->joins && r->begun[i]) || r->rewrites)
                add_kind(r, i);
    }
}

static bool wins(const checker *c, const kind_def *kind) {
    return uses_stock(kind, "win") || HOLDS(&c->kinds[kind_number(c, kind)], "win");
}

/* A kind whose file has an error may have lost the hook by which it wins. */
static bool may_be_damaged(const checker *c, const kind_def *kind) {
    const char *file = kind->where.file ? kind->where.file : "";
    for (size_t i = 0; i < c->definition_problems; i++)
        if (report_severity(c->log, i) == SEVERITY_ERROR && strncmp(report_text(c->log, i), file, strlen(file)) == 0)
            return true;
    return c->definition_errors > 0 && !next_hook(&(hook_walk){kind, ANY_HOOK});
}

static bool is_hero_kind(const definitions *defs, const kind_def *kind) {
    return kind->group != NONE && strcmp(defs->groups[kind->group], "hero") == 0;
}

typedef struct {
    bool has_hero, can_win;
} prospects;

static prospects find_prospects(reach *r, const level *lv, difficulty hardness) {
    prospects found = {0};
    find_reach(r, lv, hardness);
    for (int32_t i = 0; i < lv->object_count; i++)
        found.has_hero |= lv->objects[i].is_hero && !(lv->objects[i].absent_on >> hardness & 1);
    for (int32_t i = 0; i < r->count; i++) {
        const kind_def *kind = &r->c->defs->kinds[r->queue[i]];
        found.has_hero |= is_hero_kind(r->c->defs, kind);
        found.can_win |= wins(r->c, kind) || may_be_damaged(r->c, kind);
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

static void judge(checker *c, const content_level *loaded, const prospects found[DIFFICULTY_COUNT]) {
    const level *lv = loaded->level;
    origin where = {loaded->map->file->display, 0};
    for (int32_t i = lv->object_count - 1; i >= 0; i--)
        if (lv->objects[i].is_hero)
            where = lv->objects[i].where;
    bool game_has_hero = loaded->info->hero || definitions_kind(c->defs, "hero");
    bool all_alike = true;
    for (int i = 1; i < DIFFICULTY_COUNT; i++)
        all_alike &= found[i].has_hero == found[0].has_hero && found[i].can_win == found[0].can_win;
    for (int i = 0; i < (all_alike ? 1 : DIFFICULTY_COUNT); i++) {
        const char *when = all_alike ? "" : difficulty_names[i];
        if (found[i].has_hero && !found[i].can_win)
            report_no_way(c, where, when);
        else if (!found[i].has_hero && game_has_hero)
            report_warning(c->log, where, "this level has no hero%s%s. Place an object of class \"hero\".",
                           *when ? " on " : "", when);
    }
}

void check_winning(checker *c, const content_level *loaded) {
    size_t kinds = (size_t)c->defs->kind_count;
    reach r = {c, mem_alloc(c->memory, 3 * kinds, sizeof(bool)), .queue = mem_alloc(c->memory, kinds, sizeof(int32_t))};
    prospects found[DIFFICULTY_COUNT];
    if (r.reached && r.queue) {
        for (int i = 0; i < DIFFICULTY_COUNT; i++)
            found[i] = find_prospects(&r, loaded->level, (difficulty)i);
        judge(c, loaded, found);
    } else {
        report_no_memory(c->log);
    }
    mem_free(c->memory, r.reached);
    mem_free(c->memory, r.queue);
}
