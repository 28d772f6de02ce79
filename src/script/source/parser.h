/* parser.h: what statements.c, loops.c and expressions.c share as they follow Lua's grammar. They build no tree.
 *
 * After a mistake every token is the end of the text, so each rule runs out by itself. */
#pragma once

#include "script/source/analysis.h"

#include <inttypes.h>

/* A branch of up to this many instructions has no charge of its own. */
enum { LIGHT_BRANCH = 16 };
/* Lua's compiler walks its list of a function's jumps for each one more. */
enum { JUMPS_PER_WORK = 8 };

/* A run of code that is charged for as a whole, at its start. Its counts are in Lua's instructions, roughly. */
typedef struct {
    const char *start;
    int64_t sure;        /* what runs each time */
    int64_t most;        /* with the light branches inside it, which have no charge of their own */
    int64_t comparisons; /* operations that may read through two strings */
} stretch;

typedef enum { FORM_OTHER, FORM_STRING, FORM_INTEGER, FORM_FIELD } value_form;
typedef enum { PATH_OTHER, PATH_WORLD, PATH_WORLD_MEMBER } world_path;

/* What is known of the value of an expression. */
typedef struct {
    value_form form;
    world_path path;
    span text, owner; /* the string, or the field and the name before its dot */
    int32_t integer;
    bool is_not_string;
    bool is_constant; /* the compiler may know it */
} known_value;

typedef struct {
    span name;
    int32_t depth; /* of its function */
    bool is_first_parameter, is_label, is_const;
    int64_t operations; /* for a label, the parser's when it was met */
    int64_t comparisons;
    known_value value; /* until it is assigned */
} local_name;

typedef enum { TARGET_NONE, TARGET_NAME, TARGET_FIELD, TARGET_INDEX } target_type;

typedef struct {
    known_value value;
    target_type target; /* what an assignment to it would set */
    span name;          /* its last name */
    int32_t local;      /* of the name, or of the name before a field; -1 for none */
    bool is_call;
} expression;

typedef struct {
    int32_t depth;
    size_t first_local, most_locals;
    int64_t jumps; /* gotos, breaks and labels */
    int64_t exits; /* statements that leave a block early */
    int doubt;     /* above 0 in what `and`, `or` or `elseif` may skip */
    bool has_call;
} function_state;

typedef struct {
    source_analysis *found;
    lexer in;
    token next;
    const char *after; /* the end of the last token taken */
    int32_t line;      /* and its line */
    int last_type;
    span finder; /* "find", while the constructor that comes next is the argument of world.find */
    bool stopped;
    int nesting;

    local_name *locals; /* those in scope, with the labels */
    size_t local_count, local_capacity;
    int32_t environments; /* locals named _ENV that were met */
    function_state function;
    int32_t functions_ended, last_function_line;
    int32_t tables_begun, table_ended; /* constructors are numbered from 1; the second is the last that ended */

    stretch *charged;                       /* what operations are added to */
    int64_t operations, comparisons, tests; /* so far in the text; a test is what compiles to a jump */
} parser;

/* parser.c */
void parser_stop(parser *p);
token parser_take(parser *p);
bool parser_accept(parser *p, int type);
span parser_expect(parser *p, int type);
/* False, with the parser stopped, past the depth that Lua allows. The caller lowers `nesting` again. */
bool parser_descend(parser *p);
void parser_work(parser *p, int64_t work);
void parser_count(parser *p, int64_t operations);
void parser_count_comparison(parser *p);
void parser_edit(parser *p, span replaced, edit_type type, const char *format, ...) PRINTF_LIKE(4, 5);
void parser_mark(parser *p, outline_mark mark);
/* False if it is not kept. */
bool parser_word(parser *p, word_use use, span text, int32_t depth);
/* The owner's start may be NULL. */
void parser_field_word(parser *p, word_use use, span text, span field, span owner);
void parser_declare(parser *p, local_name local);
/* The index of the innermost local or label of that name, or -1. */
int32_t parser_find(parser *p, span name, bool is_label);
bool parser_is_global(parser *p, const expression *e);
/* It has just ended. */
void parser_add_function(parser *p, source_function ended);
/* Counts what may run that many times, or not at all. */
void stretch_add(stretch *outer, const stretch *inner, int64_t times);
int64_t stretch_cost(const stretch *s);
/* Puts a charge at the stretch's start. */
void parser_charge(parser *p, const stretch *s);
/* The same for one that may come round again without end. */
void parser_charge_turn(parser *p, stretch s);

/* expressions.c */
expression parse_expression(parser *p);
/* A name or a bracket, with the fields, indices and calls that follow it. */
expression parse_suffixed(parser *p, bool starts_statement);
expression parse_name(parser *p);
expression parse_field(parser *p, const expression *owner, span name);
/* Notes that it is read, which is not known until what follows it is. */
void parse_read(parser *p, const expression *e);
/* One that takes at least an instruction, to load or test it. */
expression parse_loaded(parser *p);
/* Gives the first. */
expression parse_list(parser *p);

/* loops.c: each starts at its keyword, or at a label's `::`. */
void parse_while(parser *p);
void parse_repeat(parser *p);
void parse_for(parser *p);
void parse_jump(parser *p);

/* statements.c: the first leaves the block's locals in scope. */
void parse_statements(parser *p, stretch *head);
void parse_block(parser *p, stretch *head);
/* Reads `count` names again from `t` on, since they come into scope only after the expressions that follow them. */
void declare_names(parser *p, lexer in, token t, int32_t count);
/* From the parameters to the `end`. */
void parse_function(parser *p, bool is_method);
