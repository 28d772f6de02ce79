/* load.h: compiling a file's text with the edits of analysis.h, and what that code then calls. */
#pragma once

#include "base/embedded.h"
#include "script/state.h"

/* Pushes the compiled text. */
void source_load(lua_State *lua, const embedded_file *file);
/* Lua's `require`. */
int source_require(lua_State *lua);
/* runtime.c: gives nil and the booleans their `^`. */
void source_open_runtime(lua_State *lua);
