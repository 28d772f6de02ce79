/* outline.h: the line on which each key of a Lua file's table constructors is written, which Lua itself forgets.
 *
 * It serves only to report mistakes, and any text has one: where it is unsure, it knows nothing. */
#pragma once

#include "base/memory.h"

#include <stdint.h>

typedef struct {
    int32_t table; /* the constructor that it is in, counted from 1; for a call, minus its line */
    int32_t line;
    const char *key;  /* a span of the text: the key, or for a call the function; NULL for an item of a list */
    int32_t length;   /* of `key`; for an item of a list, its place from 1 */
    int32_t child;    /* the constructor that is its value or argument, or 0 */
    const char *name; /* for a call: the plain string that it is given, if any */
    int32_t name_length;
} outline_mark;

typedef struct {
    outline_mark *marks;
    size_t count, capacity;
} outline;

/* `text` ends in a terminator, and must outlive the outline. The caller frees `marks`, even on failure. */
bool outline_scan(outline *found, const allocator *memory, const char *text);

/* Whether this mark is a key that the mark before it already gave, in the same constructor. */
bool outline_repeats_key(const outline *found, size_t index);

/* Whether `word` is the whole of some field's value on that line, as in `think = word,`. */
bool outline_has_lone_word(const outline *found, int line, const char *word);

/* NULL unless there is exactly one. */
const outline_mark *outline_call(const outline *found, int line, const char *function);
const outline_mark *outline_key(const outline *found, int32_t table, const char *key);
const outline_mark *outline_item(const outline *found, int32_t table, int32_t place);
