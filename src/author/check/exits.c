/* exits.c: whether the name in a `world.win("name")` means something in some level that holds its kind. */
#include "author/check/checker.h"

/* For each exit of each kind. */
enum { HELD = 1, MEANT_WHERE_HELD = 2, MEANT_SOMEWHERE = 4, IN_A_MAP = 8 };

void exits_note(checker *c, const level *lv) {
    for (const kind_def *kind = c->defs->kinds; kind < c->defs->kinds + c->defs->kind_count; kind++) {
        const traits *t = traits_of(c, kind);
        for (held_word *exit = t->words; exit < t->words + t->word_count; exit++) {
            if (!is_used_as(exit, WORD_EXIT))
                continue;
            if (!(exit->exit_marks & IN_A_MAP) && name_is_among(exit->text, c->reach.texts, c->reach.text_count))
                exit->exit_marks |= IN_A_MAP;
            if (is_in_reach(c, kind))
                exit->exit_marks |= HELD;
            if (presentation_allows_exit(content_presentation(c->game), lv, exit->text))
                exit->exit_marks |= is_in_reach(c, kind) ? MEANT_SOMEWHERE | MEANT_WHERE_HELD : MEANT_SOMEWHERE;
        }
    }
}

exit_verdict judge_exit(const checker *c, const kind_def *kind, const char *name) {
    const held_word *exit = traits_word(traits_of(c, kind), name);
    if (!exit || c->has_broken_level || !*name || content_find_level(c->game, name) ||
        presentation_ends_by(content_presentation(c->game), name))
        return EXIT_IS_MEANT;
    if (!(exit->exit_marks & (exit->exit_marks & HELD ? MEANT_WHERE_HELD : MEANT_SOMEWHERE)))
        return EXIT_IS_WRONG;
    return exit->exit_marks & IN_A_MAP || some_script_makes(c, name) ? EXIT_IS_MEANT : EXIT_IS_IDLE;
}
