/* sandbox.h: a Lua state that is safe to run a stranger's files in, and that gives the same result everywhere.
 *
 * Its life has two parts. While it loads, files run and may build what they like. Once it is frozen, only hooks run
 * (script.h), and every table that outlived the loading is read-only. One thread at a time may use it.
 *
 * Any Lua call that allocates may raise an error, so C code touches the state only inside sandbox_protect or a function
 * that Lua called. Scripts see every light userdata as an actor, so never hand them one of another sort. */
#pragma once

#include "base/report.h"

#include <stdint.h>

typedef struct sandbox sandbox;
typedef struct lua_State lua_State;
struct vfs;

/* `require` reads from `files`, and `draw.image` looks there. It is borrowed, and may be NULL. The globals are the safe
 * part of the standard library and `world`. */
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

/* Where `print` sends each line, which starts "file:line: ". Until this is called, lines are dropped. */
void sandbox_set_printer(sandbox *box, void (*print)(void *context, const char *line), void *context);
