/* bind.c: checking arguments, and passing variables to and from scripts. */
#include "script/bind/bind.h"

#include "base/utf8.h"
#include "script/bind/list.h"

#include <math.h>

void bind_open(lua_State *lua) {
    bind_open_actors(lua);
    bind_open_world(lua);
    bind_open_hits(lua);
    bind_open_lists(lua);
    bind_open_draw(lua);
}

void *bind_push_object(lua_State *lua, size_t size, lua_CFunction get, lua_CFunction set) {
    void *object = lua_newuserdatauv(lua, size, 0);
    set_metamethod(lua, "__index", get);
    set_metamethod(lua, "__newindex", set);
    return object;
}

typedef struct {
    const script_member *row;
    int listed, most; /* arguments, without `self` and with it */
} bound_function;

/* A nil says nothing, so one too many is let through. */
static void refuse_surplus(lua_State *lua, const bound_function *f) {
    bool has_colon = f->listed == f->most && lua_type(lua, 1) == LUA_TUSERDATA;
    if (has_colon)
        errors_forbid(lua, "a function of world takes a dot and no colon, as in world.%s(...).", f->row->name);
    for (int i = f->most + 1; i <= lua_gettop(lua); i++)
        if (!lua_isnil(lua, i))
            errors_forbid(lua,
                          "%s(%s) takes %s%d argument%s, but is also given %s. Remove that; if a call gave it, put "
                          "the call in brackets.",
                          f->row->name, f->row->parameters, f->listed ? "at most " : "", f->listed,
                          f->listed == 1 ? "" : "s", describe_value(lua, i));
}

static int call_bound(lua_State *lua) {
    const bound_function *f = lua_touserdata(lua, lua_upvalueindex(1));
    if (UNLIKELY(lua_gettop(lua) > f->most))
        refuse_surplus(lua, f);
    const world *w = sandbox_of(lua)->world;
    if (w && UNLIKELY(w->drawing) && !f->row->only_reads)
        errors_forbid(lua, "a `draw` hook can only read, since replays do not run it. Call %s in `tick`%s.",
                      f->row->name, strcmp(f->row->name, "random") == 0 ? ", and keep the number in a variable" : "");
    return f->row->run(lua);
}

void bind_push_function(lua_State *lua, const script_member *row, int hidden) {
    int listed = 0, depth = 0;
    for (const char *c = row->parameters; *c; c++) {
        depth += (*c == '{') - (*c == '}');
        listed += *c == ':' && depth == 0;
    }
    *(bound_function *)lua_newuserdatauv(lua, sizeof(bound_function), 0) =
        (bound_function){row, listed, listed + hidden};
    lua_pushcclosure(lua, call_bound, 1);
}

void bind_push_table(lua_State *lua, const script_member *rows, lua_CFunction get) {
    lua_newtable(lua);
    for (const script_member *row = rows; row->name; row++) {
        if (row->parameters)
            bind_push_function(lua, row, 0);
        else if (!row->is_constant || !row->run(lua))
            continue;
        lua_setfield(lua, -2, row->name);
    }
    set_metamethod(lua, "__index", get);
}

void bind_push_lengths(lua_State *lua, const char *const *names, const fixed *lengths, int count) {
    lua_createtable(lua, 0, count);
    for (int i = 0; i < count; i++) {
        number_push_length(lua, lengths[i]);
        lua_setfield(lua, -2, names[i]);
    }
    freeze_behind(lua);
}

void bind_check_failure(lua_State *lua, const world *w) {
    if (w->failed)
        errors_stop(lua, w->failure);
}

void bind_charge_solid(lua_State *lua, const world *w, const actor *a) {
    int64_t cells = (int64_t)(a->width / w->terrain.tile_width) * (a->height / w->terrain.tile_height);
    budget_charge(lua, EDIT_COST * (cells < MAX_TILE_EDITS ? cells : MAX_TILE_EDITS));
}

const char *bind_check_text(lua_State *lua, int index, const char *what) {
    if (lua_type(lua, index) != LUA_TSTRING)
        errors_raise(lua, "%s must be a string, but is %s.", what, describe_value(lua, index));
    size_t length = 0;
    const char *text = lua_tolstring(lua, index, &length);
    if (length > MAX_TEXT_BYTES)
        errors_raise(lua, "%s is past the limit of %d bytes for a string. Shorten it.", what, MAX_TEXT_BYTES);
    for (const char *at = text, *end = text + length; at < end;) {
        const char *character = at;
        uint32_t code = utf8_next(&at, end);
        if (code == 0 || (code == UTF8_REPLACEMENT && at - character == 1))
            errors_raise(lua, "%s must be text in UTF-8, but its byte %d is not. Cut strings with utf8.offset.", what,
                         (int)(character - text) + 1);
    }
    budget_charge_bytes(lua, length);
    return text;
}

bool bind_check_boolean(lua_State *lua, int index, const char *what) {
    if (!lua_isboolean(lua, index))
        errors_raise(lua, "%s must be true or false, but is %s.", what, describe_value(lua, index));
    return lua_toboolean(lua, index);
}

point bind_check_point(lua_State *lua, int index, const char *x_name, const char *y_name) {
    fixed x = number_check(lua, index, RANGE_POSITION, x_name);
    return (point){x, number_check(lua, index + 1, RANGE_POSITION, y_name)};
}

int32_t bind_check_named(lua_State *lua, int index, const void *items, int32_t count, size_t size, const char *sort) {
    if (lua_type(lua, index) != LUA_TSTRING)
        errors_raise(lua, "the %s must be given by its name, but is %s.", sort, describe_value(lua, index));
    const char *name = bind_check_text(lua, index, sort);
    int32_t found = names_find(items, count, size, name);
    if (found != NONE)
        return found;
    budget_charge(lua, count);
    errors_note_name(lua, NULL, name);
    errors_raise_as(lua, MISTAKE_NAME, "no %s is named %s.%s", sort, describe_value(lua, index),
                    nearest_hint(nearest_offer_all(&(nearest){name}, items, (size_t)count, size)));
}

int32_t bind_find(const script_member *rows, nearest *guess) {
    for (int32_t i = 0; rows[i].name; i++)
        if (strcmp(rows[i].name, guess->wanted) == 0)
            return i;
    for (; rows->name; rows++)
        nearest_offer(guess, rows->name);
    return NONE;
}

int32_t bind_find_action(lua_State *lua, const kind_def *kind, const char *name) {
    int32_t action = kind_action(kind, name);
    if (action != NONE)
        return action;
    nearest guess = nearest_to(name);
    for (int32_t i = 0; i < kind->action_count; i++)
        nearest_offer(&guess, kind->actions[i].name);
    errors_unknown(lua, kind, &guess, "has no action named", "");
}

void bind_push_member(lua_State *lua, int table, const char *name, lua_Integer place) {
    if (lua_getfield(lua, table, name) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_geti(lua, table, place);
    }
}

lua_Integer bind_count_keys(lua_State *lua, int table) {
    lua_Integer count = 0;
    if (!push_contents(lua, table))
        budget_charge_walk(lua);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
        count++;
    lua_pop(lua, 1);
    return count;
}

bool bind_has_stray_key(lua_State *lua, int table, const char *const *names, size_t count, nearest *guess) {
    for (lua_Integer place = 1, keys = lib_push_keys(lua, table); place <= keys; place++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, -1, place);
        *guess = nearest_to(text_at(lua, -1));
        if (!name_is_among(guess->wanted, names, count) || strlen(guess->wanted) != lua_rawlen(lua, -1))
            return NEAREST_OFFER_ALL(guess, names, count);
    }
    return false;
}

/* Nothing here may be charged, or a script's count would depend on what the cache holds. */
int32_t bind_learn_name(lua_State *lua, const void *owner, name_resolver *resolve) {
    size_t length = 0;
    const char *name = lua_tolstring(lua, 2, &length);
    if (!name || strlen(name) != length)
        errors_raise(lua, "a member is picked by its name, and not by %s.", describe_value(lua, 2));
    int32_t meaning = resolve(lua, owner, name);
    sandbox *box = sandbox_of(lua);
    if (box->name_count == NAME_CACHE_SIZE / 2) {
        memset(box->names, 0, sizeof box->names);
        box->name_count = 0;
    }
    /* While that table holds the string, nothing else can take its address. */
    push_registry_table(lua, TABLE_NAMES);
    lua_pushvalue(lua, 2);
    lua_rawseti(lua, -2, ++box->name_count);
    lua_pop(lua, 1);
    const void *address = lua_topointer(lua, 2);
    *bind_cached_name(box, owner, address) = (cached_name){owner, address, meaning};
    return meaning;
}

void bind_push_any(lua_State *lua, world *w, value *v) {
    double real = 0;
    switch (v->type) {
    case VALUE_INTEGER: lua_pushinteger(lua, v->integer); break;
    case VALUE_BOOLEAN: lua_pushboolean(lua, v->integer != 0); break;
    case VALUE_TEXT: lua_pushlstring(lua, v->text, strlen(v->text)); break;
    case VALUE_REF: bind_push_actor(lua, world_actor(w, v->ref)); break;
    case VALUE_LIST: bind_push_list(lua, w, v); break;
    case VALUE_REAL:
        memcpy(&real, &v->real_bits, sizeof real);
        lua_pushnumber(lua, real);
        break;
    }
}

value bind_read_value(lua_State *lua, world *w, const char *name, int index) {
    int type = lua_type(lua, index);
    if (type == LUA_TBOOLEAN)
        return value_boolean(lua_toboolean(lua, index));
    if (type == LUA_TSTRING) {
        const char *kept = world_keep_text(w, bind_check_text(lua, index, name));
        if (!kept)
            errors_stop(lua, world_text_refusal(w));
        return value_text(kept);
    }
    if (type != LUA_TNUMBER || !isfinite(lua_tonumber(lua, index)))
        errors_raise(lua, "%s cannot be %s: a variable holds a finite number, a boolean, a string, an actor or nil.%s",
                     name, describe_value(lua, index), type == LUA_TNUMBER ? "" : " For a list, start it as list().");
    return number_value(lua, index);
}

void bind_set_any(lua_State *lua, world *w, const var_def *def, int index, value *v) {
    bool takes_numbers = def->initial.type != VALUE_REF;
    if (def->initial.type == VALUE_LIST)
        bind_set_list(lua, w, def->name, index, v);
    else if (takes_numbers && def->of_stock)
        *v = value_integer(number_check(lua, index, WHOLE(-MAX_HEALTH, MAX_HEALTH), def->name));
    else if (!takes_numbers || lua_isnil(lua, index) || lua_islightuserdata(lua, index))
        *v = value_ref(actor_handle(bind_optional_actor(lua, index, def->name)));
    else
        *v = bind_read_value(lua, w, def->name, index);
}
