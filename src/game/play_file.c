/* A play's part of a save or replay. */
#include "files/vfs.h"
#include "game/play_parts.h"

play_head play_head_of(const play *p) {
    /* Half a tick is no state to go on from, but the campaign is still worth keeping. */
    return (play_head){p->level->source,
                       p->level->level->hash,
                       content_hash(p->game),
                       content_release_hash(p->game),
                       p->world->start,
                       p->assists,
                       .has_state = !p->world->failed};
}

play_assists serial_assists(serializer *s, play_assists assists) {
    assists.speed_percent = serial_int(s, assists.speed_percent, 1, 100);
    assists.unlimited_lives = serial_flag(s, assists.unlimited_lives);
    return assists;
}

void serial_later_head(serializer *s, play_head *head) {
    world_start *start = &head->start;
    if (serial_optional_chunk(s, "release", true)) {
        head->content_hash = serial_word(s, head->content_hash, sizeof(uint64_t));
        head->release_hash = serial_word(s, head->release_hash, sizeof(uint64_t));
    }
    start->old_rules = s->version == 1 || serial_optional_chunk(s, "old_rules", start->old_rules);
    if (serial_optional_chunk(s, "party", start->party > FIRST_PLAYER))
        start->party = (unsigned)serial_int(s, (int32_t)start->party, FIRST_PLAYER, ALL_PLAYERS);
    head->assists.invincible = serial_optional_chunk(s, "invincible", head->assists.invincible);
}

void play_write(serializer *s, const play *p) {
    const world_state *now = &p->world->now;
    serial_chunk(s, "buttons");
    tape_write(s, &p->tape, p->history == HISTORY_LOST ? 0 : now->tick, NONE);
    serial_chunk(s, "world");
    world_file_write(s->out, p->world, &p->unclaimed);
    const byte_writer *kept = checkpoints_find(&p->checkpoints, now->checkpoint_tick);
    if (kept && serial_optional_chunk(s, "checkpoint", true))
        write_raw(s->out, kept->bytes, kept->size);
    serial_end(s);
}

/* Leaves `file` at the world. False if memory ran out. */
static bool read_buttons(serializer *file, tape *to) {
    serial_chunk(file, "buttons");
    tape_read(file, to, false);
    serial_chunk(file, "world");
    return !file->out_of_memory;
}

static void forget_if_gone(const play *p, const char **path) {
    if (*path && **path && !vfs_lookup(content_files(p->game), *path))
        *path = NULL;
}

world_file_result play_read_world(play *p, serializer file, char reason[WORLD_REASON_SIZE]) {
    world_state *now = &p->world->now;
    world_file_result result = world_file_read(file, p->world, &p->unclaimed, reason);
    if (result != WORLD_READ)
        return result;
    forget_if_gone(p, &now->effects.music);
    for (int32_t i = 0; i < now->speech_count; i++)
        forget_if_gone(p, &now->speeches[i].portrait);
    return result;
}

world_file_result play_read(play *p, serializer file, char reason[WORLD_REASON_SIZE]) {
    if (!read_buttons(&file, &p->tape))
        return WORLD_NO_MEMORY;
    world_file_result result = play_read_world(p, serial_reader(file.in, file.version), reason);
    int32_t checkpoint_tick = p->world->now.checkpoint_tick;
    if (result != WORLD_READ || checkpoint_tick == 0 || !serial_optional_chunk(&file, "checkpoint", true))
        return result;
    byte_writer *kept = checkpoints_add(&p->checkpoints, p->memory, checkpoint_tick);
    write_raw(kept, file.in.at, file.in.left);
    return kept->failed ? WORLD_NO_MEMORY : WORLD_READ;
}

world_file_result play_read_vars(play *p, serializer file) {
    tape skipped = {.memory = p->memory};
    bool read = read_buttons(&file, &skipped);
    tape_free(&skipped);
    return read ? world_file_read_vars(serial_reader(file.in, file.version), p->world, &p->unclaimed) : WORLD_NO_MEMORY;
}
