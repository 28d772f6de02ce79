/* scores.h: the table of high scores, and its file. */
#pragma once

#include "game/stored.h"
#include "script/presentation.h"
#include "sim/level.h"

enum { SCORE_NAME_SIZE = 64 };

typedef struct {
    char name[SCORE_NAME_SIZE];
    int64_t score;
    int64_t date; /* seconds since 1970 */
    difficulty difficulty;
    int32_t levels_won;
    bool ended; /* the game was won */
} score_entry;

/* Highest first, and of equal scores the older. All zero is an empty table. */
typedef struct {
    score_entry entries[MAX_SCORES];
    int32_t count;
} score_table;

/* Where a score would stand, from 0. NONE if it is too low, as 0 always is. */
int32_t scores_rank(const score_table *table, int64_t score);
/* Returns the entry's rank, or NONE. */
int32_t scores_add(score_table *table, const score_entry *entry);

/* A missing file is an empty table. On failure the table is empty too. */
bool scores_read(const allocator *memory, const char *path, score_table *table, report *log);
bool scores_write(const allocator *memory, const char *path, const score_table *table, overwrite mode, report *log);
