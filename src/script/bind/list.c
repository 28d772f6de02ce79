/* list.c: a variable's list as scripts hold it, and the function `list`. No hook can keep one past its own end. */
#include "script/bind/list.h"

#include "script/bind/bind.h"
#include "sim/lists.h"

#include <ctype.h>

/* The arguments of __index and __newindex. */
enum { SUBJECT = 1, KEY, NEW_VALUE };
enum { HOLD_COST = 4, LIST_COST = 20 };

static value_list *list_at(lua_State *lua, int index) {
    return *(value_list **)luaL_checkudata(lua, index, LIST_OBJECT);
}

void bind_push_list(lua_State *lua, world *w, value *var) {
    value_list *list = w->drawing ? var->list : errors_need(lua, list_own(w, var));
    budget_charge(lua, HOLD_COST);
    *(value_list **)lua_newuserdatauv(lua, sizeof list, 0) = list;
    luaL_setmetatable(lua, LIST_OBJECT);
}

/* An actor that is gone is not nil here, which would end the list. */
static void push_item(lua_State *lua, value item) {
    world *w = bind_world(lua);
    if (item.type == VALUE_REF && !world_actor(w, item.ref))
        lua_pushlightuserdata(lua, NULL);
    else
        bind_push_any(lua, w, &item);
}

static value check_item(lua_State *lua, world *w, int index) {
    if (lua_islightuserdata(lua, index))
        return value_ref(actor_handle(bind_to_actor(lua, index)));
    if (!lua_isstring(lua, index) && !lua_isboolean(lua, index))
        errors_raise(lua, "a list holds numbers, booleans, strings and actors, but is given %s.%s",
                     describe_value(lua, index),
                     lua_isnil(lua, index) ? " Take an item out with table.remove." : " Keep a list for each part.");
    return bind_read_value(lua, w, "an item of a list", index);
}

static void append(lua_State *lua, world *w, value_list *list, int index) {
    if (list->count == MAX_LIST_ITEMS)
        errors_raise(lua, "a list is past the limit of %d items. Remove old ones with table.remove.", MAX_LIST_ITEMS);
    if (!list_append(w, list, check_item(lua, w, index)))
        errors_stop(lua, world_text_refusal(w));
}

void bind_set_list(lua_State *lua, world *w, const char *name, int index, value *var) {
    bool is_table = lua_istable(lua, index);
    if (!is_table && !luaL_testudata(lua, index, LIST_OBJECT))
        errors_raise(lua,
                     "%s is a list, and cannot be %s. Add to it with table.insert, or set it to a table such as {}.",
                     name, describe_value(lua, index));
    if (!is_table && list_at(lua, index) == var->list)
        return;
    lua_Integer count = luaL_len(lua, index);
    if (is_table && lib_push_keys(lua, index) > count)
        errors_raise(lua, "%s is a list, but this table has keys or gaps. Give one such as { \"key\", 3 }.", name);
    budget_charge(lua, LIST_COST);
    value_list *list = errors_need(lua, list_create(w, 0));
    for (lua_Integer i = 1; i <= count; i++, lua_pop(lua, 1)) {
        budget_charge(lua, 1);
        lua_geti(lua, index, i);
        append(lua, w, list, -1);
    }
    *var = value_of_list(list);
}

static lua_Integer check_place(lua_State *lua) {
    int is_whole = 0;
    lua_Integer place = lua_tointegerx(lua, KEY, &is_whole);
    if (!is_whole || lua_type(lua, KEY) != LUA_TNUMBER)
        errors_raise(lua,
                     "a list's items go by number, and not by %s. Use table.insert, table.remove, # and ipairs on it.",
                     describe_value(lua, KEY));
    return place;
}

static int get_item(lua_State *lua) {
    const value_list *list = list_at(lua, SUBJECT);
    lua_Integer place = check_place(lua);
    if (place < 1 || place > list->count)
        return 0;
    push_item(lua, list->items[place - 1]);
    return 1;
}

static int set_item(lua_State *lua) {
    world *w = bind_world(lua);
    bind_allow_change(lua, w);
    value_list *list = list_at(lua, SUBJECT);
    lua_Integer place = check_place(lua);
    bool is_inside = place >= 1 && place <= list->count;
    if (lua_isnil(lua, NEW_VALUE) && (!is_inside || place == list->count))
        list->count -= is_inside;
    else if (is_inside)
        list->items[place - 1] = check_item(lua, w, NEW_VALUE);
    else if (place == list->count + 1)
        append(lua, w, list, NEW_VALUE);
    else
        errors_raise(lua, "a list cannot have gaps, and this one has %d items. Set one from 1 to %d, and not %lld.",
                     (int)list->count, (int)list->count + 1, (long long)place);
    return 0;
}

static int get_length(lua_State *lua) {
    lua_pushinteger(lua, list_at(lua, SUBJECT)->count);
    return 1;
}

static int is_same(lua_State *lua) {
    lua_pushboolean(lua, luaL_testudata(lua, 1, LIST_OBJECT) && luaL_testudata(lua, 2, LIST_OBJECT) &&
                             list_at(lua, 1) == list_at(lua, 2));
    return 1;
}

static int to_text(lua_State *lua) {
    const value_list *list = list_at(lua, SUBJECT);
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    luaL_addchar(&text, '{');
    for (int32_t i = 0; i < list->count; i++) {
        size_t length = 0;
        luaL_addstring(&text, i ? ", " : " ");
        push_item(lua, list->items[i]);
        lib_push_text(lua, -1, &length);
        budget_charge(lua, HOLD_COST + (int64_t)(length / BYTES_PER_INSTRUCTION));
        lua_remove(lua, -2);
        luaL_addvalue(&text);
    }
    luaL_addstring(&text, list->count ? " }" : "}");
    luaL_pushresult(&text);
    return 1;
}

void bind_open_lists(lua_State *lua) {
    static const luaL_Reg events[] = {
        {"__index", get_item}, {"__newindex", set_item}, {"__len", get_length},
        {"__eq", is_same},     {"__tostring", to_text},  {NULL, NULL},
    };
    luaL_newmetatable(lua, LIST_OBJECT);
    luaL_setfuncs(lua, events, 0);
    luaL_newmetatable(lua, LIST_MARK);
    lua_pop(lua, 2);
}

/* list(a, b) and list { a, b } both give an ordinary table, which while loading is marked as a variable's default. */
static int make_list(lua_State *lua) {
    int count = lua_gettop(lua);
    bool is_table = count == 1 && lua_istable(lua, 1);
    lua_Integer keys = is_table ? lib_push_keys(lua, 1) : count;
    budget_charge(lua, keys);
    lua_newtable(lua);
    for (lua_Integer i = 1; i <= keys; i++) {
        if (is_table)
            lua_geti(lua, 1, i);
        else
            lua_pushvalue(lua, (int)i);
        if (lua_isnil(lua, -1))
            errors_raise(lua, "a list has no keys, gaps or nil. Write it as list() or list { \"key\", 3 }.");
        lua_rawseti(lua, -2, i);
    }
    if (!sandbox_of(lua)->frozen) {
        luaL_setmetatable(lua, LIST_MARK);
        sandbox_of(lua)->uses_list = true;
    }
    return 1;
}

static bool is_in_name(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '.' || c == ':';
}

static bool calls_list(const char *text, int line) {
    const char *at = text;
    for (; *at && line > 1; at++)
        line -= *at == '\n' || (*at == '\r' && at[1] != '\n');
    for (; *at && !strchr("\r\n", *at); at++) {
        const char *after = text_after(at, "list");
        if (!after || (at > text && is_in_name(at[-1])))
            continue;
        after += strspn(after, " \t\r\n");
        if (*after == '(' || *after == '{')
            return true;
    }
    return false;
}

int bind_offer_list(lua_State *lua) {
    lua_Debug caller;
    const chunk *source = lua_getstack(lua, 1, &caller) && lua_getinfo(lua, "Sl", &caller)
                              ? errors_chunk(sandbox_of(lua), caller.short_src, NULL)
                              : NULL;
    budget_charge_bytes(lua, source ? source->size / BYTES_PER_INSTRUCTION : 0);
    if (!source || !calls_list(source->text, caller.currentline))
        return 0;
    lua_pushcfunction(lua, make_list);
    return 1;
}

void bind_keep_list(lua_State *lua) {
    if (sandbox_of(lua)->uses_list && lua_getglobal(lua, "list") == LUA_TNIL)
        lua_register(lua, "list", make_list);
}
