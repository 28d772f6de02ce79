/* pairs.c: `pairs` and `next` in the order of the keys, since Lua's own order changes from run to run. */
#include "script/sandbox_parts.h"
#include "sim/limits.h"

#include <stdlib.h>
#include <string.h>

enum { SORT_COST = 10 };

typedef enum { RANK_BOOLEAN, RANK_NUMBER, RANK_STRING, RANK_ACTOR } key_rank;

/* Keys compare member by member. */
typedef struct {
    key_rank rank;
    double number;
    int64_t exact; /* tells apart integers that are too large for `number` */
    const char *text;
    size_t length;
    lua_Integer place; /* in the unsorted list */
} sort_key;

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static sort_key read_key(lua_State *lua, int index) {
    sort_key key = {.text = ""};
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN: key.exact = lua_toboolean(lua, index); break;
    case LUA_TNUMBER:
        key.rank = RANK_NUMBER;
        key.number = lua_tonumber(lua, index);
        key.exact = lua_isinteger(lua, index) ? lua_tointeger(lua, index) : INT64_MAX;
        key.length = !lua_isinteger(lua, index) && key.number == 0x1p63; /* the one real that ties with an integer */
        break;
    case LUA_TSTRING:
        key.rank = RANK_STRING;
        key.text = lua_tolstring(lua, index, &key.length);
        break;
    case LUA_TLIGHTUSERDATA:
        key.rank = RANK_ACTOR;
        key.exact = (int64_t)(uintptr_t)lua_touserdata(lua, index);
        key.number = (double)(key.exact % MAX_ACTORS); /* its slot */
        break;
    default:
        errors_raise(lua, "this table has a table or function as a key, and those have no order. Use a list, or keys "
                          "that are strings, numbers or actors.");
    }
    return key;
}

static int compare_keys(const void *first, const void *second) {
    const sort_key *a = first, *b = second;
    if (a->rank != b->rank)
        return ORDER(a->rank, b->rank);
    if (a->number != b->number)
        return ORDER(a->number, b->number);
    if (a->exact != b->exact)
        return ORDER(a->exact, b->exact);
    int order = memcmp(a->text, b->text, a->length < b->length ? a->length : b->length);
    return order != 0 ? order : ORDER(a->length, b->length);
}

static int64_t key_cost(const sort_key *key) {
    return 1 + (int64_t)(key->length / BYTES_PER_INSTRUCTION);
}

lua_Integer sandbox_push_keys(lua_State *lua, int index) {
    luaL_checkstack(lua, 8, NULL);
    freeze_push_contents(lua, index);
    int table = lua_gettop(lua), unsorted = table + 1;
    lua_newtable(lua);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_rawseti(lua, unsorted, ++count))
        lua_copy(lua, -2, -1);
    sort_key *keys = lua_newuserdatauv(lua, (size_t)count * sizeof *keys, 0);
    int64_t cost = 0, passes = 2;
    for (lua_Integer i = 0; i < count; i++) {
        lua_rawgeti(lua, unsorted, i + 1);
        keys[i] = read_key(lua, -1);
        keys[i].place = i + 1;
        cost += key_cost(&keys[i]);
        lua_pop(lua, 1);
    }
    for (lua_Integer rest = count; rest > 1; rest /= 2)
        passes++;
    sandbox_charge(lua, SORT_COST + cost * passes);
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    lua_createtable(lua, (int)count, 0);
    for (lua_Integer i = 0; i < count; i++) {
        lua_rawgeti(lua, unsorted, keys[i].place);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, table);
    lua_settop(lua, table);
    return count;
}

enum { WALKED = 1, WALKED_KEYS, WALKED_COUNT };

/* Entries that were cleared since the walk began are passed over. */
static int step_pairs(lua_State *lua) {
    lua_Integer done = lua_tointeger(lua, lua_upvalueindex(WALKED_COUNT));
    freeze_push_contents(lua, lua_upvalueindex(WALKED));
    while (lua_geti(lua, lua_upvalueindex(WALKED_KEYS), ++done) != LUA_TNIL) {
        lua_pushinteger(lua, done);
        lua_replace(lua, lua_upvalueindex(WALKED_COUNT));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, -3) != LUA_TNIL)
            return 2;
        lua_pop(lua, 2);
    }
    return 1;
}

static int ordered_pairs(lua_State *lua) {
    luaL_checkany(lua, 1);
    lua_settop(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_insert(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    sandbox_push_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, step_pairs, WALKED_COUNT);
    return 1;
}

static int ordered_next(lua_State *lua) {
    enum { TABLE = 1, AFTER, CONTENTS, LEAST };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, AFTER);
    bool from_start = lua_isnil(lua, AFTER);
    sort_key after = from_start ? (sort_key){.text = ""} : read_key(lua, AFTER), least = after;
    freeze_push_contents(lua, TABLE);
    lua_pushnil(lua);
    int64_t cost = 0;
    for (lua_pushnil(lua); lua_next(lua, CONTENTS); lua_pop(lua, 1)) {
        sort_key key = read_key(lua, -2);
        cost += 2 * key_cost(&key);
        if ((from_start || compare_keys(&key, &after) > 0) &&
            (lua_isnil(lua, LEAST) || compare_keys(&key, &least) < 0)) {
            least = key;
            lua_copy(lua, -2, LEAST);
        }
    }
    sandbox_charge(lua, cost);
    if (lua_isnil(lua, LEAST))
        return 1;
    lua_pushvalue(lua, LEAST);
    lua_rawget(lua, CONTENTS);
    return 2;
}

void lib_open_pairs(lua_State *lua) {
    lua_register(lua, "pairs", ordered_pairs);
    lua_register(lua, "next", ordered_next);
}
