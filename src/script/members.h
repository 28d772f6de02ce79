/* members.h: the list of what hooks can use, for the reference, the checker and editors. */
#pragma once

#include "sim/fields.h"

struct lua_State;

/* Types are written as the Lua language server takes them, with the classes Actor and Buttons. */
typedef struct {
    const char *name;
    const char *parameters; /* "dx: number, dy: number", without `self`; NULL for what is not a function */
    const char *type;       /* of the value, or of the results; "" for none */
    const char *about;
    /* The function itself, where it has parameters. Otherwise it is called to push the value. */
    int (*run)(struct lua_State *lua);
    bool only_reads;  /* a function that `draw` hooks may call */
    bool is_constant; /* a value in `world` that is pushed only once */
} script_member;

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
