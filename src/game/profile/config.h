/* config.h: a file of `name = value` lines. Changing one line leaves the others as they were typed. */
#pragma once

#include "base/report.h"

enum { CONFIG_VERSION = 1 };

#define CONFIG_MOD_HELP "write a mod as \"mod = on NAME\" or \"mod = off NAME\"."

typedef struct {
    const char *text; /* the whole line */
    /* Trimmed. `name` is NULL for a blank line or a comment, and `value` for a line with no `=` too. */
    const char *name, *value;
} config_line;

/* Start one as `(config){.pool = {.memory = memory}}`. */
typedef struct {
    arena pool;
    config_line *lines;
    size_t count, capacity;
    bool is_binary; /* the file has zero bytes, each of which was read as a line's end */
} config;

/* Leaves it empty and usable. */
void config_free(config *c);
/* Replaces what `c` held. A missing file has no lines. Bytes that are not UTF-8 stay as they are. */
bool config_read(config *c, const char *path, report *log);
/* Fails for a file of a later version, which is never written. */
bool config_write(const config *c, const char *path, report *log);

/* Whether the line has this name, in any letter case. */
bool config_line_is(const config_line *line, const char *lower_case_name);
/* The number on the last line that is named `version`, or 0. */
long config_version(const config *c);
/* 1 for "on" and its like, 0 for "off" and its like, or -1. */
int config_parse_switch(const char *word, size_t length);
/* The name in the value of a `mod` line. NULL if that is not "on NAME" or "off NAME". */
const char *config_parse_mod(const char *value, bool *on);

/* Adds a line before line `at`, which may be the count. False if memory ran out. */
bool config_insert(config *c, size_t at, const char *format, ...) PRINTF_LIKE(3, 4);
void config_remove(config *c, size_t at);
/* Replaces the last line of this name, or else adds one at the end. False if memory ran out. */
bool config_set(config *c, const char *name, const char *value);
