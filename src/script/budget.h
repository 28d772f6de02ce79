/* budget.h: the limits on a script's instructions and memory.
 *
 * Lua counts nothing. Each file is edited so that its loops and functions charge for themselves (source/analysis.h),
 * and functions in C charge for their own work. No clock is read, so a script stops at the same place on every machine.
 */
#pragma once

#include "script/errors.h"

enum {
    MAX_SCRIPT_MEMORY = 256 << 20,
    MAX_HOOK_INSTRUCTIONS = 5000000,   /* with the hooks that it sets off */
    MAX_TICK_INSTRUCTIONS = 100000000, /* also for a file, with those that it requires */
    BYTES_PER_INSTRUCTION = 16,        /* what reading or making a string costs */
    LONG_STRING_BYTES = 4096,          /* up to this, comparing two is one instruction */
    CALL_COST = 4,                     /* for a call from C, since a light function does not charge for itself */
};

enum { OVERRUN_TEXT_SIZE = 256 };

/* Lua's allocator, with the sandbox as its context. */
void *budget_allocate(void *context, void *block, size_t old_size, size_t size);
/* Starts the count for a file, or for other work outside a hook. */
void budget_start(sandbox *box);
/* Why a call that has spent its budget must stop. */
const char *budget_overrun(const sandbox *box, char text[OVERRUN_TEXT_SIZE]);
_Noreturn void budget_stop(lua_State *lua);
/* What an operation counts as that may read through two of the strings that the running call holds. */
int64_t budget_comparison_cost(const budget *b);

/* Counts work as that many instructions, and raises an error that no script can catch once the budget is spent. */
static inline void budget_charge(lua_State *lua, int64_t instructions) {
    budget *b = &sandbox_of(lua)->budget;
    if (UNLIKELY(instructions > b->limit - b->spent))
        budget_stop(lua);
    b->spent += instructions;
}

static inline void budget_charge_bytes(lua_State *lua, size_t bytes) {
    budget_charge(lua, (int64_t)(bytes / BYTES_PER_INSTRUCTION));
}

/* Charges for reading the value at `index`, if it is a string. */
void budget_charge_string(lua_State *lua, int index);
/* Before a walk through a table that is not frozen. Lua keeps the room of entries that were cleared, and a walk passes
 * over it unseen, so once very many have been, each walk is charged as if they were all in its table. */
void budget_charge_walk(lua_State *lua);
