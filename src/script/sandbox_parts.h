/* sandbox_parts.h: the sandbox's state, and what the files that make it up offer one another. */
#pragma once

#include "script/failure.h"
#include "script/presentation.h"
#include "script/sandbox.h"

enum {
    BUDGET_STEP = 100,          /* Lua's instructions are counted this many at a time */
    BYTES_PER_INSTRUCTION = 16, /* what reading or making a string costs */
    NAME_CACHE_SIZE = 4096,
    MOST_FIELDS = 128,
};

/* Chunks are named "script#N" and not by path: a script can read its own errors, and paths differ between machines. */
#define CHUNK_PREFIX "script#"

/* Fixed places in the registry, each of which holds a table. */
typedef enum {
    SHELF_MODULES,  /* path -> what `require` gave */
    SHELF_HOOKS,    /* function -> what its hooks point to */
    SHELF_CAPTURED, /* see freeze.c */
    SHELF_NAMES,    /* the strings that the name cache points to */
    SHELF_OBJECTS,  /* see bind/bind.h */
    SHELF_COUNT
} sandbox_shelf;

typedef struct {
    int64_t spent, limit; /* instructions in this tick or file, and the count at which the running call must stop */
    int64_t next_look;    /* the count at which the clock is next read */
    int64_t looked_ns, worked_ns; /* the ordinary clock and the processor's, as keep_time last noted them */
    int64_t spare_ns;             /* the grace, less the processor time used so far */
    bool counting;                /* Lua's instruction counter is on */
    bool stopped;                 /* an error is on its way out that no script may catch */
} budget;

typedef struct {
    const void *owner, *name; /* NULL in an empty entry */
    int32_t meaning;
} cached_name;

struct sandbox {
    lua_State *lua;
    budget budget;
    world *world; /* while a hook runs */
    actor *self;
    int shelves[SHELF_COUNT];

    const allocator *memory;
    size_t bytes_used, bytes_when_noted;
    origin growing_at;  /* where memory was last seen to grow, since Lua gives no line when it runs out */
    bool system_is_out; /* the last refusal was the allocator's, and not the limit's */

    const struct vfs *files;
    arena pool;
    const char **paths; /* by chunk number */
    size_t path_count, path_capacity;
    uint64_t source_hash;
    report *log; /* under sandbox_protect */
    int require_depth;
    bool frozen;
    const level_info *const *listed;
    int32_t listed_count;

    double exponent; /* see library/power.c */
    void (*print)(void *context, const char *line);
    void *print_context;
    bool muted;
    script_failure failure;
    int first_choice[MOST_FIELDS]; /* see bind/actor.c */
    int name_count;                /* the cache is emptied when it is half full */
    cached_name names[NAME_CACHE_SIZE];
};

static inline sandbox *sandbox_of(lua_State *lua) {
    return *(sandbox **)lua_getextraspace(lua);
}

static inline void sandbox_push_shelf(lua_State *lua, sandbox_shelf shelf) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, sandbox_of(lua)->shelves[shelf]);
}

/* budget.c */
void *budget_allocate(void *context, void *block, size_t old_size, size_t size);
/* Starts the count for a tick or a file, with Lua's counter off. */
void budget_start(sandbox *box);
void budget_set_counting(sandbox *box, bool on);
/* NULL, or why the running call must stop. It is due once `spent` reaches `next_look`. */
const char *budget_review(sandbox *box);
/* Raises an error that no script can catch. */
_Noreturn void budget_stop(lua_State *lua, const char *message);
void budget_charge_bytes(lua_State *lua, size_t bytes);

/* errors.c */
/* Raises an error at the running line of script. */
_Noreturn void errors_raise(lua_State *lua, const char *format, ...) PRINTF_LIKE(2, 3);
/* The message handler for every protected call from C. Between calls it is the one value on the stack. */
int errors_locate(lua_State *lua);
/* Pops the error of a call that ended with `status`, as "file:line: message". `where` serves if it has no place. */
void errors_take(sandbox *box, int status, origin where, char text[REPORT_MAX_TEXT]);

/* source.c */
/* Pushes the compiled text. */
void source_load(lua_State *lua, const char *file, const char *text, size_t size);
int source_require(lua_State *lua);
/* The path of the chunk whose name starts `text`, or NULL. `*end` is set to just after the name. */
const char *source_path(const sandbox *box, const char *text, const char **end);

/* straight.c: how many instructions the function on top of the stack has, if as a hook it can run no more than those.
 * Otherwise 0. */
int32_t straight_length(lua_State *lua);

/* library/power.c */
#define POWER_OPERATOR "^true^"
/* The next `^` from `at` on that is in no string or comment, or `end`. `at` is in neither. */
const char *power_find(const char *at, const char *end);
void power_open(lua_State *lua);

/* freeze.c. A metatable that the sandbox made holds these beside its events. */
enum {
    META_GIVEN = 1, /* the table that the script passed to setmetatable */
    META_CONTENTS,  /* a frozen table's entries */
    META_LENGTH,    /* its raw length when it was frozen */
    META_NAME,      /* the global or local that holds it, for messages; true if there is none */
};
/* Pushes that entry of the metatable of the value at `index`, or nil, and returns its type. */
int freeze_push_meta(lua_State *lua, int index, int entry);
/* Pushes the table that really holds the entries of the one at `index`. Scripts must never get hold of it. */
void freeze_push_contents(lua_State *lua, int index);
/* The raw length of a table, frozen or not. */
lua_Integer freeze_length(lua_State *lua, int index);

/* library/: each of these sets its globals. */
void lib_open_base(lua_State *lua);
void lib_open_pairs(lua_State *lua);
void lib_open_math(lua_State *lua);
void lib_open_string(lua_State *lua);
void lib_open_table(lua_State *lua);
/* Adds to the table on top of the stack. */
void lib_add_patterns(lua_State *lua);
/* Copies the entries that a NULL-ended list names from the table under the top of the stack to the one on top. */
void lib_keep(lua_State *lua, const char *const *names);
/* The same for functions, each of which becomes the upvalue of the guard that stands in for it. */
void lib_guard(lua_State *lua, const luaL_Reg *guards);
/* For a guard: runs the function that it stands in for. */
int lib_run_guarded(lua_State *lua);
/* A guard for a function whose work is in step with its first argument, a string. */
int lib_guard_scan(lua_State *lua);
/* Pushes what `tostring` gives, which never shows an address. */
const char *lib_push_text(lua_State *lua, int index, size_t *length);
