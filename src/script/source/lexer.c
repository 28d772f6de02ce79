#include "script/source/lexer.h"

static const char spellings[TOKEN_TYPE_COUNT - TOKEN_DOTS][sizeof "function"] = {
    "...",   "..",  "==",   "~=",     "<=",     ">=",     "<<",   ">>",       "//",    "::",   "and",
    "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "goto",  "if",   "in",
    "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until", "while"};

/* The byte that is `ahead` of the next, or 0 past the end. */
static char look(const lexer *in, int32_t ahead) {
    return (char)(ahead < in->end - in->at ? in->at[ahead] : 0);
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_name_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_';
}

static bool is_break(char c) {
    return c == '\n' || c == '\r';
}

/* As for Lua, any one of \n, \r, \r\n and \n\r ends a line. */
static void step(lexer *in) {
    char c = *in->at++;
    if (is_break(c)) {
        in->line++;
        in->at += is_break(look(in, 0)) && *in->at != c;
    }
}

/* The length of the [==[ or ]==] that comes next, or 0. */
static int32_t bracket_length(const lexer *in, char bracket) {
    int32_t last = 1;
    if (look(in, 0) != bracket)
        return 0;
    while (look(in, last) == '=')
        last++;
    return look(in, last) == bracket ? last + 1 : 0;
}

static span read_long_string(lexer *in) {
    int32_t length = bracket_length(in, '[');
    const char *start = in->at += length;
    while (in->at < in->end && bracket_length(in, ']') != length)
        step(in);
    span inside = {start, (int32_t)(in->at - start)};
    in->at += in->at < in->end ? length : 0;
    return inside;
}

static span read_quoted(lexer *in) {
    const char *quote = in->at++;
    for (; in->at < in->end && *in->at != *quote; step(in))
        in->at += *in->at == '\\' && in->at + 1 < in->end;
    span inside = {quote + 1, (int32_t)(in->at - quote - 1)};
    in->at += in->at < in->end;
    return inside;
}

static void skip_blanks(lexer *in) {
    for (;;) {
        while (in->at < in->end && (*in->at == ' ' || (*in->at >= '\t' && *in->at <= '\r')))
            step(in);
        if (look(in, 0) != '-' || look(in, 1) != '-')
            return;
        in->at += 2;
        if (bracket_length(in, '['))
            read_long_string(in);
        else
            while (in->at < in->end && !is_break(*in->at))
                in->at++;
    }
}

static int32_t number_length(const lexer *in) {
    char exponent = look(in, 0) == '0' && (look(in, 1) | ' ') == 'x' ? 'p' : 'e';
    for (int32_t n = 1;; n++) {
        char c = look(in, n);
        if (!is_name_letter(c) && c != '.' && !((c == '+' || c == '-') && (in->at[n - 1] | ' ') == exponent))
            return n;
    }
}

static void read_name(const lexer *in, token *t) {
    while (is_name_letter(look(in, t->text.length)))
        t->text.length++;
    t->type = TOKEN_NAME;
    for (int type = TOKEN_AND; type < TOKEN_TYPE_COUNT && spellings[type - TOKEN_DOTS][0] <= *in->at; type++)
        if (spellings[type - TOKEN_DOTS][0] == *in->at && span_is(t->text, spellings[type - TOKEN_DOTS]))
            t->type = type;
}

static void read_symbol(const lexer *in, token *t) {
    for (int type = TOKEN_DOTS; type < TOKEN_AND; type++) {
        const char *s = spellings[type - TOKEN_DOTS];
        if (s[0] == *in->at && s[1] == look(in, 1) && (!s[2] || s[2] == look(in, 2))) {
            t->type = type;
            t->text.length = s[2] ? 3 : 2;
            return;
        }
    }
}

token lexer_next(lexer *in) {
    skip_blanks(in);
    if (in->at == in->end)
        return (token){TOKEN_END_OF_TEXT, in->line, {in->at, 0}};
    char first = *in->at;
    token t = {(unsigned char)first, in->line, {in->at, 1}};
    if (first == '"' || first == '\'' || bracket_length(in, '[')) {
        t.type = TOKEN_STRING;
        t.text = first == '[' ? read_long_string(in) : read_quoted(in);
        return t;
    }
    if (is_digit(first) || (first == '.' && is_digit(look(in, 1)))) {
        t.type = TOKEN_NUMBER;
        t.text.length = number_length(in);
    } else if (is_name_letter(first)) {
        read_name(in, &t);
    } else {
        read_symbol(in, &t);
    }
    in->at += t.text.length;
    return t;
}
