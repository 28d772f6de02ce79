/* declare.c: the Lua functions that define things, and the running of the files that call them. */
#include "script/bind/list.h"
#include "script/budget.h"
#include "script/define/games_draw.h"
#include "script/define/loader.h"

#include <stdio.h>
#include <string.h>

/* Each function here has the loader as its first upvalue, and a number as its second. */
enum { UP_LOADER = 1, UP_NUMBER = 2 };

/* Scripts may keep these functions for longer than the loader lives. */
static loader *loader_of(lua_State *lua) {
    if (sandbox_of(lua)->frozen)
        errors_forbid(lua, "a hook cannot define things or use `stock`. Do it as the file loads: a list such as "
                           "think = { stock.hop, function(self) ... end } runs both.");
    return lua_touserdata(lua, lua_upvalueindex(UP_LOADER));
}

static lua_Integer number_of(lua_State *lua) {
    return lua_tointeger(lua, lua_upvalueindex(UP_NUMBER));
}

static void push_function(lua_State *lua, loader *ld, lua_CFunction function, lua_Integer number) {
    lua_pushlightuserdata(lua, ld);
    lua_pushinteger(lua, number);
    lua_pushcclosure(lua, function, 2);
}

static declaration *new_declaration(loader *ld, const char *word, const char *name, origin where) {
    size_t size = strlen(word) + strlen(name) + sizeof " \"\"";
    ld->at = where;
    declaration *d = loader_scratch(ld, 1, sizeof *d);
    char *label = loader_scratch(ld, size, 1);
    if (!label)
        return NULL;
    if (strcmp(word, "stock") == 0)
        snprintf(label, size, "stock.%s", name);
    else if (*name)
        snprintf(label, size, "%s \"%s\"", word, name);
    else
        snprintf(label, size, "%s", word);
    *d = (declaration){loader_keep_text(ld, name), label, .where = where, .file = ld->running};
    return d;
}

static declaration *add_declaration(loader *ld, definition_sort sort, bool is_patch, const char *name, origin where) {
    const char *word = is_patch ? "patch" : sort_keys[sort]->name;
    declaration *d = new_declaration(ld, word, name, where);
    if (!d)
        return NULL;
    if (!MEM_RESERVE(ld->scratch.memory, ld->declared, ld->declared_capacity, ld->declared_count + 1)) {
        loader_out_of_memory(ld);
        return NULL;
    }
    d->sort = sort;
    d->is_patch = is_patch;
    d->serial = (int32_t)ld->declared_count;
    return ld->declared[ld->declared_count++] = d;
}

static bool is_outlined(const loader *ld, origin where) {
    return ld->running && where.file && strcmp(where.file, ld->running->display) == 0;
}

/* Copies the table at `index`, which `word` was called with. */
static node *copy_body(loader *ld, lua_State *lua, int index, declaration *d, const char *word) {
    if (!lua_istable(lua, index))
        luaL_error(lua, "%s needs a table after it, as in %s { ... }, but was given %s.", d->label, d->label,
                   luaL_typename(lua, index));
    for (int extra = index + 1; extra <= lua_gettop(lua); extra++)
        if (!lua_isnil(lua, extra))
            luaL_error(lua, "%s takes one table, but is given more after it. Put all its keys in one.", d->label);
    const outline_mark *call =
        is_outlined(ld, d->where) ? outline_find(&ld->analysis.lines, -d->where.line, span_of(word)) : NULL;
    return copy_value(ld, lua, index, d, call ? call->child : 0);
}

/* Makes { steps = list }. */
static node *as_steps(loader *ld, lua_State *lua, node *list) {
    node *table = loader_need(lua, loader_scratch(ld, 1, sizeof *table));
    *table = (node){.type = NODE_TABLE, .line = list->line, .from = list->from, .count = 1};
    table->items = loader_need(lua, loader_scratch(ld, 1, sizeof *table->items));
    table->items[0] = list;
    list->key = "steps";
    list->parent = table;
    return table;
}

static void take_body(loader *ld, lua_State *lua, int index, declaration *d) {
    if (d->body)
        luaL_error(lua, "%s is given a second table. Put all its keys in one, or use `patch`.", d->label);
    d->is_broken = true;
    d->body = copy_body(ld, lua, index, d, d->is_patch ? "patch" : sort_keys[d->sort]->name);
    if (d->sort == SORT_CUTSCENE && d->body->type == NODE_LIST)
        d->body = as_steps(ld, lua, d->body);
    d->is_broken = false;
}

/* The second call in `actor "name" { ... }`. */
static int finish_definition(lua_State *lua) {
    loader *ld = loader_of(lua);
    take_body(ld, lua, 1, ld->declared[number_of(lua)]);
    return 0;
}

static int begin(lua_State *lua, definition_sort sort, bool is_patch) {
    loader *ld = loader_of(lua);
    const char *word = is_patch ? "patch" : sort_keys[sort]->name;
    if (lua_type(lua, 1) != LUA_TSTRING)
        return luaL_error(lua, "`%s` needs a name first, as in %s \"name\" { ... }.", word, word);
    const char *name = lua_tostring(lua, 1);
    const char *fault = strlen(name) == lua_rawlen(lua, 1) ? name_fault(name) : "a name cannot hold a zero byte.";
    if (fault)
        return luaL_error(lua, "`%s` cannot take this name: %s", word, fault);
    declaration *d = loader_need(lua, add_declaration(ld, sort, is_patch, name, errors_caller(lua)));
    if (lua_gettop(lua) > 1) {
        take_body(ld, lua, 2, d);
        return 0;
    }
    push_function(lua, ld, finish_definition, d->serial);
    return 1;
}

static int begin_definition(lua_State *lua) {
    return begin(lua, (definition_sort)number_of(lua), false);
}

static int call_definer(lua_State *lua) {
    lua_remove(lua, 1);
    return begin_definition(lua);
}

static int begin_sorted_patch(lua_State *lua) {
    return begin(lua, (definition_sort)number_of(lua), true);
}

static int call_patch(lua_State *lua) {
    lua_remove(lua, 1);
    return begin(lua, SORT_COUNT, true);
}

static int index_patch(lua_State *lua) {
    loader *ld = loader_of(lua);
    nearest guess = nearest_to(luaL_checkstring(lua, 2));
    for (int sort = 0; sort < SORT_GAME; sort++) {
        if (strcmp(guess.wanted, sort_keys[sort]->name) == 0) {
            push_function(lua, ld, begin_sorted_patch, sort);
            return 1;
        }
        nearest_offer(&guess, sort_keys[sort]->name);
    }
    return luaL_error(lua, "there is no patch.%s.%s", guess.wanted, nearest_hint(&guess));
}

static int define_game(lua_State *lua) {
    loader *ld = loader_of(lua);
    take_body(ld, lua, 1, loader_need(lua, add_declaration(ld, SORT_GAME, false, "", errors_caller(lua))));
    return 0;
}

static node *push_new_node(loader *ld, lua_State *lua, node_type type) {
    node *n = loader_need(lua, loader_scratch(ld, 1, sizeof *n));
    n->type = type;
    copy_push_node(lua, n);
    return n;
}

static int make_ref(lua_State *lua) {
    loader *ld = loader_of(lua);
    if (lua_gettop(lua) > 0)
        return luaL_error(lua, "ref() takes nothing: it starts as nil. A Tiled property or a hook sets it.");
    push_new_node(ld, lua, NODE_REF);
    return 1;
}

/* An unknown name is reported where it is used, so that the rest of the file still runs. */
static int index_stock(lua_State *lua) {
    loader *ld = loader_of(lua);
    size_t length;
    const char *name = luaL_checklstring(lua, 2, &length);
    char *copy = loader_need(lua, loader_scratch(ld, length + 1, 1));
    push_new_node(ld, lua, NODE_STOCK)->text = memcpy(copy, name, length);
    return 1;
}

/* `stock.NAME { ... }`, whose keys join any that it already has. */
static int call_stock(lua_State *lua) {
    loader *ld = loader_of(lua);
    const node *base = *(node **)luaL_checkudata(lua, 1, NODE_METATABLE);
    if (base->type != NODE_STOCK)
        return luaL_error(lua, "a ref() cannot be called. Is a comma missing after it?");
    declaration *d = loader_need(lua, new_declaration(ld, "stock", base->text, errors_caller(lua)));
    node *given = copy_body(ld, lua, 2, d, "stock");
    validate_stock_call(ld, given, base->text);
    const node *merged = merge_tables(ld, base, given);
    node *n = push_new_node(ld, lua, NODE_STOCK);
    n->text = base->text;
    n->items = merged->items;
    n->count = merged->count;
    return 1;
}

/* Lua reads an unknown name as nil, so `gravity = ture` would leave the key out without a word. */
static int index_unknown_global(lua_State *lua) {
    loader *ld = loader_of(lua);
    origin where = errors_caller(lua);
    const char *name = text_at(lua, 2);
    if (strcmp(name, "list") == 0 && bind_offer_list(lua))
        return 1;
    if (is_outlined(ld, where) && outline_has_lone_word(&ld->analysis.lines, where.line, name) &&
        loader_charge(ld, REPORT_MAX_TEXT))
        report_error(
            ld->log, where,
            "`%.*s` is not defined here. Check its spelling, define it above, or put it in quotes if it is a name.",
            MAX_NAME_BYTES, name);
    return 0;
}

/* Fills the metatable on top of the stack, and hides it from scripts. */
static void set_methods(lua_State *lua, loader *ld, lua_CFunction index, lua_CFunction call) {
    if (index) {
        push_function(lua, ld, index, 0);
        lua_setfield(lua, -2, "__index");
    }
    if (call) {
        push_function(lua, ld, call, 0);
        lua_setfield(lua, -2, "__call");
    }
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
}

static void set_global_object(lua_State *lua, loader *ld, const char *name, lua_CFunction index, lua_CFunction call) {
    lua_newuserdatauv(lua, 0, 0);
    luaL_newmetatable(lua, name);
    set_methods(lua, ld, index, call);
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, name);
}

static void install(lua_State *lua, void *context) {
    loader *ld = context;
    for (int sort = 0; sort < SORT_COUNT; sort++) {
        push_function(lua, ld, sort == SORT_GAME ? define_game : begin_definition, sort);
        lua_setglobal(lua, sort_keys[sort]->name);
    }
    /* A table that can be called also serves a mod that starts its own with `particles = particles or {}`. */
    for (int sort = SORT_PARTICLES; sort < SORT_GAME; sort++) {
        lua_newtable(lua);
        lua_newtable(lua);
        push_function(lua, ld, call_definer, sort);
        lua_setfield(lua, -2, "__call");
        lua_setmetatable(lua, -2);
        lua_setglobal(lua, sort_keys[sort]->name);
    }
    push_function(lua, ld, make_ref, 0);
    lua_setglobal(lua, "ref");
    set_global_object(lua, ld, "patch", index_patch, call_patch);
    set_global_object(lua, ld, "stock", index_stock, NULL);
    luaL_newmetatable(lua, NODE_METATABLE);
    set_methods(lua, ld, NULL, call_stock);
    lua_pushglobaltable(lua);
    lua_newtable(lua);
    set_methods(lua, ld, index_unknown_global, NULL);
    lua_setmetatable(lua, -2);
}

static void stop_watching_globals(lua_State *lua, void *context) {
    (void)context;
    lua_pushglobaltable(lua);
    lua_pushnil(lua);
    lua_setmetatable(lua, -2);
    bind_keep_list(lua);
}

/* A file that failed would have defined more. Standing in for those keeps one slip from causing a flood of errors.
 * It may not parse, so they are found by their tokens, as in `actor "name"`. */
static void declare_unreached(loader *ld, size_t first, const char *text) {
    ld->some_file_failed = true;
    for (size_t i = first; i < ld->declared_count; i++)
        ld->declared[i]->is_broken |= !ld->declared[i]->body;
    lexer in = {text, text + strlen(text), 1};
    for (token before = {0}, word = {0}, t; (t = lexer_next(&in)).type != TOKEN_END_OF_TEXT; before = word, word = t) {
        if (before.type == '.' || word.type != TOKEN_NAME || t.type != TOKEN_STRING || t.text.length > MAX_NAME_BYTES)
            continue;
        char name[MAX_NAME_BYTES + 1] = "";
        memcpy(name, t.text.start, (size_t)t.text.length);
        for (definition_sort sort = 0; sort < SORT_GAME; sort++) {
            declaration *d = span_is(word.text, sort_keys[sort]->name)
                                 ? add_declaration(ld, sort, false, name, (origin){ld->running->display, word.line})
                                 : NULL;
            if (d)
                d->is_broken = true;
        }
    }
}

static void warn_of_repeated_keys(loader *ld) {
    const outline *lines = &ld->analysis.lines;
    for (size_t i = 0; i < lines->count && ld->log->warnings < REPORT_MAX_PROBLEMS; i++) {
        const outline_mark *mark = &lines->marks[i];
        if (outline_repeats_key(lines, i))
            report_warning(ld->log, (origin){ld->running->display, mark->line},
                           "this table already has `%.*s`, on line %d, and only the last counts. Remove or rename one.",
                           (int)min_of(mark->key.length, MAX_NAME_BYTES), mark->key.start, (int)mark[-1].line);
    }
}

static void run_file(loader *ld, const vfs_file *file) {
    const allocator *memory = ld->scratch.memory;
    size_t size, first = ld->declared_count;
    char *text = vfs_read_text(ld->files, file, MAX_LUA_BYTES, &size, ld->log);
    ld->running = file;
    ld->analysis = (source_analysis){{memory}, FIND_OUTLINE, MAX_TICK_INSTRUCTIONS};
    if (text)
        source_analyse(&ld->analysis, text, size);
    if (ld->analysis.out_of_memory)
        loader_out_of_memory(ld);
    else if (!text || !sandbox_run(ld->box, file->display, text, size, ld->log))
        declare_unreached(ld, first, text ? text : "");
    else
        warn_of_repeated_keys(ld);
    ld->running = NULL;
    source_analysis_free(&ld->analysis);
    mem_free(vfs_memory(ld->files), text);
}

void loader_declare(loader *ld) {
    vfs_listing scripts;
    if (!sandbox_protect(ld->box, install, ld, NOWHERE, ld->log) ||
        !vfs_list_definitions(ld->files, &ld->scratch, &scripts, ld->log)) {
        ld->stopped = true;
        return;
    }
    for (size_t i = 0; i < scripts.count && !ld->stopped; i++) {
        if (i > 0 && scripts.files[i - 1]->source == SOURCE_GAME && scripts.files[i]->source != SOURCE_GAME)
            ld->stopped = !sandbox_protect(ld->box, games_draw_note, NULL, NOWHERE, ld->log);
        run_file(ld, scripts.files[i]);
    }
    ld->stopped |= !sandbox_protect(ld->box, stop_watching_globals, NULL, NOWHERE, ld->log) ||
                   !sandbox_protect(ld->box, games_draw_keep, NULL, NOWHERE, ld->log);
}
