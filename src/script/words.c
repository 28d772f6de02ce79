/* words.c: the walk from hooks through all that they can reach. bytecode.c reads each function that it meets. */
#include "script/bytecode.h"
#include "script/sandbox_parts.h"
#include "script/script.h"

enum { MOST_ENTRIES = 1 << 16 };

/* The walk's places on the stack: two lists of what is still to be searched, and the set of all that it met. */
enum { CALLED = 1, IN_TABLES, MET };

typedef struct {
    lua_State *lua;
    const hook *const *hooks;
    size_t hook_count;
    word_visitor *visit;
    void *context;
    byte_writer dump;
    byte_writer globals; /* the names that one function reads, each with its line */
    bool reads_any_global;
    size_t entries;
    bool whole;
} walk;

static bool pass_on(void *context, const script_word *word) {
    const walk *w = context;
    return w->visit(w->context, word);
}

/* The reader holds memory that a Lua error would leak, so globals are only noted here, and met afterwards. */
static void note_global(void *context, const char *name, int line) {
    walk *w = context;
    w->reads_any_global |= !name;
    write_text(&w->globals, name ? name : "");
    write_number(&w->globals, line);
}

static int keep_bytes(lua_State *lua, const void *bytes, size_t size, void *context) {
    (void)lua;
    write_raw(context, bytes, size);
    return 0;
}

/* Pops a value. */
static void meet(walk *w, int list) {
    lua_State *lua = w->lua;
    int top = lua_gettop(lua);
    w->whole &= ++w->entries < MOST_ENTRIES;
    if (lua_type(lua, top) == LUA_TSTRING)
        w->whole &= w->visit(w->context, &(script_word){lua_tostring(lua, top)});
    lua_pushvalue(lua, top);
    if ((lua_istable(lua, top) || lua_isfunction(lua, top)) && lua_rawget(lua, MET) == LUA_TNIL) {
        lua_pushvalue(lua, top);
        lua_pushboolean(lua, true);
        lua_rawset(lua, MET);
        lua_pushvalue(lua, top);
        lua_rawseti(lua, list, (lua_Integer)lua_rawlen(lua, list) + 1);
    }
    lua_settop(lua, top - 1);
}

/* A frozen table's entries are reached through its metatable. The names of the library's functions are left out. */
static void search_table(walk *w, int table) {
    lua_State *lua = w->lua;
    if (lua_getmetatable(lua, table))
        meet(w, IN_TABLES);
    for (lua_pushnil(lua); w->whole && lua_next(lua, table); meet(w, IN_TABLES))
        if (!lua_iscfunction(lua, -1)) {
            lua_pushvalue(lua, -2);
            meet(w, IN_TABLES);
        }
}

static void search_code(walk *w, int function, int list, bool is_hook) {
    lua_State *lua = w->lua;
    origin where = sandbox_function_origin(lua, function);
    bytecode_search search = {where.file, is_hook, list == IN_TABLES, pass_on, note_global, w};
    w->dump.size = w->globals.size = 0;
    lua_dump(lua, keep_bytes, &w->dump, false);
    w->whole &= !w->dump.failed && bytecode_words(w->dump.memory, reader_over(w->dump.bytes, w->dump.size), &search) &&
                !w->globals.failed;
    lua_pushglobaltable(lua);
    freeze_push_contents(lua, -1);
    for (byte_reader names = reader_over(w->globals.bytes, w->globals.size); w->whole && names.left > 0;) {
        script_word word = {read_text(&names, SIZE_MAX), WORD_NIL_GLOBAL, where, search.by_table};
        word.where.line = read_int(&names, 0, INT32_MAX);
        if (lua_getfield(lua, -1, word.text) == LUA_TNIL && *word.text)
            w->whole &= w->visit(w->context, &word);
        meet(w, list);
    }
    if (w->reads_any_global)
        meet(w, IN_TABLES);
    lua_settop(lua, function);
}

static void search_function(walk *w, int function, int list, bool is_hook) {
    lua_State *lua = w->lua;
    if (!lua_iscfunction(lua, function))
        search_code(w, function, list, is_hook);
    lua_pushglobaltable(lua);
    for (int number = 1; lua_getupvalue(lua, function, number); number++) {
        if (lua_rawequal(lua, -1, -2))
            lua_pop(lua, 1);
        else
            meet(w, list);
    }
}

static void search_all(lua_State *lua, void *context) {
    walk *w = context;
    w->lua = lua;
    for (int place = CALLED; place <= MET; place++)
        lua_newtable(lua);
    for (size_t i = 0; i < w->hook_count; i++)
        if (script_push_hook(lua, w->hooks[i]))
            meet(w, CALLED);
    lua_Integer hooks = (lua_Integer)lua_rawlen(lua, CALLED);
    for (int list = CALLED; list <= IN_TABLES; list++, lua_settop(lua, MET))
        for (lua_Integer i = 1; w->whole && lua_rawgeti(lua, list, i) != LUA_TNIL; i++, lua_settop(lua, MET)) {
            if (lua_istable(lua, MET + 1))
                search_table(w, MET + 1);
            else
                search_function(w, MET + 1, list, list == CALLED && i <= hooks);
        }
}

bool words_visit(sandbox *box, const hook *const *hooks, size_t count, word_visitor *visit, void *context,
                 report *log) {
    walk w = {NULL, hooks, count, visit, context, {.memory = box->memory}, {.memory = box->memory}, .whole = true};
    bool whole = sandbox_protect(box, search_all, &w, NOWHERE, log) && w.whole;
    writer_free(&w.dump);
    writer_free(&w.globals);
    return whole;
}
