/* math.c: `math`, with no random numbers, and with real_math.h in place of the C library's approximations. */
#include "script/library/library.h"
#include "script/library/real_math.h"

#include <lualib.h>
#include <math.h>

enum { SERIES_COST = 5 };

static int give(lua_State *lua, double result) {
    budget_charge(lua, SERIES_COST);
    lua_pushnumber(lua, result);
    return 1;
}

static int math_sin(lua_State *lua) {
    return give(lua, real_sin(luaL_checknumber(lua, 1)));
}

static int math_cos(lua_State *lua) {
    return give(lua, real_cos(luaL_checknumber(lua, 1)));
}

static int math_tan(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    return give(lua, real_sin(x) / real_cos(x));
}

static int math_asin(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    return give(lua, real_atan2(x, sqrt((1 - x) * (1 + x))));
}

static int math_acos(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    return give(lua, real_atan2(sqrt((1 - x) * (1 + x)), x));
}

static int math_atan(lua_State *lua) {
    double y = luaL_checknumber(lua, 1);
    return give(lua, real_atan2(y, luaL_optnumber(lua, 2, 1)));
}

static int math_exp(lua_State *lua) {
    return give(lua, real_exp(luaL_checknumber(lua, 1)));
}

static int math_log(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    if (lua_isnoneornil(lua, 2))
        return give(lua, real_log(x));
    double base = luaL_checknumber(lua, 2), result = real_log(x) / real_log(base);
    /* So that math.log(1000, 10) is 3, and not just under. */
    return give(lua, real_pow(base, round(result)) == x ? round(result) : result);
}

void lib_open_math(lua_State *lua) {
    static const char *const kept[] = {"abs", "ceil",       "deg",       "floor",      "fmod", "huge",
                                       "max", "maxinteger", "min",       "mininteger", "modf", "pi",
                                       "rad", "sqrt",       "tointeger", "type",       "ult",  NULL};
    static const luaL_Reg guards[] = {
        {"acos", math_acos}, {"asin", math_asin}, {"atan", math_atan}, {"cos", math_cos}, {"exp", math_exp},
        {"log", math_log},   {"sin", math_sin},   {"tan", math_tan},   {NULL, NULL},
    };
    lib_push(lua, luaopen_math, kept, guards);
    lua_setglobal(lua, LUA_MATHLIBNAME);
}
