/* script.h: Lua functions as hooks.
 *
 * A sandbox's hooks serve one set of definitions and any number of its worlds. */
#pragma once

#include "script/sandbox.h"
#include "sim/hook.h"

/* A hook that calls the function at a positive `index`, as whichever type of hook it is run. The caller sets `next`. It
 * holds as long as the sandbox does. Call this under protection, before the freeze. */
hook script_hook(lua_State *lua, int index);
/* Whether the hook is a Lua function. */
bool script_is_hook(const hook *h);
/* Pushes the function of a hook that script_hook made. False, with nothing pushed, for any other.
 * Call this under protection. */
bool script_push_hook(lua_State *lua, const hook *h);
/* While it is muted, `print` writes nothing, at the same cost. */
void script_mute(sandbox *box, bool muted);
