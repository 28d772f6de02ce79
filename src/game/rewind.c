/* Taking a play back: seeking, retrying, and proving that a save's buttons lead to its world. */
#include "game/play_parts.h"

#include "game/versions.h"

static bool restore(play *p, const key_frame *frame, report *log) {
    return snapshot_restore(p->world, frame->bytes) || report_no_memory(log);
}

/* ---- The earliest tick that is sure ---- */

static void set_history(play *p, play_history history) {
    key_frame_free(&p->proof, p->memory);
    if (history == HISTORY_WHOLE)
        key_frame_free(&p->base, p->memory);
    else
        key_frames_free(&p->frames);
    p->history = history;
    p->changed = false;
}

static bool take_base(play *p, play_history history, report *log) {
    if (p->keeps && !key_frame_take(&p->base, p->memory, p->world))
        return report_no_memory(log);
    play_cut(p, current_tick(p));
    if (!tape_append(&p->tape, 0, current_tick(p) - p->tape.length))
        return report_no_memory(log);
    set_history(p, history);
    return play_keep_checkpoint(p, log);
}

void play_note_change(play *p) {
    checkpoints_cut(&p->checkpoints, 0);
    p->changed = true;
    p->history = HISTORY_LOST;
}

bool play_accept_change(play *p, report *log) {
    return !p->changed || take_base(p, HISTORY_LOST, log);
}

bool play_accept_load(play *p, report *log) {
    if (!take_base(p, p->tape.length == current_tick(p) ? HISTORY_UNPROVEN : HISTORY_LOST, log))
        return false;
    p->base_checkpoint = p->world->now.checkpoint_tick;
    p->base_hash = p->keeps ? world_hash(p->world) : 0;
    p->world->event_count = 0;
    /* A recording has a check for every tick. Those before this one are blank until the proof comes to them. */
    if ((p->keeps & PLAY_RECORDS) && !tape_add_checks(&p->tape, current_tick(p) + 1)) {
        p->history = HISTORY_LOST;
        return report_no_memory(log);
    }
    p->verified = p->tape.checked;
    return true;
}

int32_t play_earliest_tick(const play *p) {
    return p->history == HISTORY_WHOLE ? 0 : p->changed ? current_tick(p) : p->base.tick;
}

/* ---- Proving ---- */

bool play_is_prepared(const play *p) {
    return p->history != HISTORY_UNPROVEN || !p->keeps;
}

/* Runs more of the tape toward `base`, and leaves the world wherever that got to. False only if memory ran out. */
static bool prove(play *p, int32_t most_ticks, report *log) {
    if (!restore(p, p->proof.bytes ? &p->proof : &p->first, log))
        return false;
    int32_t stop = current_tick(p) + min_of(most_ticks, p->base.tick - current_tick(p));
    report trial = {.memory = p->memory};
    content_mute(p->game, true);
    bool ran = play_run(p, stop, p->base.tick, &trial) && current_tick(p) == stop;
    content_mute(p->game, false);
    if (!report_end_trial(&trial, log))
        return false;
    if (ran && stop < p->base.tick)
        return key_frame_take(&p->proof, p->memory, p->world) || report_no_memory(log);
    set_history(p, ran && world_hash(p->world) == p->base_hash ? HISTORY_WHOLE : HISTORY_LOST);
    return true;
}

bool play_prepare(play *p, int32_t most_ticks, report *log) {
    key_frame present = {0};
    if (play_is_prepared(p) || p->world->failed)
        return true;
    if (!key_frame_take(&present, p->memory, p->world))
        return report_no_memory(log);
    bool done = prove(p, max_of(most_ticks, 0), log);
    done &= restore(p, &present, log);
    key_frame_free(&present, p->memory);
    return done;
}

/* ---- Going back ---- */

static bool require_rewinds(const play *p, report *log) {
    return (p->keeps & PLAY_REWINDS) ||
           report_error(log, NOWHERE, "this world cannot go back. Ask for rewinding when it is made.");
}

/* Restores the last key frame that is sure and no later than `tick`, or else the earliest. */
static bool restore_before(play *p, int32_t tick, report *log) {
    const key_frame *earliest = p->history == HISTORY_WHOLE ? &p->first : &p->base;
    const key_frame *frame = key_frames_cut(&p->frames, max_of(tick, earliest->tick));
    return restore(p, frame && frame->tick > earliest->tick ? frame : earliest, log);
}

bool play_seek(play *p, int32_t tick, report *log) {
    if (!play_accept_change(p, log))
        return false;
    tick = clamp(tick, 0, p->tape.length);
    if (tick < current_tick(p) || p->world->failed) {
        if (!require_rewinds(p, log) || !restore_before(p, tick, log))
            return false;
        if (tick < current_tick(p) && !(play_prepare(p, INT32_MAX, log) && restore_before(p, tick, log)))
            return false;
    }
    bool done = play_keep_checkpoint(p, log) && play_run(p, tick, tick, log);
    p->world->event_count = 0;
    return done;
}

void play_drop_old_rules(play *p) {
    p->world->start.old_rules = p->world->level != p->level->level;
}

bool play_restart(play *p, report *log) {
    if (!require_rewinds(p, log))
        return false;
    set_history(p, HISTORY_WHOLE);
    key_frames_free(&p->frames);
    play_cut(p, 0);
    writer_free(&p->unclaimed);
    play_drop_old_rules(p);
    return restore(p, &p->first, log);
}

static bool load_checkpoint(play *p, const byte_writer *kept, int32_t tick, report *log) {
    char reason[WORLD_REASON_SIZE] = "the save's copy of it is damaged";
    if (!restore(p, &p->first, log))
        return false;
    world_file_result result =
        play_read_world(p, serial_reader(reader_over(kept->bytes, kept->size), SAVE_VERSION), reason);
    if (result == WORLD_READ && current_tick(p) == tick && p->world->now.status == STATUS_PLAYING) {
        play_cut(p, tick);
        return p->history == HISTORY_LOST ? take_base(p, HISTORY_LOST, log) : play_accept_load(p, log);
    }
    if (!play_restart(p, log))
        return false;
    if (result == WORLD_NO_MEMORY)
        return report_no_memory(log);
    report_warning(log, NOWHERE, "the level restarts without its checkpoint, since %s.", reason);
    return true;
}

bool play_retry_would_wait(const play *p) {
    int32_t tick = p->world->now.checkpoint_tick;
    return !play_is_prepared(p) && tick > 0 && tick < p->base.tick && !checkpoints_find(&p->checkpoints, tick);
}

bool play_retry(play *p, report *log) {
    const world_state *now = &p->world->now;
    if (!require_rewinds(p, log) || !play_accept_change(p, log))
        return false;
    /* A checkpoint reached on the tick of death would be a trap, so the one before it serves. */
    if (now->checkpoint_tick == now->tick && now->status != STATUS_PLAYING && !play_seek(p, now->tick - 1, log))
        return false;
    int32_t tick = now->checkpoint_tick;
    if (tick == 0)
        return play_restart(p, log);
    /* A save of format 1 lacks its checkpoint, which its buttons may yet reach. */
    if (play_retry_would_wait(p) && !play_prepare(p, INT32_MAX, log))
        return false;
    const byte_writer *kept = tick < play_earliest_tick(p) ? checkpoints_find(&p->checkpoints, tick) : NULL;
    if (kept)
        return load_checkpoint(p, kept, tick, log);
    if (!play_seek(p, tick, log))
        return false;
    /* Where they do not, the save itself is the next best thing, unless it was made in mid-air. */
    const actor *hero = world_hero(p->world);
    bool is_safe = now->tick == tick || (hero && !hero->defeated && (hero->grounded || hero->gravity == 0));
    if (is_safe && now->status == STATUS_PLAYING) {
        play_cut(p, now->tick);
        return true;
    }
    report_warning(log, NOWHERE, "the level restarts without its checkpoint, which the save does not lead back to.");
    return play_restart(p, log);
}
