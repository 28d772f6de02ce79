#include "game/replay.h"

#include "base/platform.h"
#include "game/carried.h"
#include "game/play_parts.h"

static void serial_head(serializer *s, play_head *head) {
    serial_chunk(s, "level");
    head->level = serial_text(s, head->level, SIZE_MAX);
    head->content_hash = serial_word(s, head->content_hash, sizeof(uint64_t));
    head->level_hash = serial_word(s, head->level_hash, sizeof(uint64_t));
    serial_start(s, &head->start);
    head->assists = serial_assists(s, head->assists);
    serial_later_head(s, head);
    serial_chunk(s, "tape");
}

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
    serializer s = {.out = &out};
    play_head head = play_head_of(p);
    arena scratch = {.memory = p->memory};
    out.failed |= !carried_add_defaults(&head.start, &scratch, p->world->defs);
    serial_head(&s, &head);
    arena_free(&scratch);
    hashed_vars_write(&out, &p->hashed);
    tape_write(&s, &p->tape, ticks, min_of(ticks + 1, p->verified));
    serial_chunk(&s, "status");
    write_number(&out, p->world->now.status);
    serial_end(&s);
    return stored_finish(&out, STORED_REPLAY, path, mode, log);
}

static const char *likely_cause(const play_head *head, const play *p) {
    if (head->level_hash != p->level->level->hash)
        return "Its level's map or tilesets have changed. Put them back, or record it again.";
    if (head->content_hash != content_hash(p->game))
        return "The game's definitions have changed. Give the mods that it was recorded with, or record it again.";
    return "The content is unchanged, so another release of Pogo may have recorded it. Record it again.";
}

static bool fill_tape(play *p, const play_head *head, report *log) {
    serializer file = head->rest;
    byte_reader *in = &file.in;
    p->replay_path = arena_copy_text(&p->pool, head->path);
    p->likely_cause = likely_cause(head, p);
    p->assists = head->assists;
    hashed_vars_read(in, &p->hashed);
    byte_reader ahead = *in;
    if (read_number(&ahead, 0, INT64_MAX) > MAX_INPUT_TICKS)
        return report_error(log, (origin){head->path, 0},
                            "the replay passes the limit of %d ticks. Record a shorter one.", MAX_INPUT_TICKS);
    tape_free(&p->tape);
    p->verified = 0;
    serial_require_memory(&file, p->replay_path);
    tape_read(&file, &p->tape, true);
    read_require(in, file.version > 1 || in->left == 0);
    return stored_check(&file, STORED_REPLAY, head->path, log) && play_verify(p, log);
}

static play *begin_on(content *game, const play_head *head, unsigned keeps, report *log) {
    play *p = play_begin(head->memory, game, head->level, &head->start, keeps | PLAY_RECORDS, log);
    if (!p && !head->level_was_given && !log->out_of_memory)
        report_error(log, (origin){head->path, 0},
                     "the replay is of the level \"%s\", which did not load. Give the game and mods that it was "
                     "recorded with.",
                     head->level);
    if (p && fill_tape(p, head, log))
        return p;
    play_free(p);
    return NULL;
}

static bool matches_on(const play_head *head, content *candidate, report *log) {
    content_mute(candidate, true);
    play *p = begin_on(candidate, head, 0, log);
    bool matches = p && play_seek(p, MAX_TRIAL_TICKS, log);
    content_mute(candidate, false);
    play_free(p);
    return matches;
}

play *replay_decode(const allocator *memory, content *game, const void *bytes, size_t size, const char *path,
                    const char *level_name, unsigned keeps, report *log) {
    play_head head = {.memory = memory, .path = path, .level_was_given = level_name != NULL};
    if (stored_open(bytes, size, STORED_REPLAY, path, &head.rest, log) != STORED_GOOD)
        return NULL;
    arena lists = {.memory = memory};
    head.rest.pool = &lists;
    serial_head(&head.rest, &head);
    head.level = level_name ? level_name : head.level;
    content *release =
        stored_check(&head.rest, STORED_REPLAY, path, log) ? release_find(game, &head, matches_on, keeps, log) : NULL;
    play *p = release ? begin_on(release, &head, keeps, log) : NULL;
    arena_free(&lists);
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

/* NONE if it does not say. */
static void read_status(serializer *file, void *status) {
    *(int32_t *)status = serial_optional_chunk(file, "status", true) ? read_int(&file->in, 0, STATUS_COUNT - 1) : NONE;
}

bool replay_is_win(const allocator *memory, content *game, const char *path) {
    report ignored = {.memory = memory};
    int32_t status = STATUS_PLAYING;
    stored_read(memory, path, STORED_REPLAY, read_status, &status, &ignored);
    play *p = status == NONE ? replay_read(memory, game, path, NULL, 0, &ignored) : NULL;
    if (p && play_seek(p, play_length(p), &ignored))
        status = (int32_t)p->world->now.status;
    play_free(p);
    report_clear(&ignored);
    return status == STATUS_WON || status == NONE;
}
