/* properties.h: what the inspector shows of an actor and of a world, as text. */
#pragma once

#include "sim/fields.h"
#include "ui/labels.h"

typedef struct {
    const char *name;
    label value;
    bool is_heading;
    bool is_brief; /* its name and any usual value fit in half a line */
} property;

/* The actor's action first, then its body, its variables, its weapons' pools, and its other fields. Then
 * the world's variables, which are all that a NULL actor gives. */
void properties_list(const world *w, const actor *a, void (*take)(void *context, const property *p), void *context);
/* "Slots 57/1081, 12 awake   Shots 2/14" */
label properties_of_pools(const world *w);
