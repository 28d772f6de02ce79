#include "game/scores.h"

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

static score_entry serial_entry(serializer *s, score_entry entry) {
    const char *name = serial_text(s, entry.name, SCORE_NAME_SIZE - 1);
    memmove(entry.name, name, strlen(name) + 1);
    entry.score = serial_number(s, entry.score, 1, INT64_MAX);
    entry.date = serial_number(s, entry.date, INT64_MIN, INT64_MAX);
    entry.difficulty = (difficulty)serial_int(s, (int32_t)entry.difficulty, 0, DIFFICULTY_COUNT - 1);
    entry.levels_won = serial_int(s, entry.levels_won, 0, INT32_MAX);
    entry.ended = serial_flag(s, entry.ended);
    return entry;
}

static void read_entries(serializer *s, void *table) {
    for (int32_t left = read_count(&s->in, MAX_SCORES); left > 0; left--) {
        score_entry entry = serial_entry(s, (score_entry){0});
        scores_add(table, &entry);
    }
    read_require(&s->in, s->in.left == 0);
}

bool scores_read(const allocator *memory, const char *path, score_table *table, report *log) {
    score_table read = {0};
    stored_state state = stored_read(memory, path, STORED_SCORES, read_entries, &read, log);
    *table = state == STORED_GOOD ? read : (score_table){0};
    return state == STORED_GOOD || state == STORED_MISSING;
}

bool scores_write(const allocator *memory, const char *path, const score_table *table, overwrite mode, report *log) {
    byte_writer out = stored_begin(memory, STORED_SCORES);
    write_number(&out, table->count);
    for (int32_t i = 0; i < table->count; i++)
        serial_entry(&(serializer){.out = &out}, table->entries[i]);
    return stored_finish(&out, STORED_SCORES, path, mode, log);
}
