/* languages.h: the translations that Pogo has built in, with those under languages/ of a game and its mods over them.
 * Each file runs in a Lua state of its own, so none can change a world or the game's hash. */
#pragma once

#include "content/content.h"
#include "content/translation.h"

#define LANGUAGES_FOLDER "languages"

enum { LANGUAGE_CODE_SIZE = 24, MAX_LANGUAGES = 128, MAX_PHRASES = 1 << 16, MAX_PATTERNS = 4096 };

/* Start one as `(language_list){.pool = {.memory = memory}}`. English is first. */
typedef struct {
    arena pool;
    translation items[MAX_LANGUAGES];
    int32_t count;
} language_list;

/* Fills it afresh, leaving out what is wrong. With a NULL `game` it has only Pogo's own. */
bool languages_load(language_list *list, const content *game, report *log);
void languages_free(language_list *list);
/* "de-AT" finds "de" if it must, and "pt" finds "pt-BR". NULL if there is none. */
const translation *languages_find(const language_list *list, const char *code);
bool is_language_code(const char *text);
