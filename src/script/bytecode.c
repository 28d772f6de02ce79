#include "script/bytecode.h"

#include <lua.h>
#include <string.h>

enum { HEADER_BYTES = 16 + sizeof(lua_Integer) + sizeof(lua_Number), ABSOLUTE_LINE = 0x80 };
enum { TAG_INTEGER = 3, TAG_SHORT_TEXT = 4, TAG_REAL = 19, TAG_LONG_TEXT = 20 };

enum {
    OP_LOADK = 3,
    OP_GETUPVAL = 9,
    OP_SETUPVAL = 10,
    OP_GETTABUP = 11,
    OP_GETFIELD = 14,
    OP_SETTABUP = 15,
    OP_SETFIELD = 18,
    OP_SELF = 20,
    OP_CONCAT = 53,
    OP_JMP = 56,
    OP_CALL = 68,
    OP_TAILCALL = 69,
    OP_NONE = 128,
};

/* How far from a call its first argument is looked for. */
enum { LONGEST_CALL = 64 };

typedef struct {
    unsigned op, a, b, c, bx;
    bool c_is_constant;
} instruction;

typedef struct {
    const char **items; /* NULL where a constant is no string */
    size_t count;
} text_list;

typedef struct {
    const bytecode_search *search;
    bool is_outermost;
    size_t parameter_count;
    const uint8_t *code;
    size_t length;
    int *lines;
    text_list constants, upvalues;
} function;

/* Seven bits a byte, highest first. The last byte has its top bit set. */
static size_t read_size(byte_reader *in) {
    size_t n = 0;
    for (uint64_t byte = 0; !(byte & 0x80) && !in->failed;) {
        byte = read_word(in, 1);
        n = n << 7 | (byte & 0x7F);
    }
    return n;
}

static const char *read_string(byte_reader *in, arena *pool) {
    size_t size = read_size(in);
    const uint8_t *bytes = size ? read_raw(in, size - 1) : NULL;
    const char *text = bytes ? arena_copy_span(pool, (const char *)bytes, size - 1) : NULL;
    read_require(in, text || size == 0);
    return text;
}

static text_list start_list(byte_reader *in, arena *pool) {
    size_t count = read_size(in);
    const char **items = read_require(in, count <= in->left) ? arena_alloc(pool, count, sizeof *items) : NULL;
    return (text_list){items, read_require(in, items != NULL) ? count : 0};
}

static text_list read_constants(byte_reader *in, arena *pool) {
    text_list list = start_list(in, pool);
    for (size_t i = 0; i < list.count; i++) {
        uint64_t tag = read_word(in, 1);
        if (tag == TAG_SHORT_TEXT || tag == TAG_LONG_TEXT)
            list.items[i] = read_string(in, pool);
        else if (tag == TAG_INTEGER || tag == TAG_REAL)
            read_raw(in, tag == TAG_REAL ? sizeof(lua_Number) : sizeof(lua_Integer));
    }
    return list;
}

/* Each instruction has a signed byte to add to the line before, or else the next of a list of whole line numbers. */
static void read_lines(byte_reader *in, arena *pool, function *f, int line) {
    const uint8_t *steps = read_require(in, read_size(in) == f->length) ? read_raw(in, f->length) : NULL;
    f->lines = steps ? arena_alloc(pool, f->length, sizeof *f->lines) : NULL;
    read_size(in);
    for (size_t i = 0; steps && f->lines && i < f->length; i++) {
        if (steps[i] == ABSOLUTE_LINE && read_require(in, read_size(in) == i))
            line = (int)read_size(in);
        else
            line += steps[i] < ABSOLUTE_LINE ? steps[i] : steps[i] - 256;
        f->lines[i] = line;
    }
    read_require(in, f->lines != NULL);
}

static instruction instruction_at(const function *f, size_t at) {
    uint32_t n = 0;
    if (at >= f->length)
        return (instruction){.op = OP_NONE};
    memcpy(&n, f->code + at * sizeof n, sizeof n);
    return (instruction){n & 0x7F, n >> 7 & 0xFF, n >> 16 & 0xFF, n >> 24, n >> 15, n >> 15 & 1};
}

static const char *item(text_list list, size_t index) {
    return index < list.count ? list.items[index] : NULL;
}

static bool is(const char *text, const char *wanted) {
    return text && strcmp(text, wanted) == 0;
}

/* A NULL `text` is passed over. */
static bool tell(const function *f, size_t at, word_use use, const char *text) {
    const bytecode_search *search = f->search;
    return !text ||
           search->visit(search->context, &(script_word){text, use, {search->file, f->lines[at]}, search->by_table});
}

/* The string that the instruction at `at` loads, if it reaches the call of register `callee` unchanged. */
static const char *plain_argument(const function *f, size_t at, unsigned callee) {
    instruction load = instruction_at(f, at);
    for (size_t i = at + 1; load.op == OP_LOADK && i < at + LONGEST_CALL; i++) {
        instruction next = instruction_at(f, i);
        if ((next.op == OP_CALL || next.op == OP_TAILCALL) && next.a == callee)
            return item(f->constants, load.bx);
        if (next.op != OP_JMP && next.a == load.a)
            break;
    }
    return NULL;
}

/* The member of register `holder` that the instruction at `at` reads or sets, or NULL. */
static const char *member_of(const function *f, size_t at, unsigned holder) {
    instruction i = instruction_at(f, at);
    if ((i.op == OP_GETFIELD || (i.op == OP_SELF && i.c_is_constant)) && i.b == holder)
        return item(f->constants, i.c);
    return i.op == OP_SETFIELD && i.a == holder ? item(f->constants, i.b) : NULL;
}

/* `world` has just been loaded into register `a`. */
static bool tell_of_world(const function *f, size_t at, unsigned a) {
    const char *member = member_of(f, at, a);
    instruction read = instruction_at(f, at);
    if (!tell(f, at, WORD_OF_WORLD, member))
        return false;
    if (read.op != OP_GETFIELD)
        return true;
    if (is(member, "vars"))
        return tell(f, at + 1, WORD_WORLD_VAR, member_of(f, at + 1, read.a));
    if (is(member, "sound") || is(member, "spawn"))
        return tell(f, at + 1, is(member, "sound") ? WORD_SOUND : WORD_KIND, plain_argument(f, at + 1, read.a));
    return true;
}

static bool tell_of_instruction(const function *f, size_t at) {
    const bytecode_search *search = f->search;
    instruction i = instruction_at(f, at);
    const char *name = i.op == OP_SELF && !i.c_is_constant ? NULL : item(f->constants, i.c);
    switch (i.op) {
    case OP_CONCAT: return tell(f, at, WORD_JOINED, "");
    case OP_GETUPVAL:
        if (is(item(f->upvalues, i.b), "_ENV"))
            search->meet_global(search->context, NULL, f->lines[at]);
        return true;
    case OP_SETUPVAL: return !f->is_outermost || tell(f, at, WORD_SETS_CAPTURED, item(f->upvalues, i.b));
    case OP_SETTABUP:
        return !is(item(f->upvalues, i.a), "_ENV") || tell(f, at, WORD_SETS_GLOBAL, item(f->constants, i.b));
    case OP_GETTABUP:
        if (!is(item(f->upvalues, i.b), "_ENV"))
            return true;
        search->meet_global(search->context, name, f->lines[at]);
        return !is(name, "world") || tell_of_world(f, at + 1, i.a);
    case OP_SETFIELD: return i.a != 0 || tell(f, at, WORD_SET_ON_FIRST, item(f->constants, i.b));
    case OP_SELF:
        if (!is(name, "set_action") && !is(name, "become"))
            return true;
        return tell(f, at + 1, is(name, "become") ? WORD_KIND : WORD_ACTION, plain_argument(f, at + 1, i.a));
    default: return true;
    }
}

static bool tell_of_function(const function *f) {
    const bytecode_search *search = f->search;
    bool has_self = search->is_hook && f->is_outermost && f->parameter_count > 0, going = true;
    for (size_t i = 0; going && i < f->constants.count; i++)
        going = !f->constants.items[i] || search->visit(search->context, &(script_word){f->constants.items[i]});
    for (size_t at = 0; going && at < f->length; at++)
        going = tell_of_instruction(f, at) && (!has_self || tell(f, at, WORD_OF_SELF, member_of(f, at, 0)));
    return going;
}

/* Lua's compiler limits how deep functions nest. */
static bool read_function(byte_reader *in, arena *pool, const bytecode_search *search, bool is_outermost) {
    function f = {search, is_outermost};
    read_string(in, pool); /* its source */
    int first_line = (int)read_size(in);
    read_size(in); /* its last line */
    f.parameter_count = (size_t)read_word(in, 1);
    read_raw(in, 2); /* whether it takes `...`, and its stack size */
    f.length = read_size(in);
    f.code = read_raw(in, f.length * sizeof(uint32_t));
    f.constants = read_constants(in, pool);
    read_raw(in, 3 * read_size(in)); /* where its upvalues come from */
    for (size_t inner = read_size(in); inner > 0 && !in->failed; inner--)
        read_require(in, read_function(in, pool, search, false));
    read_lines(in, pool, &f, first_line);
    for (size_t locals = read_size(in); locals > 0 && !in->failed; locals--) {
        read_string(in, pool);
        read_size(in);
        read_size(in);
    }
    f.upvalues = start_list(in, pool);
    for (size_t i = 0; i < f.upvalues.count; i++)
        f.upvalues.items[i] = read_string(in, pool);
    return !in->failed && tell_of_function(&f);
}

bool bytecode_words(const allocator *memory, byte_reader dump, const bytecode_search *search) {
    arena pool = {.memory = memory};
    const uint8_t *header = read_raw(&dump, HEADER_BYTES);
    bool whole = header && memcmp(header, LUA_SIGNATURE "\x54", 5) == 0 && read_function(&dump, &pool, search, true);
    arena_free(&pool);
    return whole;
}
