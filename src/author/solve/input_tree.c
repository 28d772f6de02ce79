#include "author/solve/input_tree.h"

#include <string.h>

segment *input_tree_extend(input_tree *t, input_prefix from, const uint8_t *buttons, int32_t length) {
    size_t size = sizeof(segment) + (size_t)length;
    segment *l = mem_alloc(t->memory, 1, size);
    if (!l)
        return NULL;
    input_tree_assign(t, &l->from, from);
    l->serial = ++t->last_serial;
    l->references = 1;
    l->start_tick = prefix_ticks(from);
    l->length = length;
    memcpy(l->buttons, buttons, (size_t)length);
    t->bytes += size;
    return l;
}

void input_tree_release(input_tree *t, segment *l) {
    while (l && --l->references == 0) {
        segment *before = l->from.on;
        t->bytes -= sizeof(segment) + (size_t)l->length;
        mem_free(t->memory, l);
        l = before;
    }
}

void input_tree_assign(input_tree *t, input_prefix *holder, input_prefix at) {
    if (at.on)
        at.on->references++;
    input_tree_release(t, holder->on);
    *holder = at;
}

void input_tree_buttons(input_prefix to, uint8_t *buttons) {
    for (; to.on; to = to.on->from)
        memcpy(buttons + to.on->start_tick, to.on->buttons, (size_t)to.ticks);
}
