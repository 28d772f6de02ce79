#include "script/text_table.h"

#include "script/sandbox.h"
#include "script/source/load.h"

typedef struct {
    embedded_file file;
    text_pair_visitor *visit;
    void *context;
    report *log;
} reading;

static const char *string_at(lua_State *lua, int index) {
    return lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : NULL;
}

static void read_pairs(lua_State *lua, void *context) {
    const reading *r = context;
    source_load(lua, &r->file);
    lua_call(lua, 0, 1);
    if (!lua_istable(lua, -1)) {
        report_error(r->log, (origin){r->file.path, 1},
                     "this file must return a table. Write return { [\"Hello\"] = \"Hallo\" }.");
        return;
    }
    lua_pushnil(lua);
    while (lua_next(lua, -2) && r->visit(r->context, string_at(lua, -2), string_at(lua, -1)))
        lua_pop(lua, 1);
}

void text_table_read(const allocator *memory, embedded_file file, text_pair_visitor *visit, void *context,
                     report *log) {
    sandbox *box = sandbox_create(memory, NULL, log);
    if (box)
        sandbox_protect(box, read_pairs, &(reading){file, visit, context, log}, (origin){file.path, 0}, log);
    sandbox_destroy(box);
}
