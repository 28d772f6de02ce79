/* names.c: mistakes that are plain in a script's text, even on a line that no dry run reaches. */
#include "author/check/checker.h"
#include "script/members.h"
#include "sim/fields.h"

#include <string.h>

typedef struct {
    checker *c;
    const kind_def *kind;
} reading;

static bool has_action(const definitions *defs, const char *name) {
    for (int32_t i = 0; i < defs->kind_count; i++)
        if (kind_action(&defs->kinds[i], name) != NONE)
            return true;
    return strcmp(name, "remove") == 0;
}

bool some_kind_has_var(const definitions *defs, const char *name) {
    for (const kind_def *kind = defs->kinds; kind < defs->kinds + defs->kind_count; kind++)
        if (FIND_NAMED(kind->vars, kind->var_count, name) != NONE)
            return true;
    return false;
}

bool some_kind_has(const definitions *defs, const char *name) {
    return has_action(defs, name) || some_kind_has_var(defs, name) ||
           FIND_NAMED(defs->weapons, defs->weapon_count, name) != NONE;
}

bool offer_names(nearest *guess, const void *items, int32_t count, size_t size) {
    bool is_there = names_find(items, count, size, guess->wanted) != NONE;
    nearest_offer_all(guess, items, is_there ? 0 : (size_t)count, size);
    return is_there;
}

bool offer_levels(const checker *c, nearest *guess) {
    const presentation *shown = content_presentation(c->game);
    return OFFER(guess, shown->levels, shown->level_count);
}

/* One function may serve several kinds, so an action of any of them will do. Those of `kind` are the likeliest. */
bool offer_actions(const checker *c, const kind_def *kind, nearest *guess) {
    for (int32_t i = 0; i < kind->action_count; i++)
        nearest_offer(guess, kind->actions[i].name);
    for (int32_t k = 0; k < c->defs->kind_count && !nearest_is_slip(guess); k++)
        for (int32_t i = 0; i < c->defs->kinds[k].action_count; i++)
            nearest_offer(guess, c->defs->kinds[k].actions[i].name);
    return has_action(c->defs, guess->wanted);
}

static bool offer_members(nearest *guess, script_section section) {
    const script_member *member = NULL;
    for (int32_t i = 0; (member = script_member_at(section, i)) != NULL; i++) {
        if (strcmp(member->name, guess->wanted) == 0)
            return true;
        nearest_offer(guess, member->name);
    }
    return false;
}

/* One function may serve several kinds, so a name that any of them has is let through. */
static bool offer_self(const reading *r, nearest *guess) {
    if (script_name_is_taken(guess->wanted) || OFFER(guess, r->kind->vars, r->kind->var_count) ||
        some_kind_has_var(r->c->defs, guess->wanted))
        return true;
    for (int32_t i = 0; i < actor_field_count; i++)
        if (actor_fields[i].flags & FIELD_READ)
            nearest_offer(guess, actor_fields[i].name);
    return offer_members(guess, SCRIPT_ACTOR);
}

/* A script may ask whether another mod has defined a global, so only one that is nearly a usual name is a mistake. */
static bool offer_globals(nearest *guess) {
    static const char *const usual[] = {"self", "world", "math", "string", "table", "ipairs", "pairs", "true", "false"};
    return NEAREST_OFFER_ALL(guess, usual, COUNT_OF(usual))->distance > 1;
}

/* What the word should have named, or NULL if it does. */
static const char *missing_sort(const reading *r, const script_word *word, nearest *guess) {
    const definitions *defs = r->c->defs;
    switch (word->use) {
    case WORD_OF_SELF: return offer_self(r, guess) ? NULL : "field, method or variable";
    case WORD_NIL_GLOBAL: return offer_globals(guess) ? NULL : "parameter, local or global";
    case WORD_OF_WORLD: return offer_members(guess, SCRIPT_WORLD) ? NULL : "member of world";
    case WORD_WORLD_VAR: return OFFER(guess, defs->vars, defs->var_count) ? NULL : "variable of the game";
    case WORD_SOUND: return OFFER(guess, defs->sounds, defs->sound_count) ? NULL : "sound";
    case WORD_CUTSCENE: return OFFER(guess, defs->cutscenes, defs->cutscene_count) ? NULL : "cutscene";
    case WORD_PARTICLES: return OFFER(guess, defs->particles, defs->particles_count) ? NULL : "`particles`";
    case WORD_KIND: return OFFER(guess, defs->kinds, defs->kind_count) ? NULL : "kind";
    case WORD_ACTION: return offer_actions(r->c, r->kind, guess) ? NULL : "action";
    case WORD_FINISHED: return offer_levels(r->c, guess) ? NULL : "level";
    case WORD_EXIT:
        offer_levels(r->c, guess);
        return judge_exit(r->c, r->kind, word->text) == EXIT_IS_WRONG ? "level, and no object of its level," : NULL;
    case WORD_COMPARED:
    case WORD_ASSIGNED: return missing_in_comparison(r->c, r->kind, word, guess);
    default: return NULL;
    }
}

/* What a run that fails on the word is told by. */
static const char *failure_key(const script_word *word) {
    bool fails_unnamed = word->use == WORD_NIL_GLOBAL || word->use == WORD_SETS_GLOBAL ||
                         word->use == WORD_SETS_CAPTURED || word->use == WORD_FINISHED || word->use == WORD_EXIT ||
                         word->use == WORD_ASSIGNED;
    return fails_unnamed ? "" : word->text;
}

/* A comparison never fails, and may ask after what another mod defines. No mod adds to a field's choices. */
static bool may_be_of_another_mod(const script_word *word, const char *sort, const nearest *guess) {
    static const char *const defined[] = {"kind", "group", "weapon", "action", "level"};
    return word->use == WORD_COMPARED && name_is_among(sort, defined, COUNT_OF(defined)) && !nearest_is_slip(guess);
}

static void judge_name(const reading *r, const script_word *word, const char *sort, nearest *guess) {
    bool is_foreign = may_be_of_another_mod(word, sort, guess);
    severity grade = word->by_table ? SEVERITY_WARNING : SEVERITY_ERROR;
    /* Under mods, a name that nothing has may be one that a mod took away on purpose. */
    const vfs_file *file = word->where.file ? vfs_lookup(content_files(r->c->game), word->where.file) : NULL;
    if (definitions_lost(r->c, word->text) ||
        (is_foreign ? is_under_mods(r->c, file) : is_told(r->c, word->where, failure_key(word))))
        return;
    if (is_foreign)
        report_warning(r->c->log, word->where, "no %s is named \"%s\". Mend the name, unless another mod defines it.",
                       sort, word->text);
    else if (word->use == WORD_NIL_GLOBAL && strcmp(word->text, "self") == 0)
        report_key(r->c->log, grade, word->where, NULL, "this function has no \"self\". Start it with function(self).");
    else
        report_key(r->c->log, grade, word->where, NULL, "no %s is named \"%s\".%s", sort, word->text,
                   guess->best ? nearest_hint(guess) : " There are none yet: add it.");
}

/* A table of shared code may also hold functions that set things up while the game loads. */
static void judge_hidden_state(const reading *r, const script_word *word) {
    bool is_global = word->use == WORD_SETS_GLOBAL;
    if (!word->by_table && !is_told(r->c, word->where, failure_key(word)))
        report_error(
            r->c->log, word->where, "a hook cannot set the %s \"%s\", since saves would miss it. %s it in `vars`.",
            is_global ? "global" : "local", word->text, is_global ? "Write `local` before it, or keep" : "Keep");
}

static bool judge(void *context, const script_word *word) {
    const reading *r = context;
    report *log = r->c->log;
    nearest guess = nearest_to(word->text);
    const char *sort = missing_sort(r, word, &guess);
    if (sort)
        judge_name(r, word, sort, &guess);
    else if (word->use == WORD_MUSIC)
        check_named_tune(r->c, word->text, word->where);
    else if (word->use == WORD_SETS_GLOBAL || word->use == WORD_SETS_CAPTURED)
        judge_hidden_state(r, word);
    else if (word->use == WORD_COMPARED && is_misspelt_state(r->c, r->kind, word, &guess))
        report_warning(log, word->where, "no script sets \"%s\" to \"%s\".%s", word->field, word->text,
                       nearest_hint(&guess));
    else if (word->use == WORD_EXIT && judge_exit(r->c, r->kind, word->text) == EXIT_IS_IDLE)
        report_warning(log, word->where, "no level is named \"%s\", and nothing asks for such an exit.%s", word->text,
                       nearest_is_slip(&guess) ? nearest_hint(&guess) : " Mend the name, or call world.win().");
    return log->count < REPORT_MAX_PROBLEMS;
}

void check_names(checker *c, const kind_def *kind) {
    visit_words(c, kind, ANY_HOOK, judge, &(reading){c, kind});
}

/* A name that any kind has is let through, so the first can stand in for the one that the hook lacks. */
void check_lone_hook(checker *c, const hook *h) {
    if (h && c->defs->kind_count > 0)
        words_visit(content_sandbox(c->game), &h, 1, judge, &(reading){c, c->defs->kinds}, c->log);
}
