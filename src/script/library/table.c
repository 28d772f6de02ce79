/* table.c: `table`, with every loop charged before it starts, and a stable sort.
 *
 * A length is asked for only once in a call, since __len could give a small one for the charge and a huge one after. */
#include "script/library/library.h"

#include <lualib.h>

static void check_table(lua_State *lua, int index) {
    if (!luaL_testudata(lua, index, LIST_OBJECT))
        luaL_checktype(lua, index, LUA_TTABLE);
}

static lua_Integer check_list(lua_State *lua) {
    check_table(lua, 1);
    lua_Integer length = luaL_len(lua, 1);
    luaL_argcheck(lua, length >= 0 && length < LUA_MAXINTEGER, 1, "its length is out of range");
    return length;
}

/* Charges for the places from `first` to `last`, and returns how many they are. */
static lua_Integer charge_range(lua_State *lua, lua_Integer first, lua_Integer last) {
    if (last < first)
        return 0;
    lua_Unsigned distance = (lua_Unsigned)last - (lua_Unsigned)first;
    budget_charge(lua, distance < MAX_TICK_INSTRUCTIONS ? (int64_t)distance + 1 : INT64_MAX);
    return (lua_Integer)distance + 1;
}

/* The ranges may overlap. */
static void copy_range(lua_State *lua, int from, lua_Integer first, lua_Integer last, int to, lua_Integer target) {
    lua_Integer count = charge_range(lua, first, last);
    luaL_argcheck(lua, count == 0 || target <= LUA_MAXINTEGER - count + 1, 4, "destination wrap around");
    bool backward = target > first && target <= last;
    for (lua_Integer i = 0; i < count; i++) {
        lua_Integer offset = backward ? count - 1 - i : i;
        lua_geti(lua, from, first + offset);
        lua_seti(lua, to, target + offset);
    }
}

static int table_insert(lua_State *lua) {
    lua_Integer length = check_list(lua), place = length + 1;
    if (lua_gettop(lua) == 3) {
        place = luaL_checkinteger(lua, 2);
        luaL_argcheck(lua, place >= 1 && place <= length + 1, 2, "position out of bounds");
        if (place <= length)
            copy_range(lua, 1, place, length, 1, place + 1);
    } else if (lua_gettop(lua) != 2) {
        errors_raise(lua, "table.insert takes a list and a value, or a list, a position and a value.");
    }
    lua_seti(lua, 1, place);
    return 0;
}

static int table_remove(lua_State *lua) {
    lua_Integer length = check_list(lua), place = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, place == length || (place >= 1 && place <= length + 1), 2, "position out of bounds");
    lua_geti(lua, 1, place);
    if (place < length)
        copy_range(lua, 1, place + 1, length, 1, place);
    lua_pushnil(lua);
    lua_seti(lua, 1, place < length ? length : place);
    return 1;
}

static int table_move(lua_State *lua) {
    int to = lua_isnoneornil(lua, 5) ? 1 : 5;
    check_table(lua, 1);
    check_table(lua, to);
    lua_Integer first = luaL_checkinteger(lua, 2), last = luaL_checkinteger(lua, 3);
    copy_range(lua, 1, first, last, to, luaL_checkinteger(lua, 4));
    lua_pushvalue(lua, to);
    return 1;
}

/* Guards a function whose arguments end with an optional first and last place. It is always given the last. */
static int guard_range(lua_State *lua, int first) {
    lua_Integer length = check_list(lua), last = luaL_optinteger(lua, first + 1, length);
    charge_range(lua, luaL_optinteger(lua, first, 1), last);
    lua_settop(lua, first);
    lua_pushinteger(lua, last);
    return lib_run_guarded(lua);
}

static int guard_concat(lua_State *lua) {
    return guard_range(lua, 3);
}

static int guard_unpack(lua_State *lua) {
    return guard_range(lua, 2);
}

enum { SORT_LIST = 1, SORT_ORDER, SORT_FROM, SORT_TO };

/* Whether the value on top of the stack belongs before the one under it. */
static bool top_goes_first(lua_State *lua) {
    budget_charge(lua, 2);
    if (lua_isnil(lua, SORT_ORDER)) {
        budget_charge_string(lua, -1);
        return lua_compare(lua, -1, -2, LUA_OPLT);
    }
    lua_pushvalue(lua, SORT_ORDER);
    lua_pushvalue(lua, -2);
    lua_pushvalue(lua, -4);
    lua_call(lua, 2, 1);
    bool first = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return first;
}

static void merge(lua_State *lua, lua_Integer left, lua_Integer middle, lua_Integer end) {
    for (lua_Integer out = left, right = middle; out < end; out++) {
        lua_rawgeti(lua, SORT_FROM, left);
        lua_rawgeti(lua, SORT_FROM, right);
        if (left == middle || (right < end && top_goes_first(lua))) {
            right++;
        } else {
            left++;
            lua_pop(lua, 1);
        }
        lua_rawseti(lua, SORT_TO, out);
        lua_settop(lua, SORT_TO);
    }
}

static int table_sort(lua_State *lua) {
    lua_Integer count = check_list(lua), end = count + 1;
    if (!lua_isnoneornil(lua, SORT_ORDER))
        luaL_checktype(lua, SORT_ORDER, LUA_TFUNCTION);
    lua_settop(lua, SORT_ORDER);
    lua_newtable(lua);
    lua_newtable(lua);
    copy_range(lua, SORT_LIST, 1, count, SORT_FROM, 1);
    for (lua_Integer run = 1; run < count; run *= 2) {
        for (lua_Integer left = 1; left < end; left += 2 * run)
            merge(lua, left, left + run < end ? left + run : end, left + 2 * run < end ? left + 2 * run : end);
        lua_insert(lua, SORT_FROM);
    }
    copy_range(lua, SORT_FROM, 1, count, SORT_LIST, 1);
    return 0;
}

void lib_open_table(lua_State *lua) {
    static const char *const kept[] = {"pack", NULL};
    static const luaL_Reg guards[] = {
        {"concat", guard_concat}, {"insert", table_insert}, {"move", table_move}, {"remove", table_remove},
        {"sort", table_sort},     {"unpack", guard_unpack}, {NULL, NULL}};
    lib_push(lua, luaopen_table, kept, guards);
    lua_setglobal(lua, LUA_TABLIBNAME);
}
