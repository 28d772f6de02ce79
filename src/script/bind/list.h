/* list.h: lists in variables, as scripts see them. */
#pragma once

#include "script/state.h"

/* The metatable of the tables that `list` makes while loading. */
#define LIST_MARK "list default"

void bind_open_lists(lua_State *lua);
void bind_push_list(lua_State *lua, world *w, value *var);
/* Sets the variable to a copy of the table or list at `index`. */
void bind_set_list(lua_State *lua, world *w, const char *name, int index, value *var);

/* The global `list` is nil but on lines that call it, so that a mod's own `list = list or {}` works. While loading, the
 * first stands in for it, as the globals' __index. At the end the second sets it for hooks, if it has been used. */
int bind_offer_list(lua_State *lua);
void bind_keep_list(lua_State *lua);
