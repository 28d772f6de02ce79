#include "author/solve/input_tree.h"

#include <string.h>

segment *input_tree_extend(input_tree *t, input_prefix from, const uint8_t *buttons, int32_t length) {
    size_t size = sizeof(segment) + (size_t)length;
    segment *part = mem_alloc(t->memory, 1, size);
    if (!part)
        return NULL;
    input_tree_assign(t, &part->from, from);
    part->serial = ++t->last_serial;
    part->references = 1;
    part->start_tick = prefix_ticks(from);
    part->length = length;
    memcpy(part->buttons, buttons, (size_t)length);
    t->bytes += size;
    return part;
}

void input_tree_release(input_tree *t, segment *part) {
    while (part && --part->references == 0) {
        segment *before = part->from.on;
        t->bytes -= sizeof(segment) + (size_t)part->length;
        mem_free(t->memory, part);
        part = before;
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
