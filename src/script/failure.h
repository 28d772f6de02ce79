/* failure.h: what sort of mistake stopped a hook, for tools that run hooks to find mistakes. */
#pragma once

#include "base/nearest.h"
#include "sim/definitions.h"

typedef enum {
    MISTAKE_NONE,   /* the line may work in another state of the world */
    MISTAKE_ALWAYS, /* it never can: a nil global, a write to what is read-only, a missing colon, a surplus argument */
    MISTAKE_NAME,   /* no kind, sound, group, button, action, field, variable, weapon or member of `world` has `name` */
} mistake_type;

typedef struct {
    mistake_type type;
    char name[NEAREST_MAX_NAME];
    const kind_def *lacking; /* the kind that has no such field, action or weapon, or no weapon at all; else NULL */
    origin where;            /* the innermost line of script, or failing that the hook's first */
} script_failure;

struct sandbox;

/* That of the last hook to fail. `where.file` is NULL if none has since it was forgotten. */
const script_failure *script_last_failure(const struct sandbox *box);
void script_forget_failure(struct sandbox *box);
