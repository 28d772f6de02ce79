/* runtime.c: what the edits of analysis.h call as a script runs. */
#include "script/library/library.h"
#include "script/library/real_math.h"
#include "script/source/load.h"

enum { NOTABLE_GROWTH = 1 << 16, VALUES_PER_INSTRUCTION = 16 };

static double operand(lua_State *lua, int index) {
    if (lua_type(lua, index) != LUA_TNUMBER)
        errors_raise(lua, "^ takes numbers, but was given %s.", describe_value(lua, index));
    return lua_tonumber(lua, index);
}

/* Lua works out `a ^ b` with the C library's pow, whose last digit differs between systems. `a ^true^ b` binds as
 * `a ^ (true ^ b)`: the inner half puts `b` aside and gives false, and the outer, which runs next, uses it. */
static int raise_to_power(lua_State *lua) {
    sandbox *box = sandbox_of(lua);
    if (lua_isboolean(lua, 1) && lua_toboolean(lua, 1)) {
        box->exponent = operand(lua, 2);
        lua_pushboolean(lua, false);
    } else {
        lua_pushnumber(lua, real_pow(operand(lua, 1), box->exponent));
    }
    return 1;
}

static int pass_values(lua_State *lua) {
    budget_charge(lua, lua_gettop(lua) / VALUES_PER_INSTRUCTION);
    return lua_gettop(lua);
}

static int other_request(lua_State *lua) {
    if (lua_isnil(lua, 2)) {
        sandbox_of(lua)->budget.cleared += sandbox_of(lua)->budget.cleared < INT32_MAX;
        return 0;
    }
    if (lua_type(lua, 2) == LUA_TSTRING)
        freeze_guard_local(lua, lua_tostring(lua, 2));
    else if (!lua_toboolean(lua, 2)) /* the script's own `nil ^ b` */
        operand(lua, 1);
    lua_pushcfunction(lua, lua_isinteger(lua, 2) ? lib_refresh_metatable : pass_values);
    return 1;
}

static int request(lua_State *lua) {
    sandbox *box = sandbox_of(lua);
    int64_t cost = lua_tointeger(lua, 2);
    if (cost == 0)
        return other_request(lua);
    if (UNLIKELY(box->bytes_used - box->bytes_when_noted + NOTABLE_GROWTH > 2 * NOTABLE_GROWTH)) { /* up or down */
        box->growing_at = box->bytes_used > box->bytes_when_noted ? errors_caller(lua) : box->growing_at;
        box->bytes_when_noted = box->bytes_used;
    }
    if (cost >= COST_OF_COMPARISON)
        cost = cost % COST_OF_COMPARISON + cost / COST_OF_COMPARISON * budget_comparison_cost(&box->budget);
    budget_charge(lua, cost);
    return 0;
}

void source_open_runtime(lua_State *lua) {
    lua_pushboolean(lua, true);
    set_metamethod(lua, "__pow", raise_to_power);
    lua_pushnil(lua);
    set_metamethod(lua, "__pow", request);
    lua_pop(lua, 2);
}
