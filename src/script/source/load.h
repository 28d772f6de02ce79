/* load.h: compiling a file's text with the edits of analysis.h, and `require`. */
#pragma once

#include "script/state.h"

/* Sets the global `require`, and opens what edited code calls. */
void source_open(lua_State *lua);
/* Pushes the compiled text. */
void source_load(lua_State *lua, const char *file, const char *text, size_t size);
