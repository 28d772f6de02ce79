/* runtime.h: what the edits of analysis.h call as a script runs. */
#pragma once

#include <lua.h>

/* Gives nil and the booleans their `^`. */
void runtime_open(lua_State *lua);
