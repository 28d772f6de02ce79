#include "game/play_parts.h"

#include "game/carried.h"

enum { FULL_SPEED = 100 };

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
    /* `first` and `base` count toward the limit too. */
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
    if (!hashed_vars_init(&p->hashed, &p->pool, p->world))
        return report_no_memory(log);
    return (!p->keeps || keep_first_frame(p, log)) && play_verify(p, log);
}

play *play_begin(const allocator *memory, content *game, const char *level_name, const world_start *start,
                 unsigned keeps, report *log) {
    play *p = report_if_null(log, mem_alloc(memory, 1, sizeof *p));
    if (!p)
        return NULL;
    *p = (play){.memory = memory,
                .pool = {.memory = memory},
                .game = game,
                .unclaimed = {.memory = memory},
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
    key_frame_free(&p->base, p->memory);
    key_frame_free(&p->proof, p->memory);
    checkpoints_cut(&p->checkpoints, 0);
    writer_free(&p->unclaimed);
    tape_free(&p->tape);
    world_destroy(p->world);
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
    if (!(p->keeps & PLAY_RECORDS))
        return true;
    if (p->history == HISTORY_UNPROVEN && tick <= p->base.tick)
        tape_set_check(&p->tape, tick, replay_hash(&p->hashed, p->world));
    if (tick != p->verified)
        return true;
    uint64_t hash = replay_hash(&p->hashed, p->world);
    if (tick == p->tape.checked) {
        if (!tape_add_checks(&p->tape, tick + 1))
            return report_no_memory(log);
        tape_set_check(&p->tape, tick, hash);
    }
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

bool play_keep_checkpoint(play *p, report *log) {
    int32_t tick = current_tick(p);
    if (tick == 0 || p->world->now.checkpoint_tick != tick || !can_step(p) || checkpoints_find(&p->checkpoints, tick))
        return true;
    byte_writer *kept = checkpoints_add(&p->checkpoints, p->memory, tick);
    world_file_write(kept, p->world, &p->unclaimed);
    return !kept->failed || report_no_memory(log);
}

bool play_run(play *p, int32_t stop, int32_t goal, report *log) {
    while (current_tick(p) < stop && can_step(p)) {
        if (!world_step(p->world, tape_input(&p->tape, current_tick(p) + 1)))
            return report_failure(p, log);
        if (p->keeps & PLAY_REWINDS)
            key_frames_offer(&p->frames, p->world, goal);
        /* Among ticks that are not yet proven, only the checkpoint that the save went by is of use. */
        bool is_sure = current_tick(p) >= play_earliest_tick(p) || current_tick(p) == p->base_checkpoint;
        if (!play_verify(p, log) || (is_sure && !play_keep_checkpoint(p, log)))
            return false;
    }
    return true;
}

void play_cut(play *p, int32_t tick) {
    p->verified = min_of(p->verified, tick + 1);
    p->tape.length = min_of(p->tape.length, tick);
    p->tape.checked = p->verified;
    checkpoints_cut(&p->checkpoints, tick);
}

bool play_step(play *p, tick_input input, report *log) {
    if (p->world->failed)
        return report_failure(p, log);
    if (!can_step(p))
        return true;
    int32_t tick = current_tick(p);
    if (tick == MAX_INPUT_TICKS)
        return report_error(log, (origin){p->level->source, 0},
                            "the level has run for the limit of %d ticks. Start it again.", MAX_INPUT_TICKS);
    if (!play_accept_change(p, log))
        return false;
    play_cut(p, tick);
    if (!tape_append(&p->tape, party_trim_input(p->world, input), 1))
        return report_no_memory(log);
    return play_run(p, tick + 1, tick + 1, log);
}

int32_t play_length(const play *p) {
    return p->changed ? current_tick(p) : p->tape.length;
}

tick_input play_buttons(const play *p, int32_t tick) {
    return tick >= 1 && tick <= p->tape.length ? tape_input(&p->tape, tick) : 0;
}

bool play_advance(play *p, report *log) {
    if (p->world->failed)
        return report_failure(p, log);
    int32_t next = min_of(current_tick(p) + 1, play_length(p));
    return play_run(p, next, next, log);
}

bool play_can_rerun(const play *p, int32_t most_ticks) {
    return p->tape.length == current_tick(p) && current_tick(p) <= most_ticks && p->history != HISTORY_LOST;
}

play *play_rerun(const play *p, content *game, unsigned keeps, int32_t most_ticks, report *log) {
    int32_t tick = current_tick(p);
    if (!play_can_rerun(p, most_ticks))
        return NULL;
    report trial = {.memory = p->memory};
    play *again = play_begin(p->memory, game, p->level->source, &p->world->start, keeps, &trial);
    content_mute(game, true);
    for (int32_t i = 0; again && i < tick && trial.errors == 0; i++)
        play_step(again, tape_input(&p->tape, i + 1), &trial);
    content_mute(game, false);
    if (trial.errors > 0 || !again || current_tick(again) != tick) {
        play_free(again);
        again = NULL;
    }
    report_end_trial(&trial, log);
    return again;
}

/* ---- What is told of it ---- */

void play_note_assists(play *p, play_assists assists) {
    if (assists.speed_percent > 0)
        p->assists.speed_percent = min_of(p->assists.speed_percent, assists.speed_percent);
    p->assists.unlimited_lives |= assists.unlimited_lives;
    p->assists.invincible |= assists.invincible;
}

play_assists play_assists_had(const play *p) {
    return p->assists;
}

static bool is_counted(const kind_def *kind, bool secrets) {
    return secrets ? kind->secret : kind->item;
}

static item_count count_found(const play *p, bool secrets) {
    const world *w = p->world;
    const level *lv = w->level;
    item_count items = {0, 0};
    for (int32_t i = 0; i < lv->object_count; i++)
        items.total +=
            is_counted(lv->objects[i].kind, secrets) && !(lv->objects[i].absent_on >> w->start.difficulty & 1);
    items.found = items.total;
    for (const actor *a = w->actors; a < w->actors + w->now.slots_used; a++)
        items.found -= a->alive && a->object != NONE && a->kind == lv->objects[a->object].kind &&
                       is_counted(a->kind, secrets) && play_is_unfound(a);
    items.found = max_of(items.found, 0);
    return items;
}

item_count play_items(const play *p) {
    return count_found(p, false);
}

item_count play_secrets(const play *p) {
    return count_found(p, true);
}

static uint64_t points_in(value score) {
    return (uint64_t)(score.type == VALUE_INTEGER ? score.integer : value_to_count(score));
}

unsigned play_shares(const play *p, player_share shares[MAX_PLAYERS]) {
    const world *w = p->world;
    const var_def *score = w->defs->score;
    uint64_t points = 0;
    if (score)
        points = points_in(w->vars[score - w->defs->vars]) -
                 points_in(score->resets ? score->initial : carried_value(&w->start, score));
    int32_t items = play_items(p).found;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        shares[player] = w->now.players[player].share;
        shares[player].items = min_of(shares[player].items, items);
        points -= (uint64_t)shares[player].score;
        items -= shares[player].items;
    }
    player_share *first = &shares[party_first(w->start.party)];
    first->score = (int64_t)((uint64_t)first->score + points);
    first->items += items;
    return w->now.party.took_part;
}
