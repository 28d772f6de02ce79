/* source.c: compiling a file's text, and `require`. */
#include "base/hash.h"
#include "files/vfs.h"
#include "script/sandbox_parts.h"
#include "sim/limits.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The compiler is fed in pieces and charged for each, since some texts take it far longer than their size suggests. */
enum { PIECE_BYTES = 1024, MAX_MODULE_NAME = 512 };

typedef struct {
    const char *at, *end;
    const char *power; /* the next `^` */
} reader;

const char *source_path(const sandbox *box, const char *text, const char **end) {
    const size_t prefix = strlen(CHUNK_PREFIX);
    if (strncmp(text, CHUNK_PREFIX, prefix) != 0 || text[prefix] < '0' || text[prefix] > '9')
        return NULL;
    char *after = NULL;
    unsigned long number = strtoul(text + prefix, &after, 10);
    *end = after;
    return number < box->path_count ? box->paths[number] : NULL;
}

bool sandbox_has_run(const sandbox *box, const char *file) {
    for (size_t i = 0; i < box->path_count; i++)
        if (strcmp(box->paths[i], file) == 0)
            return true;
    return false;
}

static const char *read_piece(lua_State *lua, void *context, size_t *size) {
    reader *r = context;
    if (r->at == r->power && r->at < r->end) {
        r->power = power_find(++r->at, r->end);
        *size = strlen(POWER_OPERATOR);
        return POWER_OPERATOR;
    }
    const char *piece = r->at;
    *size = r->power - piece < PIECE_BYTES ? (size_t)(r->power - piece) : PIECE_BYTES;
    r->at += *size;
    sandbox_charge(lua, (int64_t)*size / 2);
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

/* Pushes the function or the error, and returns Lua's status. It raises nothing, so that its caller can free `text`. */
static int compile(sandbox *box, size_t chunk, const char *text, size_t size) {
    reader r = {text, text + size, NULL};
    if (size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0)
        r.at += 3;
    r.power = power_find(r.at, r.end);
    box->source_hash = hash_lines(box->source_hash, r.at, r.end);
    char name[40];
    snprintf(name, sizeof name, "=" CHUNK_PREFIX "%zu", chunk);
    return lua_load(box->lua, read_piece, &r, name, "t");
}

static size_t add_chunk(lua_State *lua, const char *file) {
    sandbox *box = sandbox_of(lua);
    const char *copy = arena_copy_text(&box->pool, file);
    if (!copy || !MEM_RESERVE(box->memory, box->paths, box->path_capacity, box->path_count + 1))
        budget_stop(lua, "out of memory.");
    box->paths[box->path_count] = copy;
    return box->path_count++;
}

void source_load(lua_State *lua, const char *file, const char *text, size_t size) {
    if (size > MAX_LUA_BYTES)
        errors_raise(lua, "this file is past the limit of 16 MiB of Lua source. Split it.");
    if (compile(sandbox_of(lua), add_chunk(lua, file), text, size) != LUA_OK)
        lua_error(lua);
}

/* Raises the first error of `found`, and hands its warnings to the load's own report. */
static void pass_on(lua_State *lua, report *found) {
    sandbox *box = sandbox_of(lua);
    char first[REPORT_MAX_TEXT];
    snprintf(first, sizeof first, "%s", report_first_error(found));
    for (size_t i = 0; box->log && i < report_count(found); i++)
        if (report_severity(found, i) == SEVERITY_WARNING)
            report_warning(box->log, sandbox_caller(lua), "%s", report_text(found, i) + strlen("warning: "));
    report_clear(found);
    /* These messages can hold a path of this machine, so no script may read one. */
    if (first[0])
        budget_stop(lua, first);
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
    pass_on(lua, &found);
    return file;
}

static void load_module(lua_State *lua, const vfs_file *file) {
    sandbox *box = sandbox_of(lua);
    size_t chunk = add_chunk(lua, file->display), size = 0;
    report found = {.memory = box->memory};
    char *text = vfs_read_text(box->files, file, MAX_LUA_BYTES, &size, &found);
    int status = text ? compile(box, chunk, text, size) : LUA_OK;
    mem_free(vfs_memory(box->files), text);
    pass_on(lua, &found);
    if (status != LUA_OK)
        lua_error(lua);
}

/* The shelf holds itself in place of a module that is still running. */
static void run_module(lua_State *lua, const vfs_file *file, int shelf) {
    sandbox *box = sandbox_of(lua);
    if (box->require_depth == MAX_NESTING)
        errors_raise(lua, "files require one another more than %d deep, which is the limit.", MAX_NESTING);
    lua_pushcfunction(lua, errors_locate);
    load_module(lua, file);
    lua_pushvalue(lua, shelf);
    lua_setfield(lua, shelf, file->path);
    box->require_depth++;
    int status = lua_pcall(lua, 0, 1, -2);
    box->require_depth--;
    if (status != LUA_OK) {
        lua_pushnil(lua);
        lua_setfield(lua, shelf, file->path);
        lua_error(lua);
    }
    if (lua_isnil(lua, -1))
        lua_pushboolean(lua, true);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, shelf, file->path);
}

int source_require(lua_State *lua) {
    if (sandbox_is_frozen(lua))
        errors_raise(lua,
                     "a hook cannot call require. Call it at the top of the file, and keep the result in a local.");
    sandbox_charge(lua, BUDGET_STEP);
    const vfs_file *file = find_module(lua);
    sandbox_push_shelf(lua, SHELF_MODULES);
    int shelf = lua_gettop(lua);
    if (lua_getfield(lua, shelf, file->path) == LUA_TNIL)
        run_module(lua, file, shelf);
    else if (lua_rawequal(lua, -1, shelf))
        errors_raise(lua,
                     "%s is required while it is still running, which is a cycle. Move what is shared to a file "
                     "of its own.",
                     file->path);
    return 1;
}
