/* methods.c: an actor's methods. */
#include "base/angle.h"
#include "script/bind/bind.h"

/* What a call that moves or changes an actor counts as, in instructions. */
enum { METHOD_COST = 10 };

static actor *check_self(lua_State *lua) {
    if (!lua_islightuserdata(lua, 1))
        errors_forbid(lua, "a method needs a colon before its name, as in self:jump().");
    budget_charge(lua, METHOD_COST);
    return bind_check_actor(lua, 1, "self");
}

static int finish(lua_State *lua, int results) {
    bind_check_failure(lua, bind_world(lua));
    return results;
}

static int method_set_action(lua_State *lua) {
    actor *a = check_self(lua);
    world *w = bind_world(lua);
    const char *name = bind_check_text(lua, 2, "set_action's name");
    bool removes = strcmp(name, "remove") == 0;
    actor_set_action(w, a, removes ? ACTION_REMOVE : bind_find_action(lua, actor_next_kind(w, a), name));
    return finish(lua, 0);
}

static int method_nudge(lua_State *lua) {
    actor *a = check_self(lua);
    fixed dx = number_check(lua, 2, RANGE_SPEED, "nudge's dx");
    fixed dy = lua_isnone(lua, 3) ? 0 : number_check(lua, 3, RANGE_SPEED, "nudge's dy");
    budget_charge(lua, (abs_of(dx) + abs_of(dy)) / PX(4));
    actor_nudge(bind_world(lua), a, dx, dy);
    return finish(lua, 0);
}

static int method_teleport(lua_State *lua) {
    actor *a = check_self(lua);
    point to = CHECK_POINT(lua, 2, "teleport's ");
    actor_teleport(bind_world(lua), a, to.x, to.y);
    if (a->solid)
        bind_charge_solid(lua, bind_world(lua), a);
    return finish(lua, 0);
}

static int method_jump(lua_State *lua) {
    actor_jump(check_self(lua));
    return 0;
}

static int method_fire(lua_State *lua) {
    actor *a = check_self(lua);
    fixed angle = lua_isnoneornil(lua, 2) ? actor_aim(a) : number_check(lua, 2, RANGE_ANGLE, "fire's angle");
    if (a->shot_state != SHOT_NONE)
        errors_raise(lua,
                     "a shot cannot fire, as it has no pool of its own. Use world.spawn to make an actor that does.");
    if (a->kind->weapon_count == 0) {
        errors_note_name(lua, a->kind, "");
        errors_raise_as(lua, MISTAKE_NAME, "%s has no weapon to fire. Give the kind one, with weapon = \"name\".",
                        a->kind->name);
    }
    lua_pushboolean(lua, weapon_fire(bind_world(lua), a, angle_wrap(angle)));
    return finish(lua, 1);
}

static int method_damage(lua_State *lua) {
    actor *a = check_self(lua);
    int32_t amount = lua_isnoneornil(lua, 2) ? 1 : number_check(lua, 2, RANGE_DAMAGE, "damage's amount");
    actor_damage(bind_world(lua), a, amount, bind_optional_actor(lua, 3, "damage's source"));
    return finish(lua, 0);
}

static int method_revive(lua_State *lua) {
    actor *a = check_self(lua);
    actor_revive(a, lua_isnoneornil(lua, 2) ? 0 : number_check(lua, 2, WHOLE(1, MAX_HEALTH), "revive's health"));
    return 0;
}

static int method_become(lua_State *lua) {
    actor *a = check_self(lua);
    world *w = bind_world(lua);
    int32_t kind = CHECK_NAMED(lua, 2, w->defs->kinds, w->defs->kind_count, "kind");
    if (a->shot_state != SHOT_NONE)
        errors_raise(lua, "a shot cannot become another kind, as it goes back to its pool. Use world.spawn.");
    actor_become(w, a, &w->defs->kinds[kind]);
    return finish(lua, 0);
}

static int method_kill(lua_State *lua) {
    actor *a = check_self(lua);
    actor_kill(bind_world(lua), a);
    return finish(lua, 0);
}

static int method_use(lua_State *lua) {
    actor *a = check_self(lua);
    actor *user = bind_optional_actor(lua, 2, "use's user");
    actor_use(bind_world(lua), a, user ? user : sandbox_of(lua)->self);
    return finish(lua, 0);
}

/* Leaves the strings on the stack, so that they last. */
static int32_t check_choices(lua_State *lua, const char *choices[MAX_CHOICES]) {
    if (lua_isnoneornil(lua, 3))
        return 0;
    lua_Integer count = lua_istable(lua, 3) ? luaL_len(lua, 3) : -1;
    if (count < 0 || count > MAX_CHOICES || lib_push_keys(lua, 3) > count)
        errors_raise(lua, "say's choices must be a list of at most %d strings, such as { \"Yes\", \"No\" }.",
                     MAX_CHOICES);
    for (lua_Integer i = 0; i < count; i++) {
        lua_geti(lua, 3, i + 1);
        choices[i] = bind_check_text(lua, -1, "a choice");
    }
    return (int32_t)count;
}

static int method_say(lua_State *lua) {
    const actor *a = check_self(lua);
    const char *text = bind_check_text(lua, 2, "say's text"), *choices[MAX_CHOICES] = {0};
    const char *portrait = lua_isnoneornil(lua, 4) ? a->kind->portrait : bind_check_file(lua, 4, "say's portrait");
    int32_t count = check_choices(lua, choices);
    world *w = bind_world(lua);
    const char *refusal = world_say(w, a, text, choices, count);
    if (refusal)
        errors_stop(lua, refusal);
    w->now.speeches[w->now.speech_count - 1].portrait = portrait;
    return finish(lua, 0);
}

const script_member actor_bindings[] = {
    {"box", NULL, "{ width: number, height: number }",
     "The size of its box as it is when read. Set it, or its width or height, to change that until the action "
     "changes.",
     bind_actor_box},
    {"set_action", "name: string", "",
     "Chooses the action that takes over at the tick's end. \"remove\" removes the actor.", method_set_action},
    {"nudge", "dx: number, dy?: number", "", "Moves it in this tick, clipped against tiles.", method_nudge},
    {"teleport", "x: number, y: number", "", "Puts it somewhere at once, whatever is in the way.", method_teleport},
    {"jump", "", "", "Sets vy to -jump_velocity, if it is on the ground.", method_jump},
    {"fire", "angle?: number", "boolean",
     "Fires its weapon, along its aim unless an angle is given. False if the weapon is not ready.", method_fire},
    {"damage", "amount?: integer, source?: Actor", "",
     "Runs its damaged hook, then takes the amount (1 if left out) from its health.", method_damage},
    {"revive", "health?: integer", "",
     "Undoes a defeat, with the kind's health unless another is given. Follow it with set_action.", method_revive},
    {"become", "kind: string", "",
     "Changes its kind at the tick's end. It keeps its place, its speed and the variables that both kinds have.",
     method_become},
    {"kill", "", "", "Stops it at once, and removes it at the tick's end.", method_kill},
    {"use", "user?: Actor", "",
     "Runs its used hook, as a switch does. The user is the actor whose hook is running, unless one is given.",
     method_use},
    {"say", "text: string, choices?: string[], portrait?: string", "",
     "Shows a speech box while the game waits. The choice that is picked goes to its answered hook.", method_say},
    {NULL},
};
