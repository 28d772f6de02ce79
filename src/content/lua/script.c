/* script.c: running a Lua function as a hook. */
#include "content/lua/bind.h"
#include "sim/fields.h"

#include <string.h>

typedef struct {
    sandbox *box;
    int function; /* in the registry */
    origin where;
} scripted;

/* Pushing a string may raise an error, so for `answered` that is done here, under protection. */
static int call_with_answer(lua_State *lua) {
    const hook_event *event = lua_touserdata(lua, 3);
    lua_settop(lua, 2);
    lua_pushinteger(lua, event->choice);
    lua_pushstring(lua, event->choice_text);
    lua_call(lua, 3, 0);
    return 0;
}

/* Pushes the arguments that follow `self`, and returns how many arguments there are in all. */
static int push_arguments(lua_State *lua, hook_event *event) {
    switch (event->type) {
    case HOOK_ENTER:
    case HOOK_TICK:
    case HOOK_THINK: return 1;
    case HOOK_REACT: return 1 + bind_push_shelved(lua, OBJECT_HITS + (int)event->hit);
    case HOOK_DAMAGED:
        lua_pushinteger(lua, event->amount);
        bind_push_actor(lua, event->other);
        return 3;
    case HOOK_ANSWERED:
        lua_pushlightuserdata(lua, event);
        lua_pushcfunction(lua, call_with_answer);
        lua_insert(lua, -4);
        return 3;
    default: bind_push_actor(lua, event->other); return 2;
    }
}

static void take_amount(const scripted *script, world *w, hook_event *event) {
    lua_State *lua = script->box->lua;
    char complaint[NUMBER_TEXT_SIZE];
    if (!lua_isnil(lua, -1) && !number_read(lua, -1, RANGE_DAMAGE, &event->amount))
        world_fail(w, "%s:%d: what a damaged hook returns %s. Return 0 to refuse the damage, or nothing to take it.",
                   script->where.file, script->where.line, number_complaint(lua, -1, RANGE_DAMAGE, complaint));
    lua_pop(lua, 1);
}

static void fail(const scripted *script, world *w, int status) {
    char text[REPORT_MAX_TEXT];
    errors_take(script->box, status, script->where, text);
    world_fail(w, "%s", text);
}

/* A tick's hooks share one running count, which starts afresh with its first, so it depends only on that tick. */
static void start_hook_budget(sandbox *box, const world *w) {
    if (w->script_cost == 0)
        budget_start(box);
    budget *b = &box->budget;
    b->spent = w->script_cost + 1;
    b->limit = b->spent < MAX_TICK_INSTRUCTIONS - MAX_HOOK_INSTRUCTIONS ? b->spent + MAX_HOOK_INSTRUCTIONS
                                                                        : MAX_TICK_INSTRUCTIONS;
}

static void run_script(world *w, actor *self, const hook *me, hook_event *event) {
    const scripted *script = me->context;
    sandbox *box = script->box;
    lua_State *lua = box->lua;
    if (w->failed)
        return;
    world *outer_world = box->world;
    actor *outer_self = box->self;
    if (!outer_world)
        start_hook_budget(box, w);
    box->world = w;
    box->self = self;

    /* Lua keeps LUA_MINSTACK slots free for a C function, and no method that sets off a hook uses half of them. */
    lua_pushcfunction(lua, errors_locate);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->function);
    bind_push_actor(lua, self);
    int count = push_arguments(lua, event);
    int status = lua_pcall(lua, count, event->type == HOOK_DAMAGED, -count - 2);
    if (status != LUA_OK)
        fail(script, w, status);
    else if (event->type == HOOK_DAMAGED)
        take_amount(script, w, event);
    lua_pop(lua, 1);

    w->script_cost = box->budget.spent;
    box->world = outer_world;
    box->self = outer_self;
}

hook script_hook(lua_State *lua, int index) {
    sandbox *box = sandbox_of(lua);
    luaL_checkstack(lua, 4, NULL);
    lua_pushvalue(lua, index);
    sandbox_push_shelf(lua, SHELF_HOOKS);
    lua_pushvalue(lua, -2);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        lua_pop(lua, 1);
        origin where = sandbox_function_origin(lua, -2);
        scripted *made = lua_newuserdatauv(lua, sizeof *made, 0);
        lua_pushvalue(lua, -3);
        *made = (scripted){box, luaL_ref(lua, LUA_REGISTRYINDEX), where.file ? where : (origin){"a built-in function"}};
        lua_pushvalue(lua, -3);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -4);
    }
    hook made = {.run = run_script, .context = lua_touserdata(lua, -1)};
    lua_pop(lua, 3);
    return made;
}

void script_set_listed(sandbox *box, const level_info *const *listed, int32_t count) {
    box->listed = listed;
    box->listed_count = count;
}

const script_member *script_member_at(script_section section, int32_t index) {
    static const binding *const sections[SCRIPT_SECTION_COUNT] = {actor_bindings, world_bindings, hit_bindings};
    const binding *row = sections[section];
    for (; index > 0 && row->member.name; index--)
        row++;
    return row->member.name ? &row->member : NULL;
}

bool script_name_is_taken(const char *name) {
    for (const binding *row = actor_bindings; row->member.name; row++)
        if (strcmp(row->member.name, name) == 0)
            return true;
    return field_find(name) != NULL;
}
