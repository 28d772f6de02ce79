/* flags.c: sets of bits that scripts read by name: `world.held`, `world.pressed` and react's `hit`. */
#include "script/bind/bind.h"

/* A `react` never runs inside another, so one of these serves for all. */
typedef struct {
    hook_event event;
    bool has_looked; /* for the next two, which few hooks ask for */
    contact met;
    const level_tile *tile; /* as it was, since the hook may change the cell; NULL for none */
} hit_object;

enum { HIT_TILE = 5, HIT_BLOCK };

/* In the order of the HIT_ bits, and then those two. */
const script_member hit_bindings[] = {
    {"floor", NULL, "boolean", "It landed."},
    {"ceiling", NULL, "boolean", "It struck a ceiling."},
    {"left", NULL, "boolean", "It met a wall on its left."},
    {"right", NULL, "boolean", "It met a wall on its right."},
    {"edge", NULL, "boolean", "There is no ground ahead."},
    {"tile", NULL, "Tile?",
     "The tile that it met, if it met one. A floor comes before a ceiling, and that before a wall."},
    {"block", NULL, "Actor?", "The `block` that it met instead."},
    {NULL},
};

static int32_t resolve_hit(lua_State *lua, const void *owner, const char *name) {
    nearest guess = nearest_to(name);
    int32_t bit = bind_find(owner, &guess);
    if (bit == NONE)
        errors_forbid(lua, "a hit has floor, ceiling, left, right, edge, tile and block, but no \"%s\".%s", name,
                      nearest_hint(&guess));
    return bit;
}

static int32_t resolve_button(lua_State *lua, const void *owner, const char *name) {
    (void)owner;
    int32_t bit = SCAN_NAMED(button_names, BUTTON_COUNT, name);
    if (bit == NONE)
        errors_unknown(lua, NULL, NEAREST_OFFER_ALL(&(nearest){name}, button_names, BUTTON_COUNT), "no button is named",
                       "");
    return bit;
}

static int push_bit(lua_State *lua, unsigned bits, int32_t bit) {
    lua_pushboolean(lua, (bits >> bit & 1) != 0);
    return 1;
}

static int get_hit(lua_State *lua) {
    hit_object *hit = lua_touserdata(lua, 1);
    int32_t member = bind_key(lua, hit_bindings, resolve_hit);
    if (member < HIT_TILE)
        return push_bit(lua, hit->event.hit, member);
    if (!hit->has_looked) {
        const world *w = bind_world(lua);
        hit->met = contact_of_event(w, sandbox_of(lua)->self, &hit->event);
        tile_place at = hit->met.tile;
        hit->tile = at.layer == NONE ? NULL : terrain_shown(&w->terrain, at.layer, at.column, at.row);
        hit->has_looked = true;
    }
    if (member == HIT_TILE && hit->tile)
        bind_push_tile(lua, hit->met.tile, hit->tile);
    else
        bind_push_actor(lua, member == HIT_BLOCK ? hit->met.block : NULL);
    return 1;
}

void bind_push_hit(lua_State *lua, const hook_event *event) {
    push_registry_table(lua, TABLE_HIT);
    *(hit_object *)lua_touserdata(lua, -1) = (hit_object){*event};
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
    bind_push_object(lua, sizeof(hit_object), get_hit, refuse_write);
    replace_registry_table(lua, TABLE_HIT);
}
