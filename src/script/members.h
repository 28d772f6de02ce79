/* members.h: the list of what hooks can use, for the reference, the checker and editors. */
#pragma once

#include "script/bind/member.h"
#include "sim/fields.h"

typedef enum {
    SCRIPT_ACTOR, /* methods, and the fields that sim/fields.h does not list */
    SCRIPT_WORLD, /* members of `world` */
    SCRIPT_HIT,   /* members of react's `hit` */
    SCRIPT_TILE,  /* members of a tile */
    SCRIPT_DRAW,  /* members of `draw` */
    SCRIPT_SECTION_COUNT
} script_section;

/* NULL past the section's last. */
const script_member *script_member_at(script_section section, int32_t index);
/* Whether scripts reach a field or method of every actor by this name. */
bool script_name_is_taken(const char *name);

/* The type of a row of sim/fields.h, written in the same way. It is empty for a field that lists its `choices`. */
static inline const char *script_field_type(const field *f) {
    static const char *const types[] = {
        [FIELD_LENGTH] = "number", [FIELD_INTEGER] = "integer", [FIELD_BOOLEAN] = "boolean", [FIELD_CHOICE] = "",
        [FIELD_TEXT] = "string",   [FIELD_ACTOR] = "Actor?",    [FIELD_COLOUR] = "string"};
    return types[f->type];
}
