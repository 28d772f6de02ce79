/* properties.c: tiles, layers and the map as read-only tables, with their Tiled properties. */
#include "map/map.h"
#include "script/bind/bind.h"

enum { TABLE_COST = 10 };

const script_member tile_bindings[] = {
    {"class", NULL, "string?", "Its class in Tiled."},
    {"shape", NULL, "string", "Such as \"solid\" or \"slope\", or \"none\" for scenery."},
    {"properties", NULL, "table<string, any>", "Its custom properties in Tiled."},
    {"column", NULL, "integer", "Its cell's column, as Tiled shows it."},
    {"row", NULL, "integer", "Its cell's row."},
    {"x", NULL, "number", "The x of its cell's centre, as `world.set_tile` takes it."},
    {"y", NULL, "number", "The y of that centre."},
    {"layer", NULL, "string?", "The name of its layer. Nil for a wall that is no tile, such as the map's edge."},
    {NULL},
};

static int refuse_write(lua_State *lua) {
    errors_forbid(lua, "tiles, layers and properties are read-only. Change the level with world.set_tile and "
                       "world.set_layer, and keep state in `vars`.");
}

static void open_table(lua_State *lua, int fields) {
    luaL_checkstack(lua, 8, NULL);
    budget_charge(lua, TABLE_COST);
    lua_pushcfunction(lua, refuse_write);
    lua_createtable(lua, 0, fields);
}

/* Adds to the table on top of the stack, over what it has. */
static void add_properties(lua_State *lua, const map_properties *list) {
    if (list->defaults)
        add_properties(lua, list->defaults);
    for (int32_t i = 0; i < list->count; i++) {
        const map_property *p = &list->items[i];
        budget_charge(lua, 2);
        budget_charge_bytes(lua, strlen(p->name) + (p->type == PROPERTY_TEXT ? strlen(p->text) : 0));
        switch (p->type) {
        case PROPERTY_TEXT: lua_pushstring(lua, p->text); break;
        case PROPERTY_BOOLEAN: lua_pushboolean(lua, p->integer != 0); break;
        case PROPERTY_REAL: lua_pushnumber(lua, p->real); break;
        case PROPERTY_COMPOUND: lua_pushnil(lua); break;
        default: lua_pushinteger(lua, p->integer);
        }
        lua_setfield(lua, -2, p->name);
    }
}

/* `list` may be NULL. */
static void push_properties(lua_State *lua, const map_properties *list) {
    open_table(lua, 0);
    if (list)
        add_properties(lua, list);
    freeze_behind(lua);
}

static void set_text(lua_State *lua, const char *key, const char *text) {
    budget_charge_bytes(lua, text ? strlen(text) : 0);
    lua_pushstring(lua, text);
    lua_setfield(lua, -2, key);
}

static void set_length(lua_State *lua, const char *key, fixed length) {
    number_push_length(lua, length);
    lua_setfield(lua, -2, key);
}

static const char *shape_name(const level_tile *tile) {
    return tile->class != TILE_SCENERY ? tile_class_names[tile->class]
           : tile->box_count > 0       ? tile_class_names[TILE_SOLID]
                                       : "none";
}

void bind_push_tile(lua_State *lua, tile_place at, const level_tile *tile) {
    const terrain *t = &bind_world(lua)->terrain;
    const level *lv = t->level;
    const level_layer *layer = at.layer == NONE ? NULL : &lv->layers[at.layer];
    open_table(lua, 8);
    set_text(lua, "class", *tile->class_name ? tile->class_name : NULL);
    set_text(lua, "shape", !layer || layer->all_solid ? tile_class_names[TILE_SOLID] : shape_name(tile));
    set_text(lua, "layer", layer ? layer->name : NULL);
    lua_pushinteger(lua, lv->column + at.column);
    lua_setfield(lua, -2, "column");
    lua_pushinteger(lua, lv->row + at.row);
    lua_setfield(lua, -2, "row");
    set_length(lua, "x", terrain_column_left(t, at.column) + t->tile_width / 2);
    set_length(lua, "y", terrain_row_top(t, at.row) + t->tile_height / 2);
    push_properties(lua, lv->map ? &lv->map->tiles[tile - lv->tiles].properties : NULL);
    lua_setfield(lua, -2, "properties");
    freeze_behind(lua);
}

void bind_push_wall(lua_State *lua, const hook_event *event) {
    const world *w = bind_world(lua);
    const actor *self = sandbox_of(lua)->self;
    contact met = contact_of_event(w, self, event);
    tile_place at = met.tile;
    if (at.layer == NONE) {
        at.column = terrain_column(&w->terrain, self->x + sign_of(event->flight.x) * (self->width / 2 + FIXED_ONE));
        at.row =
            terrain_row(&w->terrain, actor_centre(self).y + sign_of(event->flight.y) * (self->height / 2 + FIXED_ONE));
    }
    bind_push_actor(lua, met.block);
    if (met.block)
        lua_pushnil(lua);
    else
        bind_push_tile(lua, at, terrain_shown(&w->terrain, at.layer, at.column, at.row));
}

void bind_push_layer(lua_State *lua, int32_t index, int32_t depth) {
    const terrain *t = &bind_world(lua)->terrain;
    const map_layer *layer = t->level->map ? &t->level->map->layers[index] : NULL;
    open_table(lua, 2);
    lua_pushboolean(lua, terrain_layer_on(t, index));
    lua_setfield(lua, -2, "on");
    open_table(lua, 0);
    for (int32_t i = 0; layer && i <= depth; i++)
        add_properties(lua, i < layer->group_count ? &layer->group_properties[i] : &layer->properties);
    freeze_behind(lua);
    lua_setfield(lua, -2, "properties");
    freeze_behind(lua);
}

int bind_world_properties(lua_State *lua) {
    const tilemap *map = bind_world(lua)->level->map;
    push_properties(lua, map ? &map->properties : NULL);
    return 1;
}
