/* pattern.h: Lua's patterns, with each step charged to the script. Lua's own matcher cannot be interrupted, and a short
 * pattern can keep it busy for years. Classes such as %a are ASCII's, whatever the locale. */
#pragma once

#include <lua.h>
#include <stdbool.h>

enum { MAX_CAPTURES = 32 };

typedef struct {
    const char *start, *end;
    bool is_position; /* written "()" */
} pattern_capture;

typedef struct {
    lua_State *lua;
    const char *start, *end; /* of the subject */
    const struct pattern_step *steps;
    int capture_count;
    pattern_capture captures[MAX_CAPTURES];
} pattern;

/* Pushes the compiled steps, which must stay on the stack, like both strings, while `p` is used. A leading `^` is the
 * caller's to remove. Raises an error if the pattern is malformed. */
void pattern_compile(pattern *p, lua_State *lua, const char *text, const char *text_end);
/* The end of the match that starts exactly at `at`, or NULL. */
const char *pattern_match(pattern *p, const char *at);
