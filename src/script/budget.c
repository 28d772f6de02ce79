#include "script/budget.h"

#include <stdio.h>

enum {
    COMPARED_BYTES_PER_INSTRUCTION = 512,
    FREE_CLEARED = 1 << 17,
    CLEARED_PER_INSTRUCTION = 32,
    /* Whether a short string is allocated depends on what the collector has left, so only long ones are charged. */
    FREE_STRING_BYTES = 256,
};

/* What Lua adds to a string's bytes. Leaving it out keeps a charge the same where pointers are shorter. */
#define STRING_HEADER_BYTES (2 * sizeof(void *) + 8 + 1)

void *budget_allocate(void *context, void *block, size_t old_size, size_t size) {
    sandbox *box = context;
    size_t others = box->bytes_used - (block ? old_size : 0); /* with no block, `old_size` is the object's type */
    if (size == 0) {
        mem_free(box->memory, block);
        box->bytes_used = others;
        return NULL;
    }
    bool allowed = size <= MAX_SCRIPT_MEMORY - others;
    void *resized = allowed ? box->memory->resize(box->memory->context, block, size) : NULL;
    if (!resized) {
        box->system_is_out = allowed;
        return NULL;
    }
    if (!block && old_size == LUA_TSTRING && size > STRING_HEADER_BYTES + FREE_STRING_BYTES) {
        box->budget.spent += (int64_t)((size - STRING_HEADER_BYTES) / BYTES_PER_INSTRUCTION);
        lengths_note(&box->budget.strings, size - STRING_HEADER_BYTES);
    }
    box->bytes_used = others + size;
    return resized;
}

void budget_start(sandbox *box) {
    box->budget = (budget){.limit = MAX_TICK_INSTRUCTIONS,
                           .strings = box->budget.strings,
                           .cleared = box->frozen ? 0 : box->budget.cleared};
    box->growing_at = NOWHERE;
}

const char *budget_overrun(const sandbox *box, char text[OVERRUN_TEXT_SIZE]) {
    const char *overrun = "this hook ran past the limit of 5 million instructions. Look for a loop that never ends.";
    if (!box->world)
        overrun = "this file ran past the limit of 100 million instructions. Look for a loop that never ends.";
    else if (box->budget.limit == MAX_TICK_INSTRUCTIONS && box->world->drawing)
        overrun = "the `draw` hooks of one frame ran past the limit of 100 million instructions. Do less in them.";
    else if (box->budget.limit == MAX_TICK_INSTRUCTIONS)
        overrun =
            "the hooks of one tick ran past the limit of 100 million instructions. Spread the work over more ticks.";
    snprintf(text, OVERRUN_TEXT_SIZE, "%s%s%s", overrun,
             budget_comparison_cost(&box->budget) ? " Very long strings make each comparison count for more." : "",
             box->budget.cleared > FREE_CLEARED ? " Very many cleared entries make each table's walk count for more."
                                                : "");
    return text;
}

void budget_stop(lua_State *lua) {
    char text[OVERRUN_TEXT_SIZE];
    errors_stop(lua, budget_overrun(sandbox_of(lua), text));
}

/* Two strings are read no further than the shorter. One can be compared with itself, but a lone long string is far more
 * often data that is read in pieces, so it counts for a small part of its length. */
int64_t budget_comparison_cost(const budget *b) {
    int32_t bytes = max_of(b->strings.second, b->strings.longest / 64);
    return bytes > LONG_STRING_BYTES ? bytes / COMPARED_BYTES_PER_INSTRUCTION : 0;
}

void budget_charge_walk(lua_State *lua) {
    int32_t cleared = sandbox_of(lua)->budget.cleared;
    budget_charge(lua, cleared > FREE_CLEARED ? cleared / CLEARED_PER_INSTRUCTION : 0);
}

void budget_charge_string(lua_State *lua, int index) {
    if (lua_type(lua, index) == LUA_TSTRING)
        budget_charge_bytes(lua, (size_t)lua_rawlen(lua, index));
}
