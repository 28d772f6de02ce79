#include "game/replay.h"

#include "base/platform.h"
#include "game/carried.h"
#include "game/play_parts.h"
#include "game/release.h"

/* All of a replay up to its tape. */
typedef struct {
    content_id made_on;
    world_start start;
    play_assists assists;
    /* Only in one that is read: */
    const char *path;
    bool level_was_given;
    serializer rest;
} replay_head;

static void serial_head(serializer *s, replay_head *head) {
    content_id *id = &head->made_on;
    serial_chunk(s, "level");
    id->level = serial_text(s, id->level, SIZE_MAX);
    id->content_hash = serial_word(s, id->content_hash, sizeof(uint64_t));
    id->level_hash = serial_word(s, id->level_hash, sizeof(uint64_t));
    serial_start(s, &head->start);
    head->assists = serial_assists(s, head->assists);
    serial_release(s, id);
    serial_old_rules(s, &head->start);
    serial_invincible(s, &head->assists);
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
    replay_head head = {content_id_of(p), p->world->start, p->assists};
    arena scratch = {.memory = p->memory};
    out.failed |= !carried_add_defaults(&head.start, &scratch, p->world->defs);
    serial_head(&s, &head);
    arena_free(&scratch);
    hashed_vars_write(&out, &p->hashed);
    tape_write_buttons(&out, &p->tape, ticks);
    tape_write_checks(&out, &p->tape, min_of(ticks + 1, p->verified));
    tape_write_players(&s, &p->tape, ticks);
    serial_chunk(&s, "status");
    write_number(&out, p->world->now.status);
    serial_end(&s);
    return stored_finish(&out, STORED_REPLAY, path, mode, log);
}

static const char *likely_cause(const content_id *made_on, const play *p) {
    if (made_on->level_hash != p->level->level->hash)
        return "Its level's map or tilesets have changed. Put them back, or record it again.";
    if (made_on->content_hash != content_hash(p->game))
        return "The game's definitions have changed. Give the mods that it was recorded with, or record it again.";
    return "The content is unchanged, so another release of Pogo may have recorded it. Record it again.";
}

static bool fill_tape(play *p, const replay_head *head, report *log) {
    serializer file = head->rest;
    byte_reader *in = &file.in;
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
    if (!p->replay_path || !tape_read_buttons(in, &p->tape) || !tape_read_checks(in, &p->tape) ||
        !tape_read_players(&file, &p->tape))
        return report_no_memory(log);
    read_require(in, file.version > 1 || in->left == 0);
    return serial_check(&file, STORED_REPLAY, head->path, log) && play_verify(p, log);
}

static play *begin_on(content *game, const replay_head *head, unsigned keeps, report *log) {
    play *p = play_begin(head->rest.pool->memory, game, head->made_on.level, &head->start, keeps | PLAY_RECORDS, log);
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
    replay_head head = {.path = path, .level_was_given = level_name != NULL};
    if (!serial_open(&head.rest, bytes, size, STORED_REPLAY, path, log))
        return NULL;
    arena lists = {.memory = memory};
    head.rest.pool = &lists;
    serial_head(&head.rest, &head);
    head.made_on.level = level_name ? level_name : head.made_on.level;
    content *release = serial_check(&head.rest, STORED_REPLAY, path, log) ? game : NULL;
    if (release && !(keeps & PLAY_TODAY))
        release = release_find(memory, game, &head.made_on, matches_on, &head, path, log);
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

bool replay_is_win(const allocator *memory, content *game, const char *path) {
    report ignored = {.memory = memory};
    void *bytes;
    byte_reader in;
    bool won = stored_read(memory, path, STORED_REPLAY, &bytes, &in, &ignored) == STORED_GOOD;
    serializer file = won ? serial_reader(in, stored_version(bytes)) : (serializer){0};
    play *p = NULL;
    if (serial_optional_chunk(&file, "status"))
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
