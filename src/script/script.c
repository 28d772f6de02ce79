/* script.c: running a Lua function as a hook. */
#include "script/bind/bind.h"
#include "script/words.h"
#include "sim/fields.h"

#include <string.h>

/* Where sandbox_create leaves errors_locate on the stack. */
enum { RESTING_LOCATOR = 1 };

typedef struct {
    sandbox *box;
    int function;   /* in the registry */
    int32_t length; /* from straight_length */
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

/* For a hook that takes more than `self`: pushes the rest, and returns how many arguments there are in all. */
static int push_arguments(lua_State *lua, hook_event *event) {
    switch (event->type) {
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
    if (status == LUA_ERRMEM && script->box->system_is_out)
        world_fail_no_memory(w);
    world_fail(w, "%s", text);
}

/* `locator` is where errors_locate is on the stack. */
static ALWAYS_INLINE void call(const scripted *script, world *w, actor *self, hook_event *event, int locator) {
    lua_State *lua = script->box->lua;
    bool only_self = event->type <= HOOK_THINK, gives_amount = event->type == HOOK_DAMAGED;
    script->box->self = self;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->function);
    bind_push_actor(lua, self);
    int status = lua_pcall(lua, only_self ? 1 : push_arguments(lua, event), gives_amount, locator);
    if (status != LUA_OK)
        fail(script, w, status);
    else if (gives_amount)
        take_amount(script, w, event);
}

/* It shares the outer hook's budget. Lua keeps LUA_MINSTACK slots free for the method that set it off, and no such
 * method uses half of them. */
static void run_nested(const scripted *script, world *w, actor *self, hook_event *event) {
    sandbox *box = script->box;
    world *outer_world = box->world;
    actor *outer_self = box->self;
    box->world = w;
    budget_set_counting(box, true);
    lua_pushcfunction(box->lua, errors_locate);
    call(script, w, self, event, lua_gettop(box->lua));
    lua_pop(box->lua, 1);
    box->world = outer_world;
    box->self = outer_self;
}

static bool review(const scripted *script, world *w) {
    const char *refusal = budget_review(script->box);
    if (refusal)
        world_fail(w, "%s:%d: %s", script->where.file, script->where.line, refusal);
    return !refusal;
}

/* A tick's hooks share one running count, which starts afresh with its first, so it depends only on that tick. False,
 * with the world failed, if it is used up. */
static bool open_budget(const scripted *script, world *w) {
    budget *b = &script->box->budget;
    if (w->script_cost == 0)
        budget_start(script->box);
    b->spent = w->script_cost + script->length;
    if (b->counting != (script->length == 0))
        budget_set_counting(script->box, script->length == 0);
    b->limit = b->spent + MAX_HOOK_INSTRUCTIONS;
    if (b->limit > MAX_TICK_INSTRUCTIONS)
        b->limit = MAX_TICK_INSTRUCTIONS;
    return b->spent < b->next_look || review(script, w);
}

static void run_script(world *w, actor *self, const hook *me, hook_event *event) {
    const scripted *script = me->context;
    sandbox *box = script->box;
    if (w->failed)
        return;
    if (box->world) {
        run_nested(script, w, self, event);
        return;
    }
    box->world = w;
    if (open_budget(script, w))
        call(script, w, self, event, RESTING_LOCATOR);
    if (box->budget.spent > box->budget.limit) /* by the strings that its last instructions made */
        review(script, w);
    w->script_cost = box->budget.spent;
    box->world = NULL;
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
        int32_t length = straight_length(lua);
        *made = (scripted){box, luaL_ref(lua, LUA_REGISTRYINDEX), length,
                           where.file ? where : (origin){"a built-in function"}};
        lua_pushvalue(lua, -3);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, -4);
    }
    hook made = {.run = run_script, .context = lua_touserdata(lua, -1)};
    lua_pop(lua, 3);
    return made;
}

bool script_is_hook(const hook *h) {
    return h->run == run_script;
}

bool script_push_hook(lua_State *lua, const hook *h) {
    if (script_is_hook(h))
        lua_rawgeti(lua, LUA_REGISTRYINDEX, ((const scripted *)h->context)->function);
    return script_is_hook(h);
}

void script_mute(sandbox *box, bool muted) {
    box->muted = muted;
}

const script_failure *script_last_failure(const sandbox *box) {
    return &box->failure;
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
