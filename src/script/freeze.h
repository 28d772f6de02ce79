/* freeze.h: keeping scripts from holding state of their own, which no snapshot would see.
 *
 * Lua can guard only the keys that a table lacks. So a table is frozen by moving its entries to a hidden one, which its
 * new metatable reads from. Captured locals are noted, and each assignment to one asks first whether it is among them.
 */
#pragma once

#include "script/budget.h"

/* Freezes all that a hook can reach. The stack must be empty. */
void freeze_all(lua_State *lua);
/* Replaces the table on top of the stack with one that reads as it does, and whose writes go to the function under it,
 * which is popped. */
void freeze_behind(lua_State *lua);
/* The raw length of a table, frozen or not. */
lua_Integer freeze_length(lua_State *lua, int index);
/* Raises an error if the script that called is about to assign to a local of this name that outlived the loading. */
void freeze_guard_local(lua_State *lua, const char *name);
/* For an iterator that keeps its place in upvalues: raises an error in a hook, unless a hook made it. */
void freeze_guard_iterator(lua_State *lua, bool was_made_by_hook);

/* Pushes a copy of the table at `index`, without its metatable. */
void freeze_push_copy(lua_State *lua, int index);
/* Removes all the entries of the table at that positive index. */
void freeze_clear(lua_State *lua, int table);
