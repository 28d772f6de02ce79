/* script.h: Lua functions as hooks.
 *
 * A sandbox's hooks serve one set of definitions and any number of its worlds. */
#pragma once

#include "script/failure.h"
#include "script/members.h"
#include "script/presentation.h"
#include "script/sandbox.h"
#include "sim/hook.h"

/* A hook that calls the function at `index`, as whichever type of hook it is run. The caller sets `next`. It holds as
 * long as the sandbox does. Call this under protection, before the freeze. */
hook script_hook(lua_State *lua, int index);
/* Pushes the function of a hook that script_hook made. False, with nothing pushed, for any other.
 * Call this under protection. */
bool script_push_hook(lua_State *lua, const hook *h);
/* While it is muted, `print` writes nothing, at the same cost. */
void script_mute(sandbox *box, bool muted);
/* The sort of mistake that last stopped a hook. */
const script_failure *script_last_failure(const sandbox *box);
/* What `world.listed` answers from. The list is borrowed. */
void script_set_listed(sandbox *box, const level_info *const *listed, int32_t count);
