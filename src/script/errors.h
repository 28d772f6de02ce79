/* errors.h: raising errors, and turning whatever was raised into "file:line: message". */
#pragma once

#include "script/state.h"
#include "sim/world.h"

/* Chunks are named "script#N" and not by path: a script can read its own errors, and paths differ between machines. */
#define CHUNK_PREFIX "script#"
/* Lua takes any error with exactly this text for a lack of memory. */
#define LUA_MEMORY_MESSAGE "not enough memory"

/* Raises an error at the running line of script. */
_Noreturn void errors_raise_as(lua_State *lua, mistake_type type, const char *format, ...) PRINTF_LIKE(3, 4);
#define errors_raise(lua, ...) errors_raise_as(lua, MISTAKE_NONE, __VA_ARGS__)
#define errors_forbid(lua, ...) errors_raise_as(lua, MISTAKE_ALWAYS, __VA_ARGS__)
/* Before a MISTAKE_NAME is raised: what script_failure says of it. */
void errors_note_name(lua_State *lua, const kind_def *lacking, const char *name);
/* Raises one as `KIND WORDS "NAME".`, with the hint, and with the advice unless the name is a slip. */
_Noreturn void errors_unknown(lua_State *lua, const kind_def *lacking, nearest *guess, const char *words,
                              const char *advice);
/* No script can catch these two. */
_Noreturn void errors_stop(lua_State *lua, const char *message);
_Noreturn void errors_no_memory(lua_State *lua);
/* Returns `block`, unless it is NULL for lack of memory. */
void *errors_need(lua_State *lua, void *block);
/* Clears `found`, and stops the script at its first error. While loading, its warnings go to the load's own report. */
void errors_pass_on(lua_State *lua, report *found);

/* The message handler for every protected call from C. Between calls it is the one value on the stack. */
int errors_locate(lua_State *lua);
/* Pops the error of a call that ended with `status`, as "file:line: message". `where` serves if it has no place. */
failure_type errors_take(sandbox *box, int status, origin where, char text[REPORT_MAX_TEXT]);
/* Drops what is known of an error that has been caught or taken. */
void errors_forget(sandbox *box);

/* The innermost line of script that is running. The path lasts as long as the sandbox. */
origin errors_caller(lua_State *lua);
/* The chunk whose name starts `text`, or NULL. Unless `end` is NULL, `*end` is set to just after the name. */
chunk *errors_chunk(const sandbox *box, const char *text, const char **end);
/* That of the function at `index`, or NULL for one in C. It fills in the "Su" of `about`. */
chunk *errors_function_chunk(lua_State *lua, int index, lua_Debug *about);
/* Any value as a message shows it: 2.5, "text", nil, a table. The text lasts until the next call. */
const char *describe_value(lua_State *lua, int index);
