#include "sim/phases.h"

#include "sim/body.h"
#include "sim/table.h"

enum { WAKE_MARGIN = PX(64) };

static void put_to_sleep(world *w, actor *a) {
    if (a->kind->remove_offscreen) {
        actor_kill(w, a);
        return;
    }
    a->awake = false;
    /* One that was placed a little above a carrier gets no turn in which to drop onto it. */
    if (a->action_age == 0)
        body_drop_onto_carrier(w, a, PLACING_SLACK);
    table_file(w, a);
}

void wake_step(world *w) {
    rect range = rect_grown(world_view(w), WAKE_MARGIN);
    BITSET_EACH (slot, &w->sets[SET_CAN_SLEEP]) {
        if (!rect_overlaps(actor_box(&w->actors[slot]), range))
            put_to_sleep(w, &w->actors[slot]);
    }
    int32_t count = w->now.must_wake ? grid_query(w, CATEGORY_SLEEPERS, range, w->found) : 0;
    w->now.must_wake = false;
    for (int32_t i = 0; i < count; i++) {
        w->actors[w->found[i]].awake = true;
        table_file(w, &w->actors[w->found[i]]);
    }
}
