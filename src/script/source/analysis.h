/* analysis.h: what one pass over a Lua file finds: the edits that make it safe to run, and its words.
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

#include "script/source/lexer.h"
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

/* A counting loop with a light body is charged after each run of this many turns. */
enum { TURNS_PER_CHARGE = 8 };

typedef struct {
    span replaced; /* empty for an insertion */
    edit_type type;
    int32_t turn;   /* the low bits of the loop's variable on the turns that are charged */
    int64_t number; /* a cost or a tag */
    span name;      /* the loop's variable, the guarded local or the metatable; for a tag, the comma if it needs one */
} source_edit;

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

/* Start one with its first three members. */
typedef struct {
    arena pool;
    bool wants_words;  /* and functions, in place of edits */
    int64_t most_work; /* it gives up past this */

    int64_t work; /* what compiling the text counts as, in instructions */
    bool out_of_memory;
    bool may_set_globals; /* once it has run: a function in it assigns to one, or it names _ENV */
    int32_t longest_strings[2];
    source_edit *edits; /* in the order of the text */
    size_t edit_count, edit_capacity;
    source_word *words; /* of the code that is in functions */
    size_t word_count, word_capacity;
    source_function *functions; /* in the order in which they end */
    size_t function_count, function_capacity;
} source_analysis;

/* False if it stopped early: at a mistake of syntax, past `most_work`, or out of memory. Edits point into `text`. */
bool source_analyse(source_analysis *found, const char *text, size_t size);
void source_analysis_free(source_analysis *found);
