/* actor.c: actors as scripts hold them, and reading and writing their fields and variables. */
#include "base/colour.h"
#include "base/write_text.h"
#include "script/bind/bind.h"
#include "sim/draw_list.h"

#include <assert.h>

/* What a name means: below FIRST_FIELD a variable, then the fields, and from FIRST_BINDING on actor_bindings. */
enum { FIRST_FIELD = MAX_VARS, FIRST_BINDING = 1024 };
/* The arguments of __index and __newindex. */
enum { SUBJECT = 1, KEY, NEW_VALUE };

static _Noreturn void refuse_gone(lua_State *lua) {
    errors_raise(lua,
                 "this actor is gone. Check its `alive` first, or keep it in a variable, which then reads as nil.");
}

actor *bind_check_actor(lua_State *lua, int index, const char *what) {
    if (!lua_islightuserdata(lua, index))
        errors_raise(lua, "%s must be an actor, but is %s.", what, describe_value(lua, index));
    actor *a = bind_to_actor(lua, index);
    if (!a)
        refuse_gone(lua);
    return a;
}

actor *bind_optional_actor(lua_State *lua, int index, const char *what) {
    return lua_isnoneornil(lua, index) ? NULL : bind_check_actor(lua, index, what);
}

static int32_t resolve_member(lua_State *lua, const void *owner, const char *name) {
    const kind_def *kind = owner;
    int32_t found = FIND_NAMED(kind->vars, kind->var_count, name);
    if (found != NONE)
        return found;
    const field *f = field_find(name);
    if (f)
        return FIRST_FIELD + (int32_t)(f - actor_fields);
    nearest guess = nearest_to(name);
    found = bind_find(actor_bindings, &guess);
    if (found != NONE)
        return FIRST_BINDING + found;
    for (int32_t i = 0; i < actor_field_count; i++)
        if (actor_fields[i].flags & FIELD_READ)
            nearest_offer(&guess, actor_fields[i].name);
    NEAREST_OFFER_ALL(&guess, kind->vars, kind->var_count);
    errors_unknown(lua, kind, &guess, "has no field, method or variable named",
                   " A new variable goes in the kind's `vars`.");
}

static void push_field(lua_State *lua, const world *w, const actor *a, const field *f) {
    if (f->type == FIELD_TEXT) {
        lua_pushstring(lua, f->text(w, a));
        return;
    }
    if (f->type == FIELD_ACTOR) {
        bind_push_actor(lua, f->actor(w, a));
        return;
    }
    char colour[COLOUR_TEXT_SIZE];
    int32_t n = field_get(f, w, a);
    if (UNLIKELY(w->drawing) && w->drawing->shown_at &&
        (f->offset == offsetof(actor, x) || f->offset == offsetof(actor, y))) {
        point shown = w->drawing->shown_at(w->drawing->context, a);
        n = f->offset == offsetof(actor, x) ? shown.x : shown.y;
    }
    if (n == NONE && (f->flags & FIELD_OPTIONAL))
        lua_pushnil(lua);
    else if (f->type == FIELD_LENGTH)
        number_push_length(lua, n);
    else if (f->type == FIELD_BOOLEAN)
        lua_pushboolean(lua, n);
    else if (f->type == FIELD_COLOUR)
        lua_pushstring(lua, colour_format((uint32_t)n, colour));
    else
        lua_pushinteger(lua, n);
}

/* The methods, and then the names of all the choices, are upvalues of get_member, so that reading one looks up nothing.
 */
static inline void push_choice(lua_State *lua, const world *w, const actor *a, int32_t index) {
    const field *f = &actor_fields[index];
    lua_pushvalue(lua, lua_upvalueindex(sandbox_of(lua)->first_choice[index] + field_get(f, w, a) - f->low));
}

static int push_upvalues(lua_State *lua) {
    int count = 0;
    assert(actor_field_count <= MOST_FIELDS);
    for (const script_member *row = actor_bindings; row->name; row++, count++) {
        luaL_checkstack(lua, 2, NULL);
        if (row->parameters)
            bind_push_function(lua, row, 1);
        else
            lua_pushnil(lua);
    }
    for (int32_t i = 0; i < actor_field_count; i++) {
        const field *f = &actor_fields[i];
        sandbox_of(lua)->first_choice[i] = count + 1;
        for (int32_t n = f->low; f->type == FIELD_CHOICE && n <= f->high; n++, count++) {
            luaL_checkstack(lua, 1, NULL);
            lua_pushstring(lua, f->choices[n - f->low]);
        }
    }
    return count;
}

static int get_from_gone(lua_State *lua) {
    if (strcmp(text_at(lua, KEY), "alive") != 0)
        refuse_gone(lua);
    lua_pushboolean(lua, false);
    return 1;
}

static int get_member(lua_State *lua) {
    const actor *a = bind_to_actor(lua, SUBJECT);
    if (!a)
        return get_from_gone(lua);
    int32_t meaning = bind_key(lua, a->kind, resolve_member);
    world *w = sandbox_of(lua)->world;
    if (meaning < FIRST_FIELD)
        bind_push_value(lua, w, &actor_vars(w, a)[meaning]);
    else if (meaning < FIRST_BINDING && actor_fields[meaning - FIRST_FIELD].type == FIELD_CHOICE)
        push_choice(lua, w, a, meaning - FIRST_FIELD);
    else if (meaning < FIRST_BINDING)
        push_field(lua, w, a, &actor_fields[meaning - FIRST_FIELD]);
    else if (actor_bindings[meaning - FIRST_BINDING].parameters)
        lua_pushvalue(lua, lua_upvalueindex(1 + meaning - FIRST_BINDING));
    else
        return actor_bindings[meaning - FIRST_BINDING].run(lua);
    return 1;
}

static int32_t check_choice(lua_State *lua, const field *f) {
    int32_t count = f->high - f->low + 1, found = SCAN_NAMED(f->choices, count, text_at(lua, NEW_VALUE));
    if (found != NONE)
        return f->low + found;
    char list[VALUE_TEXT_SIZE] = "";
    for (int32_t i = 0; i < count; i++)
        text_append(list, sizeof list, "%s\"%s\"", i == 0 ? "" : i + 1 < count ? ", " : " or ", f->choices[i]);
    errors_raise(lua, "%s must be %s, but is %s.", f->name, list, describe_value(lua, NEW_VALUE));
}

static int32_t check_weapon(lua_State *lua, const kind_def *kind) {
    nearest guess = nearest_to(bind_check_text(lua, NEW_VALUE, "weapon"));
    for (int32_t i = 0; i < kind->weapon_count; i++)
        if (strcmp(kind->weapons[i]->name, guess.wanted) == 0)
            return i;
    for (int32_t i = 0; i < kind->weapon_count; i++)
        nearest_offer(&guess, kind->weapons[i]->name);
    errors_unknown(lua, kind, &guess, "has no weapon named", " List it in the kind's `weapons`.");
}

static _Noreturn void refuse_write(lua_State *lua, const char *name) {
    static const char *const ways[][2] = {
        {"action", " Call set_action(name)."},   {"alive", " Call kill()."},
        {"kind", " Call become(kind)."},         {"defeated", " Call damage(amount) or revive()."},
        {"y_state", " Set vy, or call jump()."},
    };
    int32_t way = SCAN_NAMED(ways, COUNT_OF(ways), name);
    errors_forbid(lua, "an actor's %s is read-only.%s", name, way == NONE ? "" : ways[way][1]);
}

static int32_t check_field(lua_State *lua, const actor *a, const field *f) {
    if (!(f->flags & FIELD_WRITE))
        refuse_write(lua, f->name);
    if ((f->flags & FIELD_OPTIONAL) && f->low == NONE && lua_isnil(lua, NEW_VALUE))
        return NONE;
    if (f->offset == offsetof(actor, gravity) && lua_isboolean(lua, NEW_VALUE)) /* as in a definition */
        return lua_toboolean(lua, NEW_VALUE) ? DEFAULT_GRAVITY : 0;
    if (f->offset == offsetof(actor, flash) && lua_isboolean(lua, NEW_VALUE))
        return lua_toboolean(lua, NEW_VALUE) ? FLASH_TICKS : 0;
    if (f->offset == offsetof(actor, look.alpha))
        return bind_check_share(lua, NEW_VALUE, f->name);
    switch (f->type) {
    case FIELD_COLOUR:
        return lua_toboolean(lua, NEW_VALUE) ? (int32_t)bind_check_colour(lua, NEW_VALUE, f->name) : NONE;
    case FIELD_BOOLEAN: return bind_check_boolean(lua, NEW_VALUE, f->name);
    case FIELD_CHOICE: return check_choice(lua, f);
    case FIELD_TEXT: return check_weapon(lua, a->kind); /* the one text that may be written */
    case FIELD_LENGTH: return number_check(lua, NEW_VALUE, LENGTH(f->low, f->high), f->name);
    default: return number_check(lua, NEW_VALUE, WHOLE(f->low, f->high), f->name);
    }
}

static const char *const sides[] = {"width", "height"};

static void set_box(lua_State *lua, world *w, actor *a) {
    if (!lua_istable(lua, NEW_VALUE))
        errors_raise(lua, "box must be a table, such as { width = 16, height = 8 }.");
    fixed size[] = {a->width, a->height};
    lua_Integer count = lib_push_keys(lua, NEW_VALUE);
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const field *f = field_find(sides[i]);
        if (lua_getfield(lua, NEW_VALUE, sides[i]) == LUA_TNIL)
            continue;
        size[i] = number_check(lua, -1, LENGTH(f->low, f->high), sides[i]);
        count--;
    }
    if (count > 0)
        errors_raise(lua, "a box has only the keys width and height, as in { width = 16, height = 8 }.");
    actor_set_box(w, a, size[0], size[1]);
}

static int set_member(lua_State *lua) {
    actor *a = bind_to_actor(lua, SUBJECT);
    if (!a)
        refuse_gone(lua);
    int32_t meaning = bind_key(lua, a->kind, resolve_member);
    world *w = sandbox_of(lua)->world;
    bind_allow_change(lua, w);
    if (meaning < FIRST_FIELD) {
        bind_set_value(lua, w, &a->kind->vars[meaning], NEW_VALUE, &actor_vars(w, a)[meaning]);
        return 0;
    }
    if (meaning < FIRST_BINDING) {
        const field *f = &actor_fields[meaning - FIRST_FIELD];
        field_set(f, w, a, check_field(lua, a, f));
    } else if (actor_bindings[meaning - FIRST_BINDING].parameters) {
        refuse_write(lua, lua_tostring(lua, KEY));
    } else {
        set_box(lua, w, a); /* the one member there that is not a method */
    }
    if (a->solid)
        bind_charge_solid(lua, w, a);
    bind_check_failure(lua, w);
    return 0;
}

/* `a.box.height = 4` is `a.box = { height = 4 }`, and shows in the table that it was made through. */
static int set_side(lua_State *lua) {
    number_check(lua, NEW_VALUE, RANGE_POSITION, "a side of a box");
    push_contents(lua, SUBJECT);
    lua_createtable(lua, 0, 1);
    lua_pushvalue(lua, KEY);
    lua_pushvalue(lua, NEW_VALUE);
    lua_rawset(lua, -3);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "box");
    lua_pop(lua, 1);
    lua_insert(lua, KEY);
    lua_rawset(lua, KEY);
    return 0;
}

int bind_actor_box(lua_State *lua) {
    const actor *a = bind_check_actor(lua, SUBJECT, "self");
    lua_pushvalue(lua, SUBJECT);
    lua_pushcclosure(lua, set_side, 1);
    bind_push_lengths(lua, sides, (const fixed[]){a->width, a->height}, COUNT_OF(sides));
    return 1;
}

static int actor_tostring(lua_State *lua) {
    const actor *a = bind_to_actor(lua, SUBJECT);
    if (a)
        lua_pushfstring(lua, "%s #%I", a->kind->name, (LUAI_UACINT)a->id);
    else
        lua_pushliteral(lua, "a gone actor");
    return 1;
}

void bind_open_actors(lua_State *lua) {
    lua_pushlightuserdata(lua, NULL);
    /* Room to spare keeps the events from sharing a chain, which every access would walk. */
    lua_createtable(lua, 0, 64);
    lua_pushcclosure(lua, get_member, push_upvalues(lua));
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    set_metamethod(lua, "__newindex", set_member);
    set_metamethod(lua, "__tostring", actor_tostring);
    lua_pop(lua, 1);
}
