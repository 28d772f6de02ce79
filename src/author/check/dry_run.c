#include "author/check/dry_run.h"

#include "base/random.h"
#include "sim/snapshot.h"

enum {
    INSTRUCTIONS_PER_TURN = 16,
    LONGEST_SPEECH = 64,
    LONGEST_CUTSCENE = 300 * TICKS_PER_SECOND,
    RANDOM_HOLD_TICKS = 6
};

bool dry_run_save(dry_run *t) {
    if (!MEM_RESERVE(t->c->memory, t->c->snapshot, t->c->snapshot_capacity, snapshot_size(t->w)))
        return report_no_memory(t->c->log);
    snapshot_take(t->w, t->c->snapshot);
    return true;
}

void dry_run_restore(dry_run *t) {
    forget_failure(t->c);
    if (!snapshot_restore(t->w, t->c->snapshot))
        report_no_memory(t->c->log);
}

static void check_frames(dry_run *t) {
    const world *w = t->w;
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++) {
        int32_t *count = a->kind ? &facts_of(t->c, a->kind)->frame_count : NULL;
        if (!count || *count == 0 || a->frame < *count)
            continue;
        report_error(t->c->log, a->action->where,
                     "in the action \"%s\", a hook sets the frame of \"%s\" to %d, which is outside %s. Use one from 0 "
                     "to %d.",
                     a->action->name, a->kind->name, (int)a->frame, a->kind->sheet.image, (int)*count - 1);
        *count = 0; /* once is enough */
    }
}

static bool step(dry_run *t, unsigned buttons) {
    world *w = t->w;
    if (w->failed || w->now.status != STATUS_PLAYING || t->work_left <= 0 || must_stop(t->c))
        return false;
    forget_failure(t->c);
    world_step(w, buttons);
    t->work_left -= 1 + w->now.slots_used + w->script_cost / INSTRUCTIONS_PER_TURN;
    if (w->script_cost > 0)
        check_frames(t);
    if (!w->failed)
        t->work_left -= dry_run_draw(t->c, w) / INSTRUCTIONS_PER_TURN;
    return !w->failed && w->now.status == STATUS_PLAYING;
}

static bool answer_speeches(dry_run *t) {
    world *w = t->w;
    for (int i = 0; i < LONGEST_SPEECH && w->now.speech_count > 0; i++) {
        speech *open = &w->now.speeches[0];
        open->selected = (int32_t)random_between(&t->random, 0, max_of(open->choice_count - 1, 0));
        if (!step(t, 0) || !step(t, BUTTON_JUMP))
            return false;
    }
    return true;
}

static bool sit_through(dry_run *t) {
    bool going = answer_speeches(t);
    for (int i = 0; going && i < LONGEST_CUTSCENE && t->w->now.cutscene.def; i++)
        going = step(t, 0) && answer_speeches(t);
    return going;
}

bool dry_run_hold(dry_run *t, unsigned buttons, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++)
        if (!step(t, buttons) || !sit_through(t))
            return false;
    return true;
}

bool dry_run_fuzz(dry_run *t, int32_t ticks) {
    for (; ticks > 0; ticks -= RANDOM_HOLD_TICKS) {
        /* Each button is down about a quarter of the time. */
        uint64_t bits = random_next(&t->random);
        if (!dry_run_hold(t, bits & (bits >> BUTTON_COUNT) & ((1U << BUTTON_COUNT) - 1),
                          min_of(ticks, RANDOM_HOLD_TICKS)))
            return false;
    }
    return true;
}
