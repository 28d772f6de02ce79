#include "sim/phases.h"

#include "sim/body.h"
#include "sim/table.h"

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
    rect range = rect_grown(world_view(w), AWAKE_DISTANCE), waking = rect_grown(range, -w->defs->wake_inset);
    /* All start out awake, so on the first tick those that would not have woken go to sleep. */
    bool is_first = w->now.tick == 1;
    BITSET_EACH (slot, &w->sets[SET_CAN_SLEEP]) {
        actor *a = &w->actors[slot];
        if (!rect_overlaps(actor_box(a), is_first && !a->kind->remove_offscreen ? waking : range))
            put_to_sleep(w, a);
    }
    int32_t count = w->now.must_wake ? grid_query(w, CATEGORY_SLEEPERS, waking, w->found) : 0;
    w->now.must_wake = false;
    for (int32_t i = 0; i < count; i++) {
        w->actors[w->found[i]].awake = true;
        table_file(w, &w->actors[w->found[i]]);
    }
}
