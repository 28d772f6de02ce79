/* budget.c: the limits on a script's instructions, memory and time.
 *
 * Instructions are the real limit, because their count is the same everywhere. But one instruction can be made slow
 * (comparing huge strings, or walking a table whose keys all collide), and Lua has no way to count that. So a clock
 * stands behind the count, set so loosely that only such a script meets it. It can stop a script, never steer one. */
#include "base/platform.h"
#include "script/sandbox_parts.h"

#define SECOND_NS INT64_C(1000000000)

enum {
    GRACE_SECONDS = 3,
    NS_PER_INSTRUCTION = 250,
    LOOK_GAP_NS = 10000000,
    /* Whether a short string is allocated depends on what the collector has left, so only long ones are charged. */
    FREE_STRING_BYTES = 256,
};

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
    if (!block && old_size == LUA_TSTRING && size > FREE_STRING_BYTES)
        box->budget.spent += (int64_t)(size / BYTES_PER_INSTRUCTION);
    box->bytes_used = others + size;
    return resized;
}

void budget_stop(lua_State *lua, const char *message) {
    sandbox_of(lua)->budget.stopped = true;
    errors_raise(lua, "%s", message);
}

static const char *overrun(const sandbox *box) {
    if (!box->world)
        return "this file ran past the limit of 100 million instructions. Look for a loop that never ends.";
    if (box->budget.limit == MAX_TICK_INSTRUCTIONS)
        return "the hooks of one tick ran past the limit of 100 million instructions. Spread the work over more ticks.";
    return "this hook ran past the limit of 5 million instructions. Look for a loop that never ends.";
}

/* Only the processor's time counts, so that a busy or sleeping machine stops no script. That clock is slow to read, so
 * the ordinary one says when it is worth it. */
static void keep_time(budget *b) {
    int64_t now = platform_clock_ns();
    if (b->next_look == 0)
        b->looked_ns = now;
    if (now - b->looked_ns < LOOK_GAP_NS)
        return;
    int64_t worked = platform_processor_ns();
    if (b->worked_ns != 0)
        b->spare_ns -= worked - b->worked_ns;
    b->worked_ns = worked;
    b->looked_ns = now;
}

const char *budget_review(sandbox *box) {
    budget *b = &box->budget;
    if (b->spent > b->limit)
        return overrun(box);
    keep_time(b);
    b->next_look = b->spent + BUDGET_STEP;
    if (b->spare_ns + b->spent * NS_PER_INSTRUCTION >= 0)
        return NULL;
    return "this script ran past the time limit, with steps that are very slow. Use smaller strings, tables and "
           "functions.";
}

void sandbox_charge(lua_State *lua, int64_t instructions) {
    sandbox *box = sandbox_of(lua);
    budget *b = &box->budget;
    if (instructions > b->limit - b->spent)
        budget_stop(lua, overrun(box));
    b->spent += instructions;
    const char *refusal = b->spent >= b->next_look ? budget_review(box) : NULL;
    if (refusal)
        budget_stop(lua, refusal);
}

void budget_charge_bytes(lua_State *lua, size_t bytes) {
    sandbox_charge(lua, (int64_t)(bytes / BYTES_PER_INSTRUCTION));
}

static void count_instructions(lua_State *lua, lua_Debug *frame) {
    (void)frame;
    sandbox *box = sandbox_of(lua);
    if (box->bytes_used > box->bytes_when_noted)
        box->growing_at = sandbox_caller(lua);
    box->bytes_when_noted = box->bytes_used;
    sandbox_charge(lua, BUDGET_STEP);
}

/* Turning the counter on restarts it, so nothing carries over from earlier runs. The part of a step that is lost when
 * it is turned off is paid for here. */
void budget_set_counting(sandbox *box, bool on) {
    if (on == box->budget.counting)
        return;
    box->budget.counting = on;
    box->budget.spent += on ? BUDGET_STEP : 0;
    lua_sethook(box->lua, count_instructions, on ? LUA_MASKCOUNT : 0, BUDGET_STEP);
}

void budget_start(sandbox *box) {
    budget_set_counting(box, false);
    box->budget = (budget){.limit = MAX_TICK_INSTRUCTIONS, .spare_ns = GRACE_SECONDS * SECOND_NS};
    box->growing_at = NOWHERE;
}
