/* errors.c: from whatever a script raised to "file:line: message". */
#include "base/nearest.h"
#include "script/number.h"
#include "script/sandbox_parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What Lua's own message holds when a script uses something that the sandbox leaves out. */
static const struct {
    const char *clues[8], *advice;
} absences[] = {
    {{"global 'io'", "global 'os'", "global 'debug'", "global 'package'"},
     "Scripts cannot reach files, the clock or the system."},
    {{"global 'load'", "global 'loadstring'", "global 'loadfile'", "global 'dofile'"},
     "Share code with require \"lib/name\"."},
    {{"global 'coroutine'"}, "A save could not hold a coroutine: use actions and vars."},
    {{"global 'collectgarbage'", "global 'rawset'", "field 'dump'", "method 'dump'"}, "Pogo leaves that function out."},
    {{"field 'random'", "field 'randomseed'"}, "Use world.random(low, high) in a hook, so that replays hold."},
};

static bool find_script_frame(lua_State *lua, lua_Debug *frame) {
    for (int level = 0; lua_getstack(lua, level, frame); level++)
        if (lua_getinfo(lua, "Sl", frame) && frame->currentline > 0)
            return true;
    return false;
}

origin sandbox_caller(lua_State *lua) {
    lua_Debug frame;
    const char *end = NULL;
    if (!find_script_frame(lua, &frame))
        return NOWHERE;
    return (origin){source_path(sandbox_of(lua), frame.short_src, &end), frame.currentline};
}

origin sandbox_function_origin(lua_State *lua, int index) {
    lua_Debug frame;
    const char *end = NULL;
    lua_pushvalue(lua, index);
    lua_getinfo(lua, ">S", &frame);
    const char *file = source_path(sandbox_of(lua), frame.short_src, &end);
    return file ? (origin){file, frame.linedefined} : NOWHERE;
}

/* Puts the running line before the string on top of the stack. */
static void add_place(lua_State *lua) {
    lua_Debug frame;
    if (find_script_frame(lua, &frame))
        lua_pushfstring(lua, "%s:%d: %s", frame.short_src, frame.currentline, lua_tostring(lua, -1));
}

void errors_raise(lua_State *lua, const char *format, ...) {
    char text[REPORT_MAX_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    luaL_checkstack(lua, 4, NULL);
    lua_pushlstring(lua, text, strlen(text));
    add_place(lua);
    lua_error(lua);
    abort(); /* lua_error does not return, but is not declared so */
}

static const char *advice_on_absence(const char *message) {
    for (size_t i = 0; i < COUNT_OF(absences); i++)
        for (const char *const *clue = absences[i].clues; *clue; clue++)
            if (strstr(message, *clue))
                return absences[i].advice;
    return NULL;
}

/* Pushes the message with the global that may have been meant, if it is about one that is nil. */
static void add_global_hint(lua_State *lua, const char *message) {
    static const char clue[] = "a nil value (global '";
    const char *name = strstr(message, clue);
    if (!name)
        return;
    name += sizeof clue - 1;
    nearest guess = nearest_to(lua_pushlstring(lua, name, strcspn(name, "'")));
    lua_pushglobaltable(lua);
    freeze_push_contents(lua, -1);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
        if (lua_type(lua, -2) == LUA_TSTRING)
            nearest_offer(&guess, lua_tostring(lua, -2));
    lua_pushfstring(lua, "%s.%s", message, nearest_is_slip(&guess) ? nearest_hint(&guess) : "");
}

int errors_locate(lua_State *lua) {
    char shown[NUMBER_TEXT_SIZE];
    if (lua_type(lua, 1) != LUA_TSTRING)
        lua_pushfstring(lua, "the script raised an error that is %s, where a message was expected.",
                        describe_value(lua, 1, shown));
    if (strncmp(lua_tostring(lua, -1), CHUNK_PREFIX, strlen(CHUNK_PREFIX)) != 0)
        add_place(lua);
    const char *message = lua_tostring(lua, -1), *advice = advice_on_absence(message);
    if (advice)
        lua_pushfstring(lua, "%s. %s", message, advice);
    else
        add_global_hint(lua, message);
    return 1;
}

static size_t append(char text[REPORT_MAX_TEXT], size_t length, const char *more, size_t size) {
    for (size_t i = 0; i < size && length + 1 < REPORT_MAX_TEXT; i++) {
        bool is_control = (unsigned char)more[i] < ' ' && more[i] != '\n' && more[i] != '\t';
        text[length++] = is_control ? '?' : more[i];
    }
    text[length] = '\0';
    return length;
}

static void spell_out(const sandbox *box, const char *message, origin where, char text[REPORT_MAX_TEXT]) {
    size_t length = append(text, 0, "", 0);
    const char *end = NULL, *stray = strstr(message, " near '<\\");
    if (where.file && !source_path(box, message, &end)) {
        char line[24] = ": ";
        if (where.line > 0)
            snprintf(line, sizeof line, ":%d: ", where.line);
        length = append(text, append(text, length, where.file, strlen(where.file)), line, strlen(line));
    }
    while (*message && length + 1 < REPORT_MAX_TEXT) {
        const char *path = source_path(box, message, &end);
        length = path ? append(text, length, path, strlen(path)) : append(text, length, message, 1);
        message = path ? end : message + 1;
    }
    if (length == 0 || !strchr(".?!", text[length - 1]))
        length = append(text, length, ".", 1);
    static const char advice[] = " Outside quotes and comments, Lua takes only plain ASCII. Look for a curly quote, a "
                                 "no-break space or an accent, and type it again.";
    if (stray)
        append(text, length, advice, strlen(advice));
}

void errors_take(sandbox *box, int status, origin where, char text[REPORT_MAX_TEXT]) {
    lua_State *lua = box->lua;
    const char *message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "the script failed.";
    if (status == LUA_ERRMEM) {
        where = box->growing_at.file ? box->growing_at : where;
        message = box->system_is_out ? "out of memory."
                                     : "scripts ran past the limit of 256 MiB of memory. Look for a string or table "
                                       "that never stops growing.";
    }
    spell_out(box, message, where, text);
    lua_pop(lua, 1);
    if (status == LUA_ERRMEM)
        lua_gc(lua, LUA_GCCOLLECT);
}
