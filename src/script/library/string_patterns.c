/* string_patterns.c: string.find, match, gmatch and gsub, as Lua's manual has them, on pattern.h. */
#include "script/library/library.h"
#include "script/library/pattern.h"

typedef struct {
    pattern pattern;
    bool anchored;
    const char *from, *to; /* the last match; `to` is NULL before the first */
} search;

static void start_search(search *s, lua_State *lua, int subject, int text, bool may_anchor) {
    size_t subject_length = 0, length = 0;
    s->pattern.start = luaL_checklstring(lua, subject, &subject_length);
    s->pattern.end = s->pattern.start + subject_length;
    const char *source = luaL_checklstring(lua, text, &length);
    s->anchored = may_anchor && *source == '^';
    s->to = NULL;
    pattern_compile(&s->pattern, lua, source + s->anchored, source + length);
}

/* Finds the next match from `at` on. An empty one just where the last ended does not count. */
static bool find_next(search *s, const char *at) {
    for (;; at++) {
        const char *to = pattern_match(&s->pattern, at);
        if (to && to != s->to) {
            s->from = at;
            s->to = to;
            return true;
        }
        if (s->anchored || at == s->pattern.end)
            return false;
    }
}

/* With no captures, the first stands for the whole match. */
static void push_capture(const search *s, int index) {
    lua_State *lua = s->pattern.lua;
    const pattern_capture *c = &s->pattern.captures[index];
    if (s->pattern.capture_count == 0)
        lua_pushlstring(lua, s->from, (size_t)(s->to - s->from));
    else if (c->is_position)
        lua_pushinteger(lua, c->start - s->pattern.start + 1);
    else
        lua_pushlstring(lua, c->start, (size_t)(c->end - c->start));
}

static int value_count(const search *s) {
    return s->pattern.capture_count > 0 ? s->pattern.capture_count : 1;
}

static int push_captures(const search *s, int count) {
    luaL_checkstack(s->pattern.lua, count, NULL);
    for (int i = 0; i < count; i++)
        push_capture(s, i);
    return count;
}

/* The offset that the third argument gives in the first. It is -1 if that lies past the end. */
static lua_Integer first_offset(lua_State *lua) {
    size_t size = 0;
    luaL_checklstring(lua, 1, &size);
    lua_Integer length = (lua_Integer)size, position = luaL_optinteger(lua, 3, 1);
    if (position > 0)
        return position - 1 <= length ? position - 1 : -1;
    return position == 0 || position < -length ? 0 : length + position;
}

static int find_plain(lua_State *lua, size_t offset) {
    size_t length = 0, wanted_length = 0;
    const char *subject = lua_tolstring(lua, 1, &length), *wanted = luaL_checklstring(lua, 2, &wanted_length);
    for (; offset + wanted_length <= length; offset++) {
        budget_charge(lua, 1 + (int64_t)(subject[offset] == *wanted ? wanted_length / BYTES_PER_INSTRUCTION : 0));
        if (memcmp(subject + offset, wanted, wanted_length) == 0) {
            lua_pushinteger(lua, (lua_Integer)offset + 1);
            lua_pushinteger(lua, (lua_Integer)offset + (lua_Integer)wanted_length);
            return 2;
        }
    }
    lua_pushnil(lua);
    return 1;
}

static bool find_first(search *s, lua_State *lua, lua_Integer offset) {
    start_search(s, lua, 1, 2, true);
    bool found = offset >= 0 && find_next(s, s->pattern.start + offset);
    if (!found)
        lua_pushnil(lua);
    return found;
}

static int string_find(lua_State *lua) {
    lua_Integer offset = first_offset(lua);
    size_t length = 0;
    const char *text = luaL_checklstring(lua, 2, &length);
    budget_charge_bytes(lua, length);
    if (lua_toboolean(lua, 4) || strcspn(text, "^$*+?.([%-") == length)
        return find_plain(lua, offset >= 0 ? (size_t)offset : (size_t)lua_rawlen(lua, 1) + 1);
    search s;
    if (!find_first(&s, lua, offset))
        return 1;
    lua_pushinteger(lua, s.from - s.pattern.start + 1);
    lua_pushinteger(lua, s.to - s.pattern.start);
    return 2 + push_captures(&s, s.pattern.capture_count);
}

static int string_match(lua_State *lua) {
    search s;
    return find_first(&s, lua, first_offset(lua)) ? push_captures(&s, value_count(&s)) : 1;
}

enum { GMATCH_SUBJECT = 1, GMATCH_PATTERN, GMATCH_OFFSET, GMATCH_STARTED, GMATCH_BY_HOOK };

static int step_gmatch(lua_State *lua) {
    search s;
    freeze_guard_iterator(lua, lua_toboolean(lua, lua_upvalueindex(GMATCH_BY_HOOK)));
    start_search(&s, lua, lua_upvalueindex(GMATCH_SUBJECT), lua_upvalueindex(GMATCH_PATTERN), false);
    lua_Integer offset = lua_tointeger(lua, lua_upvalueindex(GMATCH_OFFSET));
    if (lua_toboolean(lua, lua_upvalueindex(GMATCH_STARTED)))
        s.to = s.pattern.start + offset;
    if (offset < 0 || !find_next(&s, s.pattern.start + offset))
        return 0;
    lua_pushinteger(lua, s.to - s.pattern.start);
    lua_replace(lua, lua_upvalueindex(GMATCH_OFFSET));
    lua_pushboolean(lua, true);
    lua_replace(lua, lua_upvalueindex(GMATCH_STARTED));
    return push_captures(&s, value_count(&s));
}

static int string_gmatch(lua_State *lua) {
    lua_Integer offset = first_offset(lua);
    luaL_checkstring(lua, 2);
    lua_settop(lua, GMATCH_PATTERN);
    lua_pushinteger(lua, offset);
    lua_pushboolean(lua, false);
    lua_pushboolean(lua, sandbox_of(lua)->frozen);
    lua_pushcclosure(lua, step_gmatch, GMATCH_BY_HOOK);
    return 1;
}

enum { GSUB_REPLACEMENT = 3, GSUB_MOST };

static void add_template(const search *s, luaL_Buffer *out) {
    lua_State *lua = s->pattern.lua;
    size_t length = 0;
    const char *at = lua_tolstring(lua, GSUB_REPLACEMENT, &length), *end = at + length;
    budget_charge(lua, (int64_t)length);
    for (; at < end; at++) {
        if (*at != '%' || *++at == '%') {
            luaL_addchar(out, *at);
        } else if (*at == '0') {
            luaL_addlstring(out, s->from, (size_t)(s->to - s->from));
        } else if (*at >= '1' && *at <= '9' && *at - '1' < value_count(s)) {
            push_capture(s, *at - '1');
            luaL_addvalue(out);
        } else {
            errors_raise(lua, "in a replacement, %% must be followed by %% or by the number of a capture.");
        }
    }
}

static void add_replacement(const search *s, luaL_Buffer *out) {
    lua_State *lua = s->pattern.lua;
    if (lua_isstring(lua, GSUB_REPLACEMENT)) {
        add_template(s, out);
        return;
    }
    if (lua_istable(lua, GSUB_REPLACEMENT)) {
        push_capture(s, 0);
        lua_gettable(lua, GSUB_REPLACEMENT);
    } else {
        lua_pushvalue(lua, GSUB_REPLACEMENT);
        lua_call(lua, push_captures(s, value_count(s)), 1);
    }
    if (lua_isstring(lua, -1)) {
        luaL_addvalue(out);
        return;
    }
    if (lua_toboolean(lua, -1))
        errors_raise(lua, "a replacement must be a string, a number, false or nil.");
    lua_pop(lua, 1);
    luaL_addlstring(out, s->from, (size_t)(s->to - s->from));
}

static int string_gsub(lua_State *lua) {
    bool usable = lua_isstring(lua, GSUB_REPLACEMENT) || lua_istable(lua, GSUB_REPLACEMENT) ||
                  lua_isfunction(lua, GSUB_REPLACEMENT);
    luaL_argexpected(lua, usable, GSUB_REPLACEMENT, "string, function or table");
    lua_Integer most = luaL_optinteger(lua, GSUB_MOST, LUA_MAXINTEGER), count = 0;
    search s;
    start_search(&s, lua, 1, 2, true);
    luaL_Buffer out;
    luaL_buffinit(lua, &out);
    const char *at = s.pattern.start;
    for (; count < most && !(s.anchored && count > 0) && find_next(&s, at); count++) {
        luaL_addlstring(&out, at, (size_t)(s.from - at));
        add_replacement(&s, &out);
        at = s.to;
    }
    luaL_addlstring(&out, at, (size_t)(s.pattern.end - at));
    luaL_pushresult(&out);
    lua_pushinteger(lua, count);
    return 2;
}

void lib_add_patterns(lua_State *lua) {
    static const luaL_Reg own[] = {
        {"find", string_find}, {"gmatch", string_gmatch}, {"gsub", string_gsub}, {"match", string_match}, {NULL, NULL},
    };
    luaL_setfuncs(lua, own, 0);
}
