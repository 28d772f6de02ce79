#include "script/number.h"

#include "script/sandbox_parts.h"

#include <math.h>
#include <stdio.h>

enum { MOST_TEXT_SHOWN = 60 };

bool number_read(lua_State *lua, int index, number_range range, int32_t *result) {
    if (lua_type(lua, index) != LUA_TNUMBER)
        return false;
    double given = lua_tonumber(lua, index);
    double rounded = round(range.unit == NUMBER_LENGTH ? given * FIXED_ONE : given);
    /* Written so that NaN fails. */
    if (!(rounded >= range.low && rounded <= range.high) || (range.unit == NUMBER_WHOLE && rounded != given))
        return false;
    *result = (int32_t)rounded;
    return true;
}

static void describe_number(lua_State *lua, int index, char text[NUMBER_TEXT_SIZE]) {
    double n = lua_tonumber(lua, index);
    if (lua_isinteger(lua, index))
        snprintf(text, NUMBER_TEXT_SIZE, "%lld", (long long)lua_tointeger(lua, index));
    else if (isfinite(n))
        snprintf(text, NUMBER_TEXT_SIZE, "%.14g", n);
    else
        snprintf(text, NUMBER_TEXT_SIZE, "%s", isnan(n) ? "NaN (as from 0/0)" : "infinite (as from dividing by 0)");
}

static void describe_string(lua_State *lua, int index, char text[NUMBER_TEXT_SIZE]) {
    size_t length = 0;
    const char *string = lua_tolstring(lua, index, &length);
    size_t shown = length < MOST_TEXT_SHOWN ? length : MOST_TEXT_SHOWN;
    while (shown > 0 && ((unsigned char)string[shown] & 0xC0) == 0x80) /* not in the middle of a character */
        shown--;
    snprintf(text, NUMBER_TEXT_SIZE, "\"%.*s%s\"", (int)shown, string, shown < length ? "..." : "");
}

const char *describe_value(lua_State *lua, int index, char text[NUMBER_TEXT_SIZE]) {
    const char *words = "nil";
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER: describe_number(lua, index, text); return text;
    case LUA_TSTRING: describe_string(lua, index, text); return text;
    case LUA_TBOOLEAN: words = lua_toboolean(lua, index) ? "true" : "false"; break;
    case LUA_TTABLE: words = "a table"; break;
    case LUA_TFUNCTION: words = "a function"; break;
    case LUA_TLIGHTUSERDATA: words = "an actor"; break;
    case LUA_TUSERDATA: words = "an object of the engine's"; break;
    default: break;
    }
    snprintf(text, NUMBER_TEXT_SIZE, "%s", words);
    return text;
}

const char *number_complaint(lua_State *lua, int index, number_range range, char text[NUMBER_TEXT_SIZE]) {
    char shown[NUMBER_TEXT_SIZE], low[FIXED_TEXT_SIZE], high[FIXED_TEXT_SIZE];
    describe_value(lua, index, shown);
    if (range.unit == NUMBER_WHOLE)
        snprintf(text, NUMBER_TEXT_SIZE, "must be a whole number from %ld to %ld, but is %.100s", (long)range.low,
                 (long)range.high, shown);
    else
        snprintf(text, NUMBER_TEXT_SIZE, "must be a number from %s to %s, but is %.100s", fixed_format(range.low, low),
                 fixed_format(range.high, high), shown);
    return text;
}

int32_t number_check(lua_State *lua, int index, number_range range, const char *what) {
    int32_t result = 0;
    char complaint[NUMBER_TEXT_SIZE];
    if (!number_read(lua, index, range, &result))
        errors_raise(lua, "%s %s.", what, number_complaint(lua, index, range, complaint));
    return result;
}

void number_push_length(lua_State *lua, fixed length) {
    if (length % FIXED_ONE == 0)
        lua_pushinteger(lua, length / FIXED_ONE);
    else
        lua_pushnumber(lua, (double)length / FIXED_ONE);
}
