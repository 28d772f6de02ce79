/* The sandbox with no world: what a file can and cannot do, and its limits. */
#include "script/sandbox_fixture.h"

TEST(only_the_listed_names_exist) {
    passes("local function names(t) local all = {} for k in pairs(t) do all[#all + 1] = k end\n"
           "  return table.concat(all, ' ') end\n"
           "assert(names(_G) == '_G _VERSION assert draw error getmetatable ipairs math next pairs pcall print '\n"
           "  .. 'rawequal rawget rawlen require select setmetatable string table tonumber tostring type utf8 world "
           "xpcall')\n"
           "assert(names(string) == 'byte char find format gmatch gsub len lower match rep reverse sub upper')\n"
           "assert(names(table) == 'concat insert move pack remove sort unpack')\n"
           "assert(('').dump == nil and ('').find == string.find and getmetatable('') == nil)\n"
           "assert(math.random == nil and math.randomseed == nil)");
}

TEST(what_is_left_out_is_explained) {
    refused("io.open('x')", "cannot reach files");
    refused("dofile('x')", "require \"lib/name\"");
    refused("coroutine.wrap(print)", "use actions and vars");
    refused("math.random(3)", "world.random");
    refused("pirnt('x')", "Did you mean \"print\"?");
    refused("local t = world.tick", "inside a hook");
}

TEST(bytecode_is_refused) {
    refused("\x1bLuaT", "binary chunk");
}

TEST(errors_carry_the_whole_path_and_the_line) {
    refused("\n\nx = = 1", FILE_NAME ":3: unexpected symbol");
    refused("\nlocal t\nt.x = 1", FILE_NAME ":3: attempt to index");
    refused("\nerror({})", FILE_NAME ":2: the script raised an error that is a table");
    refused("\nerror()", FILE_NAME ":2: the script raised an error that is nil");
    refused("\nerror('bare', 0)", FILE_NAME ":2: bare.");
    refused("local _, e = pcall(function()\nerror('inner') end)\nerror(e, 0)", FILE_NAME ":2: inner");
    refused("\xEF\xBB\xBF\r\n\r\nerror('é\\27[2J')", FILE_NAME ":3: é?[2J");
}

TEST(a_script_cannot_learn_its_path) {
    passes("local _, e = pcall(function() error('x') end) assert(not e:find('actors'))");
}

TEST(pairs_and_next_go_in_the_order_of_the_keys) {
    passes(
        "local t = { b = 1, a = 1, B = 1, ab = 1, [10] = 1, [2] = 1, [2.5] = 1, [true] = 1, [false] = 1, [-1] = 1 }\n"
        "local one, two = '', ''\n"
        "for k in pairs(t) do one = one .. tostring(k) .. ' ' end\n"
        "for k in next, t do two = two .. tostring(k) .. ' ' end\n"
        "assert(one == 'false true -1 2 2.5 10 B a ab b ' and one == two, one)\n"
        "assert(next({}) == nil)\n"
        "local big = { [math.maxinteger] = 2, [math.maxinteger - 1] = 1, [2^63] = 3 }\n"
        "local n = 0 for _, v in pairs(big) do n = n * 10 + v end assert(n == 123)\n"
        "local u = { a = 1, b = 2, c = 3 } n = 0\n"
        "for _, v in pairs(u) do u.b = nil n = n + v end assert(n == 4)");
    passes("local t = { a = 1, c = 3, e = 5 } assert(next(t, 'a') == 'c') t.b = 2\n"
           "assert(next(t, 'a') == 'b' and next(t, 'b') == 'c' and next(t, 'd') == 'e' and next(t, 'e') == nil)\n"
           "local n = 0 for k in next, t do for _ in next, t, k do n = n + 1 end end assert(n == 6)");
    refused("pairs({ [{}] = 1 })", "no order");
    refused("next({ [print] = 1 })", "no order");
}

TEST(sort_is_stable) {
    passes("for size = 0, 70 do\n"
           "  local t = {} for i = 1, size do t[i] = { key = i * 7 % 5, place = i } end\n"
           "  table.sort(t, function(a, b) return a.key < b.key end)\n"
           "  assert(#t == size)\n"
           "  for i = 2, size do local a, b = t[i - 1], t[i]\n"
           "    assert(a.key < b.key or a.key == b.key and a.place < b.place) end\n"
           "end\n"
           "local t = { 3, 1, 2 } table.sort(t) assert(table.concat(t) == '123')\n"
           "table.sort(t, function() return true end) assert(t[1] + t[2] + t[3] == 6)");
}

TEST(text_never_shows_an_address_or_the_sign_of_nan) {
    passes("assert(tostring({}) == 'table' and tostring(print) == 'function' and tostring(world) == 'userdata')\n"
           "assert(('%s %%s %9s'):format({}, print) == 'table %s  function')\n"
           "assert(tostring(0/0) == 'nan' and tostring(-(0/0)) == 'nan')\n"
           "assert(('%f %g'):format(0/0, -(0/0)) == 'nan nan')\n"
           "assert(tostring(setmetatable({}, { __tostring = function() return 'me' end })) == 'me')");
    refused("string.format('%d %-8p', 1, {})", "cannot use %p");
    refused("string.format('%a', 1.5)", "cannot use %a");
}

TEST(no_handler_outlasts_the_instruction_limit) {
    refused("while true do pcall(string.rep, '', 1 << 40) end", "limit of 100 million instructions");
    refused("while true do xpcall(table.move, function() while true do end end, {}, 1, 1 << 40, 2) end", "100 million");
    refused("pcall(string.rep, 'x', 1 << 40)", "256 MiB");
    passes("assert(select('#', pcall(function() return 1, nil end)) == 3)\n"
           "local ok, e = pcall(error, { code = 1 }) assert(ok == false and e.code == 1)\n"
           "local fine, handled = xpcall(error, function(m) return m .. '!' end, 'x', 0)\n"
           "assert(fine == false and handled == 'x!')\n"
           "assert(select(2, xpcall(math.abs, print, -2)) == 2)");
}

TEST(the_collector_cannot_be_watched) {
    refused("setmetatable({}, { __gc = print })", "cannot have __gc");
    refused("setmetatable({}, { __mode = 'k' })", "cannot have __mode");
    refused("setmetatable({}, { __close = print })", "cannot have __close");
    refused("local meta = {} setmetatable({}, meta) meta.__mode = 'v'", "cannot have __mode");
    passes("local meta = {} local t = setmetatable({ {} }, meta) meta['__' .. 'mode'] = 'v'\n"
           "for _ = 1, 100000 do local _ = {} end\n"
           "assert(t[1] and getmetatable(t) == meta)");
}

TEST(a_metamethod_may_be_set_after_setmetatable) {
    passes("local M, lib = {}, { N = {} } local a, b = setmetatable({}, M), setmetatable({}, lib.N)\n"
           "M.__index = { x = 1 } function lib.N:__call(n) return n + 1 end assert(a.x == 1 and b(1) == 2)\n"
           "M.__index = nil assert(a.x == nil and setmetatable(a, nil) == a and getmetatable(a) == nil)");
}

TEST(library_loops_are_charged) {
    static const char *const endless[] = {
        "string.rep('', 1 << 40)",
        "table.move({}, 1, 1 << 60, 2)",
        "table.move({}, math.mininteger, math.maxinteger, 2)",
        "table.concat(setmetatable({}, { __index = type }), '', 1, 1 << 60)",
        "table.unpack({}, 1, 1 << 40)",
        "table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 1)",
        "table.remove(setmetatable({}, { __len = function() return 1 << 60 end }), 1)",
        "table.sort(setmetatable({}, { __len = function() return 1 << 60 end }))",
        "string.find(string.rep('a', 20000), 'a*a*a*a*a*b')",
        "string.find(string.rep('a', 1 << 21), string.rep('a', 1 << 20) .. 'b', 1, true)",
        "local s = ('x'):rep(1 << 20) while true do local _ = s .. s end",
    };
    for (size_t i = 0; i < COUNT_OF(endless); i++) {
        char code[256];
        snprintf(code, sizeof code, "pcall(table.unpack, {}, 1, 99e6) %s", endless[i]); /* which spends most at once */
        refused(code, "limit of 100 million instructions");
    }
}

TEST(memory_is_capped_and_given_back) {
    fixture f = open_box(NULL);
    assert_contains(run(&f, "local s = 'x'\nwhile true do s = s .. s end"),
                    FILE_NAME ":2: scripts ran past the limit of 256");
    assert_contains(
        run(&f, "local t = {}\npcall(function() for i = 1, 1 << 40 do t[i] = ('x'):rep(1 << 10):rep(1 << 10) end end)"),
        ":2: scripts ran past");
    assert_string_equal(run(&f, "assert(#('x'):rep(1 << 10):rep(100 << 10) == 100 << 20)"), "");
    close_box(&f);
}

TEST(runaway_recursion_is_an_error) {
    refused("local function f() return 1 + f() end f()", ":1: stack overflow");
    refused("local t = {} setmetatable(t, { __call = t })()", "stack overflow");
    refused("local function f() return (('a'):gsub('a', f)) end f()", "stack overflow");
}

TEST(source_is_capped) {
    fixture f = open_box(NULL);
    char *text = calloc(MAX_LUA_BYTES + 2, 1);
    memset(text, '-', MAX_LUA_BYTES);
    assert_string_equal(run(&f, text), "");
    text[MAX_LUA_BYTES] = '-';
    assert_contains(run(&f, text), FILE_NAME ": this file is past the limit of 16 MiB");
    free(text);
    close_box(&f);
}

TEST(the_source_hash_follows_the_text_and_not_its_line_ends) {
    static const char *const texts[] = {"a = 1\nb = 2\n", "\357\273\277a = 1\r\nb = 2\r\n", "a = 1\nb = 3\n"};
    uint64_t hashes[COUNT_OF(texts)];
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        fixture f = open_box(NULL);
        assert_string_equal(run(&f, texts[i]), "");
        hashes[i] = sandbox_source_hash(f.box);
        close_box(&f);
    }
    assert_true(hashes[0] == hashes[1] && hashes[0] != hashes[2]);
}

static void keep_line(void *context, const char *line) {
    snprintf(context, REPORT_MAX_TEXT, "%s", line);
}

TEST(print_goes_to_the_printer) {
    char line[REPORT_MAX_TEXT] = "";
    fixture f = open_box(NULL);
    assert_string_equal(run(&f, "print('dropped')"), "");
    sandbox_set_printer(f.box, keep_line, line);
    assert_string_equal(run(&f, "\nprint(1, 'two\\27', {}, nil)"), "");
    assert_string_equal(line, FILE_NAME ":2: 1 two  table nil");
    close_box(&f);
}

TEST(require_runs_a_file_of_the_game_once) {
    scratch folder = scratch_make();
    scratch_write(&folder, "game.lua", "");
    scratch_write(&folder, "lib/count.lua", "\xEF\xBB\xBFruns = (runs or 0) + 1\r\nreturn { n = 2 ^ 3 }");
    scratch_write(&folder, "lib/quiet.lua", "");
    scratch_write(&folder, "lib/loop.lua", "\nrequire 'lib/loop'");
    scratch_write(&folder, "lib/broken.lua", "\n\nlocal t t.x = 1");
    report log = {.memory = &mem_system};
    vfs *files = vfs_open(&mem_system, folder.path, NULL, 0, &log);
    fixture f = open_box(files);
    assert_string_equal(run(&f, "local m = require 'lib/count'\n"
                                "assert(m == require 'lib.count' and m == require 'lib/count.lua')\n"
                                "assert(m == require 'Lib/Count' and m.n == 8 and runs == 1)\n"
                                "assert(require 'lib/quiet' == true)"),
                        "");
    assert_int_equal(f.log.warnings, 1);
    assert_contains(run(&f, "require 'lib/loop'"),
                    "lib/loop.lua:2: lib/loop.lua is required while it is still running");
    for (int i = 0; i < 2; i++)
        assert_contains(run(&f, "require 'lib/broken'"), "lib/broken.lua:3: attempt to index");
    assert_contains(run(&f, "\nrequire 'lib/cuont'"), FILE_NAME ":2: ");
    assert_contains(report_first_error(&f.log), "lib/count.lua");
    assert_contains(run(&f, "require '../outside'"), FILE_NAME ":1: ");
    assert_true(sandbox_freeze(f.box, &f.log));
    assert_contains(run(&f, "require 'lib/count'"), "top of the file");
    close_box(&f);
    vfs_close(files);
    report_clear(&log);
    scratch_remove(&folder);
}

static void convert_numbers(lua_State *lua, void *context) {
    (void)context;
    static const struct {
        double given;
        number_unit unit;
        int32_t result; /* 99999 if it is refused */
    } cases[] = {
        {3, NUMBER_WHOLE, 3},
        {2.5, NUMBER_WHOLE, 99999},
        {1000, NUMBER_WHOLE, 1000},
        {1001, NUMBER_WHOLE, 99999},
        {0x1p32, NUMBER_WHOLE, 99999},
        {1.5, NUMBER_LENGTH, 384},
        {0.1, NUMBER_LENGTH, 26},
        {-0.1, NUMBER_LENGTH, -26},
        {1.0 / 512, NUMBER_LENGTH, 1},
        {-1.0 / 512, NUMBER_LENGTH, -1},
        {4, NUMBER_LENGTH, 99999},
        {1e308, NUMBER_LENGTH, 99999},
        {INFINITY, NUMBER_WHOLE, 99999},
        {NAN, NUMBER_LENGTH, 99999},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int32_t result = 99999;
        lua_pushnumber(lua, cases[i].given);
        assert_int_equal(number_read(lua, -1, (number_range){cases[i].unit, -1000, 1000}, &result),
                         cases[i].result != 99999);
        assert_int_equal(result, cases[i].result);
        lua_pop(lua, 1);
    }
    char text[VALUE_TEXT_SIZE];
    lua_pushstring(lua, "3");
    assert_false(number_read(lua, -1, (number_range){NUMBER_WHOLE, 0, 4}, &(int32_t){0}));
    assert_string_equal(number_complaint(lua, -1, (number_range){NUMBER_LENGTH, 0, 128}, text),
                        "must be a number from 0 to 0.5, but is \"3\"");
}

TEST(numbers_enter_by_one_checked_rule) {
    fixture f = open_box(NULL);
    assert_true(sandbox_protect(f.box, convert_numbers, NULL, NOWHERE, &f.log));
    close_box(&f);
}

TEST(any_allocation_may_fail) {
    static const char code[] = "local t = { ('ab'):gsub('%a', '%0%0') } table.sort({ 2, 1 })\n"
                               "function f() for _ in pairs(t) do end end";
    for (long fail_at = 1, calls = 1; fail_at <= calls; fail_at++) {
        test_memory memory;
        report log = {.memory = &mem_system};
        sandbox *box = sandbox_create(test_memory_init(&memory, fail_at), NULL, &log);
        if (!box || !sandbox_run(box, "a.lua", code, strlen(code), &log) || !sandbox_freeze(box, &log))
            assert_contains(report_first_error(&log), "out of memory");
        sandbox_destroy(box);
        report_clear(&log);
        assert_int_equal(memory.live, 0);
        calls = memory.calls < fail_at ? 0 : fail_at + 1;
    }
}

TEST(what_releases_of_lua_disagree_on_has_one_result) {
    passes("local SPEED, a = { [true] = 2, [false] = 1, 5 }, 1\n"
           "local function f(b) SPEED[a ~= b] = 7 return SPEED[a == b], SPEED[(a < b)], SPEED[true and 1], _ENV[a > b] "
           "end\n"
           "local x, y, z, none = f(1) assert(x == 2 and y == 7 and z == 5 and none == nil)");
    passes("local ok = pcall(function() local _ENV <const> = 11 X = 'hi' end) assert(not ok)");
    char code[4000] = "local _ = { ";
    for (int i = 1; i <= 257; i++)
        sprintf(code + strlen(code), "%d.1, ", i);
    sprintf(code + strlen(code), "} assert(1 ~ (2 or 3) == 3)");
    passes(code);
    refused("for _ in utf8.codes('a\\x80b') do end", "invalid UTF-8");
    refused("for _ in utf8.codes('é\\x80') do end", "invalid UTF-8");
    refused("utf8.codes('\\x80')", "invalid UTF-8");
    passes("local s = '' for at, code in utf8.codes('aé€😀b') do s = s .. at .. ':' .. code .. ' ' end\n"
           "assert(s == '1:97 2:233 4:8364 7:128512 11:98 ', s)");
}

TEST(a_script_cannot_write_the_budgets_own_operations) {
    refused("return nil ^ 5", "^ takes numbers, but was given nil");
    refused("return nil ^ true", "^ takes numbers, but was given true");
    refused("return nil ^ nil", "^ takes numbers, but was given nil");
    refused("local n = -1 return false ^ n", "^ takes numbers, but was given false");
    passes("assert(getmetatable(nil) == nil and getmetatable(true) == nil)");
    refused("local speed\nwhile true do\nreturn speed.x end", ":3: attempt to index a nil value (local 'speed')");
}

TEST(a_text_that_would_keep_the_compiler_busy_is_refused) {
    static const char branch[] = "elseif a then ";
    enum { BRANCHES = 100000 };
    char *code = malloc(BRANCHES * sizeof branch), *end = stpcpy(code, "if a then ");
    for (int i = 0; i < BRANCHES; i++)
        end = stpcpy(end, branch);
    stpcpy(end, "end");
    refused(code, "fewer branches");
    free(code);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_listed_names_exist),
        cmocka_unit_test(what_is_left_out_is_explained),
        cmocka_unit_test(bytecode_is_refused),
        cmocka_unit_test(errors_carry_the_whole_path_and_the_line),
        cmocka_unit_test(a_script_cannot_learn_its_path),
        cmocka_unit_test(pairs_and_next_go_in_the_order_of_the_keys),
        cmocka_unit_test(sort_is_stable),
        cmocka_unit_test(text_never_shows_an_address_or_the_sign_of_nan),
        cmocka_unit_test(no_handler_outlasts_the_instruction_limit),
        cmocka_unit_test(the_collector_cannot_be_watched),
        cmocka_unit_test(a_metamethod_may_be_set_after_setmetatable),
        cmocka_unit_test(library_loops_are_charged),
        cmocka_unit_test(memory_is_capped_and_given_back),
        cmocka_unit_test(runaway_recursion_is_an_error),
        cmocka_unit_test(source_is_capped),
        cmocka_unit_test(the_source_hash_follows_the_text_and_not_its_line_ends),
        cmocka_unit_test(print_goes_to_the_printer),
        cmocka_unit_test(require_runs_a_file_of_the_game_once),
        cmocka_unit_test(numbers_enter_by_one_checked_rule),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(what_releases_of_lua_disagree_on_has_one_result),
        cmocka_unit_test(a_script_cannot_write_the_budgets_own_operations),
        cmocka_unit_test(a_text_that_would_keep_the_compiler_busy_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
