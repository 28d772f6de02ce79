#include "sim/phases.h"

#include "sim/table.h"
#include "sim/work.h"

static bool can_touch(const actor *a, const actor *other) {
    /* Nothing overlaps a block, so it touches what is right beside it. */
    rect reach = rect_grown(actor_box(a), a->kind->block || other->kind->block);
    return other != a && actor_in_play(other) && !other->newborn && other->action->touchable &&
           rect_overlaps(reach, actor_box(other));
}

static void touch_others(world *w, actor *a) {
    int32_t count = 0;
    rect reach = rect_grown(actor_box(a), w->grid.has_blocks);
    for (int32_t i = 0; i < a->kind->touch_count; i++)
        count += grid_query(w, CATEGORY_FIRST_GROUP + a->kind->touches[i], reach, w->contacts + count);
    if (!work_spend(w, a, (int64_t)count * CONTACT_WORK) || count == 0)
        return;
    for (int32_t i = 0; i < count; i++)
        w->ranks[w->contacts[i]] = 0;
    table_sort(w, w->contacts, count);
    /* Each is looked at afresh, since an earlier hook may have moved or killed it. */
    for (int32_t i = 0; i < count && actor_in_play(a) && !w->failed; i++) {
        actor *other = &w->actors[w->contacts[i]];
        if (can_touch(a, other))
            world_run_hook(w, a, &(hook_event){.type = HOOK_TOUCH, .other = other});
    }
}

void touch_step(world *w) {
    BITSET_EACH (slot, &w->sets[SET_TOUCHERS]) {
        if (!w->failed)
            touch_others(w, &w->actors[slot]);
    }
}
