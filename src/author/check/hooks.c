#include "author/check/hooks.h"

#include "script/words.h"

#include <string.h>

bool next_hook(hook_walk *at) {
    at->hook = at->hook ? at->hook->next : NULL;
    for (; !at->hook && at->lists_begun < at->kind->action_count * HOOK_COUNT; at->lists_begun++) {
        int type = at->lists_begun % HOOK_COUNT;
        if (at->only == ANY_HOOK || at->only == type)
            at->hook = at->kind->actions[at->lists_begun / HOOK_COUNT].hooks[type];
    }
    return at->hook != NULL;
}

const stock_behaviour *stock_of(const hook *h) {
    return script_is_hook(h) ? NULL : h->context;
}

bool uses_stock(const kind_def *kind, const char *name) {
    for (hook_walk at = {kind, ANY_HOOK}; next_hook(&at);)
        if (stock_of(at.hook) && strcmp(stock_of(at.hook)->name, name) == 0)
            return true;
    return false;
}
