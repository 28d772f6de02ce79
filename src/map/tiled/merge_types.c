#include "map/tiled/merge_types.h"

#include "map/map.h"

#include <string.h>

static const type_entry *find(const type_entry *list, const char *name) {
    while (list && strcmp(list->name, name) != 0)
        list = list->next;
    return list;
}

/* Tiled spells numbers in its own way, and leaves out an empty link. */
static bool is_same(const type_entry *a, const type_entry *b) {
    double x = 0, y = 0;
    if (!a || !b || strcmp(a->type, b->type) != 0)
        return false;
    if (strcmp(a->value, b->value) == 0 || strcmp(a->type, "object") == 0)
        return true;
    return strcmp(a->type, "float") == 0 && map_text_as_number(a->value, &x) && map_text_as_number(b->value, &y) &&
           x == y;
}

static bool is_kind(const type_entry *class) {
    return class && find(class->members, "facing") && find(class->members, "difficulty");
}

static bool add_missing(type_merge *m, type_entry **list, const type_entry *wanted) {
    type_entry **end = list;
    while (*end)
        end = &(*end)->next;
    for (; wanted; wanted = wanted->next) {
        if (find(*list, wanted->name))
            continue;
        type_entry *added = *end = arena_copy(m->pool, wanted, 1, sizeof *wanted);
        if (!added)
            return report_no_memory(m->log);
        added->next = NULL;
        added->is_added = m->changed = true;
        end = &added->next;
    }
    return true;
}

/* `wanted` and `written` may be NULL. */
static bool merge_members(type_merge *m, type_entry *class, const type_entry *wanted, const type_entry *written) {
    for (type_entry **at = &class->members, *member; (member = *at) != NULL;) {
        const type_entry *now = wanted ? find(wanted->members, member->name) : NULL;
        bool is_untouched = written && is_same(member, find(written->members, member->name));
        if (!now && is_untouched && !m->is_guess) {
            *at = member->next;
            m->changed = true;
            continue;
        }
        if (now && !is_same(member, now) && is_untouched) {
            member->source = now->source;
            m->changed = true;
        } else if (now && !is_same(member, now) && is_kind(wanted) && m->file) {
            report_warning(m->log, (origin){m->file, 0},
                           "the class \"%s\" has \"%s\" for \"%s\", but the game takes \"%s\" from the Lua. Change it "
                           "there, or remove the member in Tiled to have it written afresh.",
                           class->name, member->value, member->name, now->value);
        }
        at = &member->next;
    }
    return !wanted || add_missing(m, &class->members, wanted->members);
}

/* The game takes defaults from a user's class but not from a kind's, so the one must never turn into the other. */
static bool is_ours(const type_entry *class, const type_entry *wanted, const type_entry *written) {
    return strcmp(class->type, "class") == 0 &&
           (is_kind(class) || !class->members || ((written || wanted) && !is_kind(wanted)));
}

bool merge_types(type_merge *m, type_entry **types) {
    for (type_entry **at = types, *class; (class = *at) != NULL;) {
        const type_entry *wanted = find(m->wanted, class->name), *written = find(m->written, class->name);
        bool ours = is_ours(class, wanted, written);
        if (ours && !merge_members(m, class, wanted, written))
            return false;
        if (ours && written && !wanted && !class->members && !m->is_guess) {
            *at = class->next;
            m->changed = true;
        } else {
            at = &class->next;
        }
    }
    return add_missing(m, types, m->wanted);
}
