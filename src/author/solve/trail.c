#include "author/solve/trail.h"

#include <string.h>

leg *trail_extend(trail *t, waypoint from, const uint8_t *buttons, int32_t length) {
    size_t size = sizeof(leg) + (size_t)length;
    leg *l = mem_alloc(t->memory, 1, size);
    if (!l)
        return NULL;
    trail_hold(t, &l->from, from);
    l->serial = ++t->last_serial;
    l->holders = 1;
    l->start_tick = waypoint_tick(from);
    l->length = length;
    memcpy(l->buttons, buttons, (size_t)length);
    t->bytes += size;
    return l;
}

void trail_release(trail *t, leg *l) {
    while (l && --l->holders == 0) {
        leg *before = l->from.on;
        t->bytes -= sizeof(leg) + (size_t)l->length;
        mem_free(t->memory, l);
        l = before;
    }
}

void trail_hold(trail *t, waypoint *holder, waypoint at) {
    if (at.on)
        at.on->holders++;
    trail_release(t, holder->on);
    *holder = at;
}

void trail_buttons(waypoint to, uint8_t *buttons) {
    for (; to.on; to = to.on->from)
        memcpy(buttons + to.on->start_tick, to.on->buttons, (size_t)to.ticks);
}
