/* state.h: what a sandbox holds. Only src/script looks inside it. */
#pragma once

#include "script/failure.h"
#include "script/presentation.h"
#include "script/source/analysis.h"
#include "sim/hook.h"

#include <lauxlib.h>
#include <lua.h>

enum { NAME_CACHE_SIZE = 4096, MOST_FIELDS = 128, CALLERS_SIZE = 512, VALUE_TEXT_SIZE = 200 };

/* The metatable of a variable's list, which the library takes for a table. */
#define LIST_OBJECT "list"

/* Fixed places in Lua's registry, each of which starts as an empty table. */
typedef enum {
    TABLE_MODULES,    /* path -> what `require` gave */
    TABLE_CHUNKS,     /* while loading: chunk number -> its function */
    TABLE_HOOKS,      /* function -> what its hooks point to */
    TABLE_CAPTURED,   /* the identity of each local that outlived the loading -> a function that captures it */
    TABLE_KEYS,       /* table -> its keys in order; see library/pairs.c */
    TABLE_METATABLES, /* a script's metatable -> the private one that stands for it */
    TABLE_NAMES,      /* the strings that the name cache points to */
    TABLE_VIEW,       /* `world.view`. This and the next are kept so that no hook needs to allocate one */
    TABLE_HIT,        /* the object that is every `hit` */
    TABLE_COUNT
} registry_table;

/* A metatable that the sandbox made holds these beside its events. */
enum {
    META_GIVEN = 1, /* the table that the script passed to setmetatable */
    META_CONTENTS,  /* a frozen table's entries */
    META_LENGTH,    /* its raw length when it was frozen */
    META_NAME,      /* the global or local that holds it, for messages; true if there is none */
};

typedef struct {
    int64_t spent, limit;   /* instructions in this tick or file, and the count at which the running call must stop */
    string_lengths strings; /* of those that the running call may hold */
    int32_t cleared;        /* entries of tables, by the running hook or while loading */
    bool stopped;           /* an error is on its way out that no script may catch */
} budget;

/* A file that has been compiled. */
typedef struct {
    const char *path, *text;
    size_t size;
    bool may_set_globals;
    source_analysis words; /* found when they are first asked for */
} chunk;

typedef struct {
    const void *owner, *name; /* NULL in an empty entry */
    int32_t meaning;
} cached_name;

typedef struct sandbox {
    lua_State *lua;
    budget budget;
    world *world; /* while a hook runs */
    actor *self;
    int tables[TABLE_COUNT];

    const allocator *memory;
    size_t bytes_used, bytes_when_noted;
    origin growing_at;  /* where memory was last seen to grow, since Lua gives no line when it runs out */
    bool system_is_out; /* the last refusal was the allocator's, and not the limit's */
    string_lengths literals, kept_strings; /* in the files; and with all others that outlived the loading */

    const struct vfs *files;
    arena pool;
    chunk *chunks;
    size_t chunk_count, chunk_capacity;
    uint64_t source_hash;
    report *log;           /* under sandbox_protect */
    struct loader *loader; /* while definitions load */
    int require_depth;
    bool frozen, uses_list;
    const presentation *shown; /* for the levels that hooks may name */

    script_failure raised, failure;  /* the error on its way out, and the last that stopped a hook */
    char callers[CALLERS_SIZE];      /* the lines that led to the former */
    char described[VALUE_TEXT_SIZE]; /* what describe_value last gave */

    double exponent; /* see source/runtime.c */
    void (*print)(void *context, const char *line);
    void *print_context;
    bool muted;
    rect view;                     /* that TABLE_VIEW shows */
    int first_choice[MOST_FIELDS]; /* see bind/actor.c */
    int name_count;                /* the cache is emptied when it is half full */
    cached_name names[NAME_CACHE_SIZE];
} sandbox;

static inline sandbox *sandbox_of(lua_State *lua) {
    return *(sandbox **)lua_getextraspace(lua);
}

static inline void push_registry_table(lua_State *lua, registry_table table) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, sandbox_of(lua)->tables[table]);
}

/* Pops the value on top of the stack into that place. */
static inline void replace_registry_table(lua_State *lua, registry_table table) {
    lua_rawseti(lua, LUA_REGISTRYINDEX, sandbox_of(lua)->tables[table]);
}

/* Pushes what that table has for the key at `index`, and returns its type. */
static inline int registry_get(lua_State *lua, registry_table table, int index) {
    lua_pushvalue(lua, index);
    push_registry_table(lua, table);
    lua_insert(lua, -2);
    int type = lua_rawget(lua, -2);
    lua_remove(lua, -2);
    return type;
}

/* Sets that to the value on top of the stack, which stays. */
static inline void registry_set(lua_State *lua, registry_table table, int index) {
    index = lua_absindex(lua, index);
    push_registry_table(lua, table);
    lua_pushvalue(lua, index);
    lua_pushvalue(lua, -3);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

/* "" for what is not a string. */
static inline const char *text_at(lua_State *lua, int index) {
    return lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : "";
}

/* For the value on top of the stack, which is given a metatable if it has none. */
static inline void set_metamethod(lua_State *lua, const char *event, lua_CFunction function) {
    if (!lua_getmetatable(lua, -1))
        lua_newtable(lua);
    lua_pushcfunction(lua, function);
    lua_setfield(lua, -2, event);
    lua_setmetatable(lua, -2);
}

/* Pushes that entry of the metatable of the value at `index`, or nil, and returns its type. */
static inline int push_meta(lua_State *lua, int index, int entry) {
    if (!lua_getmetatable(lua, index)) {
        lua_pushnil(lua);
        return LUA_TNIL;
    }
    int type = lua_rawgeti(lua, -1, entry);
    lua_remove(lua, -2);
    return type;
}

/* Pushes the table that really holds the entries of the one at `index`, and returns whether that is frozen. Scripts
 * must never get hold of it. */
static inline bool push_contents(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    if (push_meta(lua, index, META_CONTENTS) != LUA_TNIL)
        return true;
    lua_copy(lua, index, -1);
    return false;
}
