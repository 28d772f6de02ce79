/* sandbox.h: a Lua state that is safe to run a stranger's files in, and that gives the same result everywhere.
 *
 * Its life has two parts. While it loads, files run and may build what they like. Once it is frozen, only hooks run
 * (script.h), and every table that outlived the loading is read-only. One thread at a time may use it.
 *
 * Any Lua call that allocates may raise an error, so C code touches the state only inside sandbox_protect or a function
 * that Lua called. Scripts see every light userdata as an actor, so never hand them one of another sort. */
#pragma once

#include "base/report.h"

#include <lauxlib.h>
#include <lua.h>
#include <stdint.h>

enum {
    MAX_SCRIPT_MEMORY = 256 << 20,
    MAX_HOOK_INSTRUCTIONS = 5000000,   /* with the hooks that it sets off */
    MAX_TICK_INSTRUCTIONS = 100000000, /* also for a file, with those that it requires */
};

typedef struct sandbox sandbox;
struct vfs;

/* `require` reads from `files`, which is borrowed until the freeze and may be NULL. The globals are the safe part of
 * the standard library and `world`. */
sandbox *sandbox_create(const allocator *memory, const struct vfs *files, report *log);
void sandbox_destroy(sandbox *box);

/* Calls `work` on an empty stack, with a file's budget. If it raises an error, that is reported at the script's line
 * where there is one, and otherwise at `where`. */
bool sandbox_protect(sandbox *box, void (*work)(lua_State *lua, void *context), void *context, origin where,
                     report *log);
/* Runs a file's text. `file` is the path that messages show, and is copied. */
bool sandbox_run(sandbox *box, const char *file, const char *text, size_t size, report *log);
/* Covers the text of every file run or required so far, whatever its line ends, and no path. */
uint64_t sandbox_source_hash(const sandbox *box);

/* Whether the file that messages show as `file` has been run or required. */
bool sandbox_has_run(const sandbox *box, const char *file);

/* Ends the loading. Raw access finds a frozen table empty, so read the definitions first. */
bool sandbox_freeze(sandbox *box, report *log);
/* Adds an error for each captured local that has changed since the freeze or the last call: state that saves would
 * miss. False if there is one. It is cheap enough to call after every tick. */
bool sandbox_check_captured(sandbox *box, report *log);

/* Where `print` sends each line, which starts "file:line: ". Until this is called, lines are dropped. */
void sandbox_set_printer(sandbox *box, void (*print)(void *context, const char *line), void *context);

/* The rest are for use under protection. */

bool sandbox_is_frozen(lua_State *lua);
/* The innermost line of script that is running. The path lasts as long as the sandbox. */
origin sandbox_caller(lua_State *lua);
/* Where the function at `index` was written; NOWHERE for one in C. */
origin sandbox_function_origin(lua_State *lua, int index);
/* Pushes a list of the keys of the table at `index`, and returns their count. The order is false, true, numbers,
 * strings bytewise, then actors. Any other key raises an error. */
lua_Integer sandbox_push_keys(lua_State *lua, int index);
/* Counts work done in C as that many instructions, and raises an error once the budget is spent. */
void sandbox_charge(lua_State *lua, int64_t instructions);
