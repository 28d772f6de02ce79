/* Turns a program's behaviours into stock ones. call.c has what they may do. */
#include "pogo/behaviour.h"

#include "api/api.h"

API_ENDS_WITH(pogo_behaviour, about);
static_assert(POGO_HOOK_ENTER == 1 << HOOK_ENTER && POGO_HOOK_TICK == 1 << HOOK_TICK &&
                  POGO_HOOK_THINK == 1 << HOOK_THINK && POGO_HOOK_REACT == 1 << HOOK_REACT &&
                  POGO_HOOK_TOUCH == 1 << HOOK_TOUCH && POGO_HOOK_DAMAGED == 1 << HOOK_DAMAGED &&
                  POGO_HOOK_IMPACT == 1 << HOOK_IMPACT && POGO_HOOK_USED == 1 << HOOK_USED &&
                  POGO_HOOK_ANSWERED == 1 << HOOK_ANSWERED,
              "hook bits are passed on as they are");
static_assert(API_SAME(POGO_HIT_FLOOR, HIT_FLOOR) && API_SAME(POGO_HIT_CEILING, HIT_CEILING) &&
                  API_SAME(POGO_HIT_LEFT, HIT_LEFT) && API_SAME(POGO_HIT_RIGHT, HIT_RIGHT) &&
                  API_SAME(POGO_HIT_EDGE, HIT_EDGE),
              "hit bits are passed on as they are");

typedef struct {
    void (*run)(pogo_call *call);
    void *context;
} callback;

static const param_type param_types[] = {
    [POGO_PARAM_NUMBER] = PARAM_LENGTH, [POGO_PARAM_INTEGER] = PARAM_INTEGER, [POGO_PARAM_BOOLEAN] = PARAM_BOOLEAN,
    [POGO_PARAM_ACTION] = PARAM_ACTION, [POGO_PARAM_KIND] = PARAM_KIND,       [POGO_PARAM_SOUND] = PARAM_SOUND,
    [POGO_PARAM_STATE] = PARAM_STATE,
};

static pogo_value argument(const world *w, const actor *self, param_type type, int32_t n) {
    switch (type) {
    case PARAM_LENGTH: return api_number((double)n / FIXED_ONE);
    case PARAM_BOOLEAN: return api_whole(POGO_BOOLEAN, n);
    case PARAM_ACTION: return api_text(n == NONE ? NULL : n == ACTION_REMOVE ? "remove" : self->kind->actions[n].name);
    case PARAM_KIND: return api_text(n == NONE ? NULL : w->defs->kinds[n].name);
    case PARAM_SOUND: return api_text(n == NONE ? NULL : w->defs->sounds[n].name);
    case PARAM_STATE: return api_value(w, actor_vars(w, self)[n]);
    default: return api_whole(POGO_INTEGER, n);
    }
}

static void run_callback(world *w, actor *self, const hook *me, hook_event *event) {
    const stock_behaviour *behaviour = me->context;
    const callback *program = behaviour->context;
    pogo_value params[POGO_MAX_PARAMS];
    for (int32_t i = 0; i < behaviour->param_count; i++)
        params[i] = argument(w, self, behaviour->params[i].type, me->args[i]);
    pogo_world readable = {.sim = w, .self = self, .behaviour = behaviour};
    pogo_call call = {&readable,  api_actor(self),         params,        program->context, 1U << event->type,
                      event->hit, api_actor(event->other), event->amount, event->choice};
    program->run(&call);
    if (event->type == HOOK_DAMAGED)
        event->amount = clamp(call.amount, 0, MAX_HEALTH);
}

static bool convert_numbers(stock_param *to, const pogo_param *from) {
    int32_t unit = to->type == PARAM_LENGTH ? FIXED_ONE : 1,
            widest = to->type == PARAM_LENGTH ? MAX_POSITION : INT32_MAX;
    to->low = to->type == PARAM_BOOLEAN ? 0 : -widest;
    to->high = to->type == PARAM_BOOLEAN ? 1 : widest;
    bool has_range = from->low != 0 || from->high != 0;
    return (!has_range || (api_round(from->low * unit, to->low, to->high, &to->low) &&
                           api_round(from->high * unit, to->low, to->high, &to->high))) &&
           api_round(from->number * unit, to->low, to->high, &to->number);
}

static bool convert_param(stock_param *to, arena *pool, const pogo_param *from, const char *owner, report *log) {
    if (!from->name || (size_t)from->type >= COUNT_OF(param_types))
        return report_error(log, NOWHERE, "each parameter of stock.%s needs a name and a type.", owner);
    *to = (stock_param){.name = arena_copy_text(pool, from->name),
                        .type = param_types[from->type],
                        .text = from->text ? arena_copy_text(pool, from->text) : NULL,
                        .about = arena_copy_text(pool, from->about ? from->about : "")};
    return convert_numbers(to, from) ||
           report_error(log, NOWHERE, "parameter \"%s\" of stock.%s needs low <= number <= high, all of a usual size.",
                        from->name, owner);
}

static bool convert_behaviour(stock_behaviour *to, arena *pool, const pogo_behaviour *given, report *log) {
    pogo_behaviour from;
    if (!api_read_options(&from, sizeof from, given, "pogo_behaviour", log))
        return false;
    if (!from.name || !from.run)
        return report_error(log, NOWHERE, "a pogo_behaviour needs a name and a function to run.");
    if (from.param_count > POGO_MAX_PARAMS)
        return report_error(log, NOWHERE, "stock.%s passes the limit of %d parameters.", from.name, POGO_MAX_PARAMS);
    stock_param *params = arena_alloc(pool, from.param_count, sizeof *params);
    *to = (stock_behaviour){.name = arena_copy_text(pool, from.name),
                            .run = run_callback,
                            .hooks = from.hooks ? from.hooks & STOCK_ANY_HOOK : STOCK_ANY_HOOK,
                            .params = params,
                            .param_count = (int32_t)from.param_count,
                            .about = arena_copy_text(pool, from.about ? from.about : ""),
                            .context = arena_copy(pool, &(callback){from.run, from.context}, 1, sizeof(callback))};
    if (!params)
        return report_no_memory(log);
    for (size_t i = 0; i < from.param_count; i++)
        if (!convert_param(&params[i], pool, &from.params[i], from.name, log))
            return false;
    return true;
}

bool api_add_behaviours(api_setup *setup, const pogo_behaviour *const *behaviours, size_t count, report *log) {
    stock_behaviour *stock = count <= INT32_MAX ? arena_alloc(&setup->pool, count, sizeof *stock) : NULL;
    if (!stock)
        return report_no_memory(log);
    for (size_t i = 0; i < count; i++)
        if (!convert_behaviour(&stock[i], &setup->pool, behaviours[i], log))
            return false;
    setup->content.stock = stock;
    setup->content.stock_count = (int32_t)count;
    return true;
}
