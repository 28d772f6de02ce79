#include "game/replay.h"

#include "base/platform.h"
#include "game/carried.h"
#include "game/play_parts.h"
#include "game/release.h"

bool replay_write(play *p, const char *path, overwrite mode, report *log) {
    if (!(p->keeps & PLAY_RECORDS))
        return report_error(log, (origin){path, 0}, "this world was not recorded. Ask for that when it is made.");
    if (!play_prepare(p, INT32_MAX, log))
        return false;
    if (p->history != HISTORY_WHOLE)
        return report_error(log, (origin){path, 0},
                            "no replay was written, since the buttons pressed do not lead from the level's start to "
                            "this point. Record from the start of the level.");
    int32_t ticks = min_of(p->world->now.tick, p->tape.length);
    byte_writer out = stored_begin(p->memory, STORED_REPLAY);
    size_t chunk = chunk_begin(&out, "level");
    write_text(&out, p->level->source);
    write_word(&out, content_hash(p->game), sizeof(uint64_t));
    write_word(&out, p->level->level->hash, sizeof(uint64_t));
    carried_write(&out, &p->start);
    assists_write(&out, p->assists);
    chunk_end(&out, chunk);
    release_write(&out, p->game);

    chunk = chunk_begin(&out, "tape");
    hashed_vars_write(&out, &p->hashed);
    tape_write_buttons(&out, &p->tape, ticks);
    tape_write_checks(&out, &p->tape, min_of(ticks + 1, p->verified));
    chunk_end(&out, chunk);

    chunk = chunk_begin(&out, "status");
    write_number(&out, p->world->now.status);
    chunk_end(&out, chunk);
    return stored_finish(&out, STORED_REPLAY, path, mode, log);
}

/* All of a replay up to its tape. Texts lie in the file's bytes. */
typedef struct {
    arena pool;
    const char *path;
    content_id made_on;
    bool level_was_given;
    world_start start;
    play_assists assists;
    chunk_reader rest;
} replay_head;

static bool read_head(replay_head *head, const char *level_name, report *log) {
    byte_reader *in = chunk_require(&head->rest, "level");
    const char *named = read_text(in, SIZE_MAX);
    head->made_on.level = level_name ? level_name : named;
    head->level_was_given = level_name != NULL;
    head->made_on.content_hash = read_word(in, sizeof(uint64_t));
    head->made_on.level_hash = read_word(in, sizeof(uint64_t));
    if (!carried_read(in, &head->start, &head->pool))
        return report_no_memory(log);
    head->assists = assists_read(in);
    release_read(&head->rest, &head->made_on);
    return !in->failed || stored_report_damage(log, head->path, STORED_REPLAY);
}

static const char *likely_cause(const content_id *made_on, const play *p) {
    if (made_on->level_hash != p->level->level->hash)
        return "Its level's map or tilesets have changed. Put them back, or record it again.";
    if (made_on->content_hash != content_hash(p->game))
        return "The game's definitions have changed. Give the mods that it was recorded with, or record it again.";
    return "The content is unchanged, so another release of Pogo may have recorded it. Record it again.";
}

static bool fill_tape(play *p, const replay_head *head, report *log) {
    chunk_reader file = head->rest;
    byte_reader *in = chunk_require(&file, "tape");
    p->replay_path = arena_copy_text(&p->pool, head->path);
    p->likely_cause = likely_cause(&head->made_on, p);
    p->assists = head->assists;
    hashed_vars_read(in, &p->hashed);
    byte_reader ahead = *in;
    if (read_number(&ahead, 0, INT64_MAX) > MAX_INPUT_TICKS)
        return report_error(log, (origin){head->path, 0},
                            "the replay passes the limit of %d ticks. Record a shorter one.", MAX_INPUT_TICKS);
    tape_free(&p->tape);
    p->verified = 0;
    if (!p->replay_path || !tape_read_buttons(in, &p->tape) || !tape_read_checks(in, &p->tape))
        return report_no_memory(log);
    return read_require(in, file.version > 1 || in->left == 0) ? play_verify(p, log)
                                                               : stored_report_damage(log, head->path, STORED_REPLAY);
}

static play *begin_on(content *game, const replay_head *head, unsigned keeps, report *log) {
    play *p = play_begin(head->pool.memory, game, head->made_on.level, &head->start, keeps | PLAY_RECORDS, log);
    if (!p && !head->level_was_given && !log->out_of_memory)
        report_error(log, (origin){head->path, 0},
                     "the replay is of the level \"%s\", which did not load. Give the game and mods that it was "
                     "recorded with.",
                     head->made_on.level);
    if (p && fill_tape(p, head, log))
        return p;
    play_free(p);
    return NULL;
}

static bool matches_on(void *head, content *candidate, report *log) {
    content_mute(candidate, true);
    play *p = begin_on(candidate, head, 0, log);
    bool matches = p && play_seek(p, MAX_TRIAL_TICKS, log);
    content_mute(candidate, false);
    play_free(p);
    return matches;
}

play *replay_decode(const allocator *memory, content *game, const void *bytes, size_t size, const char *path,
                    const char *level_name, unsigned keeps, report *log) {
    byte_reader in;
    if (stored_open(bytes, size, STORED_REPLAY, path, &in, log) != STORED_GOOD)
        return NULL;
    replay_head head = {{.memory = memory}, path, .rest = chunks_over(in, stored_version(bytes))};
    content *release = read_head(&head, level_name, log) ? game : NULL;
    if (release && !(keeps & PLAY_TODAY))
        release = release_find(memory, game, &head.made_on, matches_on, &head, path, log);
    play *p = release ? begin_on(release, &head, keeps, log) : NULL;
    arena_free(&head.pool);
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
    chunk_reader file = won ? chunks_over(in, stored_version(bytes)) : (chunk_reader){0};
    play *p = NULL;
    if (chunk_find(&file, "status"))
        won = read_int(&file.in, 0, STATUS_COUNT - 1) == STATUS_WON;
    else if (won)
        p = replay_read(memory, game, path, NULL, 0, &ignored);
    if (p && play_seek(p, play_length(p), &ignored))
        won = p->world->now.status == STATUS_WON;
    play_free(p);
    mem_free(memory, bytes);
    report_clear(&ignored);
    return won;
}
