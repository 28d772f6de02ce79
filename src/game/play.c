#include "game/play_parts.h"

#include "game/carried.h"

enum { FULL_SPEED = 100 };

static int32_t current_tick(const play *p) {
    return p->world->now.tick;
}

static bool can_step(const play *p) {
    return p->world->now.status == STATUS_PLAYING;
}

/* ---- Beginning ---- */

static bool keep_first_frame(play *p, report *log) {
    size_t size = snapshot_size(p->world);
    if ((p->keeps & PLAY_REWINDS) && size > MAX_REWIND_BYTES / 2)
        return report_error(log, (origin){p->level->source, 0},
                            "the level is too large to rewind within the limit of %d MiB. Give it fewer actors.",
                            MAX_REWIND_BYTES >> 20);
    /* `first` and `join` count toward the limit too. */
    p->frames.budget = size > MAX_REWIND_BYTES / 2 ? 0 : MAX_REWIND_BYTES - 2 * size;
    return key_frame_take(&p->first, p->memory, p->world) || report_no_memory(log);
}

static bool set_up(play *p, content *game, const char *level_name, const world_start *start, report *log) {
    p->level = content_load_level(game, level_name, log);
    if (!p->level)
        return false;
    p->world = world_create(p->memory, content_definitions(game), p->level->level, start, log);
    if (!p->world)
        return false;
    if (!carried_copy(&p->start, &p->pool, start, p->world, NULL) || !hashed_vars_init(&p->hashed, &p->pool, p->world))
        return report_no_memory(log);
    return (!p->keeps || keep_first_frame(p, log)) && play_verify(p, log);
}

play *play_begin(const allocator *memory, content *game, const char *level_name, const world_start *start,
                 unsigned keeps, report *log) {
    play *p = mem_alloc(memory, 1, sizeof *p);
    if (!p) {
        report_no_memory(log);
        return NULL;
    }
    *p = (play){.memory = memory,
                .pool = {.memory = memory},
                .game = game,
                .content_hash = content_hash(game),
                .keeps = keeps & (PLAY_REWINDS | PLAY_RECORDS),
                .assists = {.speed_percent = FULL_SPEED},
                .tape = {.memory = memory},
                .frames = {.memory = memory}};
    if (set_up(p, game, level_name, start, log))
        return p;
    play_free(p);
    return NULL;
}

void play_free(play *p) {
    if (!p)
        return;
    key_frames_free(&p->frames);
    key_frame_free(&p->first, p->memory);
    key_frame_free(&p->join, p->memory);
    tape_free(&p->tape);
    if (p->world)
        world_destroy(p->world);
    if (p->level)
        content_level_free(p->level);
    arena_free(&p->pool);
    mem_free(p->memory, p);
}

world *play_world(const play *p) {
    return p->world;
}

const content_level *play_level(const play *p) {
    return p->level;
}

content *play_content(const play *p) {
    return p->game;
}

/* ---- Going forward ---- */

bool play_verify(play *p, report *log) {
    int32_t tick = current_tick(p);
    if (!(p->keeps & PLAY_RECORDS) || tick != p->verified)
        return true;
    uint64_t hash = replay_hash(&p->hashed, p->world);
    if (tick == p->tape.checked && !tape_add_check(&p->tape, hash))
        return report_no_memory(log);
    if (!tape_matches(&p->tape, tick, hash))
        return report_error(log, (origin){p->replay_path, 0},
                            "the replay no longer matches: tick %d is the first that differs. %s", tick,
                            p->likely_cause);
    p->verified++;
    return true;
}

static bool report_failure(const play *p, report *log) {
    if (p->world->failed == FAILURE_NO_MEMORY)
        return report_no_memory(log);
    return report_error(log, NOWHERE, "%s", p->world->failure);
}

/* Runs the tape's ticks up to `goal`, or until the level is over. */
static bool run_to(play *p, int32_t goal, report *log) {
    while (current_tick(p) < goal && can_step(p)) {
        if (!world_step(p->world, p->tape.buttons[current_tick(p)]))
            return report_failure(p, log);
        if (p->keeps & PLAY_REWINDS)
            key_frames_offer(&p->frames, p->world, goal);
        if (!play_verify(p, log))
            return false;
    }
    return true;
}

static void cut_tape(play *p, int32_t tick) {
    p->verified = min_of(p->verified, tick + 1);
    tape_cut(&p->tape, tick);
    p->tape.checked = p->verified;
}

/* Makes the world as it stands the earliest that is sure. */
static bool take_join(play *p, play_past past, report *log) {
    if (p->keeps && !key_frame_take(&p->join, p->memory, p->world))
        return report_no_memory(log);
    key_frames_free(&p->frames);
    cut_tape(p, current_tick(p));
    if (!tape_append(&p->tape, 0, current_tick(p) - p->tape.length))
        return report_no_memory(log);
    p->past = past;
    p->changed = false;
    return true;
}

static bool accept_change(play *p, report *log) {
    return !p->changed || take_join(p, PAST_LOST, log);
}

void play_note_change(play *p) {
    p->changed = true;
    p->past = PAST_LOST;
}

bool play_step(play *p, unsigned buttons, report *log) {
    if (p->world->failed)
        return report_failure(p, log);
    if (!can_step(p))
        return true;
    int32_t tick = current_tick(p);
    if (tick == MAX_INPUT_TICKS)
        return report_error(log, (origin){p->level->source, 0},
                            "the level has run for the limit of %d ticks. Start it again.", MAX_INPUT_TICKS);
    if (!accept_change(p, log))
        return false;
    cut_tape(p, tick);
    return tape_append(&p->tape, buttons, 1) ? run_to(p, tick + 1, log) : report_no_memory(log);
}

int32_t play_length(const play *p) {
    return p->changed ? current_tick(p) : p->tape.length;
}

unsigned play_buttons(const play *p, int32_t tick) {
    return tick >= 1 && tick <= p->tape.length ? p->tape.buttons[tick - 1] : 0;
}

bool play_advance(play *p, report *log) {
    if (p->world->failed)
        return report_failure(p, log);
    return run_to(p, min_of(current_tick(p) + 1, play_length(p)), log);
}

/* ---- Going back ---- */

static void forget_join(play *p) {
    key_frame_free(&p->join, p->memory);
    p->past = PAST_WHOLE;
    p->changed = false;
}

/* Runs the tape from the start, to see whether it leads to the world that was loaded, and leaves the world at that one.
 * False only if memory ran out. */
static bool prove_past(play *p, report *log) {
    report trial = {.memory = p->memory};
    key_frames_free(&p->frames);
    snapshot_restore(p->world, p->first.bytes);
    if (run_to(p, p->join.tick, &trial) && world_hash(p->world) == p->join_hash) {
        forget_join(p);
    } else {
        p->past = trial.out_of_memory ? PAST_UNPROVEN : PAST_LOST;
        key_frames_free(&p->frames);
        snapshot_restore(p->world, p->join.bytes);
    }
    report_clear(&trial);
    return p->past != PAST_UNPROVEN || report_no_memory(log);
}

bool play_join(play *p, report *log) {
    if (!take_join(p, p->tape.length == current_tick(p) ? PAST_UNPROVEN : PAST_LOST, log))
        return false;
    p->join_hash = p->keeps ? world_hash(p->world) : 0;
    /* A recording needs the check of every tick, so it cannot wait. */
    if ((p->keeps & PLAY_RECORDS) && p->past == PAST_UNPROVEN && !prove_past(p, log))
        return false;
    p->world->event_count = 0;
    return true;
}

bool play_is_prepared(const play *p) {
    return p->past != PAST_UNPROVEN;
}

bool play_prepare(play *p, int32_t most_ticks, report *log) {
    int32_t tick = current_tick(p);
    return play_is_prepared(p) || most_ticks == 0 || (prove_past(p, log) && play_seek(p, tick, log));
}

int32_t play_earliest_tick(const play *p) {
    return p->past == PAST_WHOLE ? 0 : p->join.tick;
}

static bool require_rewinds(const play *p, report *log) {
    return (p->keeps & PLAY_REWINDS) ||
           report_error(log, NOWHERE, "this world cannot go back. Ask for rewinding when it is made.");
}

bool play_seek(play *p, int32_t tick, report *log) {
    if (!accept_change(p, log))
        return false;
    tick = clamp(tick, 0, p->tape.length);
    if (tick < current_tick(p) || p->world->failed) {
        if (!require_rewinds(p, log))
            return false;
        if (p->past == PAST_UNPROVEN && tick < p->join.tick && !prove_past(p, log))
            return false;
        tick = max_of(tick, play_earliest_tick(p));
        const key_frame *frame = key_frames_cut(&p->frames, tick);
        snapshot_restore(p->world, (frame ? frame : p->past == PAST_WHOLE ? &p->first : &p->join)->bytes);
    }
    bool done = run_to(p, tick, log);
    p->world->event_count = 0;
    return done;
}

bool play_restart(play *p, report *log) {
    if (!require_rewinds(p, log))
        return false;
    forget_join(p);
    key_frames_free(&p->frames);
    snapshot_restore(p->world, p->first.bytes);
    p->world->event_count = 0;
    cut_tape(p, 0);
    return true;
}

bool play_retry(play *p, report *log) {
    /* A checkpoint reached on the tick of death would be a trap, so the one before it serves. */
    if (p->world->now.checkpoint_tick == current_tick(p) && !can_step(p) && !play_seek(p, current_tick(p) - 1, log))
        return false;
    int32_t checkpoint = p->world->now.checkpoint_tick;
    if (checkpoint > 0 && !play_seek(p, checkpoint, log))
        return false;
    if (checkpoint == 0 || current_tick(p) != checkpoint || !can_step(p))
        return play_restart(p, log);
    cut_tape(p, checkpoint);
    return true;
}

/* ---- What is told of it ---- */

void play_note_assists(play *p, play_assists assists) {
    if (assists.speed_percent > 0)
        p->assists.speed_percent = min_of(p->assists.speed_percent, assists.speed_percent);
    p->assists.unlimited_lives |= assists.unlimited_lives;
}

play_assists play_assists_had(const play *p) {
    return p->assists;
}

bool play_item_is_untaken(const world *w, const actor *a) {
    /* One that is playing its last action has been found, though it is still there. */
    return a->alive && a->object != NONE && a->kind == w->level->objects[a->object].kind && a->kind->item &&
           !a->defeated && a->action->next != ACTION_REMOVE;
}

item_count play_items(const play *p) {
    const world *w = p->world;
    const level *lv = w->level;
    item_count items = {0, 0};
    for (int32_t i = 0; i < lv->object_count; i++)
        items.total += lv->objects[i].kind->item && !(lv->objects[i].absent_on >> w->start.difficulty & 1);
    items.found = items.total;
    for (int32_t slot = 0; slot < w->now.slots_used; slot++)
        items.found -= play_item_is_untaken(w, &w->actors[slot]);
    items.found = max_of(items.found, 0);
    return items;
}
