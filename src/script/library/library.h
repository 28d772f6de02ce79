/* library.h: the safe part of Lua's standard library. */
#pragma once

#include "script/freeze.h"

/* Each of these sets its globals. */
void lib_open_base(lua_State *lua);
void lib_open_pairs(lua_State *lua);
void lib_open_math(lua_State *lua);
void lib_open_string(lua_State *lua);
void lib_open_table(lua_State *lua);
/* Adds to the table on top of the stack. */
void lib_add_patterns(lua_State *lua);

/* Copies the entries that a NULL-ended list names from the table under the top of the stack to the one on top. */
void lib_keep(lua_State *lua, const char *const *names);
/* The same for functions, each of which becomes the upvalue of the guard that stands in for it. */
void lib_guard(lua_State *lua, const luaL_Reg *guards);
/* For a guard: runs the function that it stands in for. */
int lib_run_guarded(lua_State *lua);
/* A guard for a function whose work is in step with the strings among its first two arguments. */
int lib_guard_scan(lua_State *lua);
/* A Lua function: if its argument is in use as a metatable, its users take up the metamethods that it has. */
int lib_refresh_metatable(lua_State *lua);
/* Pushes what `tostring` gives, which never shows an address. */
const char *lib_push_text(lua_State *lua, int index, size_t *length);
/* Pushes a list of the keys of the table at `index`, and returns their count. The order is false, true, numbers,
 * strings bytewise, then actors. Any other key raises an error. The list must not be changed. */
lua_Integer lib_push_keys(lua_State *lua, int index);
