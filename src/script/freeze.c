/* freeze.c: keeping scripts from holding state of their own, which no snapshot would see.
 *
 * Lua can guard only the keys that a table lacks. So a table is frozen by moving its entries to a hidden one, which its
 * new metatable reads from. Captured locals cannot be guarded at all, so their values are noted and compared later.
 * With every table frozen, comparing them by identity is enough, however deep they are. */
#include "script/number.h"
#include "script/sandbox_parts.h"

#include <string.h>

/* SHELF_CAPTURED maps each upvalue's identity to a list of these. */
enum { NOTE_FUNCTION = 1, NOTE_NUMBER, NOTE_VALUE };

/* The walk's places on the stack: a list of what is still to be searched, and a map from all that it met to a name. */
enum { TO_SEARCH = 1, MET, NOTES };

int freeze_push_meta(lua_State *lua, int index, int entry) {
    if (!lua_getmetatable(lua, index)) {
        lua_pushnil(lua);
        return LUA_TNIL;
    }
    int type = lua_rawgeti(lua, -1, entry);
    lua_remove(lua, -2);
    return type;
}

void freeze_push_contents(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    if (freeze_push_meta(lua, index, META_CONTENTS) == LUA_TNIL)
        lua_copy(lua, index, -1);
}

lua_Integer freeze_length(lua_State *lua, int index) {
    lua_Integer length = (lua_Integer)lua_rawlen(lua, index);
    if (freeze_push_meta(lua, index, META_LENGTH) != LUA_TNIL)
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
    freeze_push_contents(lua, 1);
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
    char key[NUMBER_TEXT_SIZE];
    describe_value(lua, 2, key);
    lua_pushglobaltable(lua);
    if (lua_rawequal(lua, 1, -1))
        errors_raise(lua,
                     "a hook cannot set the global %s, since saves would miss it. Write `local` before it, or "
                     "keep it in `vars`.",
                     key);
    bool named = freeze_push_meta(lua, 1, META_NAME) == LUA_TSTRING;
    errors_raise(lua,
                 "a hook cannot set %s in %s, since saves would miss it: a table that was made while loading is "
                 "read-only. Keep state in `vars`.",
                 key, named ? lua_pushfstring(lua, "the table \"%s\"", lua_tostring(lua, -1)) : "this table");
}

/* Of several names for one thing the first in byte order is kept, so that the order of the walk does not show. */
static void meet(lua_State *lua, int index, const char *name) {
    index = lua_absindex(lua, index);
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
        sandbox_charge(lua, 1);
        meet(lua, -2, NULL);
        meet(lua, -1, keys_are_names && lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : NULL);
    }
    lua_pop(lua, 1);
}

/* Of the functions that share a local, the first in the file is noted. The local's value is on top of the stack. */
static void note_captured(lua_State *lua, int function, int number) {
    int top = lua_gettop(lua);
    const void *identity = lua_upvalueid(lua, function, number);
    if (lua_rawgetp(lua, NOTES, identity) == LUA_TNIL ||
        (lua_rawgeti(lua, -1, NOTE_FUNCTION) &&
         sandbox_function_origin(lua, function).line < sandbox_function_origin(lua, -1).line)) {
        lua_createtable(lua, NOTE_VALUE, 0);
        lua_pushvalue(lua, function);
        lua_rawseti(lua, -2, NOTE_FUNCTION);
        lua_pushinteger(lua, number);
        lua_rawseti(lua, -2, NOTE_NUMBER);
        lua_pushvalue(lua, top);
        lua_rawseti(lua, -2, NOTE_VALUE);
        lua_rawsetp(lua, NOTES, identity);
    }
    lua_settop(lua, top);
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
        note_captured(lua, index, number);
        lua_pop(lua, 1);
    }
}

/* Pushes a copy of the table at `index`. */
static void push_copy(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, index);) {
        sandbox_charge(lua, 1);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
}

static void set_event(lua_State *lua, int meta, const char *event, lua_CFunction function) {
    lua_pushcfunction(lua, function);
    lua_setfield(lua, meta, event);
}

static void freeze_table(lua_State *lua, int table, int name) {
    if (lua_getmetatable(lua, table))
        push_copy(lua, -1);
    else
        lua_createtable(lua, META_NAME, 3);
    int meta = lua_gettop(lua);
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, table));
    lua_rawseti(lua, meta, META_LENGTH);
    lua_pushvalue(lua, name);
    lua_rawseti(lua, meta, META_NAME);
    push_copy(lua, table);
    lua_rawseti(lua, meta, META_CONTENTS);
    if (lua_getfield(lua, meta, "__index") == LUA_TNIL)
        lua_rawgeti(lua, meta, META_CONTENTS);
    else
        lua_pushcclosure(lua, frozen_index, 1);
    lua_setfield(lua, meta, "__index");
    set_event(lua, meta, "__newindex", frozen_write);
    if (lua_getfield(lua, meta, "__len") == LUA_TNIL)
        set_event(lua, meta, "__len", frozen_length);
    lua_settop(lua, meta);
    lua_setmetatable(lua, table);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_copy(lua, -2, -1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
}

static void freeze_all(lua_State *lua, void *context) {
    (void)context;
    lua_newtable(lua);
    lua_newtable(lua);
    sandbox_push_shelf(lua, SHELF_CAPTURED);
    lua_pushglobaltable(lua);
    meet(lua, -1, NULL);
    meet_entries(lua, true);
    sandbox_push_shelf(lua, SHELF_HOOKS);
    meet_entries(lua, false);
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    meet_entries(lua, false);
    for (lua_Integer i = 1; lua_rawgeti(lua, TO_SEARCH, i) != LUA_TNIL; i++) {
        search(lua, lua_gettop(lua));
        lua_settop(lua, NOTES);
    }
    lua_settop(lua, NOTES);
    for (lua_pushnil(lua); lua_next(lua, MET); lua_settop(lua, NOTES + 1))
        if (lua_istable(lua, NOTES + 1))
            freeze_table(lua, NOTES + 1, NOTES + 2);
}

bool sandbox_freeze(sandbox *box, report *log) {
    if (box->frozen)
        return true;
    box->frozen = true;
    return sandbox_protect(box, freeze_all, NULL, NOWHERE, log);
}

static bool is_nan(lua_State *lua, int index) {
    return !lua_rawequal(lua, index, index);
}

/* If the local has changed, notes its new value and adds the error's text as a key of the table at `errors`. */
static void check_note(lua_State *lua, int note, int errors) {
    lua_rawgeti(lua, note, NOTE_FUNCTION);
    lua_rawgeti(lua, note, NOTE_NUMBER);
    lua_rawgeti(lua, note, NOTE_VALUE);
    const char *name = lua_getupvalue(lua, note + NOTE_FUNCTION, (int)lua_tointeger(lua, note + NOTE_NUMBER));
    if (lua_rawequal(lua, -1, -2) || (is_nan(lua, -1) && is_nan(lua, -2)))
        return;
    lua_rawseti(lua, note, NOTE_VALUE);
    origin where = sandbox_function_origin(lua, note + NOTE_FUNCTION);
    if (where.file)
        lua_pushfstring(lua,
                        "%s:%d: a hook changes the local \"%s\", which this function captured. Saves, rewind and "
                        "replays would miss it: keep it in `vars`.",
                        where.file, where.line, name);
    else
        lua_pushliteral(lua, "a hook advances an iterator that was made while loading. Saves, rewind and replays "
                             "would miss it: call pairs or gmatch inside the hook.");
    lua_pushboolean(lua, true);
    lua_rawset(lua, errors);
}

/* The notes are in no set order, so the errors are gathered and sorted. */
static void check_notes(lua_State *lua, void *log) {
    enum { ERRORS = 1, SHELF, IDENTITY, NOTE };
    lua_newtable(lua);
    sandbox_push_shelf(lua, SHELF_CAPTURED);
    for (lua_pushnil(lua); lua_next(lua, SHELF); lua_settop(lua, IDENTITY))
        check_note(lua, NOTE, ERRORS);
    sandbox_push_keys(lua, ERRORS);
    for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++) {
        report_error(log, NOWHERE, "%s", lua_tostring(lua, -1));
        lua_pop(lua, 1);
    }
}

bool sandbox_check_captured(sandbox *box, report *log) {
    size_t errors = log->errors;
    return sandbox_protect(box, check_notes, log, NOWHERE, log) && log->errors == errors;
}
