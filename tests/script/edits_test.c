/* The edits that the sandbox makes to a file change nothing that the file does: random programs, against plain Lua. */
#include "base/random.h"
#include "script/sandbox.h"
#include "support/test.h"

#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A grammar, in which $S is statements, $E a number, $T a test and $U a number for the rule's label. Every space may
 * become a line break or a comment. The first rule of each list leads to no more. */
static const char *const statements[] = {
    "a = ( a + 1 ) % 9",
    "$S ; $S",
    "do $S end $S ; $S",
    "note ( $E )",
    "local function g ( x ) return x + a end local function h ( ) return g ( b ) end note ( h ( 1 , 2 ) )",
    "a , b = $E , $E",
    "local a = $E $S",
    "local k <const> = 3 for i = 1 , k do note ( i ) end",
    "T [ $E ] = $E",
    "T [ $E ] = nil ; ( note ) ( T [ 1 ] )",
    "local yes = $T T [ yes ] = $E note ( T [ yes ] )",
    "local M = { } local o = setmetatable ( { } , M ) M.__index = { x = $E } note ( o . x )",
    "if $T then $S end",
    "if $T then $S elseif $T then $S else $S end",
    "for i = 1 , 3 do note ( i ) $S end",
    "for i = 9 , $E % 9 , - 1 do b = ( b + i ) % 7 end",
    "for i = $E % 2 , 2.5 do $S if $T then break end $S end",
    "for _ , v in ipairs { $E , $E } do note ( v ) $S end",
    "local n = 0 while n < 2 do n = n + 1 if $T then goto skip$U end local z = $E ; note ( z ) :: skip$U :: ; end",
    "local n = 0 repeat n = n + 1 local done = n > 1 or $T $S until done",
    "do local n = 0 :: again$U :: n = n + 1 if n < 3 and $T then goto again$U end note ( n ) end",
    "local function f ( x , ... ) $S return x , ... end note ( f ( $E , nil , $E ) )",
    "local o = { } function o : m ( x , ... ) $S return self == o , x end note ( o : m ( $E , 5 ) )",
    "note ( ( function ( ... ) repeat if $T then return $E end $S until true end ) ( ) )",
    "local c = ... ( note ) ( c , ... )",
    "note ( pcall ( function ( ... ) local gone $S return gone . x end ) )",
    "note ( pcall ( function ( ) error ( 'here' ) end ) )",
    "note 'a--b^\\'\\z  c' note [==[]] end ^ ]=]]==] note \"\\\\\" note ( 0x.8p+1 , 3e-1 , .5 , 0xe+1 , 1 .. 2 )",
    ("do local _ENV = { note = note , ipairs = ipairs , pcall = pcall , error = error , select = select , "
     "setmetatable = setmetatable } $S end"),
};
static const char *const numbers[] = {
    "a",
    "b",
    "2",
    "7",
    "( - $E )",
    "( $E + $E )",
    "$E * $E % 11",
    "$E // 2",
    "( 2 ^ ( $E % 3 ) // 1 | 0 )",
    "( 1 | ( $T and 2 or 4 ) )",
    "( $T and $E or $E )",
    "# { $E , ... }",
    "select ( '#' , ... )",
    "( T [ $E ] or 0 )",
    "( function ( x , ... ) return x + $E end ) ( $E )",
    "( ~ $E << 1 >> 60 & 3 ~ a )",
};
static const char *const conditions[] = {"a < b",      "$E == $E",  "$E ~= $E",     "$E >= $E",
                                         "not ( $T )", "$T and $T", "( $T or $T )", "'a' .. a <= 'a5'"};
static const char *const gaps[] = {"\n", "\r\n", " --[=[ do ]] ]=] ", " -- end ^ '\n"};

typedef struct {
    FILE *out;
    uint64_t seed;
    int labels;
} generator;

static void expand(generator *g, const char *rule, int depth);

static void expand_one_of(generator *g, const char *const *rules, size_t count, int depth) {
    expand(g, rules[depth > 0 ? random_between(&g->seed, 0, (int32_t)count - 1) : 0], depth - 1);
}

static void expand(generator *g, const char *rule, int depth) {
    int label = g->labels++;
    bool is_quoted = strstr(rule, "a--b") != NULL;
    for (; *rule; rule++) {
        if (*rule == ' ' && !is_quoted && random_between(&g->seed, 0, 15) == 0)
            fputs(gaps[random_between(&g->seed, 0, COUNT_OF(gaps) - 1)], g->out);
        else if (*rule == ' ' && !is_quoted && strchr("()", rule[-1]) && random_between(&g->seed, 0, 1))
            continue;
        else if (*rule != '$')
            fputc(*rule, g->out);
        else if (*++rule == 'S')
            expand_one_of(g, statements, COUNT_OF(statements), depth);
        else if (*rule == 'E')
            expand_one_of(g, numbers, COUNT_OF(numbers), depth - 1);
        else if (*rule == 'T')
            expand_one_of(g, conditions, COUNT_OF(conditions), depth - 1);
        else
            fprintf(g->out, "%d", label);
    }
}

static const char prelude[] =
    "notes = ''\n"
    "function note(...) for i = 1, select('#', ...) do notes = notes .. tostring((select(i, ...))) .. ' ' end end";

static void compare_notes(lua_State *lua, void *plain) {
    lua_getglobal(lua, "notes");
    lua_getglobal(plain, "notes");
    assert_string_equal(lua_tostring(lua, -1), lua_tostring(plain, -1));
}

/* What it notes includes its errors, with their lines and the names in them. */
static void runs_as_in_plain_lua(const char *program) {
    lua_State *plain = luaL_newstate();
    luaL_openlibs(plain);
    if (luaL_dostring(plain, prelude) || luaL_loadbuffer(plain, program, strlen(program), "=script#1") ||
        lua_pcall(plain, 0, 0, 0))
        fail_msg("%s in\n%s", lua_tostring(plain, -1), program);
    report log = {.memory = &mem_system};
    sandbox *box = sandbox_create(&mem_system, NULL, &log);
    if (!sandbox_run(box, "prelude", prelude, strlen(prelude), &log) ||
        !sandbox_run(box, "program", program, strlen(program), &log))
        fail_msg("%s in\n%s", report_first_error(&log), program);
    assert_true(sandbox_protect(box, compare_notes, plain, NOWHERE, &log));
    sandbox_destroy(box);
    lua_close(plain);
}

TEST(random_programs_run_as_in_plain_lua) {
    for (uint64_t seed = 1; seed <= 400; seed++) {
        char *program = NULL;
        size_t size = 0;
        generator g = {open_memstream(&program, &size), seed};
        expand(&g,
               "local a , b , T = 1 , 2 , { } local function main ( ... ) $S $S end main ( 4 , 5 ) $S note ( a , b )",
               5);
        fclose(g.out);
        runs_as_in_plain_lua(program);
        free(program);
    }
}

static void write_names(FILE *out, const char *format, int count) {
    for (int i = 0; i < count; i++)
        fprintf(out, format, i);
}

TEST(functions_at_the_limits_of_locals_and_upvalues_still_run) {
    char *program = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&program, &size);
    fputs("note((function() end)(), (function(...) ", out);
    write_names(out, "local a%d = 1 ", 200);
    fputs("while a0 < 3 do a0 = a0 + 1 end return (function() local _ = function() end ", out);
    write_names(out, "local b%d = 1 ", 199);
    fputs("return (function() for _ = 1, 2 do b0 = b0 + 1 end return 0", out);
    write_names(out, " + a%d", 200);
    write_names(out, " + b%d", 55);
    fputs(" end)() end)() end)())", out);
    write_names(out, " local c%d", 200);
    fputs(" repeat note(c0) until true", out);
    fclose(out);
    runs_as_in_plain_lua(program);
    free(program);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_programs_run_as_in_plain_lua),
        cmocka_unit_test(functions_at_the_limits_of_locals_and_upvalues_still_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
