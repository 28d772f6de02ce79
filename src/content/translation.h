/* translation.h: one language's table from text to text. Only drawing uses it, so no world depends on the language.
 * docs/translating.md gives the rules. */
#pragma once

#include "base/memory.h"

#include <stdint.h>

enum { TRANSLATED_SIZE = 4096, MAX_PLACEHOLDERS = 9 };

typedef struct {
    const char *from, *to;
    const char *anchor; /* the longest stretch of `from` with no % in it */
    size_t serial;      /* of two for one text, the greater wins */
} phrase;

typedef struct translation {
    const char *code, *name; /* "de" and "Deutsch" */
    phrase *phrases;
    size_t count, capacity;
    size_t plain_count; /* these come first, sorted. The rest have placeholders, and the longest is first */
} translation;

/* What to draw for `text`: that itself, a text of the table's, or `out`. `t` or `text` may be NULL.
 * Translate a text once, whole, and before its {jump} and the like are replaced. */
const char *translate(const translation *t, const char *text, char out[TRANSLATED_SIZE]);

/* NULL, or a sentence on why `to` cannot stand for `from`. */
const char *phrase_fault(const char *from, const char *to);
/* To build one, add each phrase that has no fault, and then sort it. The texts are copied to `pool`, and the caller
 * frees `phrases` with its allocator. False if memory ran out. */
bool translation_add(translation *t, arena *pool, const char *from, const char *to);
void translation_sort(translation *t);
