/* links.c: links between objects that load, but cannot do what they were made for.
 *
 * A link to an object that is not there is an error of the map itself, which level_build reports. */
#include "author/check/checker.h"

#include <string.h>

/* Looking for a near name costs a look at every object, so a flood of texts goes without. */
enum { MOST_TEXTS = 256 };

typedef struct {
    checker *c;
    const level *lv;
    bool *is_linked_to; /* by object */
    int32_t texts_seen;
} linking;

static bool is_link(const var_def *var) {
    return var->initial.type == VALUE_REF && !var->of_stock;
}

/* Counts the words that place or harm an actor, but for those that a hook uses of its own. */
static bool count_meddling(void *count, const script_word *word) {
    static const char *const words[] = {"x", "y", "kill", "damage", "lock_camera", "alive"};
    if (name_is_among(word->text, words, COUNT_OF(words)))
        *(int32_t *)count += (word->use == WORD_HELD) - (word->use == WORD_OF_SELF);
    return true;
}

static bool meddles(checker *c, const kind_def *kind) {
    kind_facts *facts = facts_of(c, kind);
    for (int type = 0; !facts->knows_meddling && type < HOOK_COUNT; type++) {
        int32_t count = 0;
        facts->meddles |= type != HOOK_DRAW && (!visit_words(c, kind, type, count_meddling, &count) || count > 0);
    }
    facts->knows_meddling = true;
    return facts->meddles;
}

/* Whether it has only one link, and using what it links to is all that it can do to another actor. */
static bool only_uses(const linking *l, const kind_def *kind) {
    const traits *t = traits_of(l->c, kind);
    int32_t links = 0;
    for (int32_t i = 0; i < kind->var_count; i++)
        links += is_link(&kind->vars[i]);
    return links == 1 && !t->is_unknown && traits_use(t, WORD_HELD, "use") && !meddles(l->c, kind);
}

static void check_link(const linking *l, const level_object *from, const level_setting *setting) {
    const level_object *to = &l->lv->objects[setting->link];
    const char *kind = from->kind->name, *var = from->kind->vars[setting->var].name;
    unsigned missing = to->absent_on & ~(unsigned)from->absent_on;
    if (to == from)
        report_warning(l->c->log, from->where, "\"%s\" of this %s links to itself. Link it to another object.", var,
                       kind);
    else if (only_uses(l, from->kind) && !next_hook(&(hook_walk){to->kind, HOOK_USED}) &&
             !HOLDS(traits_of(l->c, to->kind), "become"))
        report_warning(l->c->log, from->where,
                       "this %s uses what \"%s\" links to, but \"%s\" has no `used` hook, so nothing happens. Link it "
                       "to another object.",
                       kind, var, to->kind->name);
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        if (missing >> i & 1) {
            report_warning(l->c->log, from->where,
                           "\"%s\" of this %s links to an object (%s) that is left out on %s. Give both the same "
                           "`difficulty`.",
                           var, kind, to->kind->name, difficulty_names[i]);
            break;
        }
}

/* A text that nearly names an object, on a kind that looks objects up by name. */
static void check_object_name(linking *l, const level_object *from, const char *var, const char *text) {
    const traits *t = traits_of(l->c, from->kind);
    if (!traits_use(t, WORD_HELD, "find") || !traits_use(t, WORD_HELD, "name") || l->texts_seen++ >= MOST_TEXTS ||
        definitions_kind(l->c->defs, text) || content_find_level(l->c->game, text) || traits_use(t, WORD_HELD, text))
        return;
    if (SCAN_NAMED(l->lv->layers, l->lv->layer_count, text) != NONE)
        return;
    nearest guess = nearest_to(text);
    for (const level_object *object = l->lv->objects; object < l->lv->objects + l->lv->object_count; object++) {
        if (strcmp(object->name, text) == 0)
            return;
        if (*object->name && object != from)
            nearest_offer(&guess, object->name);
    }
    if (nearest_is_slip(&guess))
        report_warning(l->c->log, from->where, "\"%s\" of this %s is \"%s\", and no object has that name.%s", var,
                       from->kind->name, text, nearest_hint(&guess));
}

static void check_setting(linking *l, const level_object *object, const level_setting *setting) {
    if (setting->link != NONE)
        check_link(l, object, setting);
    else if (setting->value.type == VALUE_TEXT && *setting->value.text)
        check_object_name(l, object, object->kind->vars[setting->var].name, setting->value.text);
}

/* A link that the kind's `used` hook reads, that only the map can set, and for which the hook knows no kind to look for
 * in its place. "" if there is none. */
static const char *needed_link(checker *c, const kind_def *kind) {
    traits used = find_traits(c, kind, HOOK_USED);
    bool searches = HOLDS(&used, "group");
    for (int32_t i = 0; HOLDS(&used, "find") && i < used.word_count; i++)
        searches |= definitions_kind(c->defs, used.words[i].text) && strcmp(used.words[i].text, kind->name) != 0;
    for (const var_def *var = kind->vars; !searches && var < kind->vars + kind->var_count; var++)
        if (is_link(var) && traits_use(&used, WORD_HELD, var->name) &&
            !traits_use(traits_of(c, kind), WORD_SET_ON_FIRST, var->name))
            return var->name;
    return "";
}

static void check_unlinked(const linking *l, const level_object *object) {
    bool is_tied = l->is_linked_to[object - l->lv->objects] || object->path != NONE;
    for (const level_setting *s = object->settings; s < object->settings + object->setting_count; s++)
        is_tied |= s->link != NONE || (s->value.type == VALUE_TEXT && *s->value.text);
    const char **var = &facts_of(l->c, object->kind)->needed_link;
    if (!is_tied && !*var)
        *var = needed_link(l->c, object->kind);
    if (!is_tied && **var)
        report_warning(l->c->log, object->where,
                       "this %s links to nothing, and nothing links to it. Set its object property \"%s\".",
                       object->kind->name, *var);
}

static bool moves_only_by_path(const linking *l, const kind_def *kind) {
    for (hook_walk at = {kind, ANY_HOOK}; next_hook(&at);)
        if (stock_of(at.hook) && strcmp(stock_of(at.hook)->name, "follow_path") != 0 &&
            !(stock_of(at.hook)->hooks & 1U << HOOK_TOUCH))
            return false;
    for (int32_t i = 0; i < kind->action_count; i++)
        if (kind->actions[i].move.x != 0 || kind->actions[i].move.y != 0)
            return false;
    return !HOLDS(traits_of(l->c, kind), "nudge", "vx", "vy", "teleport", "become");
}

static void check_path(const linking *l, const level_object *object) {
    const kind_def *kind = object->kind;
    bool follows = uses_stock(kind, "follow_path"), is_own_outline = object->width > 0 || object->height > 0;
    if (object->path == NONE && follows && moves_only_by_path(l, kind))
        report_warning(l->c->log, object->where,
                       "this %s has no path, so it stays where it is. Draw a polyline, and link to that from an object "
                       "property named \"path\".",
                       kind->name);
    else if (object->path != NONE && !follows && !is_own_outline && !HOLDS(traits_of(l->c, kind), "become"))
        report_warning(l->c->log, object->where,
                       "this %s has a path, but does not follow one. Remove the property, or give the kind "
                       "stock.follow_path.",
                       kind->name);
}

void check_links(checker *c, const content_level *loaded) {
    const level *lv = loaded->level;
    linking l = {c, lv, report_if_null(c->log, mem_alloc(c->memory, (size_t)lv->object_count, sizeof(bool)))};
    if (!l.is_linked_to)
        return;
    const level_object *end = lv->objects + lv->object_count;
    for (const level_object *object = lv->objects; object < end; object++)
        for (int32_t i = 0; i < object->setting_count; i++)
            if (object->settings[i].link != NONE)
                l.is_linked_to[object->settings[i].link] = true;
    for (const level_object *object = lv->objects; object < end && c->log->warnings < REPORT_MAX_PROBLEMS; object++) {
        for (int32_t i = 0; i < object->setting_count; i++)
            check_setting(&l, object, &object->settings[i]);
        check_unlinked(&l, object);
        check_path(&l, object);
    }
    mem_free(c->memory, l.is_linked_to);
}
