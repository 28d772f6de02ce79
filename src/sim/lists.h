/* lists.h: the lists that variables hold.
 *
 * A variable shares its default until a script takes hold of it. From then on it has a list of its own, which lies
 * among the world's texts and is collected with them, so the next step or restore may free or move it. */
#pragma once

#include "sim/world.h"

enum { MAX_LIST_ITEMS = 1 << 16, MAX_DEFAULT_ITEMS = 256 };

/* The variable's own list. NULL if memory ran out, and the world has then failed. */
value_list *list_own(world *w, value *var);
/* An empty one with room for `capacity`, for a variable to own. NULL as above. */
value_list *list_create(world *w, int32_t capacity);
/* The item's text, if it has one, is from world_keep_text. False when that would give NULL. */
bool list_append(world *w, value_list *list, value item);

/* Gives the variable a copy of a value from outside the world, unless it cannot hold one of that type. With
 * `keeps_actors` false, those in a list count as gone. False if memory ran out. */
bool var_load(world *w, const var_def *def, value *var, value from, bool keeps_actors);
/* Makes a value last as long as the world. If memory runs out, the store of pinned texts says so. */
void value_pin(const world *w, value *v);

/* What takes the place of a variable's own list, in the pool of texts that is being filled. */
value list_collect(world *w, const var_def *def, value own);

/* As value_hash, but a reference to an actor that is gone is nil, whichever actor that was. */
uint64_t value_hash_in(uint64_t hash, const world *w, value v);
