/* world.c: the global `world`, which stands for whichever world the running hook is in. */
#include "base/angle.h"
#include "base/random.h"
#include "script/bind/bind.h"
#include "sim/camera.h"
#include "sim/draw_list.h"

enum { SPAWN_COST = 50, HEROES_COST = 10 };

static int get_tick(lua_State *lua) {
    lua_pushinteger(lua, bind_world(lua)->now.tick);
    return 1;
}

static int get_hero(lua_State *lua) {
    const world *w = bind_world(lua);
    bind_push_actor(lua, world_actor(w, world_player(w, sandbox_of(lua)->self)->hero));
    return 1;
}

static int get_heroes(lua_State *lua) {
    const world *w = bind_world(lua);
    budget_charge(lua, HEROES_COST);
    lua_createtable(lua, MAX_PLAYERS, 0);
    for (int player = 0, count = 0; player < MAX_PLAYERS; player++) {
        if (party_hero(w, player)) {
            bind_push_actor(lua, party_hero(w, player));
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

static int32_t resolve_var(lua_State *lua, const void *owner, const char *name) {
    const definitions *defs = owner;
    int32_t found = FIND_NAMED(defs->vars, defs->var_count, name);
    if (found == NONE)
        errors_unknown(lua, NULL, NEAREST_OFFER_ALL(&(nearest){name}, defs->vars, defs->var_count),
                       "the game has no variable named", " A new one goes in game { vars = { ... } }.");
    return found;
}

static int get_var(lua_State *lua) {
    world *w = bind_world(lua);
    value *v = &w->vars[bind_key(lua, w->defs, resolve_var)];
    bind_push_value(lua, w, UNLIKELY(w->drawing) && v == w->drawing->lives_var ? &w->drawing->lives : v);
    return 1;
}

static int set_var(lua_State *lua) {
    world *w = bind_world(lua);
    int32_t index = bind_key(lua, w->defs, resolve_var);
    bind_allow_change(lua, w);
    bind_set_value(lua, w, &w->defs->vars[index], 3, &w->vars[index]);
    return 0;
}

static int push_vars(lua_State *lua) {
    bind_push_object(lua, 0, get_var, set_var);
    return 1;
}

static int get_difficulty(lua_State *lua) {
    lua_pushstring(lua, difficulty_names[bind_world(lua)->start.difficulty]);
    return 1;
}

static int get_level(lua_State *lua) {
    lua_pushstring(lua, bind_world(lua)->level->name);
    return 1;
}

static int refuse_size_write(lua_State *lua) {
    errors_forbid(lua, "world.size is read-only. Resize the map in Tiled.");
}

static int get_size(lua_State *lua) {
    static const char *const keys[] = {"width", "height"};
    rect map = bind_world(lua)->terrain.bounds;
    lua_pushcfunction(lua, refuse_size_write);
    bind_push_lengths(lua, keys, (const fixed[]){map.right - map.left, map.bottom - map.top}, COUNT_OF(keys));
    return 1;
}

static int refuse_view_write(lua_State *lua) {
    errors_forbid(lua, "world.view is read-only. Steer the camera with world.camera or world.lock_camera, or copy the "
                       "numbers to locals.");
}

/* One table serves for as long as the view stands still. */
static int get_view(lua_State *lua) {
    static const char *const keys[] = {"x", "y", "width", "height"};
    sandbox *box = sandbox_of(lua);
    rect view = world_view(bind_world(lua));
    if (memcmp(&view, &box->view, sizeof view) != 0) {
        const fixed lengths[] = {view.left, view.top, view.right - view.left, view.bottom - view.top};
        lua_pushcfunction(lua, refuse_view_write);
        bind_push_lengths(lua, keys, lengths, COUNT_OF(keys));
        replace_registry_table(lua, TABLE_VIEW);
        box->view = view;
    }
    push_registry_table(lua, TABLE_VIEW);
    return 1;
}

static int call_spawn(lua_State *lua) {
    world *w = bind_world(lua);
    const kind_def *kind = &w->defs->kinds[CHECK_NAMED(lua, 1, w->defs->kinds, w->defs->kind_count, "kind")];
    point at = CHECK_POINT(lua, 2, "spawn's ");
    budget_charge(lua, SPAWN_COST + weapon_slots_needed(kind));
    bind_push_actor(lua, world_spawn(w, kind, at.x, at.y));
    bind_check_failure(lua, w);
    return 1;
}

static int call_random(lua_State *lua) {
    world *w = bind_world(lua);
    int32_t low = number_check(lua, 1, WHOLE(INT32_MIN, INT32_MAX), "random's low");
    int32_t high = number_check(lua, 2, WHOLE(low, INT32_MAX), "random's high");
    lua_pushinteger(lua, random_between(&w->now.random, low, high));
    return 1;
}

static int call_vector(lua_State *lua) {
    fixed angle = number_check(lua, 1, RANGE_ANGLE, "vector's angle");
    point along = angle_vector(angle, number_check(lua, 2, RANGE_POSITION, "vector's length"));
    number_push_length(lua, along.x);
    number_push_length(lua, along.y);
    return 2;
}

static int call_sound(lua_State *lua) {
    world *w = bind_world(lua);
    world_sound(w, CHECK_NAMED(lua, 1, w->defs->sounds, w->defs->sound_count, "sound"), sandbox_of(lua)->self);
    return 0;
}

static int call_lock_camera(lua_State *lua) {
    world *w = bind_world(lua);
    camera_lock(w, bind_optional_actor(lua, 1, "lock_camera's argument"));
    return 0;
}

static int call_look(lua_State *lua) {
    world *w = bind_world(lua);
    fixed feet_y = number_check(lua, 1, LENGTH(0, w->defs->view_height), "look's y");
    fixed speed = number_check(lua, 2, LENGTH(0, MAX_SPEED), "look's speed");
    budget_charge(lua, w->level->camera_line_count);
    camera_look(w, feet_y, speed);
    return 0;
}

static int call_show_bar(lua_State *lua) {
    world *w = bind_world(lua);
    w->now.bar = actor_handle(bind_optional_actor(lua, 1, "show_bar's argument"));
    return 0;
}

static _Noreturn void refuse_level(lua_State *lua, const char *name, const char *advice) {
    const presentation *shown = sandbox_of(lua)->shown;
    nearest guess = nearest_to(name);
    budget_charge(lua, shown->level_count);
    NEAREST_OFFER_ALL(&guess, shown->levels, shown->level_count);
    errors_raise(lua, "no level is named \"%s\".%s%s", name, nearest_hint(&guess),
                 nearest_is_slip(&guess) ? "" : advice);
}

static const char *check_exit(lua_State *lua, const world *w) {
    const char *name = bind_check_text(lua, 1, "win's exit, unless it is an actor or nil,");
    budget_charge(lua, w->level->object_count / 4);
    if (!presentation_allows_exit(sandbox_of(lua)->shown, w->level, name))
        refuse_level(
            lua, name,
            strcmp(w->level->name, MAP_LEVEL) == 0
                ? ""
                : " With no world map, call world.win() to go to the level's `next`, or give the level ending = true.");
    return name;
}

static int call_win(lua_State *lua) {
    world *w = bind_world(lua);
    const char *exit = NULL;
    if (lua_islightuserdata(lua, 1))
        exit = actor_name(w, bind_check_actor(lua, 1, "win's exit"));
    else if (!lua_isnoneornil(lua, 1))
        exit = check_exit(lua, w);
    if (!party_outlives(w, sandbox_of(lua)->self))
        world_win(w, exit);
    bind_check_failure(lua, w);
    return 0;
}

static int call_checkpoint(lua_State *lua) {
    world_checkpoint(bind_world(lua));
    return 0;
}

static bool play_has_stored(const var_def *defs, const value *vars, int32_t count, const char *text) {
    for (int32_t i = 0; i < count; i++)
        if (vars[i].type == VALUE_TEXT && strcmp(vars[i].text, text) == 0 &&
            (defs[i].initial.type != VALUE_TEXT || strcmp(defs[i].initial.text, text) != 0))
            return true;
    return false;
}

/* A save may remember a level of a mod that is off. */
static bool may_name_level(lua_State *lua, const world *w, const char *name) {
    const sandbox *box = sandbox_of(lua);
    if (!*name || strcmp(name, w->level->name) == 0 ||
        FIND_NAMED(box->shown->levels, box->shown->level_count, name) != NONE)
        return true;
    const kind_def *kind = box->self ? box->self->kind : NULL;
    budget_charge(lua, w->defs->var_count + (kind ? kind->var_count : 0));
    return play_has_stored(w->defs->vars, w->vars, w->defs->var_count, name) ||
           (kind && play_has_stored(kind->vars, actor_vars(w, box->self), kind->var_count, name));
}

static int call_finished(lua_State *lua) {
    const world *w = bind_world(lua);
    const char *name = bind_check_text(lua, 1, "finished's level");
    const char *exit = lua_isnoneornil(lua, 2) ? NULL : bind_check_text(lua, 2, "finished's exit");
    budget_charge(lua, w->start.finished_count);
    bool known = false, found = false;
    for (int32_t i = 0; i < w->start.finished_count && !found; i++)
        if (strcmp(w->start.finished[i].level, name) == 0) {
            known = true;
            found = !exit || strcmp(w->start.finished[i].exit, exit) == 0;
        }
    if (!known && !may_name_level(lua, w, name))
        refuse_level(lua, name, " If it is another mod's, which may be off, ask with pcall.");
    lua_pushboolean(lua, found);
    return 1;
}

static int call_listed(lua_State *lua) {
    const presentation *shown = sandbox_of(lua)->shown;
    bind_world(lua); /* for its error outside a hook */
    int32_t n = number_check(lua, 1, WHOLE(1, INT32_MAX), "listed's number");
    lua_pushstring(lua, n <= shown->listed_count ? shown->listed[n - 1]->name : NULL);
    lua_pushstring(lua, n <= shown->listed_count ? shown->listed[n - 1]->title : NULL);
    return 2;
}

const script_member world_bindings[] = {
    {"tick", NULL, "integer", "The number of this tick, which is 1 during the first.", get_tick},
    {"hero", NULL, "Actor?",
     "The player's actor, or nil if there is none. Of several, the nearest that is not defeated.", get_hero},
    {"heroes", NULL, "Actor[]", "Every player's hero that is in the level, in order of `player`.", get_heroes},
    {"vars", NULL, "table<string, any>", "The game's variables, which carry from level to level.", push_vars,
     .is_constant = true},
    {"held", NULL, "Buttons", "The buttons that world.hero's player has down, as in world.held.jump.", bind_push_held,
     .is_constant = true},
    {"pressed", NULL, "Buttons", "The buttons that went down on this tick.", bind_push_pressed, .is_constant = true},
    {"difficulty", NULL, "\"easy\"|\"normal\"|\"hard\"", "The difficulty that the player chose.", get_difficulty},
    {"level", NULL, "string", "The name of this level.", get_level},
    {"view", NULL, "{ x: number, y: number, width: number, height: number }",
     "The top left and the size of what the camera shows.", get_view},
    {"size", NULL, "{ width: number, height: number }", "The size of the level's map, in px.", get_size},
    {"in_cutscene", NULL, "string?", "The name of the cutscene that is playing, or nil.", bind_world_in_cutscene},
    {"spawn", "kind: string, x: number, y: number", "Actor?",
     "Makes an actor, whose first tick is the next. Nil if the actor table is full.", call_spawn},
    {"find",
     "query?: { kind?: string, group?: string, name?: string, near?: Actor|{ x: number, y: number }, radius?: number "
     "}",
     "Actor[]", "The actors that match every key given, sleepers too, with the nearest to `near` first.",
     bind_world_find, .only_reads = true},
    {"tile", "x: number, y: number, layer?: string", "Tile?", "The tile in the cell at a point, or nil for none.",
     bind_world_tile, .only_reads = true},
    {"solid_at", "x: number, y: number", "boolean",
     "Whether a point is in a wall, a slope or a `block`, to the pixel. A platform is not solid.", bind_world_solid_at,
     .only_reads = true},
    {"properties", NULL, "table<string, any>", "The map's custom properties in Tiled.", bind_world_properties},
    {"layer", "name: string", "{ on: boolean, properties: table<string, any> }",
     "A layer or a group, with its custom properties and those of the groups around it.", bind_world_layer,
     .only_reads = true},
    {"tile_at", "x: number, y: number, layer?: string", "string?, integer",
     "The class of the tile at a point, or nil, and then its number in the map, which is 0 for no tile.",
     bind_world_tile_at, .only_reads = true},
    {"set_tile", "x: number, y: number, tile?: string|integer, layer?: string", "",
     "Changes the tile at a point to the first of a class, to one by its number, or with nil to none.",
     bind_world_set_tile},
    {"set_layer", "name: string, on: boolean", "",
     "Turns a layer or group on or off. One that is off is neither drawn nor felt, nor are its actors.",
     bind_world_set_layer},
    {"random", "low: integer, high: integer", "integer",
     "A whole number from low to high, both included, which a replay repeats.", call_random},
    {"angle", "from: Actor|{ x: number, y: number }, to: Actor|{ x: number, y: number }", "number",
     "The direction from one point or actor's centre to another, in degrees clockwise from up.", bind_world_angle,
     .only_reads = true},
    {"vector", "angle: number, length: number", "number, number", "The x and y of a length along an angle.",
     call_vector, .only_reads = true},
    {"sound", "name: string", "", "Plays a file under sounds/, from the actor whose hook is running.", call_sound},
    {"shake", "ticks: integer, px?: number", "", "Shakes the view, by up to 3 px unless `px` is given.",
     bind_world_shake},
    {"fade", "colour?: string, ticks?: integer", "",
     "Covers the view with a colour, over 18 ticks unless told. Nil uncovers it.", bind_world_fade},
    {"emit", "particles: string, x: number, y: number, angle?: number", "",
     "Throws particles, along their own `angle` unless one is given.", bind_world_emit},
    {"music", "path?: string|false", "", "Loops another tune. False is silence, and nil the level's own.",
     bind_world_music},
    {"camera", "target?: { follow?: Actor, x?: number, y?: number, ticks?: integer }", "",
     "Pans to an actor or a point and stays on it, or with neither back to the hero. It takes 35 ticks unless told.",
     bind_world_camera},
    {"cutscene", "name: string", "boolean", "Plays a cutscene from the next tick. False if one is playing already.",
     bind_world_cutscene},
    {"lock_camera", "actor?: Actor", "", "Keeps the view within an actor's box. Nil frees it.", call_lock_camera},
    {"look", "y: number, speed: number", "",
     "Scrolls the view by up to `speed` px, toward having the hero's feet `y` px below its top. It stays so until she "
     "leaves the ground.",
     call_look},
    {"show_bar", "actor?: Actor", "", "Shows an actor's health as a bar. Nil hides it.", call_show_bar},
    {"win", "exit?: string|Actor", "",
     "Wins the level at the tick's end, by the exit or actor of that name. On the world map it enters that level.",
     call_win},
    {"checkpoint", "", "", "Makes this tick the one that play goes back to when the hero dies.", call_checkpoint},
    {"finished", "level: string, exit?: string", "boolean",
     "Whether the player has won that level, by that exit if one is given.", call_finished, .only_reads = true},
    {"listed", "n: integer", "string?, string?",
     "The name and title of the nth level that has listed = true, or nil past the last.", call_listed,
     .only_reads = true},
    {NULL},
};

static int32_t resolve_member(lua_State *lua, const void *owner, const char *name) {
    nearest guess = nearest_to(name);
    int32_t found = bind_find(owner, &guess);
    if (found == NONE)
        errors_unknown(lua, NULL, &guess, "world has no member named", "");
    return found;
}

static int get_member(lua_State *lua) {
    return world_bindings[bind_key(lua, world_bindings, resolve_member)].run(lua);
}

static int refuse_write(lua_State *lua) {
    errors_forbid(lua, "the members of world are read-only. Keep state in world.vars.");
}

/* The members that never change are in a table, which Lua reads with no call. It hands the rest to get_member. */
void bind_open_world(lua_State *lua) {
    bind_push_object(lua, 0, get_member, refuse_write);
    lua_getmetatable(lua, -1);
    bind_push_table(lua, world_bindings, get_member);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 1);
    lua_setglobal(lua, "world");
}
