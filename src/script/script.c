#include "script/script.h"

#include "script/bind/bind.h"

/* Where sandbox_create leaves errors_locate on the stack. */
enum { RESTING_LOCATOR = 1 };

typedef struct {
    sandbox *box;
    int function; /* in the registry */
    origin where;
} scripted;

/* Pushing a string or a table may raise an error, so for `answered` and a wall's `impact` it is done here. */
static int call_protected(lua_State *lua) {
    const hook_event *event = lua_touserdata(lua, 3);
    lua_settop(lua, 2);
    if (event->type == HOOK_IMPACT) {
        bind_push_wall(lua, event);
    } else {
        lua_pushinteger(lua, event->choice);
        lua_pushstring(lua, event->choice_text);
    }
    lua_call(lua, 3, 0);
    return 0;
}

/* For a hook that takes more than `self`: pushes the rest, and returns how many arguments there are in all. */
static int push_arguments(lua_State *lua, hook_event *event) {
    if (event->type == HOOK_ANSWERED || (event->type == HOOK_IMPACT && !event->other)) {
        lua_pushlightuserdata(lua, event);
        lua_pushcfunction(lua, call_protected);
        lua_insert(lua, -4);
        return 3;
    }
    switch (event->type) {
    case HOOK_DRAW: return 1;
    case HOOK_REACT: bind_push_hit(lua, event); return 2;
    case HOOK_DAMAGED:
        lua_pushinteger(lua, event->amount);
        bind_push_actor(lua, event->other);
        return 3;
    default: bind_push_actor(lua, event->other); return 2;
    }
}

static void take_amount(const scripted *script, world *w, hook_event *event) {
    lua_State *lua = script->box->lua;
    char complaint[VALUE_TEXT_SIZE];
    if (!lua_isnil(lua, -1) && !number_read(lua, -1, RANGE_DAMAGE, &event->amount)) {
        script->box->failure = (script_failure){.where = script->where};
        world_fail(w, "%s:%d: what a damaged hook returns %s. Return 0 to refuse the damage, or nothing to take it.",
                   script->where.file, script->where.line, number_complaint(lua, -1, RANGE_DAMAGE, complaint));
    }
    lua_pop(lua, 1);
}

static void fail(const scripted *script, world *w, const actor *self, hook_type type, int status) {
    sandbox *box = script->box;
    char text[REPORT_MAX_TEXT];
    /* The last frames of a lost level are drawn with `world.hero` nil, which few hooks will expect. */
    bool is_excused = type == HOOK_DRAW && world_player(w, self)->hero.id &&
                      !world_actor(w, world_player(w, self)->hero) && box->raised.type == MISTAKE_NONE &&
                      !box->budget.stopped;
    if (!w->failed) {
        box->failure = box->raised;
        box->failure.where = box->raised.where.file ? box->raised.where : script->where;
    }
    if (errors_take(box, status, script->where, text) == FAILURE_NO_MEMORY)
        world_fail_no_memory(w);
    errors_forget(box);
    if (is_excused)
        return;
    const char *name = type == HOOK_CALL ? w->now.cutscene.def->name : self ? actor_name(w, self) : NULL;
    world_fail(w, "%s This is the %s hook (%s:%d) of %s%s%s%s.", text, hook_names[type], script->where.file,
               script->where.line,
               type == HOOK_CALL ? "a cutscene"
               : self            ? self->kind->name
                                 : "a hud",
               name && *name ? " \"" : "", name ? name : "", name && *name ? "\"" : "");
}

static void fail_overrun(const scripted *script, world *w) {
    char text[OVERRUN_TEXT_SIZE];
    script->box->failure = (script_failure){.where = script->where};
    world_fail(w, "%s:%d: %s", script->where.file, script->where.line, budget_overrun(script->box, text));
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
        fail(script, w, self, event->type, status);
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
    box->budget.spent += CALL_COST;
    lua_pushcfunction(box->lua, errors_locate);
    call(script, w, self, event, lua_gettop(box->lua));
    lua_pop(box->lua, 1);
    box->world = outer_world;
    box->self = outer_self;
}

/* A tick's hooks share one running count, which starts afresh with its first, so it depends only on that tick. */
static void run_script(world *w, actor *self, const hook *me, hook_event *event) {
    const scripted *script = me->context;
    sandbox *box = script->box;
    if (w->failed)
        return;
    if (box->world) {
        run_nested(script, w, self, event);
        return;
    }
    int64_t spent = w->script_cost + CALL_COST, limit = spent + MAX_HOOK_INSTRUCTIONS;
    box->budget = (budget){spent, limit < MAX_TICK_INSTRUCTIONS ? limit : MAX_TICK_INSTRUCTIONS, box->kept_strings};
    box->growing_at.file = NULL;
    box->world = w;
    call(script, w, self, event, RESTING_LOCATOR);
    if (UNLIKELY(box->budget.spent > box->budget.limit) && !w->failed) /* by what is counted and not checked */
        fail_overrun(script, w);
    w->script_cost = box->budget.spent;
    box->world = NULL;
}

hook script_hook(lua_State *lua, int index) {
    luaL_checkstack(lua, 4, NULL);
    if (registry_get(lua, TABLE_HOOKS, index) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_Debug about;
        const chunk *source = errors_function_chunk(lua, index, &about);
        scripted *made = lua_newuserdatauv(lua, sizeof *made, 0);
        lua_pushvalue(lua, index);
        *made = (scripted){sandbox_of(lua), luaL_ref(lua, LUA_REGISTRYINDEX),
                           source ? (origin){source->path, about.linedefined} : (origin){"a built-in function"}};
        registry_set(lua, TABLE_HOOKS, index);
    }
    hook made = {.run = run_script, .context = lua_touserdata(lua, -1)};
    lua_pop(lua, 1);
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

void script_forget_failure(sandbox *box) {
    box->failure = (script_failure){0};
}
