/* comparisons.c: a field that is compared with a name that nothing has, as in `other.kind == "wrom"`. Such a line never
 * fails: it is only never true. */
#include "author/check/checker.h"
#include "sim/fields.h"

static bool is(const char *text, const char *wanted) {
    return text && strcmp(text, wanted) == 0;
}

static bool offer_choices(nearest *guess, const char *const *names, int32_t count) {
    NEAREST_OFFER_ALL(guess, names, count);
    return SCAN_NAMED(names, count, guess->wanted) != NONE;
}

static const char *missing_of_world(const checker *c, const char *member, nearest *guess) {
    if (is(member, "level"))
        return offer_levels(c, guess) ? NULL : "level";
    if (is(member, "difficulty"))
        return offer_choices(guess, difficulty_names, DIFFICULTY_COUNT) ? NULL : "difficulty";
    return NULL;
}

static const char *missing_of_actor(const checker *c, const kind_def *kind, const field *f, nearest *guess) {
    const definitions *defs = c->defs;
    bool is_there = f->type == FIELD_CHOICE ? offer_choices(guess, f->choices, f->high - f->low + 1)
                    : is(f->name, "kind")   ? OFFER(guess, defs->kinds, defs->kind_count)
                    : is(f->name, "group")  ? OFFER(guess, defs->groups, defs->group_count)
                    : is(f->name, "weapon") ? OFFER(guess, defs->weapons, defs->weapon_count)
                    : is(f->name, "action") ? offer_actions(c, kind, guess)
                                            : true;
    return is_there ? NULL : f->name;
}

/* Whether the scripts have the text, or a start of it to which they might join the rest. */
static bool may_make(const traits *t, const char *text) {
    for (const held_word *word = t->words; word < t->words + t->word_count; word++) {
        const char *rest = word->made > 0 ? text_after(text, word->text) : NULL;
        if (rest && (!*rest || (t->joins && rest - text > 1)))
            return true;
    }
    return false;
}

const char *missing_in_comparison(const checker *c, const kind_def *kind, const script_word *word, nearest *guess) {
    const traits *t = traits_of(c, kind);
    const field *f = field_find(word->field);
    if (is(word->owner, "world"))
        return missing_of_world(c, word->field, guess);
    if (!f || !word->owner || is(word->owner, "vars") || some_kind_has_var(c->defs, word->field))
        return NULL;
    /* Anything else might be a table of the script's own, with a key of that name. */
    bool is_actor = is(word->owner, "self") || is(word->owner, "find");
    if (!is_actor && (word->use == WORD_ASSIGNED || (traits_use(t, WORD_KEY, word->field) && may_make(t, word->text))))
        return NULL;
    return missing_of_actor(c, kind, f, guess);
}

/* A map may give a variable any text, so only one that is nearly a state that scripts set is taken for a slip. */
bool is_misspelt_state(const checker *c, const kind_def *kind, const script_word *word, nearest *guess) {
    bool of_game = is(word->owner, "vars");
    const var_def *vars = of_game ? c->defs->vars : kind->vars;
    int32_t var = FIND_NAMED(vars, of_game ? c->defs->var_count : kind->var_count, word->field);
    if (var == NONE || !(of_game || is(word->owner, "self")) || vars[var].initial.type != VALUE_TEXT ||
        is(vars[var].initial.text, word->text) || !*word->text || some_script_makes(c, word->text))
        return false;
    const traits *t = traits_of(c, kind);
    if (!traits_use(t, WORD_SET_MEMBER, word->field) || t->joins || traits_rewrite(t))
        return false;
    nearest_offer(guess, vars[var].initial.text);
    for (int32_t i = 0; i < t->word_count; i++)
        if (is_used_as(&t->words[i], WORD_ASSIGNED))
            nearest_offer(guess, t->words[i].text);
    return nearest_is_slip(guess);
}
