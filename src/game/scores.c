#include "game/scores.h"

#include <stdio.h>
#include <string.h>

int32_t scores_rank(const score_table *table, int64_t score) {
    int32_t rank = 0;
    while (rank < table->count && table->entries[rank].score >= score)
        rank++;
    return score > 0 && rank < MAX_SCORES ? rank : NONE;
}

int32_t scores_add(score_table *table, const score_entry *entry) {
    int32_t rank = scores_rank(table, entry->score);
    if (rank == NONE)
        return NONE;
    table->count = min_of(table->count + 1, MAX_SCORES);
    memmove(&table->entries[rank + 1], &table->entries[rank], (size_t)(table->count - 1 - rank) * sizeof *entry);
    table->entries[rank] = *entry;
    table->entries[rank].name[SCORE_NAME_SIZE - 1] = '\0';
    return rank;
}

static bool read_entries(byte_reader *in, score_table *table) {
    for (int32_t left = read_count(in, MAX_SCORES); left > 0; left--) {
        score_entry entry = {0};
        snprintf(entry.name, sizeof entry.name, "%s", read_text(in, SCORE_NAME_SIZE - 1));
        entry.score = read_number(in, 1, INT64_MAX);
        entry.date = read_number(in, INT64_MIN, INT64_MAX);
        entry.difficulty = (difficulty)read_int(in, 0, DIFFICULTY_COUNT - 1);
        entry.levels_won = read_int(in, 0, INT32_MAX);
        entry.ended = read_flag(in);
        scores_add(table, &entry);
    }
    return read_require(in, in->left == 0);
}

bool scores_read(const allocator *memory, const char *path, score_table *table, report *log) {
    void *bytes;
    byte_reader in;
    *table = (score_table){0};
    stored_state state = stored_read(memory, path, STORED_SCORES, &bytes, &in, log);
    bool done = state == STORED_MISSING ||
                (state == STORED_GOOD && (read_entries(&in, table) || stored_report_damage(log, path, STORED_SCORES)));
    if (!done)
        *table = (score_table){0};
    mem_free(memory, bytes);
    return done;
}

bool scores_write(const allocator *memory, const char *path, const score_table *table, overwrite mode, report *log) {
    byte_writer out = stored_begin(memory, STORED_SCORES);
    write_number(&out, table->count);
    for (int32_t i = 0; i < table->count; i++) {
        const score_entry *entry = &table->entries[i];
        write_text(&out, entry->name);
        write_number(&out, entry->score);
        write_number(&out, entry->date);
        write_number(&out, entry->difficulty);
        write_number(&out, entry->levels_won);
        write_number(&out, entry->ended);
    }
    return stored_finish(&out, STORED_SCORES, path, mode, log);
}
