/* facts.h: what the inspector tells of an actor and of a world's pools, as text. */
#pragma once

#include "sim/fields.h"
#include "ui/labels.h"

typedef struct {
    const char *name;
    label value;
    bool is_heading;
    bool is_brief; /* its name and any usual value fit in half a line */
} fact;

/* The actor's action first, then its body, its variables, its weapons' pools, and its other fields. */
void facts_of_actor(const world *w, const actor *a, void (*take)(void *context, const fact *f), void *context);
/* "Slots 57/1081, 12 awake   Shots 2/14" */
label facts_of_pools(const world *w);
