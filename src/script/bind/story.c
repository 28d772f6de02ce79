/* story.c: the functions of `world` that direct the camera, cutscenes and music. */
#include "files/path.h"
#include "files/vfs.h"
#include "script/bind/bind.h"
#include "sim/camera.h"

enum { DIRECTING_COST = 50 };

const char *bind_check_file(lua_State *lua, int index, const char *what) {
    const vfs *files = sandbox_of(lua)->files;
    const char *path = bind_check_text(lua, index, what);
    const vfs_file *file = vfs_lookup(files, path);
    if (file)
        return file->path;
    report found = {.memory = vfs_memory(files)};
    file = vfs_find(files, path, NOWHERE, &found);
    errors_pass_on(lua, &found);
    return file->path;
}

int bind_world_music(lua_State *lua) {
    world *w = bind_world(lua);
    const char *path = lua_isnoneornil(lua, 1) ? NULL : "";
    budget_charge(lua, DIRECTING_COST);
    if (lua_toboolean(lua, 1)) {
        path = bind_check_file(lua, 1, "music's path, unless it is nil or false,");
        const char *type = vfs_extension(path);
        if (!vfs_word_in(AUDIO_TYPES, type, strlen(type)))
            errors_raise(lua, "%s is not music. Give a file of one of these types: %s.", path, AUDIO_TYPES);
    }
    if (!party_outlives(w, sandbox_of(lua)->self))
        w->now.effects.music = path;
    return 0;
}

/* The stack holds the table, and then its values in this order. */
enum { GIVEN = 1, GIVEN_FOLLOW, GIVEN_X, GIVEN_Y, GIVEN_TICKS };

static void spread_keys(lua_State *lua) {
    static const char *const keys[] = {"follow", "x", "y", "ticks"};
    lua_settop(lua, GIVEN);
    if (lua_isnil(lua, GIVEN)) {
        lua_settop(lua, GIVEN_TICKS);
        return;
    }
    if (!lua_istable(lua, GIVEN))
        errors_raise(lua, "camera takes a table, as in world.camera { follow = self }.");
    nearest guess;
    if (bind_has_stray_key(lua, GIVEN, keys, COUNT_OF(keys), &guess))
        errors_forbid(lua, "camera takes follow, x, y and ticks, but not %s.%s", describe_value(lua, -1),
                      nearest_is_slip(&guess) ? nearest_hint(&guess) : "");
    lua_settop(lua, GIVEN);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        lua_getfield(lua, GIVEN, keys[i]);
}

int bind_world_camera(lua_State *lua) {
    world *w = bind_world(lua);
    spread_keys(lua);
    const actor *followed = bind_optional_actor(lua, GIVEN_FOLLOW, "camera's follow");
    camera_target target = {actor_handle(followed && actor_is_hero(w, followed) ? NULL : followed),
                            !lua_isnil(lua, GIVEN_X) || !lua_isnil(lua, GIVEN_Y)};
    if (followed && target.is_point)
        errors_raise(lua, "camera takes `follow`, or `x` and `y`, but not both. Remove one.");
    if (target.is_point)
        target.at = CHECK_POINT(lua, GIVEN_X, "camera's ");
    int32_t ticks =
        lua_isnil(lua, GIVEN_TICKS) ? USUAL_PAN_TICKS : number_check(lua, GIVEN_TICKS, RANGE_TICKS, "camera's ticks");
    budget_charge(lua, DIRECTING_COST + w->level->camera_line_count);
    camera_direct(w, target, ticks);
    w->now.cutscene.panned = false;
    return 0;
}

int bind_world_cutscene(lua_State *lua) {
    world *w = bind_world(lua);
    const cutscene_def *def =
        &w->defs->cutscenes[CHECK_NAMED(lua, 1, w->defs->cutscenes, w->defs->cutscene_count, "cutscene")];
    budget_charge(lua, DIRECTING_COST + def->step_count);
    lua_pushboolean(lua, world_play_cutscene(w, def, sandbox_of(lua)->self));
    bind_check_failure(lua, w);
    return 1;
}

int bind_world_in_cutscene(lua_State *lua) {
    const cutscene_def *def = bind_world(lua)->now.cutscene.def;
    lua_pushstring(lua, def ? def->name : NULL);
    return 1;
}
