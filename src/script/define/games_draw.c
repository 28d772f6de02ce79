/* games_draw.c: keeps `draw` for the game's files when a mod takes the name. */
#include "script/define/loader.h"
#include "script/freeze.h"

/* Keys of TABLE_CHUNKS: a copy of `draw` as the game left it, and how many files had run by then. */
#define KEPT "draw"
#define GAME_CHUNKS "count"

static int push_draw(lua_State *lua) {
    lua_pushglobaltable(lua);
    lua_pushliteral(lua, "draw");
    return lua_rawget(lua, -2);
}

void games_draw_note(lua_State *lua, void *context) {
    (void)context;
    if (push_draw(lua) != LUA_TTABLE)
        return;
    int draw = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, draw); lua_pop(lua, 1))
        if (!lua_iscfunction(lua, -1))
            return; /* the game has made the name its own, for its mods to change */
    push_registry_table(lua, TABLE_CHUNKS);
    freeze_push_copy(lua, draw);
    if (lua_getmetatable(lua, draw))
        lua_setmetatable(lua, -2);
    lua_setfield(lua, -2, KEPT);
    lua_pushinteger(lua, (lua_Integer)sandbox_of(lua)->chunk_count);
    lua_setfield(lua, -2, GAME_CHUNKS);
}

static bool is_taken(lua_State *lua, int kept) {
    bool is_table = push_draw(lua) == LUA_TTABLE;
    int draw = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, kept); lua_pop(lua, 2)) {
        lua_pushvalue(lua, -2);
        if (!is_table || lua_rawget(lua, draw) == LUA_TNIL || !lua_rawequal(lua, -1, -2))
            return true;
    }
    return false;
}

/* No global changes after loading, so a copy of them all serves. A file's functions share its one upvalue, _ENV. */
void games_draw_keep(lua_State *lua) {
    push_registry_table(lua, TABLE_CHUNKS);
    int chunks = lua_gettop(lua), kept = chunks + 1;
    if (lua_getfield(lua, chunks, KEPT) == LUA_TTABLE && is_taken(lua, kept)) {
        lua_getfield(lua, chunks, GAME_CHUNKS);
        lua_Integer count = lua_tointeger(lua, -1);
        lua_pushglobaltable(lua);
        freeze_push_copy(lua, -1);
        lua_pushvalue(lua, kept);
        lua_setfield(lua, -2, "draw");
        for (lua_Integer number = 1; number <= count; number++, lua_pop(lua, 1)) {
            if (lua_rawgeti(lua, chunks, number) != LUA_TFUNCTION)
                continue;
            lua_pushvalue(lua, -2);
            lua_setupvalue(lua, -2, 1);
        }
    }
    lua_newtable(lua);
    replace_registry_table(lua, TABLE_CHUNKS);
}
