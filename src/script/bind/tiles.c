/* tiles.c: the functions of `world` that read and change tiles and layers. */
#include "script/bind/bind.h"

#include <string.h>

enum { CELLS_PER_INSTRUCTION = 256 };

typedef struct {
    int32_t column, row;
    bool on_map;
} map_cell;

static map_cell check_cell(lua_State *lua, const terrain *t) {
    fixed x = number_check(lua, 1, RANGE_POSITION, "the tile's x");
    fixed y = number_check(lua, 2, RANGE_POSITION, "the tile's y");
    budget_charge(lua, t->level->layer_count);
    return (map_cell){terrain_column(t, x), terrain_row(t, y), rect_overlaps(t->bounds, (rect){x, y, x + 1, y + 1})};
}

static _Noreturn void refuse_layer(lua_State *lua, const level *lv, const char *name, bool tiles_only) {
    nearest guess = nearest_to(name);
    for (int32_t i = 0; i < lv->layer_count; i++) {
        const level_layer *layer = &lv->layers[i];
        if (layer->cells || !tiles_only)
            nearest_offer(&guess, layer->name);
        for (int32_t k = 0; !tiles_only && k < layer->group_count; k++)
            nearest_offer(&guess, layer->groups[k]);
    }
    errors_raise(lua, "this level has no %slayer named \"%s\".%s", tiles_only ? "tile " : "", name,
                 nearest_hint(&guess));
}

/* NONE if no name is given. */
static int32_t optional_layer(lua_State *lua, int index, const level *lv) {
    if (lua_isnoneornil(lua, index))
        return NONE;
    const char *name = bind_check_text(lua, index, "the layer's name");
    for (int32_t i = lv->layer_count - 1; i >= 0; i--)
        if (lv->layers[i].cells && strcmp(lv->layers[i].name, name) == 0)
            return i;
    refuse_layer(lua, lv, name, true);
}

static bool is_felt(const terrain *t, int32_t layer) {
    return t->level->layers[layer].cells && t->level->layers[layer].collides && terrain_layer_on(t, layer);
}

/* The layer whose tile gives the cell its class, else the uppermost that has a tile there, else NONE. */
static int32_t filled_layer(const terrain *t, map_cell cell) {
    int32_t found = terrain_classed_layer(t, cell.column, cell.row);
    for (int32_t i = t->level->layer_count - 1; found == NONE && i >= 0; i--)
        if (is_felt(t, i) && terrain_tile(t, i, cell.column, cell.row) != 0)
            found = i;
    return found;
}

/* The layer whose tile gives the cell its class, else the one just behind the actors, else the lowest before them. */
static int32_t layer_to_fill(const terrain *t, map_cell cell) {
    int32_t found = terrain_classed_layer(t, cell.column, cell.row);
    if (found != NONE)
        return found;
    for (int32_t i = 0; i < t->level->layer_count; i++)
        if (is_felt(t, i) && (found == NONE || i < t->level->spawn_layer))
            found = i;
    return found;
}

int bind_world_tile_at(lua_State *lua) {
    const terrain *t = &bind_world(lua)->terrain;
    map_cell cell = check_cell(lua, t);
    int32_t layer = optional_layer(lua, 3, t->level);
    if (cell.on_map && layer == NONE)
        layer = filled_layer(t, cell);
    uint32_t index = cell.on_map && layer != NONE ? terrain_tile(t, layer, cell.column, cell.row) & TILE_INDEX_MASK : 0;
    const level_tile *tile = &t->level->tiles[index];
    const char *shown_class = index != 0 ? terrain_shown(t, layer, cell.column, cell.row)->class_name : "";
    if (index != 0 && t->level->layers[layer].all_solid)
        lua_pushstring(lua, tile_class_names[TILE_SOLID]);
    else
        lua_pushstring(lua, *shown_class ? shown_class : NULL);
    lua_pushinteger(lua, index != 0 ? tile->gid : 0);
    return 2;
}

int bind_world_tile(lua_State *lua) {
    const terrain *t = &bind_world(lua)->terrain;
    map_cell cell = check_cell(lua, t);
    int32_t layer = optional_layer(lua, 3, t->level);
    if (cell.on_map && layer == NONE)
        layer = filled_layer(t, cell);
    if (!cell.on_map || layer == NONE || !terrain_tile(t, layer, cell.column, cell.row))
        lua_pushnil(lua);
    else
        bind_push_tile(lua, (tile_place){cell.column, cell.row, layer}, terrain_shown(t, layer, cell.column, cell.row));
    return 1;
}

int bind_world_solid_at(lua_State *lua) {
    const terrain *t = &bind_world(lua)->terrain;
    fixed x = number_check(lua, 1, RANGE_POSITION, "solid_at's x");
    fixed y = number_check(lua, 2, RANGE_POSITION, "solid_at's y");
    budget_charge(lua, t->level->layer_count);
    lua_pushboolean(lua, contact_solid_at(t, x, y));
    return 1;
}

int bind_world_layer(lua_State *lua) {
    const level *lv = bind_world(lua)->level;
    const char *name = bind_check_text(lua, 1, "the layer's name");
    for (int32_t i = lv->layer_count - 1; i >= 0; i--) {
        const level_layer *layer = &lv->layers[i];
        budget_charge(lua, 1 + layer->group_count);
        for (int32_t depth = layer->group_count; depth >= 0; depth--)
            if (strcmp(depth == layer->group_count ? layer->name : layer->groups[depth], name) == 0) {
                bind_push_layer(lua, i, depth);
                return 1;
            }
    }
    refuse_layer(lua, lv, name, false);
}

static uint32_t tile_of_class(lua_State *lua, const level *lv) {
    nearest guess = nearest_to(bind_check_text(lua, 3, "the tile's class"));
    budget_charge(lua, lv->tile_count / 4);
    for (int32_t i = 1; i < lv->tile_count; i++)
        if (guess.wanted[0] && strcmp(lv->tiles[i].class_name, guess.wanted) == 0)
            return (uint32_t)i;
    for (int32_t i = 1; i < lv->tile_count; i++)
        if (lv->tiles[i].class_name[0])
            nearest_offer(&guess, lv->tiles[i].class_name);
    errors_raise(lua, "no tile in this level's tilesets has the class \"%s\".%s", guess.wanted, nearest_hint(&guess));
}

static uint32_t check_tile(lua_State *lua, const level *lv) {
    if (lua_isnoneornil(lua, 3))
        return 0;
    if (lua_type(lua, 3) == LUA_TSTRING)
        return tile_of_class(lua, lv);
    const number_range range = {NUMBER_WHOLE, 0, TILE_INDEX_MASK};
    uint32_t gid = (uint32_t)number_check(lua, 3, range, "the tile, unless it is a class or nil,");
    if (gid == 0)
        return 0;
    for (int32_t low = 1, high = lv->tile_count; low < high;) {
        int32_t middle = low + (high - low) / 2;
        if (lv->tiles[middle].gid == gid)
            return (uint32_t)middle;
        if (lv->tiles[middle].gid < gid)
            low = middle + 1;
        else
            high = middle;
    }
    errors_raise(lua, "this level's tilesets have no tile number %lu. Give a class, or a number from world.tile_at.",
                 (unsigned long)gid);
}

int bind_world_set_tile(lua_State *lua) {
    terrain *t = &bind_world(lua)->terrain;
    map_cell cell = check_cell(lua, t);
    uint32_t tile = check_tile(lua, t->level);
    int32_t layer = optional_layer(lua, 4, t->level);
    budget_charge(lua, EDIT_COST);
    if (!cell.on_map && tile != 0)
        errors_raise(lua, "that point is outside the map, where no tile can be set. Check it against the map's edges.");
    if (!cell.on_map) /* it is clear already */
        return 0;
    if (layer == NONE)
        layer = tile == 0 ? filled_layer(t, cell) : layer_to_fill(t, cell);
    if (layer == NONE && tile != 0)
        errors_raise(lua, "this level has no tile layer that is on. Name a layer after the tile.");
    t->world->turn.has_shut |= tile != 0;
    edit_result result = layer == NONE ? EDIT_DONE : terrain_set_tile(t, layer, cell.column, cell.row, tile);
    if (result == EDIT_TOO_MANY)
        errors_raise(lua, "the level has more than the limit of %d changed tiles. Use set_layer for large changes.",
                     MAX_TILE_EDITS);
    if (result == EDIT_NO_MEMORY)
        errors_no_memory(lua);
    return 0;
}

int bind_world_set_layer(lua_State *lua) {
    terrain *t = &bind_world(lua)->terrain;
    const char *name = bind_check_text(lua, 1, "the layer's name");
    bool on = bind_check_boolean(lua, 2, "set_layer's second argument");
    budget_charge(lua, t->level->layer_count + (int64_t)t->columns * t->rows / CELLS_PER_INSTRUCTION);
    if (!world_set_layer(bind_world(lua), name, on))
        refuse_layer(lua, t->level, name, false);
    bind_check_failure(lua, bind_world(lua));
    return 0;
}
