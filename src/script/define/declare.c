/* declare.c: the Lua functions that define things, and the running of the files that call them. */
#include "script/bind/list.h"
#include "script/budget.h"
#include "script/define/loader.h"

/* Scripts may keep these functions for longer than the loader lives. */
static loader *loader_of(lua_State *lua) {
    if (sandbox_of(lua)->frozen)
        errors_forbid(lua, "a hook cannot define things or use `stock`. Do it as the file loads: a list such as "
                           "think = { stock.hop, function(self) ... end } runs both.");
    return sandbox_of(lua)->loader;
}

static lua_Integer number_of(lua_State *lua) {
    return lua_tointeger(lua, lua_upvalueindex(1));
}

/* Its number_of is `number`. */
static void push_function(lua_State *lua, lua_CFunction function, lua_Integer number) {
    lua_pushinteger(lua, number);
    lua_pushcclosure(lua, function, 1);
}

static declaration *new_declaration(loader *ld, const char *word, const char *name, origin where) {
    ld->at = where;
    loader_charge(ld, strlen(word) + strlen(name));
    const char *label = arena_format(&ld->scratch,
                                     strcmp(word, "stock") == 0 ? "%s.%s"
                                     : *name                    ? "%s \"%s\""
                                                                : "%s%s",
                                     word, name);
    loader_need(ld, label);
    declaration *d = loader_scratch(ld, 1, sizeof *d);
    *d = (declaration){loader_keep_text(ld, name), label, .where = where, .file = ld->running};
    return d;
}

static declaration *add_declaration(loader *ld, definition_sort sort, bool is_patch, const char *name, origin where) {
    const char *word = is_patch ? "patch" : sort_keys[sort]->name;
    declaration *d = new_declaration(ld, word, name, where);
    d->sort = sort;
    d->is_patch = is_patch;
    d->serial = (int32_t)ld->declared_count;
    loader_need(ld, MEM_APPEND(ld->scratch.memory, ld->declared, ld->declared_count, ld->declared_capacity, d));
    return d;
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
static node *as_steps(loader *ld, node *list) {
    node *table = loader_scratch(ld, 1, sizeof *table);
    *table = (node){.type = NODE_TABLE, .line = list->line, .from = list->from, .count = 1};
    table->items = loader_scratch(ld, 1, sizeof *table->items);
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
        d->body = as_steps(ld, d->body);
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
    declaration *d = add_declaration(ld, sort, is_patch, name, errors_caller(lua));
    if (lua_gettop(lua) > 1) {
        take_body(ld, lua, 2, d);
        return 0;
    }
    push_function(lua, finish_definition, d->serial);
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
    loader_of(lua); /* for its error in a hook */
    nearest guess = nearest_to(luaL_checkstring(lua, 2));
    for (int sort = 0; sort < SORT_GAME; sort++) {
        if (strcmp(guess.wanted, sort_keys[sort]->name) == 0) {
            push_function(lua, begin_sorted_patch, sort);
            return 1;
        }
        nearest_offer(&guess, sort_keys[sort]->name);
    }
    return luaL_error(lua, "there is no patch.%s.%s", guess.wanted, nearest_hint(&guess));
}

static int define_game(lua_State *lua) {
    loader *ld = loader_of(lua);
    take_body(ld, lua, 1, add_declaration(ld, SORT_GAME, false, "", errors_caller(lua)));
    return 0;
}

static node *push_new_node(loader *ld, lua_State *lua, node_type type) {
    node *n = loader_scratch(ld, 1, sizeof *n);
    n->type = type;
    *(node **)lua_newuserdatauv(lua, sizeof n, 0) = n;
    luaL_setmetatable(lua, NODE_METATABLE);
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
    push_new_node(ld, lua, NODE_STOCK)->text = memcpy(loader_scratch(ld, length + 1, 1), name, length);
    return 1;
}

/* `stock.NAME { ... }`, whose keys join any that it already has. */
static int call_stock(lua_State *lua) {
    loader *ld = loader_of(lua);
    const node *base = *(node **)luaL_checkudata(lua, 1, NODE_METATABLE);
    if (base->type != NODE_STOCK)
        return luaL_error(lua, "a ref() cannot be called. Is a comma missing after it?");
    declaration *d = new_declaration(ld, "stock", base->text, errors_caller(lua));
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
    if (!is_outlined(ld, where) || !outline_has_lone_word(&ld->analysis.lines, where.line, name))
        return 0;
    loader_charge(ld, REPORT_MAX_TEXT);
    report_error(
        ld->log, where,
        "`%.*s` is not defined here. Check its spelling, define it above, or put it in quotes if it is a name.",
        MAX_NAME_BYTES, name);
    return 0;
}

/* Gives the value on top of the stack a metatable of that name, which is hidden from scripts, with one event. */
static void set_hidden_metatable(lua_State *lua, const char *name, const char *event, lua_CFunction function) {
    luaL_newmetatable(lua, name);
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    set_metamethod(lua, event, function);
}

static void install(lua_State *lua, void *context) {
    (void)context;
    for (int sort = 0; sort < SORT_PARTICLES; sort++) {
        push_function(lua, begin_definition, sort);
        lua_setglobal(lua, sort_keys[sort]->name);
    }
    /* A table that can be called also serves a mod that starts its own with `particles = particles or {}`. */
    for (int sort = SORT_PARTICLES; sort < SORT_GAME; sort++) {
        lua_newtable(lua);
        lua_newtable(lua);
        push_function(lua, call_definer, sort);
        lua_setfield(lua, -2, "__call");
        lua_setmetatable(lua, -2);
        lua_setglobal(lua, sort_keys[sort]->name);
    }
    lua_register(lua, "game", define_game);
    lua_register(lua, "ref", make_ref);
    lua_newuserdatauv(lua, 0, 0);
    set_hidden_metatable(lua, "patch", "__index", index_patch);
    set_metamethod(lua, "__call", call_patch);
    lua_setglobal(lua, "patch");
    lua_newuserdatauv(lua, 0, 0);
    set_hidden_metatable(lua, "stock", "__index", index_stock);
    lua_setglobal(lua, "stock");
    lua_newuserdatauv(lua, 0, 0); /* only for its metatable, which push_new_node uses */
    set_hidden_metatable(lua, NODE_METATABLE, "__call", call_stock);
    lua_pushglobaltable(lua);
    set_hidden_metatable(lua, "table", "__index", index_unknown_global);
}

static void settle_globals(lua_State *lua, void *context) {
    (void)context;
    lua_pushglobaltable(lua);
    lua_pushnil(lua);
    lua_setmetatable(lua, -2);
    bind_keep_list(lua);
    games_draw_keep(lua);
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
        for (definition_sort sort = 0; sort < SORT_GAME; sort++)
            if (span_is(word.text, sort_keys[sort]->name))
                add_declaration(ld, sort, false, name, (origin){ld->running->display, word.line})->is_broken = true;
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
    size_t size = loader_read(ld, file, MAX_LUA_BYTES), first = ld->declared_count;
    ld->running = file;
    if (ld->text)
        source_analyse(&ld->analysis, ld->text, size);
    loader_need(ld, !ld->analysis.out_of_memory);
    bool has_run = ld->text && sandbox_run(ld->box, file->display, ld->text, size, ld->log);
    if (ld->stopped)
        loader_stop(ld);
    if (has_run)
        warn_of_repeated_keys(ld);
    else
        declare_unreached(ld, first, ld->text ? ld->text : "");
    ld->running = NULL;
}

static void protect(loader *ld, void (*work)(lua_State *lua, void *context)) {
    if (!sandbox_protect(ld->box, work, NULL, NOWHERE, ld->log))
        loader_stop(ld);
}

void loader_declare(loader *ld) {
    vfs_listing scripts;
    protect(ld, install);
    if (!vfs_list_definitions(ld->files, &ld->scratch, &scripts, ld->log))
        loader_stop(ld);
    for (size_t i = 0; i < scripts.count; i++) {
        if (i > 0 && scripts.files[i - 1]->source == SOURCE_GAME && scripts.files[i]->source != SOURCE_GAME)
            protect(ld, games_draw_note);
        run_file(ld, scripts.files[i]);
    }
    protect(ld, settle_globals);
}
