/* The library functions that the sandbox remakes, against Lua's own and the C library's. */
#include "base/hash.h"
#include "base/random.h"
#include "script/library/real_math.h"
#include "script/sandbox.h"
#include "support/test.h"

#include <lauxlib.h>
#include <lualib.h>
#include <math.h>
#include <string.h>

/* A program calls `note` with a label and then a function to try, with its arguments. */
static const char prelude[] =
    "notes = {}\n"
    "local seed = 1\n"
    "function pick(n) seed = (seed * 1103515245 + 12345) % (1 << 31) return (seed >> 8) % n + 1 end\n"
    "function mix(parts, most) local s = '' for _ = 2, pick(most + 1) do s = s .. parts[pick(#parts)] end\n"
    "  return s end\n"
    "function note(label, ...)\n"
    "  local r = table.pack(pcall(...))\n"
    "  for i = 1, r.n do r[i] = tostring(r[i]) end\n"
    "  notes[#notes + 1] = label .. ' -> ' .. table.concat(r, ',', 1, r[1] == 'true' and r.n or 1)\n"
    "end\n";

static void compare_notes(lua_State *lua, void *context) {
    lua_State *plain = context;
    lua_getglobal(lua, "notes");
    lua_getglobal(plain, "notes");
    assert_true(lua_rawlen(plain, -1) > 0);
    assert_int_equal(lua_rawlen(lua, -1), lua_rawlen(plain, -1));
    for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++) {
        lua_rawgeti(plain, -1, i);
        assert_string_equal(lua_tostring(lua, -1), lua_tostring(plain, -1));
        lua_pop(lua, 1);
        lua_pop(plain, 1);
    }
}

static void agrees_with_plain_lua(const char *program) {
    lua_State *plain = luaL_newstate();
    luaL_openlibs(plain);
    if (luaL_dostring(plain, prelude) || luaL_dostring(plain, program))
        fail_msg("%s", lua_tostring(plain, -1));
    report log = {.memory = &mem_system};
    sandbox *box = sandbox_create(&mem_system, NULL, &log);
    sandbox_run(box, "prelude", prelude, strlen(prelude), &log);
    sandbox_run(box, "program", program, strlen(program), &log);
    sandbox_protect(box, compare_notes, plain, NOWHERE, &log);
    assert_string_equal(report_first_error(&log), "");
    sandbox_destroy(box);
    lua_close(plain);
}

TEST(patterns_match_as_in_lua) {
    agrees_with_plain_lua(
        "local parts = { 'a', 'b', 'a*', 'b+', 'a-', 'b?', '.', '.-', '.*', '%d', '%a+', '%S*', '[ab]', '[^a]+',\n"
        "  '[]a]', '[^]]', '[a-c1]*', '[%d-]', '[a%]]', '(a)', '(.-)', '(%w+)', '()', '((a)b*)', '(.)%1', '%b()',\n"
        "  '%baa', '%f[%w]', '%f[^%w]', '%(', '%.', '^', '$', '*', '-', ']' }\n"
        "local letters = { 'a', 'a', 'b', 'c', '1', ' ', '(', ')', ']', '-', '.', '^', '$', '\\0', '\\200' }\n"
        "local templates = { '', 'x', '<%0>', '%1%%', { a = 'A', b = false }, string.upper, 7 }\n"
        "local function all(...) local found = {}\n"
        "  for a, b in string.gmatch(...) do found[#found + 1] = a .. '/' .. tostring(b) end\n"
        "  return table.concat(found, ' ') end\n"
        "for _ = 1, 8000 do\n"
        "  local s, p, from = mix(letters, 9), mix(parts, 3), pick(3) == 1 and pick(25) - 13 or nil\n"
        "  local label = ('%q %q %s'):format(s, p, from)\n"
        "  note('find ' .. label, string.find, s, p, from)\n"
        "  note('plain ' .. label, string.find, s, p:sub(1, 2), from, true)\n"
        "  note('match ' .. label, string.match, s, p, from)\n"
        "  note('gmatch ' .. label, all, s, p, from)\n"
        "  note('gsub ' .. label, string.gsub, s, p, templates[pick(#templates)], from)\n"
        "end");
}

TEST(classes_and_bad_patterns_are_as_in_lua) {
    agrees_with_plain_lua(
        "local bytes = '' for i = 255, 0, -1 do bytes = bytes .. string.char(i) end\n"
        "for c in ('acdglpsuwxACDGLPSUWXq.'):gmatch('.') do note(c, string.gsub, bytes, '%' .. c, '_') end\n"
        "note('upper', string.upper, bytes) note('lower', string.lower, bytes)\n"
        "for _, p in ipairs { '%', '[a', '[]', '[^', '[%', '(a', 'a)', '%b(', '%fa', '%f', '%1', '%0', '(a%1)',\n"
        "  ('()'):rep(33) } do note(p, string.match, 'aa', p) end\n"
        "for _, r in ipairs { '%', '%2', '%x', true, { a = {} } } do note('template', string.gsub, 'a', 'a', r) end\n"
        "note('format', string.format, '%5.2f|%-4d|%q|%3s|%x%%', 1.5, 7, 'a\\n', true, 255)\n"
        "note('format', string.format, '%', 1) note('format', string.format, '%d %d', 1)\n"
        "note('rep', string.rep, 'ab', 3, ',') note('rep', string.rep, 'ab', -1)\n"
        "note('utf8', utf8.len, 'é€') note('utf8', utf8.codepoint, 'é€', 1, -1) note('utf8', utf8.offset, 'é€', 2)");
}

TEST(table_functions_are_as_in_lua) {
    agrees_with_plain_lua(
        "local function try(name, size, ...)\n"
        "  local t = {} for i = 1, size do t[i] = i * 10 end\n"
        "  note(name .. size .. ':' .. table.concat({ ... }, ','), function(...)\n"
        "    local r = table[name](t, ...) return r == t or r end, ...)\n"
        "  for i = -2, 9 do note('  ' .. i, rawget, t, i) end\n"
        "end\n"
        "for size = 0, 3 do\n"
        "  try('insert', size) try('insert', size, 7) try('remove', size) try('concat', size) try('unpack', size)\n"
        "  for a = -1, 5 do\n"
        "    try('insert', size, a, 7) try('remove', size, a) try('concat', size, '-', a) try('unpack', size, a)\n"
        "    for b = -1, 4 do try('concat', size, '-', a, b) for c = 0, 4 do try('move', size, a, b, c) end end\n"
        "  end\n"
        "end\n"
        "try('move', 2, 1, 2, math.maxinteger)");
}

TEST(the_power_operator_keeps_its_meaning) {
    agrees_with_plain_lua(
        "local x, t = 3, { n = 2 }\n"
        "local function two() return 4 ^ 0.5 end\n"
        "note('binding', function() return 2^10, -x^2, 2^-1, 2^3^2, (2^3)^2, 2*x^2+1, x^t.n, x^two()^two(), 2^-x^2 "
        "end)\n"
        "note('edges', function() return 0^0, 0^-1, (-2)^3, 10^-2, 10^15, 0^0.5, 2^1024, 0.5^math.huge, 9^1.5 end)\n"
        "note('text', function() return '^\\'^', \"^\\\"^\\\\\", [[^]], [==[]]^]=]^]==], 2--[[ ' ]]^3, '--', 3^2 end)\n"
        "-- it's ^ in a comment\n"
        "--[==[ \" ]] \n ^ ]==] note('after', function() return t[ [[n]] ]^2, x - -2^2, '\\z\n  ^' end)\n"
        "note('wrong', function() return 2^{} end) note('wrong', function() return nil^2 end)\n"
        "note('wrong', function() return true^2 end) note('wrong', function() return 2^false end)");
}

TEST(math_is_exact_where_people_expect_it) {
    agrees_with_plain_lua(
        "local m = math\n"
        "note('exact', function() return m.sin(0), m.cos(0), m.sin(m.pi / 2), m.cos(m.pi), m.exp(0), m.log(1) end)\n"
        "note('logs', function() return m.log(8, 2), m.log(1000, 10), m.log(0), m.exp(1000), m.exp(-1000) end)\n"
        "note('angles', function() return m.atan(0, 0), m.atan(0, -1), m.atan(-1, 0), m.deg(m.atan(1)) == 45 end)\n"
        "note('near', function() return m.tan(1), m.asin(0.5), m.acos(-1), m.acos(0.25), m.log(5, 3) end)");
}

static void assert_near(double got, double wanted, double scale) {
    if (!(fabs(got - wanted) <= 4e-15 * scale))
        fail_msg("%.17g is not %.17g", got, wanted);
}

static double random_real(uint64_t *seed) {
    return (double)random_between(seed, -(1 << 30), 1 << 30) / (1 << 30);
}

/* The hash pins every bit, since a recorded replay may depend on any of them. */
TEST(real_math_is_accurate_and_never_changes) {
    uint64_t seed = 1, hash = HASH_START;
    for (int i = 0; i < 20000; i++) {
        double x = random_real(&seed) * (i % 2 ? 1000 : 4), y = random_real(&seed) * 4;
        const double got[] = {real_sin(x),     real_cos(x),       real_atan2(y, x),
                              real_exp(x / 2), real_log(fabs(x)), real_pow(fabs(x), y)};
        const double wanted[] = {sin(x), cos(x), atan2(y, x), exp(x / 2), log(fabs(x)), pow(fabs(x), y)};
        for (size_t k = 0; k < COUNT_OF(got); k++) {
            assert_near(got[k], wanted[k], k < 2 ? 1 : fabs(wanted[k]));
            int64_t bits = 0;
            memcpy(&bits, &got[k], sizeof bits);
            hash = hash_number(hash, bits);
        }
    }
    assert_int_equal(hash, UINT64_C(0x156CDF118A3B4A5E));
    assert_true(isnan(real_sin(INFINITY)) && isnan(real_log(-1)) && isnan(real_pow(-8, 0.25)));
    assert_true(fabs(real_sin(1e300)) <= 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_match_as_in_lua),
        cmocka_unit_test(classes_and_bad_patterns_are_as_in_lua),
        cmocka_unit_test(table_functions_are_as_in_lua),
        cmocka_unit_test(the_power_operator_keeps_its_meaning),
        cmocka_unit_test(math_is_exact_where_people_expect_it),
        cmocka_unit_test(real_math_is_accurate_and_never_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
