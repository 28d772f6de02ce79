#include "script/number.h"

#include <math.h>
#include <stdio.h>

bool number_read(lua_State *lua, int index, number_range range, int32_t *result) {
    if (lua_isinteger(lua, index)) {
        lua_Integer whole = lua_tointeger(lua, index), unit = range.unit == NUMBER_LENGTH ? FIXED_ONE : 1;
        if (whole < INT32_MIN || whole > INT32_MAX || whole * unit < range.low || whole * unit > range.high)
            return false;
        *result = (int32_t)(whole * unit);
        return true;
    }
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

const char *number_complaint(lua_State *lua, int index, number_range range, char text[VALUE_TEXT_SIZE]) {
    char low[FIXED_TEXT_SIZE], high[FIXED_TEXT_SIZE];
    const char *shown = describe_value(lua, index);
    if (range.unit == NUMBER_WHOLE)
        snprintf(text, VALUE_TEXT_SIZE, "must be a whole number from %ld to %ld, but is %.100s", (long)range.low,
                 (long)range.high, shown);
    else
        snprintf(text, VALUE_TEXT_SIZE, "must be a number from %s to %s, but is %.100s", fixed_format(range.low, low),
                 fixed_format(range.high, high), shown);
    return text;
}

int32_t number_check(lua_State *lua, int index, number_range range, const char *what) {
    int32_t result = 0;
    char complaint[VALUE_TEXT_SIZE];
    if (!number_read(lua, index, range, &result))
        errors_raise(lua, "%s %s.", what, number_complaint(lua, index, range, complaint));
    return result;
}

value number_value(lua_State *lua, int index) {
    if (lua_isinteger(lua, index))
        return value_integer(lua_tointeger(lua, index));
    value v = {.type = VALUE_REAL};
    memcpy(&v.real_bits, &(double){lua_tonumber(lua, index)}, sizeof(double));
    return v;
}

void number_push_length(lua_State *lua, fixed length) {
    if (length % FIXED_ONE == 0)
        lua_pushinteger(lua, length / FIXED_ONE);
    else
        lua_pushnumber(lua, (double)length / FIXED_ONE);
}
