/* members.h: the list of what hooks can use, for the reference, the checker and editors. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    SCRIPT_ACTOR, /* methods, and the fields that sim/fields.h does not list */
    SCRIPT_WORLD, /* members of `world` */
    SCRIPT_HIT,   /* members of react's `hit` */
    SCRIPT_SECTION_COUNT
} script_section;

/* Types are written as the Lua language server takes them, with the classes Actor and Buttons. */
typedef struct {
    const char *name;
    const char *parameters; /* "dx: number, dy: number", without `self`; NULL for what is not a function */
    const char *type;       /* of the value, or of the results; "" for none */
    const char *about;
} script_member;

/* NULL past the section's last. */
const script_member *script_member_at(script_section section, int32_t index);
/* Whether scripts reach a field or method of every actor by this name, so that no variable may have it. */
bool script_name_is_taken(const char *name);
