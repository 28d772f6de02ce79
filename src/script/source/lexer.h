/* lexer.h: the tokens of Lua 5.4's source. Any bytes have tokens: it is for Lua's compiler to refuse them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Any other token's type is its one character. */
enum {
    TOKEN_END_OF_TEXT = -1,
    TOKEN_NAME = 256,
    TOKEN_NUMBER,
    TOKEN_STRING,
    /* The rest are in the order of lexer.c's spellings. */
    TOKEN_DOTS,
    TOKEN_CONCAT,
    TOKEN_EQUAL,
    TOKEN_UNEQUAL,
    TOKEN_AT_MOST,
    TOKEN_AT_LEAST,
    TOKEN_SHIFT_LEFT,
    TOKEN_SHIFT_RIGHT,
    TOKEN_FLOOR_DIVIDE,
    TOKEN_COLONS,
    TOKEN_AND,
    TOKEN_BREAK,
    TOKEN_DO,
    TOKEN_ELSE,
    TOKEN_ELSEIF,
    TOKEN_END,
    TOKEN_FALSE,
    TOKEN_FOR,
    TOKEN_FUNCTION,
    TOKEN_GOTO,
    TOKEN_IF,
    TOKEN_IN,
    TOKEN_LOCAL,
    TOKEN_NIL,
    TOKEN_NOT,
    TOKEN_OR,
    TOKEN_REPEAT,
    TOKEN_RETURN,
    TOKEN_THEN,
    TOKEN_TRUE,
    TOKEN_UNTIL,
    TOKEN_WHILE,
    TOKEN_TYPE_COUNT
};

typedef struct {
    const char *start;
    int32_t length;
} span;

typedef struct {
    int type;
    int32_t line; /* on which it starts */
    span text;    /* of a string, what is inside its quotes or brackets, with its escapes as written */
} token;

/* Start one as `(lexer){text, text + size, 1}`. A copy looks ahead. */
typedef struct {
    const char *at, *end;
    int32_t line;
} lexer;

token lexer_next(lexer *in);

static inline int lexer_peek(lexer in) {
    return lexer_next(&in).type;
}

static inline span span_of(const char *text) {
    return (span){text, (int32_t)strlen(text)};
}

/* The empty one at that place. */
static inline span span_at(const char *place) {
    return (span){place, 0};
}

static inline bool spans_equal(span a, span b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.start, b.start, (size_t)a.length) == 0);
}

static inline bool span_is(span s, const char *text) {
    return spans_equal(s, span_of(text));
}
