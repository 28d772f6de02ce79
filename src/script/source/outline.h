/* outline.h: the line on which each key of a Lua file's table constructors is written, which Lua itself forgets.
 *
 * It serves only to report mistakes: where it is unsure, it knows nothing. The parser makes it: see analysis.h. */
#pragma once

#include "script/source/lexer.h"

/* A field's value that is one word and no more has a mark with this plus its line as its table. */
#define OUTLINE_LONE_WORDS INT32_MIN

typedef struct {
    int32_t table; /* the constructor that it is in, counted from 1; for a call, minus its line */
    int32_t line;
    span key;      /* for a call, its first word; for an item of a list, NULL and its place from 1 */
    int32_t child; /* the constructor that is its value or last argument, or 0 */
} outline_mark;

typedef struct {
    outline_mark *marks;
    size_t count, capacity;
} outline;

/* Makes it ready for the rest. */
void outline_sort(outline *found);

/* Whether this mark is a key that the mark before it already gave, in the same constructor. */
bool outline_repeats_key(const outline *found, size_t index);

/* Whether `word` is the whole of some field's value on that line, as in `think = word,`. */
bool outline_has_lone_word(const outline *found, int line, const char *word);

/* The mark with that `table` and `key`. NULL unless there is exactly one. */
const outline_mark *outline_find(const outline *found, int32_t table, span key);
