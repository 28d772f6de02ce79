/* exits.c: whether the name in a `world.win("name")` means something in some level that holds its kind. */
#include "author/check/reach.h"

#include <string.h>

/* For each exit of each kind. */
enum { HELD = 1, MEANT_WHERE_HELD = 2, MEANT_SOMEWHERE = 4, IN_A_MAP = 8 };

bool exits_begin(checker *c) {
    c->exit_marks = arena_alloc(&c->pool, (size_t)c->defs->kind_count, sizeof *c->exit_marks);
    for (int32_t i = 0; c->exit_marks && i < c->defs->kind_count; i++)
        if (!(c->exit_marks[i] = arena_alloc(&c->pool, c->kinds[i].exits.count, 1)))
            return report_no_memory(c->log);
    return c->exit_marks || report_no_memory(c->log);
}

static bool is_text(value v, const char *text) {
    return v.type == VALUE_TEXT && strcmp(v.text, text) == 0;
}

/* As an object's name, or as the value of one of its variables. */
static bool level_has_text(const level *lv, const char *text) {
    bool found = false;
    for (const level_object *object = lv->objects; !found && object < lv->objects + lv->object_count; object++) {
        found = strcmp(object->name, text) == 0;
        for (int32_t i = 0; i < object->setting_count; i++)
            found |= is_text(object->settings[i].value, text);
        for (int32_t i = 0; i < object->kind->var_count; i++)
            found |= is_text(object->kind->vars[i].initial, text);
    }
    return found;
}

void exits_note(const reach *r, const level *lv) {
    checker *c = r->c;
    for (int32_t kind = 0; kind < c->defs->kind_count; kind++)
        for (size_t i = 0; i < c->kinds[kind].exits.count; i++) {
            if (!(c->exit_marks[kind][i] & IN_A_MAP) && level_has_text(lv, c->kinds[kind].exits.items[i]))
                c->exit_marks[kind][i] |= IN_A_MAP;
            if (r->reached[kind])
                c->exit_marks[kind][i] |= HELD;
            if (presentation_allows_exit(content_presentation(c->game), lv, c->kinds[kind].exits.items[i]))
                c->exit_marks[kind][i] |= r->reached[kind] ? MEANT_SOMEWHERE | MEANT_WHERE_HELD : MEANT_SOMEWHERE;
        }
}

exit_verdict judge_exit(const checker *c, const kind_def *kind, const char *name) {
    const word_set *exits = &c->kinds[kind_number(c, kind)].exits;
    int32_t at = FIND_NAMED(exits->items, (int32_t)exits->count, name);
    if (at == NONE || c->has_broken_level || !*name || content_find_level(c->game, name))
        return EXIT_IS_MEANT;
    uint8_t marks = c->exit_marks[kind_number(c, kind)][at];
    if (!(marks & (marks & HELD ? MEANT_WHERE_HELD : MEANT_SOMEWHERE)))
        return EXIT_IS_WRONG;
    return marks & IN_A_MAP || some_script_makes(c, name) ? EXIT_IS_MEANT : EXIT_IS_IDLE;
}
