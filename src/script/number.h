/* number.h: the one checked way in which a Lua number becomes one of the simulation's, and the way back. */
#pragma once

#include "base/fixed.h"
#include "script/errors.h"

typedef enum {
    NUMBER_WHOLE,  /* 3 or 3.0, but not 2.5 */
    NUMBER_LENGTH, /* px or degrees, to the nearest `fixed`, with halves going away from zero */
} number_unit;

/* `low` and `high` are in the unit of the result, so they are `fixed` for a length. */
typedef struct {
    number_unit unit;
    int32_t low, high;
} number_range;

#define WHOLE(low, high) ((number_range){NUMBER_WHOLE, low, high})
#define LENGTH(low, high) ((number_range){NUMBER_LENGTH, low, high})

/* False for what is not a number, not finite or out of range. Neither of these two raises an error. */
bool number_read(lua_State *lua, int index, number_range range, int32_t *result);
/* Why number_read refused, to follow the thing's name: "must be a whole number from 0 to 4, but is 5". */
const char *number_complaint(lua_State *lua, int index, number_range range, char text[VALUE_TEXT_SIZE]);

/* Reads as number_read does, or raises an error that names `what`. */
int32_t number_check(lua_State *lua, int index, number_range range, const char *what);
/* A finite number as a variable holds it. */
value number_value(lua_State *lua, int index);
/* In px, as a Lua integer if it is whole. */
void number_push_length(lua_State *lua, fixed length);
