/* tiles.c: the functions of `world` that read and change tiles and layers. */
#include "script/bind/bind.h"

enum { CELLS_PER_INSTRUCTION = 256 };

typedef struct {
    int32_t column, row;
    bool on_map;
} map_cell;

static map_cell check_cell(lua_State *lua, const terrain *t) {
    point at = CHECK_POINT(lua, 1, "the tile's ");
    budget_charge(lua, t->level->layer_count);
    return (map_cell){terrain_column(t, at.x), terrain_row(t, at.y), rect_holds(t->bounds, at)};
}

static _Noreturn void refuse_layer(lua_State *lua, const level *lv, const char *name, bool tiles_only) {
    nearest guess = nearest_to(name);
    for (int32_t i = 0; i < lv->layer_count; i++) {
        const level_layer *layer = &lv->layers[i];
        if (layer->cells || !tiles_only)
            nearest_offer(&guess, layer->name);
        NEAREST_OFFER_ALL(&guess, layer->groups, tiles_only ? 0 : layer->group_count);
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

/* The tile that a point and an optional layer's name pick out. Its layer is NONE if there is no tile. */
static tile_place check_filled_place(lua_State *lua, const terrain *t) {
    map_cell cell = check_cell(lua, t);
    int32_t layer = optional_layer(lua, 3, t->level);
    if (cell.on_map && layer == NONE)
        layer = filled_layer(t, cell);
    bool is_filled = cell.on_map && layer != NONE && terrain_tile(t, layer, cell.column, cell.row) != 0;
    return (tile_place){cell.column, cell.row, is_filled ? layer : NONE};
}

int bind_world_tile_at(lua_State *lua) {
    const terrain *t = &bind_world(lua)->terrain;
    tile_place at = check_filled_place(lua, t);
    uint32_t index = at.layer == NONE ? 0 : terrain_tile(t, at.layer, at.column, at.row) & TILE_INDEX_MASK;
    const char *shown_class = index != 0 ? terrain_shown(t, at.layer, at.column, at.row)->class_name : "";
    if (index != 0 && t->level->layers[at.layer].all_solid)
        shown_class = tile_class_names[TILE_SOLID];
    lua_pushstring(lua, *shown_class ? shown_class : NULL);
    lua_pushinteger(lua, index != 0 ? t->level->tiles[index].gid : 0);
    return 2;
}

int bind_world_tile(lua_State *lua) {
    const terrain *t = &bind_world(lua)->terrain;
    tile_place at = check_filled_place(lua, t);
    if (at.layer == NONE)
        lua_pushnil(lua);
    else
        bind_push_tile(lua, at, terrain_shown(t, at.layer, at.column, at.row));
    return 1;
}

int bind_world_solid_at(lua_State *lua) {
    const terrain *t = &bind_world(lua)->terrain;
    point at = CHECK_POINT(lua, 1, "solid_at's ");
    budget_charge(lua, t->level->layer_count);
    lua_pushboolean(lua, contact_solid_at(t, at.x, at.y));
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

static int compare_gid(const void *gid, const void *tile) {
    uint32_t a = *(const uint32_t *)gid, b = ((const level_tile *)tile)->gid;
    return (a > b) - (a < b);
}

static uint32_t check_tile(lua_State *lua, const level *lv) {
    if (lua_isnoneornil(lua, 3))
        return 0;
    if (lua_type(lua, 3) == LUA_TSTRING)
        return tile_of_class(lua, lv);
    uint32_t gid = (uint32_t)number_check(lua, 3, WHOLE(0, TILE_INDEX_MASK), "the tile, unless it is a class or nil,");
    if (gid == 0)
        return 0;
    const level_tile *found = bsearch(&gid, lv->tiles + 1, (size_t)lv->tile_count - 1, sizeof *found, compare_gid);
    if (found)
        return (uint32_t)(found - lv->tiles);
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
