/* Writing a save, and reading its label. load.c reads the rest. */
#include "game/save.h"

#include "game/campaign_parts.h"
#include "game/carried.h"
#include "game/play_parts.h"
#include "game/release.h"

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
    size_t chunk = chunk_begin(out, "label");
    write_text(out, place);
    write_number(out, options->date);
    write_number(out, campaign_difficulty(c));
    write_number(out, campaign_score(c));
    write_number(out, c->progress.record_count);
    write_block(out, options->picture, options->picture ? options->picture_size : 0);
    chunk_end(out, chunk);

    chunk = chunk_begin(out, "history");
    write_number(out, options->history.serial);
    write_number(out, options->history.count);
    for (int32_t i = 0; i < options->history.count; i++)
        write_word(out, options->history.ancestors[i], sizeof(uint64_t));
    chunk_end(out, chunk);
}

static void write_campaign(byte_writer *out, const campaign *c) {
    size_t chunk = chunk_begin(out, "campaign");
    write_number(out, c->lone);
    write_number(out, c->lives_lost);
    carried_write(out, &c->progress.start);
    write_number(out, c->progress.record_count);
    for (int32_t i = 0; i < c->progress.record_count; i++) {
        const level_record *record = &c->progress.records[i];
        write_text(out, record->level);
        write_number(out, record->best_ticks);
        write_number(out, record->items.total);
        write_number(out, record->items.found);
    }
    chunk_end(out, chunk);
}

static void write_level(byte_writer *out, const play *p) {
    size_t chunk = chunk_begin(out, "level");
    write_text(out, p->level->source);
    write_word(out, p->level->level->hash, sizeof(uint64_t));
    assists_write(out, p->assists);
    /* Half a tick is no state to go on from, but the campaign is still worth keeping. */
    write_number(out, !p->world->failed);
    chunk_end(out, chunk);
    release_write(out, p->game);
    if (!p->world->failed)
        play_write(out, p);
}

bool save_write(const campaign *c, const char *path, const save_options *options, report *log) {
    byte_writer out = stored_begin(c->memory, STORED_SAVE);
    write_label(&out, c, options);
    write_campaign(&out, c);
    write_level(&out, c->play);
    return stored_finish(&out, STORED_SAVE, path, options->mode, log);
}

/* ---- Reading the label ---- */

byte_reader save_label_read(chunk_reader *file, save_label *label) {
    byte_reader *in = chunk_require(file, "label");
    *label = (save_label){0};
    cut_to_fit(label->place, read_text(in, SAVE_PLACE_SIZE - 1));
    label->date = read_number(in, INT64_MIN, INT64_MAX);
    label->difficulty = (difficulty)read_int(in, 0, DIFFICULTY_COUNT - 1);
    label->score = read_number(in, INT64_MIN, INT64_MAX);
    label->levels_won = read_int(in, 0, INT32_MAX);
    byte_reader picture = read_block(in);
    if (chunk_find(file, "history")) {
        label->history.serial = read_number(in, 0, INT64_MAX - 1);
        label->history.count = read_count(in, MAX_SAVE_ANCESTORS);
        for (int32_t i = 0; i < label->history.count; i++)
            label->history.ancestors[i] = read_word(in, sizeof(uint64_t));
    }
    return picture;
}

static bool copy_label(const allocator *memory, chunk_reader file, const char *path, save_label *label, report *log) {
    byte_reader picture = save_label_read(&file, label);
    if (file.in.failed)
        return stored_report_damage(log, path, STORED_SAVE);
    label->id = stored_checksum(&file.all);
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
    if (state == STORED_GOOD && !copy_label(memory, chunks_over(in, stored_version(bytes)), path, label, log))
        state = STORED_UNREADABLE;
    if (state != STORED_GOOD)
        *label = (save_label){0};
    mem_free(memory, bytes);
    return state;
}
