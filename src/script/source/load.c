#include "script/source/load.h"

#include "base/hash.h"
#include "files/vfs.h"
#include "script/budget.h"
#include "sim/limits.h"

#include <stdio.h>

enum { MAX_MODULE_NAME = 512, REQUIRE_COST = 100 };

/* Feeds the compiler a text and its edits in turn. */
typedef struct {
    const char *at, *end;
    const source_edit *edit, *last_edit;
} edited_text;

static const char *read_piece(lua_State *lua, void *context, size_t *size) {
    edited_text *in = context;
    const char *piece = in->at, *until = in->edit != in->last_edit ? in->edit->replaced.start : in->end;
    (void)lua;
    *size = (size_t)(until - in->at);
    in->at = until;
    if (*size == 0 && in->edit != in->last_edit) {
        piece = in->edit->text;
        *size = strlen(piece);
        in->at += in->edit++->replaced.length;
    }
    return piece;
}

static uint64_t hash_lines(uint64_t hash, const char *at, const char *end) {
    while (at < end) {
        const char *line = at;
        while (at < end && *at != '\n' && *at != '\r')
            at++;
        hash = hash_bytes(hash, line, (size_t)(at - line));
        if (at < end)
            at += at[0] == '\r' && at + 1 < end && at[1] == '\n' ? 2 : 1;
    }
    return hash_number(hash, -1);
}

/* Pushes the function or the error, and returns Lua's status. An edit could hide a mistake or change its message, so a
 * text that has any is compiled as it stands first. */
static int compile(sandbox *box, const chunk *source, const source_analysis *found, bool is_whole) {
    char name[40];
    snprintf(name, sizeof name, "=" CHUNK_PREFIX "%zu", (size_t)(source - box->chunks));
    const budget before = box->budget;
    int status = luaL_loadbufferx(box->lua, source->text, source->size, name, "t");
    if (status != LUA_OK || !is_whole || found->edit_count == 0)
        return status;
    box->budget = before;
    lua_pop(box->lua, 1);
    edited_text in = {source->text, source->text + source->size, found->edits, found->edits + found->edit_count};
    return lua_load(box->lua, read_piece, &in, name, "t");
}

/* The text is kept, with a terminator, for words.h and bind/list.h. */
static chunk *add_chunk(lua_State *lua, const char *file, const char *text, size_t size) {
    sandbox *box = sandbox_of(lua);
    char *kept = memcpy(lua_newuserdatauv(lua, size + 1, 0), text, size);
    kept[size] = '\0';
    luaL_ref(lua, LUA_REGISTRYINDEX);
    chunk added = {errors_need(lua, arena_copy_text(&box->pool, file)), kept, size, .words = {.pool = {box->memory}}};
    if (!MEM_APPEND(box->memory, box->chunks, box->chunk_count, box->chunk_capacity, added))
        errors_no_memory(lua);
    return &box->chunks[box->chunk_count - 1];
}

void source_load(lua_State *lua, const embedded_file *file) {
    sandbox *box = sandbox_of(lua);
    if (file->size > MAX_LUA_BYTES)
        errors_raise(lua, "this file is past the limit of 16 MiB of Lua source. Split it.");
    size_t mark = file->size >= 3 && memcmp(file->bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    chunk *source = add_chunk(lua, file->path, file->bytes + mark, file->size - mark);
    box->source_hash = hash_lines(box->source_hash, source->text, source->text + source->size);
    source_analysis found = {{box->memory}, .most_work = box->budget.limit - box->budget.spent};
    bool is_whole = source_analyse(&found, source->text, source->size);
    bool is_tried = !found.out_of_memory && found.work <= found.most_work;
    int status = is_tried ? compile(box, source, &found, is_whole) : LUA_OK;
    source_analysis_free(&found);
    if (found.out_of_memory)
        errors_no_memory(lua);
    if (status != LUA_OK)
        lua_error(lua);
    if (found.work > box->budget.limit - box->budget.spent)
        errors_stop(lua, "compiling this file counts for more than the limit of 100 million instructions. Use fewer "
                         "files, or fewer branches and jumps in one function.");
    box->budget.spent += found.work;
    if (!is_whole)
        errors_raise(lua, "this file is not Lua 5.4 as Pogo knows it. Please report that, with the file.");
    source->may_set_globals = found.may_set_globals;
    push_registry_table(lua, TABLE_CHUNKS);
    lua_pushvalue(lua, -2);
    lua_rawseti(lua, -2, source - box->chunks + 1);
    lua_pop(lua, 1);
    lengths_note(&box->literals, (size_t)found.strings.longest);
    lengths_note(&box->literals, (size_t)found.strings.second);
}

/* "lib/name", "lib/name.lua" and Lua's own "lib.name" are all the same file. */
static const vfs_file *find_module(lua_State *lua) {
    sandbox *box = sandbox_of(lua);
    size_t length = 0;
    const char *name = luaL_checklstring(lua, 1, &length);
    if (length > MAX_MODULE_NAME || strlen(name) != length || !box->files)
        errors_raise(lua, "require takes the path of a Lua file in the game, such as \"lib/name\".");
    if (length > 4 && strcmp(name + length - 4, ".lua") == 0)
        name = lua_pushlstring(lua, name, length - 4);
    const char *path = lua_pushfstring(lua, "%s.lua", name);
    if (!strpbrk(name, "/\\") && !vfs_lookup(box->files, path))
        path = lua_pushfstring(lua, "%s.lua", luaL_gsub(lua, name, ".", "/"));
    report found = {.memory = box->memory};
    const vfs_file *file = vfs_find(box->files, path, NOWHERE, &found);
    errors_pass_on(lua, &found);
    return file;
}

static int load_text(lua_State *lua) {
    source_load(lua, lua_touserdata(lua, 1));
    return 1;
}

static void load_module(lua_State *lua, const vfs_file *file) {
    sandbox *box = sandbox_of(lua);
    report found = {.memory = box->memory};
    size_t size = 0;
    char *text = vfs_read_text(box->files, file, MAX_LUA_BYTES, &size, &found);
    lua_pushcfunction(lua, load_text);
    lua_pushlightuserdata(lua, &(embedded_file){file->display, text, size});
    int status = text ? lua_pcall(lua, 1, 1, 0) : LUA_OK;
    mem_free(vfs_memory(box->files), text);
    errors_pass_on(lua, &found);
    if (status != LUA_OK)
        lua_error(lua);
}

/* The table of modules holds itself in place of a module that is still running. */
static void run_module(lua_State *lua, const vfs_file *file, int modules) {
    sandbox *box = sandbox_of(lua);
    if (box->require_depth == MAX_NESTING)
        errors_raise(lua, "files require one another more than %d deep, which is the limit.", MAX_NESTING);
    lua_pushcfunction(lua, errors_locate);
    load_module(lua, file);
    lua_pushvalue(lua, modules);
    lua_setfield(lua, modules, file->path);
    box->require_depth++;
    int status = lua_pcall(lua, 0, 1, -2);
    box->require_depth--;
    if (status != LUA_OK) {
        lua_pushnil(lua);
        lua_setfield(lua, modules, file->path);
        lua_error(lua);
    }
    if (lua_isnil(lua, -1))
        lua_pushboolean(lua, true);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, modules, file->path);
}

int source_require(lua_State *lua) {
    if (sandbox_of(lua)->frozen)
        errors_forbid(lua,
                      "a hook cannot call require. Call it at the top of the file, and keep the result in a local.");
    budget_charge(lua, REQUIRE_COST);
    const vfs_file *file = find_module(lua);
    push_registry_table(lua, TABLE_MODULES);
    int modules = lua_gettop(lua);
    if (lua_getfield(lua, modules, file->path) == LUA_TNIL)
        run_module(lua, file, modules);
    else if (lua_rawequal(lua, -1, modules))
        errors_raise(lua,
                     "%s is required while it is still running, which is a cycle. Move what is shared to a file "
                     "of its own.",
                     file->path);
    return 1;
}
