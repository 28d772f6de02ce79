/* rules.h: tells what the definitions gave from what play has changed. A save holds only the second. */
#pragma once

#include "sim/fields.h"

/* Whether the definitions give the field a value, and the actor still has that. */
bool field_is_default(const world *w, const actor *a, const field *f);
/* Gives the field the value that the definitions have for it, if any. */
void field_reset(world *w, actor *a, const field *f);

bool actor_var_is_default(const world *w, const actor *a, int32_t var);
/* Sets a flag for each world variable that play has changed, in this level or an earlier one. */
void world_vars_changed(const world *w, bool changed[MAX_WORLD_VARS]);
bool value_equals(value a, value b);

/* For a world from a save of format 1, which holds every value. `rerun` is what the same buttons give under today's
 * rules. Where that play went the same way, what it left at a default is given its default in `w` too. */
void rules_infer(world *w, const world *rerun);
bool heroes_stand_alike(const world *a, const world *b);
