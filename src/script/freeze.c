#include "script/freeze.h"

/* The walk's places on the stack: a list of what is still to be searched, and a map from all that it met to a name. */
enum { TO_SEARCH = 1, MET, CAPTURED };

lua_Integer freeze_length(lua_State *lua, int index) {
    lua_Integer length = (lua_Integer)lua_rawlen(lua, index);
    if (push_meta(lua, index, META_LENGTH) != LUA_TNIL)
        length = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return length;
}

static int frozen_length(lua_State *lua) {
    lua_pushinteger(lua, freeze_length(lua, 1));
    return 1;
}

/* For a table that had an __index of its own, which is the upvalue. */
static int frozen_index(lua_State *lua) {
    push_contents(lua, 1);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, -2) != LUA_TNIL)
        return 1;
    lua_settop(lua, 2);
    if (lua_isfunction(lua, lua_upvalueindex(1))) {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
        lua_call(lua, 2, 1);
    } else {
        lua_gettable(lua, lua_upvalueindex(1));
    }
    return 1;
}

static int frozen_write(lua_State *lua) {
    const char *key = describe_value(lua, 2);
    lua_pushglobaltable(lua);
    if (lua_rawequal(lua, 1, -1))
        errors_forbid(lua,
                      "a hook cannot set the global %s, since saves would miss it. Write `local` before it, or "
                      "keep it in `vars`.",
                      key);
    bool named = push_meta(lua, 1, META_NAME) == LUA_TSTRING;
    errors_forbid(lua,
                  "a hook cannot set %s in %s, since saves would miss it: a table that was made while loading is "
                  "read-only. Keep state in `vars`.",
                  key, named ? lua_pushfstring(lua, "the table \"%s\"", lua_tostring(lua, -1)) : "this table");
}

/* Long strings are met by address, since two that are equal are still two to compare. */
static void meet_string(lua_State *lua, int index) {
    const void *address = lua_topointer(lua, index);
    if (lua_rawgetp(lua, MET, address) == LUA_TNIL)
        lengths_note(&sandbox_of(lua)->kept_strings, (size_t)lua_rawlen(lua, index));
    lua_pop(lua, 1);
    lua_pushboolean(lua, true);
    lua_rawsetp(lua, MET, address);
}

/* Of several names for one thing the first in byte order is kept, so that the order of the walk does not show. */
static void meet(lua_State *lua, int index, const char *name) {
    index = lua_absindex(lua, index);
    if (lua_type(lua, index) == LUA_TSTRING && lua_rawlen(lua, index) > LONG_STRING_BYTES)
        meet_string(lua, index);
    if (!lua_istable(lua, index) && !lua_isfunction(lua, index))
        return;
    lua_pushvalue(lua, index);
    int known = lua_rawget(lua, MET);
    if (known == LUA_TNIL) {
        lua_pushvalue(lua, index);
        lua_rawseti(lua, TO_SEARCH, (lua_Integer)lua_rawlen(lua, TO_SEARCH) + 1);
    }
    if (known != LUA_TSTRING || (name && strcmp(name, lua_tostring(lua, -1)) < 0)) {
        lua_pushvalue(lua, index);
        if (name)
            lua_pushstring(lua, name);
        else
            lua_pushboolean(lua, true);
        lua_rawset(lua, MET);
    }
    lua_pop(lua, 1);
}

/* Meets the entries of the table on top of the stack, and pops it. */
static void meet_entries(lua_State *lua, bool keys_are_names) {
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        budget_charge(lua, 1);
        meet(lua, -2, NULL);
        meet(lua, -1, keys_are_names && lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : NULL);
    }
    lua_pop(lua, 1);
}

static void search(lua_State *lua, int index) {
    if (lua_istable(lua, index)) {
        if (lua_getmetatable(lua, index))
            meet_entries(lua, false);
        lua_pushvalue(lua, index);
        meet_entries(lua, false);
        return;
    }
    const char *name = NULL;
    for (int number = 1; (name = lua_getupvalue(lua, index, number)) != NULL; number++) {
        meet(lua, -1, name[0] ? name : NULL);
        lua_copy(lua, index, -1);
        lua_rawsetp(lua, CAPTURED, lua_upvalueid(lua, index, number));
    }
}

void freeze_push_copy(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, index);) {
        budget_charge(lua, 1);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
}

void freeze_clear(lua_State *lua, int table) {
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_copy(lua, -2, -1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
}

static void freeze_table(lua_State *lua, int table, int name) {
    if (lua_getmetatable(lua, table))
        freeze_push_copy(lua, -1);
    else
        lua_createtable(lua, META_NAME, 3);
    int meta = lua_gettop(lua);
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, table));
    lua_rawseti(lua, meta, META_LENGTH);
    lua_pushvalue(lua, name);
    lua_rawseti(lua, meta, META_NAME);
    freeze_push_copy(lua, table);
    lua_rawseti(lua, meta, META_CONTENTS);
    if (lua_getfield(lua, meta, "__index") == LUA_TNIL)
        lua_rawgeti(lua, meta, META_CONTENTS);
    else
        lua_pushcclosure(lua, frozen_index, 1);
    lua_setfield(lua, meta, "__index");
    bool has_length = lua_getfield(lua, meta, "__len") != LUA_TNIL;
    lua_settop(lua, meta);
    lua_setmetatable(lua, table);
    lua_pushvalue(lua, table);
    set_metamethod(lua, "__newindex", frozen_write);
    if (!has_length)
        set_metamethod(lua, "__len", frozen_length);
    freeze_clear(lua, table);
}

/* A file that only reads globals is given their hidden table, which spares each read a look at a metatable. */
static void shorten_globals(lua_State *lua, int function) {
    lua_Debug about;
    const char *name = NULL;
    const chunk *source = errors_function_chunk(lua, function, &about);
    for (int n = 1; source && !source->may_set_globals && (name = lua_getupvalue(lua, function, n));
         n++, lua_pop(lua, 1))
        if (strcmp(name, "_ENV") == 0) {
            push_contents(lua, -1);
            lua_setupvalue(lua, function, n);
        }
}

void freeze_behind(lua_State *lua) {
    lua_createtable(lua, META_CONTENTS, 2);
    lua_pushvalue(lua, -2);
    lua_rawseti(lua, -2, META_CONTENTS);
    lua_insert(lua, -3);
    lua_setfield(lua, -3, "__index");
    lua_setfield(lua, -2, "__newindex");
    lua_newtable(lua);
    lua_insert(lua, -2);
    lua_setmetatable(lua, -2);
}

void freeze_all(lua_State *lua) {
    lua_newtable(lua);
    lua_newtable(lua);
    push_registry_table(lua, TABLE_CAPTURED);
    lua_pushglobaltable(lua);
    meet(lua, -1, NULL);
    meet_entries(lua, true);
    push_registry_table(lua, TABLE_HOOKS);
    meet_entries(lua, false);
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    meet_entries(lua, false);
    for (lua_Integer i = 1; lua_rawgeti(lua, TO_SEARCH, i) != LUA_TNIL; i++) {
        search(lua, lua_gettop(lua));
        lua_settop(lua, CAPTURED);
    }
    lua_settop(lua, CAPTURED);
    for (lua_pushnil(lua); lua_next(lua, MET); lua_settop(lua, CAPTURED + 1))
        if (lua_istable(lua, CAPTURED + 1))
            freeze_table(lua, CAPTURED + 1, CAPTURED + 2);
    for (lua_pushnil(lua); lua_next(lua, MET); lua_settop(lua, CAPTURED + 1))
        if (lua_isfunction(lua, CAPTURED + 1))
            shorten_globals(lua, CAPTURED + 1);
}

void freeze_guard_local(lua_State *lua, const char *name) {
    lua_Debug frame;
    if (!sandbox_of(lua)->frozen || !lua_getstack(lua, 1, &frame))
        return;
    push_registry_table(lua, TABLE_CAPTURED);
    lua_getinfo(lua, "f", &frame);
    const char *found = NULL;
    for (int number = 1; (found = lua_getupvalue(lua, -1, number)) != NULL; number++) {
        lua_pop(lua, 1);
        if (strcmp(found, name) != 0)
            continue;
        if (lua_rawgetp(lua, -2, lua_upvalueid(lua, -1, number)) == LUA_TNIL)
            return;
        errors_forbid(lua,
                      "a hook cannot set the local \"%s\", which was made while loading, since saves would miss "
                      "it. Make it inside the hook, or keep it in `vars`.",
                      name);
    }
}

void freeze_guard_iterator(lua_State *lua, bool was_made_by_hook) {
    if (sandbox_of(lua)->frozen && !was_made_by_hook)
        errors_forbid(lua, "a hook cannot advance an iterator that was made while loading, since saves would miss it. "
                           "Call pairs or gmatch inside the hook.");
}
