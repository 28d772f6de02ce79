#include "script/errors.h"

#include "base/write_text.h"

#include <math.h>
#include <stdio.h>

enum { MOST_TEXT_SHOWN = 60, MOST_CALLERS = 3, MOST_FRAMES = 32 };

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

static const char *describe_number(lua_State *lua, int index, char text[VALUE_TEXT_SIZE]) {
    double n = lua_tonumber(lua, index);
    if (!isfinite(n))
        return isnan(n) ? "NaN (as from 0/0)" : "infinite (as from dividing by 0)";
    if (lua_isinteger(lua, index))
        snprintf(text, VALUE_TEXT_SIZE, "%lld", (long long)lua_tointeger(lua, index));
    else
        snprintf(text, VALUE_TEXT_SIZE, "%.14g", n);
    return text;
}

static const char *describe_string(lua_State *lua, int index, char text[VALUE_TEXT_SIZE]) {
    size_t length = 0;
    const char *string = lua_tolstring(lua, index, &length);
    size_t shown = length < MOST_TEXT_SHOWN ? length : MOST_TEXT_SHOWN;
    while (shown > 0 && ((unsigned char)string[shown] & 0xC0) == 0x80) /* not in the middle of a character */
        shown--;
    snprintf(text, VALUE_TEXT_SIZE, "\"%.*s%s\"", (int)shown, string, shown < length ? "..." : "");
    return text;
}

const char *describe_value(lua_State *lua, int index) {
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER: return describe_number(lua, index, sandbox_of(lua)->described);
    case LUA_TSTRING: return describe_string(lua, index, sandbox_of(lua)->described);
    case LUA_TBOOLEAN: return lua_toboolean(lua, index) ? "true" : "false";
    case LUA_TTABLE: return "a table";
    case LUA_TFUNCTION: return "a function";
    case LUA_TLIGHTUSERDATA: return "an actor";
    case LUA_TUSERDATA: return luaL_testudata(lua, index, LIST_OBJECT) ? "a list" : "an object of the engine's";
    default: return "nil";
    }
}

chunk *errors_chunk(const sandbox *box, const char *text, const char **end) {
    const char *digits = text_after(text, CHUNK_PREFIX);
    if (!digits || *digits < '0' || *digits > '9')
        return NULL;
    unsigned long number = strtoul(digits, (char **)end, 10);
    return number < box->chunk_count ? &box->chunks[number] : NULL;
}

chunk *errors_function_chunk(lua_State *lua, int index, lua_Debug *about) {
    lua_pushvalue(lua, index);
    lua_getinfo(lua, ">Su", about);
    return errors_chunk(sandbox_of(lua), about->short_src, NULL);
}

/* Moves `*depth` outward to the next frame that is a script's. */
static bool find_script_frame(lua_State *lua, lua_Debug *frame, int *depth) {
    while (lua_getstack(lua, (*depth)++, frame))
        if (lua_getinfo(lua, "Sl", frame) && frame->currentline > 0)
            return true;
    return false;
}

static origin frame_origin(lua_State *lua, const lua_Debug *frame) {
    return (origin){errors_chunk(sandbox_of(lua), frame->short_src, NULL)->path, frame->currentline};
}

origin errors_caller(lua_State *lua) {
    lua_Debug frame;
    return find_script_frame(lua, &frame, &(int){0}) ? frame_origin(lua, &frame) : NOWHERE;
}

/* Puts the running line before the string on top of the stack. */
static void add_place(lua_State *lua) {
    lua_Debug frame;
    if (find_script_frame(lua, &frame, &(int){0}))
        lua_pushfstring(lua, "%s:%d: %s", frame.short_src, frame.currentline, lua_tostring(lua, -1));
}

void errors_raise_as(lua_State *lua, mistake_type type, const char *format, ...) {
    char text[REPORT_MAX_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    sandbox_of(lua)->raised.type = type;
    luaL_checkstack(lua, 4, NULL);
    lua_pushlstring(lua, text, strlen(text));
    add_place(lua);
    lua_error(lua);
    abort(); /* lua_error does not return, but is not declared so */
}

void errors_note_name(lua_State *lua, const kind_def *lacking, const char *name) {
    script_failure *raised = &sandbox_of(lua)->raised;
    raised->lacking = lacking;
    snprintf(raised->name, sizeof raised->name, "%s", name);
}

void errors_unknown(lua_State *lua, const kind_def *lacking, nearest *guess, const char *words, const char *advice) {
    errors_note_name(lua, lacking, guess->wanted);
    errors_raise_as(lua, MISTAKE_NAME, "%s%s%s \"%s\".%s%s", lacking ? lacking->name : "", lacking ? " " : "", words,
                    guess->wanted, nearest_hint(guess), nearest_is_slip(guess) ? "" : advice);
}

void errors_stop(lua_State *lua, const char *message) {
    sandbox_of(lua)->budget.stopped = true;
    errors_raise(lua, "%s", message);
}

void errors_no_memory(lua_State *lua) {
    sandbox_of(lua)->system_is_out = true;
    lua_pushliteral(lua, LUA_MEMORY_MESSAGE);
    lua_error(lua);
    abort();
}

void *errors_need(lua_State *lua, void *block) {
    if (!block)
        errors_no_memory(lua);
    return block;
}

void errors_pass_on(lua_State *lua, report *found) {
    report *log = sandbox_of(lua)->log;
    char first[REPORT_MAX_TEXT];
    snprintf(first, sizeof first, "%s", report_first_error(found));
    for (size_t i = 0; log && i < report_count(found); i++)
        if (report_severity(found, i) == SEVERITY_WARNING)
            report_warning(log, errors_caller(lua), "%s", report_text(found, i) + strlen(REPORT_WARNING_MARK));
    bool out_of_memory = found->out_of_memory;
    report_clear(found);
    if (out_of_memory)
        errors_no_memory(lua);
    /* These messages can hold a path of this machine, so no script may read one. */
    if (first[0])
        errors_stop(lua, first);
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
    sandbox_of(lua)->raised.type = MISTAKE_ALWAYS;
    nearest guess = nearest_to(lua_pushlstring(lua, name, strcspn(name, "'")));
    lua_pushglobaltable(lua);
    push_contents(lua, -1);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
        if (lua_type(lua, -2) == LUA_TSTRING)
            nearest_offer(&guess, lua_tostring(lua, -2));
    lua_pushfstring(lua, "%s.%s", message, nearest_is_slip(&guess) ? nearest_hint(&guess) : "");
}

/* Notes the running line, and the lines that called it. An error that `require` passes on keeps what was first noted.
 */
static void note_places(lua_State *lua) {
    sandbox *box = sandbox_of(lua);
    lua_Debug frame;
    int depth = 0, noted = 0;
    if (box->raised.where.file || !find_script_frame(lua, &frame, &depth))
        return;
    origin last = box->raised.where = frame_origin(lua, &frame);
    while (depth < MOST_FRAMES && noted < MOST_CALLERS && find_script_frame(lua, &frame, &depth)) {
        origin caller = frame_origin(lua, &frame);
        if (caller.file != last.file || caller.line != last.line)
            text_append(box->callers, CALLERS_SIZE, "%s%s:%d", noted++ ? ", from " : "", caller.file, caller.line);
        last = caller;
    }
}

/* Whether Lua itself raised the error, so that its text is none of a script's choosing. */
static bool is_from_lua(lua_State *lua) {
    lua_Debug frame;
    return lua_getstack(lua, 1, &frame) && lua_getinfo(lua, "l", &frame) && frame.currentline > 0;
}

int errors_locate(lua_State *lua) {
    if (lua_type(lua, 1) != LUA_TSTRING)
        lua_pushfstring(lua, "the script raised an error that is %s, where a message was expected.",
                        describe_value(lua, 1));
    if (!text_after(lua_tostring(lua, -1), CHUNK_PREFIX))
        add_place(lua);
    note_places(lua);
    if (!is_from_lua(lua))
        return 1;
    const char *message = lua_tostring(lua, -1), *advice = advice_on_absence(message);
    if (advice) {
        sandbox_of(lua)->raised.type = MISTAKE_ALWAYS;
        lua_pushfstring(lua, "%s. %s", message, advice);
    } else {
        add_global_hint(lua, message);
    }
    return 1;
}

static void spell_out(const sandbox *box, const char *message, origin where, char text[REPORT_MAX_TEXT]) {
    const char *end = NULL, *stray = strstr(message, " near '<\\");
    *text = '\0';
    if (where.file && !errors_chunk(box, message, NULL))
        snprintf(text, REPORT_MAX_TEXT, where.line > 0 ? "%s:%d: " : "%s: ", where.file, where.line);
    while (*message && strlen(text) + 1 < REPORT_MAX_TEXT) {
        const chunk *named = errors_chunk(box, message, &end);
        text_append(text, REPORT_MAX_TEXT, named ? "%s" : "%.1s", named ? named->path : message);
        message = named ? end : message + 1;
    }
    for (char *c = text; *c; c++)
        if ((unsigned char)*c < ' ' && *c != '\n' && *c != '\t')
            *c = '?';
    if (!*text || !strchr(".?!", text[strlen(text) - 1]))
        text_append(text, REPORT_MAX_TEXT, ".");
    if (stray)
        text_append(text, REPORT_MAX_TEXT,
                    " Outside quotes and comments, Lua takes only plain ASCII. Look for a curly quote, a "
                    "no-break space or an accent, and type it again.");
    if (*box->callers)
        text_append(text, REPORT_MAX_TEXT, " It was called from %s.", box->callers);
}

void errors_forget(sandbox *box) {
    box->raised = (script_failure){0};
    *box->callers = '\0';
}

failure_type errors_take(sandbox *box, int status, origin where, char text[REPORT_MAX_TEXT]) {
    lua_State *lua = box->lua;
    const char *message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "the script failed.";
    bool system_is_out = status == LUA_ERRMEM && box->system_is_out;
    if (status == LUA_ERRMEM) {
        where = box->growing_at.file ? box->growing_at : where;
        message = system_is_out ? "out of memory."
                                : "scripts ran past the limit of 256 MiB of memory. Look for a string or table "
                                  "that never stops growing.";
    }
    spell_out(box, message, where, text);
    lua_pop(lua, 1);
    if (status == LUA_ERRMEM)
        lua_gc(lua, LUA_GCCOLLECT);
    return system_is_out ? FAILURE_NO_MEMORY : FAILURE_CONTENT;
}
