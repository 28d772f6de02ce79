/* errors.h: raising errors, and turning whatever was raised into "file:line: message". */
#pragma once

#include "script/state.h"
#include "sim/world.h"

/* Chunks are named "script#N" and not by path: a script can read its own errors, and paths differ between machines. */
#define CHUNK_PREFIX "script#"
/* Lua takes any error with exactly this text for a lack of memory. */
#define LUA_MEMORY_MESSAGE "not enough memory"

enum { VALUE_TEXT_SIZE = 200 };

/* These raise an error at the running line of script, as a MISTAKE_NONE, a MISTAKE_ALWAYS or a MISTAKE_NAME. */
_Noreturn void errors_raise(lua_State *lua, const char *format, ...) PRINTF_LIKE(2, 3);
_Noreturn void errors_forbid(lua_State *lua, const char *format, ...) PRINTF_LIKE(2, 3);
_Noreturn void errors_unknown(lua_State *lua, const kind_def *lacking, const char *name, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* No script can catch these two. */
_Noreturn void errors_stop(lua_State *lua, const char *message);
_Noreturn void errors_no_memory(lua_State *lua);

/* The message handler for every protected call from C. Between calls it is the one value on the stack. */
int errors_locate(lua_State *lua);
/* Pops the error of a call that ended with `status`, as "file:line: message". `where` serves if it has no place. */
failure_type errors_take(sandbox *box, int status, origin where, char text[REPORT_MAX_TEXT]);
/* Drops what is known of an error that has been caught or taken. */
void errors_forget(sandbox *box);

/* The innermost line of script that is running. The path lasts as long as the sandbox. */
origin errors_caller(lua_State *lua);
/* The chunk whose name starts `text`, or NULL. `*end` is set to just after the name. */
chunk *errors_chunk(const sandbox *box, const char *text, const char **end);
/* Any value as a message shows it: 2.5, "text", nil, a table. */
const char *describe_value(lua_State *lua, int index, char text[VALUE_TEXT_SIZE]);
