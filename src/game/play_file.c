/* A play's state in a save. */
#include "game/play_parts.h"

void play_write(byte_writer *out, const play *p) {
    const world_state *now = &p->world->now;
    size_t chunk = chunk_begin(out, "buttons");
    tape_write_buttons(out, &p->tape, p->history == HISTORY_LOST ? 0 : now->tick);
    chunk_end(out, chunk);

    chunk = chunk_begin(out, "world");
    world_file_write(out, p->world, &p->unclaimed);
    chunk_end(out, chunk);

    const byte_writer *kept = checkpoints_find(&p->checkpoints, now->checkpoint_tick);
    if (kept) {
        chunk = chunk_begin(out, "checkpoint");
        write_raw(out, kept->bytes, kept->size);
        chunk_end(out, chunk);
    }
}

static chunk_reader world_chunks(chunk_reader *file) {
    return chunks_over(*chunk_require(file, "world"), file->version);
}

world_file_result play_read(play *p, chunk_reader file, char reason[WORLD_REASON_SIZE]) {
    if (!tape_read_buttons(chunk_require(&file, "buttons"), &p->tape))
        return WORLD_NO_MEMORY;
    world_file_result result = world_file_read(world_chunks(&file), p->world, &p->unclaimed, reason);
    int32_t checkpoint_tick = p->world->now.checkpoint_tick;
    if (result != WORLD_READ || checkpoint_tick == 0 || !chunk_find(&file, "checkpoint"))
        return result;
    byte_writer *kept = checkpoints_add(&p->checkpoints, p->memory, checkpoint_tick);
    write_raw(kept, file.in.at, file.in.left);
    return kept->failed ? WORLD_NO_MEMORY : WORLD_READ;
}

world_file_result play_read_vars(play *p, chunk_reader file) {
    tape skipped = {.memory = p->memory};
    bool read = tape_read_buttons(chunk_require(&file, "buttons"), &skipped);
    tape_free(&skipped);
    return read ? world_file_read_vars(world_chunks(&file), p->world, &p->unclaimed) : WORLD_NO_MEMORY;
}
