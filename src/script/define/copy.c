/* copy.c: turns Lua values into nodes, in an order that is the same on every run. */
#include "script/define/loader.h"

#include "script/bind/list.h"
#include "script/budget.h"
#include "script/number.h"

#include <math.h>

enum { TABLE_INSTRUCTIONS = 20 };

typedef struct {
    loader *ld;
    lua_State *lua;
    declaration *from;
    const void *open[MAX_NESTING]; /* the tables that are being copied, outermost first */
    int depth;
} copier;

/* NULL if the string has a zero byte. */
static const char *copy_string(copier *c, int index) {
    size_t length;
    const char *text = lua_tolstring(c->lua, index, &length);
    char *copy = loader_scratch(c->ld, length + 1, 1);
    return strlen(text) == length ? memcpy(copy, text, length) : NULL;
}

static void refuse(node *n, const char *reason) {
    n->type = NODE_UNUSABLE;
    n->text = reason;
    n->count = 0;
}

static void copy_number(lua_State *lua, int index, node *n) {
    if (!isfinite(lua_tonumber(lua, index))) {
        refuse(n, "that is not a finite number. Look for a division by zero.");
        return;
    }
    n->type = NODE_NUMBER;
    n->is_whole = number_read(lua, index, WHOLE(INT32_MIN, INT32_MAX), &n->whole);
    n->is_length = number_read(lua, index, LENGTH(INT32_MIN, INT32_MAX), &n->length);
    n->value = number_value(lua, index);
}

/* Gives `n` its type and count, or refuses it. */
static void classify_table(copier *c, int index, node *n) {
    lua_Integer names = 0, places = 0, last = 0, others = 0;
    for (lua_pushnil(c->lua); lua_next(c->lua, index); lua_pop(c->lua, 1)) {
        lua_Integer place = lua_isinteger(c->lua, -2) ? lua_tointeger(c->lua, -2) : 0;
        bool named = lua_type(c->lua, -2) == LUA_TSTRING && strlen(lua_tostring(c->lua, -2)) == lua_rawlen(c->lua, -2);
        names += named;
        places += place > 0;
        others += !named && place <= 0;
        last = place > last ? place : last;
    }
    n->type = places ? NODE_LIST : NODE_TABLE;
    n->count = (int32_t)(names + places);
    loader_charge(c->ld, (size_t)(names + places + others) * sizeof n);
    if (others)
        refuse(n, "it has a key that is neither a name nor a place in a list. Lists count from 1.");
    else if (names && places)
        refuse(n, "it mixes keys with values that have none. Write each as key = value.");
    else if (last != places)
        refuse(n, "the list has a gap. Look for an item that is nil.");
    if (luaL_getmetafield(c->lua, index, "__index") != LUA_TNIL) {
        lua_pop(c->lua, 1);
        refuse(n, "it takes keys from a metatable, which definitions do not read. Use `extends`, or copy them in.");
    }
}

static int compare_keys(const void *a, const void *b) {
    return strcmp((*(node *const *)a)->key, (*(node *const *)b)->key);
}

static void copy_into(copier *c, int index, node *n, int32_t table);

static void copy_items(copier *c, int index, node *n, int32_t table) {
    node *items = loader_scratch(c->ld, (size_t)n->count, sizeof *items);
    n->items = loader_scratch(c->ld, (size_t)n->count, sizeof *n->items);
    for (int32_t i = 0; i < n->count; i++)
        n->items[i] = &items[i];
    if (n->type == NODE_TABLE) {
        for (lua_pushnil(c->lua); lua_next(c->lua, index); lua_pop(c->lua, 1))
            items++->key = copy_string(c, -2);
        qsort(n->items, (size_t)n->count, sizeof *n->items, compare_keys);
    }
    for (int32_t i = 0; i < n->count; i++) {
        node *item = n->items[i];
        span key = item->key ? span_of(item->key) : (span){NULL, i + 1};
        const outline_mark *mark = table ? outline_find(&c->ld->analysis.lines, table, key) : NULL;
        item->parent = n;
        item->line = mark ? mark->line : n->line;
        if (item->key)
            lua_pushstring(c->lua, item->key);
        else
            lua_pushinteger(c->lua, i + 1);
        lua_rawget(c->lua, index);
        copy_into(c, lua_gettop(c->lua), item, mark ? mark->child : 0);
        lua_pop(c->lua, 1);
    }
}

static void copy_table(copier *c, int index, node *n, int32_t table) {
    const void *identity = lua_topointer(c->lua, index);
    for (int i = 0; i < c->depth; i++) {
        if (c->open[i] == identity) {
            refuse(n, "that table holds itself. Refer to actions and kinds by name.");
            return;
        }
    }
    if (c->depth == MAX_NESTING) {
        refuse(n, "tables are nested more than 64 deep there. Flatten them.");
        return;
    }
    luaL_checkstack(c->lua, LUA_MINSTACK, NULL);
    budget_charge(c->lua, TABLE_INSTRUCTIONS);
    budget_charge_walk(c->lua);
    classify_table(c, index, n);
    if (n->type == NODE_UNUSABLE)
        return;
    if (lua_getmetatable(c->lua, index)) {
        luaL_getmetatable(c->lua, LIST_MARK);
        n->is_list_call = lua_rawequal(c->lua, -1, -2) && (n->type == NODE_LIST || n->count == 0);
        n->type = n->is_list_call ? NODE_LIST : n->type;
        lua_pop(c->lua, 2);
    }
    c->open[c->depth++] = identity;
    copy_items(c, index, n, table);
    c->depth--;
}

static void copy_userdata(copier *c, int index, node *n) {
    node *const *held = luaL_testudata(c->lua, index, NODE_METATABLE);
    if (!held) {
        refuse(n, "a definition cannot hold such a value. Remove it.");
        return;
    }
    n->type = (*held)->type;
    n->text = (*held)->text;
    n->items = (*held)->items;
    n->count = (*held)->count;
}

static void copy_into(copier *c, int index, node *n, int32_t table) {
    n->from = c->from;
    switch (lua_type(c->lua, index)) {
    case LUA_TBOOLEAN:
        n->type = NODE_BOOLEAN;
        n->whole = lua_toboolean(c->lua, index);
        n->value = value_boolean(n->whole);
        break;
    case LUA_TNUMBER: copy_number(c->lua, index, n); break;
    case LUA_TSTRING:
        n->type = NODE_TEXT;
        n->text = copy_string(c, index);
        n->value = value_text(n->text);
        if (!n->text)
            refuse(n, "that string has a zero byte in it. Remove it.");
        break;
    case LUA_TFUNCTION:
        n->type = NODE_FUNCTION;
        n->function = loader_scratch(c->ld, 1, sizeof *n->function);
        *n->function = script_hook(c->lua, index);
        if (lua_iscfunction(c->lua, index))
            refuse(n, "that function is the engine's own. Call it, as in ref(), or write one: function(self) ... end.");
        break;
    case LUA_TTABLE: copy_table(c, index, n, table); break;
    default: copy_userdata(c, index, n);
    }
}

node *copy_value(loader *ld, lua_State *lua, int index, declaration *from, int32_t table) {
    copier c = {ld, lua, from};
    node *n = loader_scratch(ld, 1, sizeof *n);
    n->line = from->where.line;
    copy_into(&c, lua_absindex(lua, index), n, table);
    return n;
}
