/* analysis.h: what one pass over a Lua file finds: the edits that make it safe to run, its words, or its outline.
 *
 * The edits keep every token on its line. They reach the sandbox through `^` on nil and on booleans, so they need no
 * name, local or upvalue. A script cannot write the same, since each `^` of its own is edited too.
 *
 *     if nil^COST then end    charges the budget (see budget.h)
 *     if nil^"x" then end     comes before an assignment to the captured local `x`, which a hook may not make
 *     (nil^true)(...)         charges for the values in `...`
 *     t[k] = nil^nil          counts an entry that is cleared
 *     if (nil^0)(M) then end  follows `M.__index = ...` and its kin, so that M's users see the change
 *     a ^true^ b              is a power that is the same on every machine
 *
 * The other edits steer round code that some releases of Lua 5.4 compile wrongly. */
#pragma once

#include "base/fixed.h"
#include "script/source/outline.h"
#include "script/source/word.h"

/* COST is the instructions, plus this for each operation that may have to read through two strings. */
#define COST_OF_COMPARISON (INT64_C(1) << 32)
/* With a number after it, the name of a last parameter that tells apart functions that end on one line. */
#define TAG_PREFIX "_pogo_function_"

/* Edits at one place apply in this order. */
typedef enum {
    EDIT_CLEAR,
    EDIT_OR_NIL,
    EDIT_CLOSE,
    EDIT_TAG,
    EDIT_EVENT,
    EDIT_CHARGE,
    EDIT_CHARGE_SOME_TURNS,
    EDIT_GUARD,
    EDIT_SEMICOLON,
    EDIT_OPEN,
    EDIT_DOTS,
    EDIT_POWER,
    EDIT_DELETE,
} edit_type;

typedef struct {
    span replaced; /* empty for an insertion */
    const char *text;
    edit_type type;
    size_t serial; /* which orders those of one place and type */
} source_edit;

/* The lengths of the two longest of some strings. */
typedef struct {
    int32_t longest, second;
} string_lengths;

static inline void lengths_note(string_lengths *lengths, size_t length) {
    lengths->second = max_of(lengths->second, min_of(lengths->longest, (int32_t)length));
    lengths->longest = max_of(lengths->longest, (int32_t)length);
}

typedef struct {
    script_word word;
    int32_t depth; /* of the function that owns the local in WORD_OF_SELF or WORD_SETS_CAPTURED */
} source_word;

typedef struct {
    int32_t last_line;
    int32_t depth; /* 1 in the file itself */
    bool takes_dots;
    bool is_tagged;                /* with its index */
    size_t first_word, word_count; /* with those of the functions inside it */
} source_function;

typedef enum { FIND_EDITS, FIND_WORDS /* and functions */, FIND_OUTLINE } source_job;

/* Start one with its first three members. */
typedef struct {
    arena pool;
    source_job job;
    int64_t most_work; /* it gives up past this */

    int64_t work; /* what compiling the text counts as, in instructions */
    bool out_of_memory;
    bool may_set_globals; /* once it has run: a function in it assigns to one, or it names _ENV */
    string_lengths strings;
    source_edit *edits; /* in the order of the text */
    size_t edit_count, edit_capacity;
    source_word *words; /* of the code that is in functions */
    size_t word_count, word_capacity;
    source_function *functions; /* in the order in which they end */
    size_t function_count, function_capacity;
    outline lines;
} source_analysis;

/* False if it stopped early: at a mistake of syntax, past `most_work`, or out of memory. Spans point into `text`. */
bool source_analyse(source_analysis *found, const char *text, size_t size);
void source_analysis_free(source_analysis *found);
