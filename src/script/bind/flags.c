/* flags.c: sets of bits that scripts read by name: `world.held`, `world.pressed` and react's `hit`. */
#include "script/bind/bind.h"

#include <string.h>

enum { HIT_COMBINATIONS = HIT_EDGE * 2 };

/* In the order of the HIT_ bits. */
const binding hit_bindings[] = {
    {{"floor", NULL, "boolean", "It landed."}, NULL},
    {{"ceiling", NULL, "boolean", "It struck a ceiling."}, NULL},
    {{"left", NULL, "boolean", "It met a wall on its left."}, NULL},
    {{"right", NULL, "boolean", "It met a wall on its right."}, NULL},
    {{"edge", NULL, "boolean", "There is no ground ahead."}, NULL},
    {{NULL}, NULL},
};

static int32_t resolve_hit(lua_State *lua, const void *owner, const char *name) {
    nearest guess = nearest_to(name);
    int32_t bit = bind_find(owner, &guess);
    if (bit == NONE)
        errors_forbid(lua, "a hit has floor, ceiling, left, right and edge, but no \"%s\".%s", name,
                      nearest_hint(&guess));
    return bit;
}

static int32_t resolve_button(lua_State *lua, const void *owner, const char *name) {
    (void)owner;
    nearest guess = nearest_to(name);
    for (int32_t bit = 0; bit < BUTTON_COUNT; bit++) {
        if (strcmp(name, button_names[bit]) == 0)
            return bit;
        nearest_offer(&guess, button_names[bit]);
    }
    errors_unknown(lua, NULL, name, "no button is named \"%s\".%s", name, nearest_hint(&guess));
}

static int push_bit(lua_State *lua, unsigned bits, int32_t bit) {
    lua_pushboolean(lua, (bits >> bit & 1) != 0);
    return 1;
}

static int get_hit(lua_State *lua) {
    return push_bit(lua, *(const unsigned *)lua_touserdata(lua, 1), bind_key(lua, hit_bindings, resolve_hit));
}

static int get_held(lua_State *lua) {
    return push_bit(lua, world_player(bind_world(lua), sandbox_of(lua)->self)->held,
                    bind_key(lua, button_names, resolve_button));
}

static int get_pressed(lua_State *lua) {
    return push_bit(lua, world_player(bind_world(lua), sandbox_of(lua)->self)->pressed,
                    bind_key(lua, button_names, resolve_button));
}

static int refuse_write(lua_State *lua) {
    errors_forbid(lua, "buttons and hits are read-only.");
}

int bind_push_held(lua_State *lua) {
    bind_push_object(lua, 0, get_held, refuse_write);
    return 1;
}

int bind_push_pressed(lua_State *lua) {
    bind_push_object(lua, 0, get_pressed, refuse_write);
    return 1;
}

void bind_open_hits(lua_State *lua) {
    push_registry_table(lua, TABLE_OBJECTS);
    for (unsigned bits = 0; bits < HIT_COMBINATIONS; bits++) {
        *(unsigned *)bind_push_object(lua, sizeof bits, get_hit, refuse_write) = bits;
        lua_rawseti(lua, -2, OBJECT_HITS + bits);
    }
    lua_pop(lua, 1);
}
