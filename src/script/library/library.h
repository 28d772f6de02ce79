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

/* Pushes the allowed part of the library that `open` makes: the entries that a NULL-ended list names, and guards. */
void lib_push(lua_State *lua, lua_CFunction open, const char *const *kept, const luaL_Reg *guards);
/* Sets each in the table on top of the stack, with the function of its name in the one under that as its upvalue. */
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
