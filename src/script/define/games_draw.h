/* games_draw.h: a mod may take the global `draw` for a thing of its own. The game's files then keep Pogo's. */
#pragma once

#include <lua.h>

/* Each is work for sandbox_protect: before the first mod runs, and after the last. */
void games_draw_note(lua_State *lua, void *context);
void games_draw_keep(lua_State *lua, void *context);
