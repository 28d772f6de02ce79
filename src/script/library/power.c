/* power.c: a `^` that gives the same result on every machine.
 *
 * Lua works out `a ^ b` with the C library's pow, whose last digit differs between systems, and asks no metamethod when
 * both are numbers. So the compiler is given `a ^true^ b`, which binds as `a ^ (true ^ b)` and has the same precedence.
 * Both halves then reach the booleans' __pow: the inner one puts `b` aside and gives false, and the outer one, which is
 * the very next instruction, uses it. */
#include "script/library/real_math.h"
#include "script/number.h"
#include "script/sandbox_parts.h"

/* How many `=` the long bracket at `at` has, or -1 if there is none. `bracket` is '[' or ']'. */
static ptrdiff_t bracket_level(const char *at, const char *end, char bracket) {
    if (at == end || *at != bracket)
        return -1;
    const char *last = at + 1;
    while (last < end && *last == '=')
        last++;
    return last < end && *last == bracket ? last - at - 1 : -1;
}

static const char *after_long_bracket(const char *at, const char *end, ptrdiff_t level) {
    while (at < end && bracket_level(at, end, ']') != level)
        at++;
    return at < end ? at + level + 2 : end;
}

static const char *after_string(const char *at, const char *end) {
    char quote = *at++;
    while (at < end && *at != quote)
        at += *at == '\\' && at + 1 < end ? 2 : 1;
    return at < end ? at + 1 : end;
}

static const char *after_line(const char *at, const char *end) {
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    return at;
}

const char *power_find(const char *at, const char *end) {
    while (at < end && *at != '^') {
        bool comment = at[0] == '-' && at + 1 < end && at[1] == '-';
        ptrdiff_t level = bracket_level(comment ? at + 2 : at, end, '[');
        if (level >= 0)
            at = after_long_bracket(at, end, level);
        else if (comment)
            at = after_line(at, end);
        else
            at = *at == '"' || *at == '\'' ? after_string(at, end) : at + 1;
    }
    return at;
}

static double operand(lua_State *lua, int index) {
    char shown[NUMBER_TEXT_SIZE];
    if (lua_type(lua, index) != LUA_TNUMBER)
        errors_raise(lua, "^ takes numbers, but was given %s.", describe_value(lua, index, shown));
    return lua_tonumber(lua, index);
}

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

void power_open(lua_State *lua) {
    lua_pushboolean(lua, true);
    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, raise_to_power);
    lua_setfield(lua, -2, "__pow");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}
