#include "game/save.h"

#include "base/platform.h"
#include "game/campaign_parts.h"
#include "game/carried.h"
#include "game/play_parts.h"
#include "game/world_file.h"

#include <stdio.h>
#include <string.h>

/* ---- Writing ---- */

/* Cuts between characters. */
static void cut_to_fit(char place[SAVE_PLACE_SIZE], const char *title) {
    size_t length = strlen(title);
    if (length >= SAVE_PLACE_SIZE)
        for (length = SAVE_PLACE_SIZE - 1; length > 0 && ((unsigned char)title[length] & 0xC0) == 0x80;)
            length--;
    snprintf(place, SAVE_PLACE_SIZE, "%.*s", (int)length, title);
}

static void write_label(byte_writer *out, const campaign *c, const save_options *options) {
    char place[SAVE_PLACE_SIZE];
    cut_to_fit(place, play_level(c->play)->info->title);
    write_text(out, place);
    write_number(out, options->date);
    write_number(out, campaign_difficulty(c));
    write_number(out, campaign_score(c));
    write_number(out, c->progress.record_count);
    write_block(out, options->picture, options->picture ? options->picture_size : 0);
}

static void write_campaign(byte_writer *out, const campaign *c) {
    write_number(out, c->lone);
    write_number(out, c->lives_lost);
    carried_write(out, &c->play->start);
    write_number(out, c->progress.record_count);
    for (int32_t i = 0; i < c->progress.record_count; i++) {
        const level_record *record = &c->progress.records[i];
        write_text(out, record->level);
        write_number(out, record->best_ticks);
        write_number(out, record->items.total);
        write_number(out, record->items.found);
    }
}

static void write_level(byte_writer *out, const play *p) {
    write_text(out, p->level->source);
    write_word(out, p->level->level->hash, sizeof(uint64_t));
    assists_write(out, p->assists);
    /* Half a tick is no state to go on from, but the campaign is still worth keeping. */
    write_number(out, !p->world->failed);
    if (p->world->failed)
        return;
    tape_write_buttons(out, &p->tape, p->past == PAST_LOST ? 0 : p->world->now.tick);
    world_file_write(out, p->world);
}

bool save_write(const campaign *c, const char *path, const save_options *options, report *log) {
    byte_writer out = stored_begin(c->memory, STORED_SAVE);
    write_label(&out, c, options);
    write_campaign(&out, c);
    write_level(&out, c->play);
    return stored_finish(&out, STORED_SAVE, path, options->mode, log);
}

/* ---- Reading ---- */

/* Returns a reader of the picture, which is not copied. */
static byte_reader read_label(byte_reader *in, save_label *label) {
    *label = (save_label){0};
    cut_to_fit(label->place, read_text(in, SAVE_PLACE_SIZE - 1));
    label->date = read_number(in, INT64_MIN, INT64_MAX);
    label->difficulty = (difficulty)read_int(in, 0, DIFFICULTY_COUNT - 1);
    label->score = read_number(in, INT64_MIN, INT64_MAX);
    label->levels_won = read_int(in, 0, INT32_MAX);
    return read_block(in);
}

static bool copy_label(const allocator *memory, byte_reader *in, const char *path, save_label *label, report *log) {
    byte_reader picture = read_label(in, label);
    if (in->failed)
        return stored_report_damage(log, path, STORED_SAVE);
    label->id = stored_checksum(in);
    if (picture.left == 0)
        return true;
    label->picture = mem_alloc(memory, picture.left, 1);
    if (!label->picture)
        return report_no_memory(log);
    label->picture_size = picture.left;
    memcpy(label->picture, picture.at, picture.left);
    return true;
}

stored_state save_read_label(const allocator *memory, const char *path, save_label *label, report *log) {
    void *bytes;
    byte_reader in;
    stored_state state = stored_read(memory, path, STORED_SAVE, &bytes, &in, log);
    if (state == STORED_GOOD && !copy_label(memory, &in, path, label, log))
        state = STORED_UNREADABLE;
    if (state != STORED_GOOD)
        *label = (save_label){0};
    mem_free(memory, bytes);
    return state;
}

/* All of a save up to its level's state. Texts lie in the file's bytes. */
typedef struct {
    const char *path;
    bool lone;
    int32_t lives_lost;
    progress progress;
    const char *level;
    uint64_t level_hash;
    play_assists assists;
    bool has_state;
} save_head;

static bool read_records(byte_reader *in, progress *to) {
    to->record_count = read_count(in, MAX_CARRIED);
    to->records = arena_alloc(&to->pool, (size_t)to->record_count, sizeof *to->records);
    for (int32_t i = 0; to->records && i < to->record_count; i++) {
        level_record *record = &to->records[i];
        record->level = read_text(in, SIZE_MAX);
        record->best_ticks = read_int(in, 0, MAX_INPUT_TICKS);
        record->items.total = read_int(in, 0, INT32_MAX);
        record->items.found = read_int(in, 0, record->items.total);
    }
    return to->records;
}

static bool read_head(byte_reader *in, save_head *head, report *log) {
    save_label unused;
    read_label(in, &unused);
    head->lone = read_flag(in);
    head->lives_lost = read_int(in, 0, INT32_MAX);
    if (!carried_read(in, &head->progress.start, &head->progress.pool) || !read_records(in, &head->progress))
        return report_no_memory(log);
    head->level = read_text(in, SIZE_MAX);
    head->level_hash = read_word(in, sizeof(uint64_t));
    head->assists = assists_read(in);
    head->has_state = read_flag(in);
    return !in->failed || stored_report_damage(log, head->path, STORED_SAVE);
}

static bool notice_restart(const save_head *head, const char *reason, report *log) {
    report_warning(log, (origin){head->path, 0}, "the level restarts, since %s. All progress before it is kept.",
                   reason);
    return true;
}

static bool resume_level(campaign *c, byte_reader *in, const save_head *head, report *log) {
    play *p = c->play;
    if (!head->has_state)
        return notice_restart(head, "an error had stopped it", log);
    if (head->level_hash != p->level->level->hash)
        return notice_restart(head, "its map or tilesets have changed", log);
    if (!tape_read_buttons(in, &p->tape))
        return report_no_memory(log);
    char reason[WORLD_REASON_SIZE];
    world_file_result result = world_file_read(in, p->world, reason);
    if (result == WORLD_NO_MEMORY)
        return report_no_memory(log);
    if (result == WORLD_OUTDATED)
        return campaign_begin_level(c, head->level, log) && notice_restart(head, reason, log);
    if (result == WORLD_DAMAGED || in->left > 0)
        return stored_report_damage(log, head->path, STORED_SAVE);
    play_note_assists(p, head->assists);
    c->loaded_whole = true;
    return play_join(p, log);
}

/* The level is gone or broken, as when its mod is off. That must not cost the player the campaign. */
static bool begin_at_home(campaign *c, const save_head *head, const char *why, report *log) {
    if (!campaign_begin_level(c, campaign_home(c), log))
        return false;
    report_warning(log, (origin){head->path, 0},
                   "the level \"%s\" was left, since it no longer loads. All progress before it is kept. (%s)",
                   head->level, why);
    return true;
}

static bool load_level(campaign *c, byte_reader *in, const save_head *head, report *log) {
    c->lone = head->lone;
    c->lives_lost = head->lives_lost;
    if (c->lone) {
        if (campaign_begin_level(c, head->level, log))
            return resume_level(c, in, head, log);
        return !log->out_of_memory &&
               report_error(log, (origin){head->path, 0},
                            "the save is of the level \"%s\", which did not load. Give the game and mods that it was "
                            "saved with.",
                            head->level);
    }
    report attempt = {.memory = c->memory};
    bool done;
    if (campaign_begin_level(c, head->level, &attempt))
        done = resume_level(c, in, head, log);
    else if (attempt.out_of_memory)
        done = report_no_memory(log);
    else
        done = begin_at_home(c, head, report_first_error(&attempt), log);
    report_clear(&attempt);
    return done;
}

campaign *save_decode(const allocator *memory, content *game, const void *bytes, size_t size, const char *path,
                      const char *level_name, unsigned keeps, report *log) {
    byte_reader in;
    save_head head = {.path = path, .progress = {.pool = {.memory = memory}}};
    campaign *c = NULL;
    if (stored_open(bytes, size, STORED_SAVE, path, &in, log) == STORED_GOOD && read_head(&in, &head, log))
        c = campaign_create(memory, game, &head.progress, keeps, log);
    head.level = level_name ? level_name : head.level;
    if (c && !load_level(c, &in, &head, log)) {
        campaign_free(c);
        c = NULL;
    }
    arena_free(&head.progress.pool);
    return c;
}

campaign *save_read(const allocator *memory, content *game, const char *path, unsigned keeps, report *log) {
    size_t size;
    char *bytes = platform_read_file(memory, path, MAX_STORED_BYTES, &size, log);
    campaign *c = bytes ? save_decode(memory, game, bytes, size, path, NULL, keeps, log) : NULL;
    mem_free(memory, bytes);
    return c;
}
