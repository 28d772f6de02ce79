/* string.c: `string` and `utf8`. A function that only makes a string needs no guard, as the allocator charges. */
#include "script/library/library.h"

#include <lualib.h>
#include <math.h>

enum { CONVERSION_COST = 10, REPEATS_PER_INSTRUCTION = 8 };

static int guard_results(lua_State *lua) {
    int count = lib_run_guarded(lua);
    budget_charge(lua, count);
    return count;
}

static int guard_rep(lua_State *lua) {
    size_t length = 0, separator = 0;
    luaL_checklstring(lua, 1, &length);
    lua_Integer count = luaL_checkinteger(lua, 2);
    luaL_optlstring(lua, 3, "", &separator);
    /* Lua builds the string in a buffer and then copies it. */
    if (count > 0 && length + separator > (lua_Unsigned)MAX_SCRIPT_MEMORY / 2 / (lua_Unsigned)count)
        errors_stop(lua, "string.rep would run past the limit of 256 MiB of memory. Make a shorter string.");
    budget_charge(lua, count > 0 ? count / REPEATS_PER_INSTRUCTION : 0);
    return lib_run_guarded(lua);
}

/* Rids one argument of string.format of all that differs between runs or machines. */
static void tame_argument(lua_State *lua, int index, char conversion) {
    bool is_real = lua_type(lua, index) == LUA_TNUMBER && !lua_isinteger(lua, index);
    if (conversion == 'p' || conversion == 'a' || conversion == 'A' || (conversion == 'q' && is_real))
        errors_raise(lua, "string.format cannot use %%%c here, as its text differs between machines. Use %%s or %%g.",
                     conversion);
    size_t length = 0;
    if (conversion == 's') {
        lib_push_text(lua, index, &length);
        lua_replace(lua, index);
    } else if (is_real && isnan(lua_tonumber(lua, index))) {
        lua_pushnumber(lua, fabs(lua_tonumber(lua, index)));
        lua_replace(lua, index);
    }
    budget_charge(lua, CONVERSION_COST + (int64_t)(length / BYTES_PER_INSTRUCTION));
}

static int guard_format(lua_State *lua) {
    size_t length = 0;
    const char *at = luaL_checklstring(lua, 1, &length), *end = at + length;
    budget_charge_bytes(lua, length);
    for (int index = 2; at < end && index <= lua_gettop(lua); at++) {
        if (*at != '%' || *++at == '%')
            continue;
        at += strspn(at, "-+ #0123456789.");
        tame_argument(lua, index++, *at);
    }
    return lib_run_guarded(lua);
}

/* Lua's own upper and lower follow the locale. */
static int change_case(lua_State *lua, char first, char last) {
    size_t length = 0;
    const char *text = luaL_checklstring(lua, 1, &length);
    luaL_Buffer buffer;
    char *changed = luaL_buffinitsize(lua, &buffer, length);
    for (size_t i = 0; i < length; i++)
        changed[i] = (char)(text[i] >= first && text[i] <= last ? text[i] ^ ('a' ^ 'A') : text[i]);
    luaL_pushresultsize(&buffer, length);
    return 1;
}

static int string_lower(lua_State *lua) {
    return change_case(lua, 'A', 'Z');
}

static int string_upper(lua_State *lua) {
    return change_case(lua, 'a', 'z');
}

static bool continues_character(const char *text, size_t at) {
    return ((unsigned char)text[at] & 0xC0) == 0x80;
}

/* Before 5.4.5, Lua's own step passes over continuation bytes that belong to no character. */
static int step_codes(lua_State *lua) {
    size_t length = 0;
    const char *text = luaL_checklstring(lua, 1, &length);
    lua_Unsigned at = (lua_Unsigned)lua_tointeger(lua, 2);
    for (; at < length && continues_character(text, at); at++)
        budget_charge(lua, 1);
    if (at >= length)
        return 0;
    size_t end = at + 1;
    for (unsigned lead = (unsigned char)text[at]; (lead & 0xC0) == 0xC0 && end < length;
         lead = (lead << 1 | 0x80) & 0xFF)
        end++;
    if (continues_character(text, end))
        errors_raise(lua, "invalid UTF-8 code");
    return lib_run_guarded(lua);
}

static int guard_codes(lua_State *lua) {
    luaL_argcheck(lua, !continues_character(luaL_checkstring(lua, 1), 0), 1, "invalid UTF-8 code");
    lib_run_guarded(lua);
    lua_pushvalue(lua, -3);
    lua_pushcclosure(lua, step_codes, 1);
    lua_replace(lua, -4);
    return 3;
}

static void open_utf8(lua_State *lua) {
    static const char *const kept[] = {"char", "charpattern", NULL};
    static const luaL_Reg guards[] = {
        {"codepoint", guard_results}, {"codes", guard_codes}, {"len", lib_guard_scan},
        {"offset", lib_guard_scan},   {NULL, NULL},
    };
    lib_push(lua, luaopen_utf8, kept, guards);
    lua_setglobal(lua, LUA_UTF8LIBNAME);
}

void lib_open_string(lua_State *lua) {
    static const char *const kept[] = {"char", "len", "reverse", "sub", NULL};
    static const luaL_Reg guards[] = {{"byte", guard_results}, {"format", guard_format}, {"lower", string_lower},
                                      {"rep", guard_rep},      {"upper", string_upper},  {NULL, NULL}};
    /* Each reads a string as a number. */
    static const luaL_Reg arithmetic[] = {
        {"__add", lib_guard_scan}, {"__sub", lib_guard_scan},  {"__mul", lib_guard_scan}, {"__div", lib_guard_scan},
        {"__mod", lib_guard_scan}, {"__idiv", lib_guard_scan}, {"__unm", lib_guard_scan}, {NULL, NULL}};
    lib_push(lua, luaopen_string, kept, guards);
    lib_add_patterns(lua);
    /* The methods of a string would otherwise still come from Lua's own table. */
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pushvalue(lua, -1);
    lib_guard(lua, arithmetic);
    lua_pop(lua, 3);
    lua_setglobal(lua, LUA_STRLIBNAME);
    open_utf8(lua);
}
