/* words.c: the walk from hooks through all that they can reach. */
#include "script/words.h"

#include "script/errors.h"

enum { MOST_ENTRIES = 1 << 16 };

/* The walk's places on the stack: two lists of what is still to be searched, and the set of all that it met. */
enum { CALLED = 1, IN_TABLES, MET };

typedef struct {
    lua_State *lua;
    const hook *const *hooks;
    size_t hook_count;
    word_visitor *visit;
    void *context;
    size_t entries;
    bool whole;
} walk;

/* Pops a value. */
static void meet(walk *w, int list) {
    lua_State *lua = w->lua;
    int top = lua_gettop(lua);
    w->whole &= ++w->entries < MOST_ENTRIES;
    if (lua_type(lua, top) == LUA_TSTRING)
        w->whole &= w->visit(w->context, &(script_word){lua_tostring(lua, top), .by_table = list == IN_TABLES});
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
            if (lua_type(lua, -2) == LUA_TSTRING)
                w->whole &= w->visit(w->context, &(script_word){lua_tostring(lua, -2), WORD_KEY, .by_table = true});
            lua_pushvalue(lua, -2);
            meet(w, IN_TABLES);
        }
}

/* The globals are on top of the stack. */
static void search_global(walk *w, script_word word, int list) {
    lua_State *lua = w->lua;
    word.use = WORD_NIL_GLOBAL;
    if (!*word.text)
        lua_pushvalue(lua, -1);
    else if (lua_getfield(lua, -1, word.text) == LUA_TNIL)
        w->whole &= w->visit(w->context, &word);
    meet(w, *word.text ? list : IN_TABLES);
}

static void search_words(walk *w, const chunk *source, const source_function *code, int list, bool is_hook) {
    for (size_t i = 0; w->whole && i < code->word_count; i++) {
        const source_word *found = &source->words.words[code->first_word + i];
        script_word word = found->word;
        word.where.file = source->path;
        word.by_table = list == IN_TABLES;
        if ((word.use == WORD_OF_SELF && !(is_hook && found->depth == code->depth)) ||
            (word.use == WORD_SETS_CAPTURED && found->depth >= code->depth))
            continue;
        w->whole &= w->visit(w->context, &word);
        if (word.use == WORD_GLOBAL)
            search_global(w, word, list);
    }
}

/* The place of the first function that ends on that line or later. */
static size_t first_ending_on(const source_analysis *found, int line) {
    size_t low = 0;
    for (size_t high = found->function_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (found->functions[middle].last_line < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The function on top of the stack is known by its tag, or else by its last line. */
static void search_code(walk *w, int list, bool is_hook) {
    lua_State *lua = w->lua;
    int top = lua_gettop(lua);
    lua_Debug about;
    chunk *source = errors_function_chunk(lua, top, &about);
    const char *digits = text_after(about.nparams > 0 ? lua_getlocal(lua, NULL, about.nparams) : "", TAG_PREFIX);
    size_t tag = digits ? strtoul(digits, NULL, 10) : 0;
    source_analysis *found = &source->words;
    if (found->job != FIND_WORDS) {
        found->job = FIND_WORDS;
        found->most_work = INT64_MAX;
        source_analyse(found, source->text, source->size);
    }
    if (found->out_of_memory)
        errors_no_memory(lua);
    lua_pushglobaltable(lua);
    push_contents(lua, -1);
    for (size_t i = first_ending_on(found, about.lastlinedefined);
         i < found->function_count && found->functions[i].last_line == about.lastlinedefined; i++) {
        const source_function *code = &found->functions[i];
        if (tag ? i == tag : !code->is_tagged && code->takes_dots == (about.isvararg != 0))
            search_words(w, source, code, list, is_hook);
    }
    lua_settop(lua, top);
}

static void search_function(walk *w, int function, int list, bool is_hook) {
    lua_State *lua = w->lua;
    if (!lua_iscfunction(lua, function))
        search_code(w, list, is_hook);
    lua_pushglobaltable(lua);
    push_contents(lua, -1);
    for (int number = 1; lua_getupvalue(lua, function, number); number++) {
        if (lua_rawequal(lua, -1, -2) || lua_rawequal(lua, -1, -3))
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
    walk w = {NULL, hooks, count, visit, context, .whole = true};
    return sandbox_protect(box, search_all, &w, NOWHERE, log) && w.whole;
}
