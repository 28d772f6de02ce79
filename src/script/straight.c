/* straight.c: spots hooks that are sure to end, so that they can run without Lua's instruction counter.
 *
 * The counter slows every instruction, and most hooks are a few tests and assignments. A function is straight if it
 * never jumps back and calls nothing but methods of `self`, which charge for themselves. Its only other way to reach
 * Lua code is a metamethod, and library/base.c has those turn the counter on.
 *
 * This reads Lua 5.4's bytecode, which is the same in all its releases. Whatever it does not know is not straight. */
#include "script/sandbox_parts.h"

#include <string.h>

enum {
    MOST_INSTRUCTIONS = BUDGET_STEP, /* the counter, too, lets this many run unchecked */
    DUMP_HEADER_BYTES = 16 + sizeof(lua_Integer) + sizeof(lua_Number),
    JUMP_BIAS = (1 << 24) - 1,
};

/* The opcodes that matter here. Those between, such as loads and arithmetic, only set register A. */
enum {
    OP_SETUPVAL = 10,
    OP_SETTABUP = 15,
    OP_SETFIELD = 18,
    OP_SELF = 20,
    OP_MMBIN = 46,
    OP_MMBINK = 48,
    OP_TBC = 55,
    OP_JMP = 56,
    OP_TEST = 66,
    OP_CALL = 68,
    OP_TAILCALL = 69,
    OP_RETURN = 70,
    OP_RETURN1 = 72,
    OP_SETLIST = 78,
    OP_EXTRAARG = 82,
};

/* The start of a dump, which is enough for any function that is short enough. */
typedef struct {
    unsigned char bytes[64 + MOST_INSTRUCTIONS * sizeof(uint32_t)];
    size_t size, at;
} dump;

static int keep_bytes(lua_State *lua, const void *bytes, size_t size, void *context) {
    (void)lua;
    dump *d = context;
    size_t room = sizeof d->bytes - d->size, kept = size < room ? size : room;
    if (kept > 0)
        memcpy(d->bytes + d->size, bytes, kept);
    d->size += kept;
    return kept < size;
}

/* Seven bits a byte, highest first. The last byte has its top bit set. */
static size_t read_size(dump *d) {
    size_t n = 0;
    for (bool last = false; !last && d->at < d->size; d->at++) {
        n = n << 7 | (d->bytes[d->at] & 0x7FU);
        last = d->bytes[d->at] & 0x80;
    }
    return n;
}

static bool sets_register_a(unsigned op) {
    return op != OP_SETUPVAL && op != OP_EXTRAARG && !(op >= OP_SETTABUP && op <= OP_SETFIELD) &&
           !(op >= OP_MMBIN && op <= OP_MMBINK) && !(op >= OP_JMP && op <= OP_TEST) &&
           !(op >= OP_RETURN && op <= OP_RETURN1);
}

/* `is_method` tells, for each register, whether it holds a method of `self`, which is in register 0. */
static bool goes_straight(uint32_t instruction, bool is_method[256]) {
    unsigned op = instruction & 0x7F, a = instruction >> 7 & 0xFF, b = instruction >> 16 & 0xFF;
    if (op == OP_JMP)
        return instruction >> 7 >= JUMP_BIAS;
    if (op == OP_TBC || (op > OP_RETURN1 && op != OP_SETLIST && op != OP_EXTRAARG))
        return false;
    if ((op == OP_CALL || op == OP_TAILCALL) && !is_method[a])
        return false;
    if (!sets_register_a(op))
        return true;
    is_method[a] = op == OP_SELF && b == 0;
    return a != 0;
}

int32_t straight_length(lua_State *lua) {
    dump d = {.at = DUMP_HEADER_BYTES};
    lua_dump(lua, keep_bytes, &d, true);
    if (memcmp(d.bytes, LUA_SIGNATURE "\x54", 5) != 0 || read_size(&d) != 0) /* the source's name, stripped */
        return 0;
    read_size(&d); /* its first line */
    read_size(&d); /* its last */
    d.at += 3;     /* its parameters, whether it takes `...`, and its stack size */
    size_t count = read_size(&d);
    if (count > MOST_INSTRUCTIONS || d.at + count * sizeof(uint32_t) > d.size)
        return 0;
    bool is_method[256] = {false};
    for (size_t i = 0; i < count; i++) {
        uint32_t instruction = 0;
        memcpy(&instruction, d.bytes + d.at + i * sizeof instruction, sizeof instruction);
        if (!goes_straight(instruction, is_method))
            return 0;
    }
    return (int32_t)count;
}
