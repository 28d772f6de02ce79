/* sandbox.c: making the Lua state, and the ways into it while it loads. */
#include "script/sandbox.h"
#include "base/hash.h"
#include "script/bind/bind.h"
#include "script/source/load.h"

static void open_libraries(lua_State *lua, void *context) {
    sandbox *box = context;
    for (int table = 0; table < TABLE_COUNT; table++) {
        lua_createtable(lua, table == TABLE_NAMES ? NAME_CACHE_SIZE / 2 : 0, 0);
        if (table == TABLE_KEYS || table == TABLE_METATABLES) { /* an entry goes when its key does */
            lua_createtable(lua, 0, 1);
            lua_pushliteral(lua, "k");
            lua_setfield(lua, -2, "__mode");
            lua_setmetatable(lua, -2);
        }
        box->tables[table] = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    lib_open_base(lua);
    lib_open_pairs(lua);
    lib_open_math(lua);
    lib_open_string(lua);
    lib_open_table(lua);
    lua_register(lua, "require", source_require);
    source_open_runtime(lua);
    bind_open(lua);
}

sandbox *sandbox_create(const allocator *memory, const struct vfs *files, report *log) {
    sandbox *box = report_if_null(log, mem_alloc(memory, 1, sizeof *box));
    if (!box)
        return NULL;
    box->memory = box->pool.memory = memory;
    box->files = files;
    box->source_hash = HASH_START;
    box->budget.limit = MAX_TICK_INSTRUCTIONS;
    box->lua = lua_newstate(budget_allocate, box);
    if (box->lua) {
        *(sandbox **)lua_getextraspace(box->lua) = box;
        lua_pushcfunction(box->lua, errors_locate);
    }
    if (box->lua ? sandbox_protect(box, open_libraries, box, NOWHERE, log) : report_no_memory(log))
        return box;
    sandbox_destroy(box);
    return NULL;
}

void sandbox_destroy(sandbox *box) {
    if (!box)
        return;
    if (box->lua)
        lua_close(box->lua);
    arena_free(&box->pool);
    for (size_t i = 0; i < box->chunk_count; i++)
        source_analysis_free(&box->chunks[i].words);
    mem_free(box->memory, box->chunks);
    mem_free(box->memory, box);
}

typedef struct {
    void (*work)(lua_State *lua, void *context);
    void *context;
} job;

static int do_job(lua_State *lua) {
    const job *task = lua_touserdata(lua, 1);
    lua_settop(lua, 0);
    task->work(lua, task->context);
    return 0;
}

bool sandbox_protect(sandbox *box, void (*work)(lua_State *lua, void *context), void *context, origin where,
                     report *log) {
    lua_State *lua = box->lua;
    if (!lua_checkstack(lua, 3))
        return report_no_memory(log);
    report *outer_log = box->log;
    if (!outer_log)
        budget_start(box);
    box->log = log;
    job task = {work, context};
    lua_pushcfunction(lua, errors_locate);
    lua_pushcfunction(lua, do_job);
    lua_pushlightuserdata(lua, &task);
    int status = lua_pcall(lua, 1, 0, -3);
    box->log = outer_log;
    if (status != LUA_OK) {
        char text[REPORT_MAX_TEXT];
        if (errors_take(box, status, where, text) == FAILURE_NO_MEMORY)
            report_no_memory(log);
        else
            report_key(log, SEVERITY_ERROR, NOWHERE, where.file, "%s", text);
        errors_forget(box);
    }
    lua_pop(lua, 1);
    return status == LUA_OK;
}

static void run_file(lua_State *lua, void *context) {
    budget_start(sandbox_of(lua));
    source_load(lua, context);
    lua_call(lua, 0, 0);
}

bool sandbox_run(sandbox *box, const char *file, const char *text, size_t size, report *log) {
    return sandbox_protect(box, run_file, &(embedded_file){file, text, size}, (origin){file, 0}, log);
}

uint64_t sandbox_source_hash(const sandbox *box) {
    return box->source_hash;
}

void sandbox_set_printer(sandbox *box, void (*print)(void *context, const char *line), void *context) {
    box->print = print;
    box->print_context = context;
}

bool sandbox_has_run(const sandbox *box, const char *file) {
    return SCAN_NAMED(box->chunks, box->chunk_count, file) != NONE;
}

static void freeze(lua_State *lua, void *context) {
    sandbox *box = context;
    freeze_all(lua);
    /* A literal that a table or local holds has been met, so the two lists may not be added up. */
    box->kept_strings.longest = max_of(box->kept_strings.longest, box->literals.longest);
    box->kept_strings.second = max_of(box->kept_strings.second, box->literals.second);
}

bool sandbox_freeze(sandbox *box, report *log) {
    if (box->frozen)
        return true;
    box->frozen = true;
    return sandbox_protect(box, freeze, box, NOWHERE, log);
}
