/* pairs.c: `pairs` and `next` in the order of the keys, since Lua's own order changes from run to run. */
#include "script/library/library.h"
#include "sim/limits.h"

enum { SORT_COST = 10, STEP_COST = 4 };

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

/* Replaces the table on top of the stack with the list of its keys. Returns what that work counts as, and charges it
 * only if it fails. */
static int64_t sort_keys(lua_State *lua) {
    int table = lua_gettop(lua), unsorted = table + 1;
    lua_newtable(lua);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_rawseti(lua, unsorted, ++count))
        lua_copy(lua, -2, -1);
    sort_key *keys = lua_newuserdatauv(lua, (size_t)count * sizeof *keys, 0);
    int64_t cost = 0, passes = 2;
    sandbox_of(lua)->budget.spent += count; /* for an error in read_key */
    for (lua_Integer i = 0; i < count; i++) {
        lua_rawgeti(lua, unsorted, i + 1);
        keys[i] = read_key(lua, -1);
        keys[i].place = i + 1;
        cost += key_cost(&keys[i]);
        lua_pop(lua, 1);
    }
    sandbox_of(lua)->budget.spent -= count;
    for (lua_Integer rest = count; rest > 1; rest /= 2)
        passes++;
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    lua_createtable(lua, (int)count, 0);
    for (lua_Integer i = 0; i < count; i++) {
        lua_rawgeti(lua, unsorted, keys[i].place);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_replace(lua, table);
    lua_settop(lua, table);
    return SORT_COST + cost * passes;
}

/* A frozen table is sorted once for all, so that is not charged: a count must not depend on what ran in earlier ticks.
 */
lua_Integer lib_push_keys(lua_State *lua, int index) {
    luaL_checkstack(lua, 8, NULL);
    if (!push_contents(lua, index)) {
        budget_charge_walk(lua);
        budget_charge(lua, sort_keys(lua));
        return (lua_Integer)lua_rawlen(lua, -1);
    }
    if (registry_get(lua, TABLE_KEYS, -1) == LUA_TNIL) {
        lua_copy(lua, -2, -1);
        sort_keys(lua);
        registry_set(lua, TABLE_KEYS, -2);
    }
    lua_remove(lua, -2);
    return (lua_Integer)lua_rawlen(lua, -1);
}

enum { WALKED = 1, WALKED_KEYS, WALKED_COUNT, WALKED_BY_HOOK };

/* Entries that were cleared since the walk began are passed over. */
static int step_pairs(lua_State *lua) {
    freeze_guard_iterator(lua, lua_toboolean(lua, lua_upvalueindex(WALKED_BY_HOOK)));
    lua_Integer done = lua_tointeger(lua, lua_upvalueindex(WALKED_COUNT));
    push_contents(lua, lua_upvalueindex(WALKED));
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

/* `next` for a variable's list. */
static int next_item(lua_State *lua) {
    lua_Integer place = luaL_intop(+, luaL_optinteger(lua, 2, 0), 1);
    lua_pushinteger(lua, place);
    return lua_geti(lua, 1, place) == LUA_TNIL ? 1 : 2;
}

static int ordered_pairs(lua_State *lua) {
    luaL_checkany(lua, 1);
    lua_settop(lua, 1);
    if (luaL_testudata(lua, 1, LIST_OBJECT)) {
        lua_pushcfunction(lua, next_item);
        lua_insert(lua, 1);
        return 2;
    }
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_insert(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lib_push_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushboolean(lua, sandbox_of(lua)->frozen);
    lua_pushcclosure(lua, step_pairs, WALKED_BY_HOOK);
    return 1;
}

/* The stack of `next`. The list of keys of a table that is not frozen holds, at 0, the key that was last given. */
enum { TABLE = 1, AFTER, CONTENTS, KEYS };

/* Finding the least key is cheaper than sorting, and `next(t)` often only asks whether there is any. */
static int give_first(lua_State *lua) {
    enum { LEAST = KEYS };
    sort_key least = {.text = ""};
    int64_t cost = STEP_COST;
    budget_charge_walk(lua);
    lua_pushnil(lua);
    registry_set(lua, TABLE_KEYS, -2);
    for (lua_pushnil(lua); lua_next(lua, CONTENTS); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) > LUA_TSTRING) /* it has no order; sorting says so at a cost that is not by chance */
            lib_push_keys(lua, TABLE);
        sort_key key = read_key(lua, -2);
        cost += 2 * key_cost(&key);
        if (lua_isnil(lua, LEAST) || compare_keys(&key, &least) < 0) {
            least = key;
            lua_copy(lua, -2, LEAST);
        }
    }
    budget_charge(lua, cost);
    lua_pushvalue(lua, LEAST);
    return lua_rawget(lua, CONTENTS) == LUA_TNIL ? 1 : 2;
}

/* The place in the list of the first key after AFTER. */
static lua_Integer place_after(lua_State *lua) {
    if (lua_isnil(lua, AFTER))
        return 1;
    sort_key after = read_key(lua, AFTER);
    budget_charge(lua, STEP_COST * key_cost(&after));
    lua_Integer low = 1;
    for (lua_Integer high = (lua_Integer)lua_rawlen(lua, KEYS) + 1; low < high; lua_pop(lua, 1)) {
        lua_Integer middle = low + (high - low) / 2;
        lua_rawgeti(lua, KEYS, middle);
        sort_key key = read_key(lua, -1);
        if (compare_keys(&key, &after) > 0)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* A walk that goes on from the key that it was last given uses the list that it has. As in Lua, it may clear keys on
 * the way, but a key that it adds may be missed. */
static int ordered_next(lua_State *lua) {
    if (luaL_testudata(lua, TABLE, LIST_OBJECT))
        return next_item(lua);
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, AFTER);
    bool is_frozen = push_contents(lua, TABLE);
    if (!is_frozen && lua_isnil(lua, AFTER))
        return give_first(lua);
    if (is_frozen || registry_get(lua, TABLE_KEYS, -1) == LUA_TNIL || lua_rawgeti(lua, KEYS, 0) == LUA_TNIL ||
        !lua_rawequal(lua, -1, AFTER)) {
        lua_settop(lua, CONTENTS);
        lib_push_keys(lua, TABLE);
        registry_set(lua, TABLE_KEYS, -2);
    }
    for (lua_Integer place = place_after(lua); lua_rawgeti(lua, KEYS, place) != LUA_TNIL; place++) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, CONTENTS) != LUA_TNIL) {
            lua_pushvalue(lua, -2);
            lua_rawseti(lua, KEYS, 0);
            return 2;
        }
        lua_pop(lua, 2);
        budget_charge(lua, 1);
    }
    return 1;
}

void lib_open_pairs(lua_State *lua) {
    lua_register(lua, "pairs", ordered_pairs);
    lua_register(lua, "next", ordered_next);
}
