/* base.c: the global functions, and the means by which each library lists what it allows. */
#include "base/write_text.h"
#include "script/library/library.h"

#include <lualib.h>
#include <math.h>
#include <stdio.h>

enum { CAUGHT_ERROR_COST = 200, METATABLE_COST = 20, PRINT_COST = 100 };

void lib_push(lua_State *lua, lua_CFunction open, const char *const *kept, const luaL_Reg *guards) {
    open(lua);
    lua_newtable(lua);
    for (; *kept; kept++) {
        lua_getfield(lua, -2, *kept);
        lua_setfield(lua, -2, *kept);
    }
    lib_guard(lua, guards);
    lua_remove(lua, -2);
}

void lib_guard(lua_State *lua, const luaL_Reg *guards) {
    for (; guards->name; guards++) {
        lua_getfield(lua, -2, guards->name);
        lua_pushcclosure(lua, guards->func, 1);
        lua_setfield(lua, -2, guards->name);
    }
}

int lib_run_guarded(lua_State *lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

int lib_guard_scan(lua_State *lua) {
    budget_charge_string(lua, 1);
    budget_charge_string(lua, 2);
    return lib_run_guarded(lua);
}

/* Keeps the text at `index` from being the one that Lua takes for a lack of memory. */
static int raise_own_text(lua_State *lua, int index) {
    if (strcmp(text_at(lua, index), LUA_MEMORY_MESSAGE) == 0) {
        lua_pushliteral(lua, LUA_MEMORY_MESSAGE ".");
        lua_replace(lua, index);
    }
    return lib_run_guarded(lua);
}

static int guard_error(lua_State *lua) {
    return raise_own_text(lua, 1);
}

static int guard_assert(lua_State *lua) {
    return lua_toboolean(lua, 1) ? lua_gettop(lua) : raise_own_text(lua, 2);
}

const char *lib_push_text(lua_State *lua, int index, size_t *length) {
    index = lua_absindex(lua, index);
    int type = lua_type(lua, index);
    if (luaL_callmeta(lua, index, "__tostring")) {
        if (!lua_isstring(lua, -1))
            errors_raise(lua, "__tostring must return a string.");
    } else if (type == LUA_TNUMBER && isnan(lua_tonumber(lua, index))) {
        lua_pushliteral(lua, "nan"); /* its sign differs between CPUs */
    } else if (type == LUA_TNIL || type == LUA_TBOOLEAN || lua_isstring(lua, index)) {
        return luaL_tolstring(lua, index, length);
    } else {
        lua_pushstring(lua, lua_typename(lua, type));
    }
    return lua_tolstring(lua, -1, length);
}

static int base_tostring(lua_State *lua) {
    luaL_checkany(lua, 1);
    lib_push_text(lua, 1, NULL);
    return 1;
}

static int base_print(lua_State *lua) {
    const sandbox *box = sandbox_of(lua);
    origin where = errors_caller(lua);
    char line[REPORT_MAX_TEXT];
    snprintf(line, sizeof line, "%s:%d:", where.file ? where.file : "?", where.line);
    for (int i = 1, count = lua_gettop(lua); i <= count; i++) {
        text_append(line, sizeof line, " %s", lib_push_text(lua, i, NULL));
        lua_pop(lua, 1);
        budget_charge(lua, PRINT_COST);
    }
    for (char *c = line; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = ' ';
    budget_charge(lua, PRINT_COST);
    if (box->print && !box->muted)
        box->print(box->print_context, line);
    return 0;
}

/* Calls the function at `function` with all above it. False if it raised an error that a script may catch. */
static bool try_call(lua_State *lua, int function) {
    int status = lua_pcall(lua, lua_gettop(lua) - function, LUA_MULTRET, 0);
    if (status == LUA_OK)
        return true;
    if (status != LUA_ERRRUN || sandbox_of(lua)->budget.stopped)
        lua_error(lua);
    errors_forget(sandbox_of(lua));
    budget_charge(lua, CAUGHT_ERROR_COST);
    return false;
}

static int base_pcall(lua_State *lua) {
    luaL_checkany(lua, 1);
    bool worked = try_call(lua, 1);
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, worked);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/* The handler runs after the stack has unwound, so that it cannot see a limit's error. */
static int base_xpcall(lua_State *lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 1);
    lua_insert(lua, 3);
    bool worked = try_call(lua, 3);
    if (!worked) {
        lua_pushvalue(lua, 2);
        lua_insert(lua, 3);
        try_call(lua, 3);
    }
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, worked);
    lua_replace(lua, 2);
    return lua_gettop(lua) - 1;
}

/* Stands in for a metamethod, which code can reach with no call in its text, and so with no charge. */
static int call_counted(lua_State *lua) {
    budget_charge(lua, CALL_COST);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

/* Gives the table on top of the stack the events of the one at `given`, in place of those that it has. */
static void copy_events(lua_State *lua, int given) {
    static const char *const refused[] = {"__gc", "__mode", "__close", "__pow"};
    int meta = lua_gettop(lua);
    if (!push_contents(lua, given))
        budget_charge_walk(lua);
    for (size_t i = 0; i < COUNT_OF(refused); i++, lua_pop(lua, 1)) {
        lua_pushstring(lua, refused[i]);
        if (lua_rawget(lua, -2) != LUA_TNIL)
            errors_raise(lua,
                         "a metatable cannot have %s, which would let a script vary from run to run or outlast "
                         "its limits. Remove it.",
                         refused[i]);
    }
    freeze_clear(lua, meta);
    for (lua_pushnil(lua); lua_next(lua, meta + 1); lua_pop(lua, 1)) {
        budget_charge(lua, 1);
        const char *event = text_at(lua, -2);
        if (!text_after(event, "__"))
            continue;
        lua_pushvalue(lua, -2);
        lua_pushvalue(lua, -2);
        /* Lua would follow a __call that is a table, and leads back to itself, until the stack is full. */
        if (strcmp(event, "__call") == 0 || (lua_isfunction(lua, -1) && strcmp(event, "__metatable") != 0))
            lua_pushcclosure(lua, call_counted, 1);
        lua_rawset(lua, meta);
    }
    lua_copy(lua, given, -1);
    lua_rawseti(lua, meta, META_GIVEN);
}

int lib_refresh_metatable(lua_State *lua) {
    if (registry_get(lua, TABLE_METATABLES, 1) != LUA_TNIL)
        copy_events(lua, 1);
    return 0;
}

/* A private metatable stands for the given one. Scripts never hold it, so it is always checked. */
static int base_setmetatable(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_argexpected(lua, lua_istable(lua, 2) || lua_isnil(lua, 2), 2, "nil or table");
    budget_charge(lua, METATABLE_COST);
    if (push_meta(lua, 1, META_CONTENTS) != LUA_TNIL)
        errors_raise(lua, "a hook cannot change the metatable of a table that was made while loading.");
    if (lua_getmetatable(lua, 1) &&
        (push_meta(lua, 1, META_GIVEN) == LUA_TNIL || luaL_getmetafield(lua, 1, "__metatable") != LUA_TNIL))
        errors_raise(lua, "cannot change a protected metatable.");
    if (registry_get(lua, TABLE_METATABLES, 2) == LUA_TNIL && !lua_isnil(lua, 2)) {
        lua_createtable(lua, META_GIVEN, 1);
        registry_set(lua, TABLE_METATABLES, 2);
    }
    if (!lua_isnil(lua, 2))
        copy_events(lua, 2);
    lua_setmetatable(lua, 1);
    lua_settop(lua, 1);
    return 1;
}

static int base_getmetatable(lua_State *lua) {
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__metatable") == LUA_TNIL)
        push_meta(lua, 1, META_GIVEN);
    return 1;
}

static int base_rawget(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checkany(lua, 2);
    budget_charge_string(lua, 2);
    push_contents(lua, 1);
    lua_pushvalue(lua, 2);
    lua_rawget(lua, -2);
    return 1;
}

static int base_rawlen(lua_State *lua) {
    luaL_argexpected(lua, lua_istable(lua, 1) || lua_type(lua, 1) == LUA_TSTRING, 1, "table or string");
    lua_pushinteger(lua, freeze_length(lua, 1));
    return 1;
}

void lib_open_base(lua_State *lua) {
    static const char *const kept[] = {"_VERSION", "ipairs", "select", "type", NULL};
    static const luaL_Reg guards[] = {
        {"assert", guard_assert},
        {"error", guard_error},
        {"getmetatable", base_getmetatable},
        {"pcall", base_pcall},
        {"print", base_print},
        {"rawequal", lib_guard_scan},
        {"rawget", base_rawget},
        {"rawlen", base_rawlen},
        {"setmetatable", base_setmetatable},
        {"tonumber", lib_guard_scan},
        {"tostring", base_tostring},
        {"xpcall", base_xpcall},
        {NULL, NULL},
    };
    /* Lua fills the globals that it starts with, and these are then replaced by a table of only what is allowed. */
    lib_push(lua, luaopen_base, kept, guards);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -2, LUA_GNAME);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
}
