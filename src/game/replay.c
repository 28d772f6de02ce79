#include "game/replay.h"

#include "base/platform.h"
#include "game/carried.h"
#include "game/play_parts.h"

bool replay_write(play *p, const char *path, overwrite mode, report *log) {
    if (!(p->keeps & PLAY_RECORDS))
        return report_error(log, (origin){path, 0}, "this world was not recorded. Ask for that when it is made.");
    if (p->past != PAST_WHOLE)
        return report_error(log, (origin){path, 0},
                            "no replay was written, since the buttons pressed do not lead from the level's start to "
                            "this point. Record from the start of the level.");
    int32_t ticks = min_of(p->world->now.tick, p->tape.length);
    byte_writer out = stored_begin(p->memory, STORED_REPLAY);
    write_text(&out, p->level->source);
    write_word(&out, p->content_hash, sizeof(uint64_t));
    write_word(&out, p->level->level->hash, sizeof(uint64_t));
    carried_write(&out, &p->start);
    assists_write(&out, p->assists);
    hashed_vars_write(&out, &p->hashed);
    tape_write_buttons(&out, &p->tape, ticks);
    tape_write_checks(&out, &p->tape, min_of(ticks + 1, p->verified));
    return stored_finish(&out, STORED_REPLAY, path, mode, log);
}

typedef struct {
    const char *level;
    uint64_t content_hash, level_hash;
    world_start start;
} replay_head;

static const char *likely_cause(const replay_head *head, const play *p) {
    if (head->level_hash != p->level->level->hash)
        return "Its level's map or tilesets have changed. Put them back, or record it again.";
    if (head->content_hash != p->content_hash)
        return "The game's definitions have changed. Give the mods that it was recorded with, or record it again.";
    return "The content is unchanged, so another release of Pogo may have recorded it. Record it again.";
}

static bool fill_tape(play *p, byte_reader *in, const replay_head *head, const char *path, report *log) {
    p->replay_path = arena_copy_text(&p->pool, path);
    p->likely_cause = likely_cause(head, p);
    p->assists = assists_read(in);
    hashed_vars_read(in, &p->hashed);
    byte_reader ahead = *in;
    if (read_number(&ahead, 0, INT64_MAX) > MAX_INPUT_TICKS)
        return report_error(log, (origin){path, 0}, "the replay passes the limit of %d ticks. Record a shorter one.",
                            MAX_INPUT_TICKS);
    tape_free(&p->tape);
    p->verified = 0;
    if (!p->replay_path || !tape_read_buttons(in, &p->tape) || !tape_read_checks(in, &p->tape))
        return report_no_memory(log);
    return read_require(in, in->left == 0) ? play_verify(p, log) : stored_report_damage(log, path, STORED_REPLAY);
}

static bool read_head(byte_reader *in, replay_head *head, arena *pool, const char *path, report *log) {
    head->level = read_text(in, SIZE_MAX);
    head->content_hash = read_word(in, sizeof(uint64_t));
    head->level_hash = read_word(in, sizeof(uint64_t));
    if (!carried_read(in, &head->start, pool))
        return report_no_memory(log);
    return !in->failed || stored_report_damage(log, path, STORED_REPLAY);
}

play *replay_decode(const allocator *memory, content *game, const void *bytes, size_t size, const char *path,
                    const char *level_name, unsigned keeps, report *log) {
    byte_reader in;
    replay_head head;
    arena pool = {.memory = memory};
    play *p = NULL;
    if (stored_open(bytes, size, STORED_REPLAY, path, &in, log) == STORED_GOOD &&
        read_head(&in, &head, &pool, path, log)) {
        p = play_begin(memory, game, level_name ? level_name : head.level, &head.start, keeps | PLAY_RECORDS, log);
        if (!p && !level_name && !log->out_of_memory)
            report_error(log, (origin){path, 0},
                         "the replay is of the level \"%s\", which did not load. Give the game and mods that it was "
                         "recorded with.",
                         head.level);
    }
    if (p && !fill_tape(p, &in, &head, path, log)) {
        play_free(p);
        p = NULL;
    }
    arena_free(&pool);
    return p;
}

play *replay_read(const allocator *memory, content *game, const char *path, const char *level_name, unsigned keeps,
                  report *log) {
    size_t size;
    char *bytes = platform_read_file(memory, path, MAX_STORED_BYTES, &size, log);
    play *p = bytes ? replay_decode(memory, game, bytes, size, path, level_name, keeps, log) : NULL;
    mem_free(memory, bytes);
    return p;
}

bool replay_is_win(const allocator *memory, content *game, const char *path) {
    report ignored = {.memory = memory};
    void *bytes;
    byte_reader in;
    bool won = stored_read(memory, path, STORED_REPLAY, &bytes, &in, &ignored) == STORED_GOOD;
    play *p = won ? replay_read(memory, game, path, NULL, 0, &ignored) : NULL;
    if (p && play_seek(p, play_length(p), &ignored))
        won = p->world->now.status == STATUS_WON;
    play_free(p);
    mem_free(memory, bytes);
    report_clear(&ignored);
    return won;
}
