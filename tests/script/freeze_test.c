/* What freezing keeps hooks from changing, and what it leaves as it was. */
#include "script/sandbox_fixture.h"

static fixture frozen(const char *code) {
    fixture f = open_box(NULL);
    assert_string_equal(run(&f, code), "");
    assert_true(sandbox_freeze(f.box, &f.log));
    return f;
}

TEST(nothing_that_was_loaded_can_be_written) {
    static const char *const writes[][2] = {
        {"fresh = 1", "the global \"fresh\""},
        {"old = 2", "the global \"old\""},
        {"math.pi = 3", "\"pi\" in the table \"math\""},
        {"get().n = 2", "\"n\" in the table \"kept\""},
        {"get().deep[1][1] = nil", "1 in this table"},
        {"table.insert(get(), 1)", "read-only"},
        {"table.sort(list)", "read-only"},
        {"getmetatable(object).n = 1", "read-only"},
        {"object.own.n = 1", "read-only"},
        {"setmetatable(list, nil)", "made while loading"},
    };
    fixture f = frozen("old, list = 1, { 2, 1 }\n"
                       "local kept = { n = 1, deep = { { 1 } } } function get() return kept end\n"
                       "object = setmetatable({}, { __index = function(t) return t end })");
    for (size_t i = 0; i < COUNT_OF(writes); i++)
        assert_contains(run(&f, writes[i][0]), writes[i][1]);
    close_box(&f);
}

TEST(frozen_tables_read_as_before) {
    fixture f = frozen("list, map = { 5, 6, 7 }, { b = 2, a = 1 } map.map = map\n"
                       "Class = {} Class.__index = Class\n"
                       "function Class:double() return self.n * 2 end\n"
                       "function Class.__add(a, b) return a.n + b.n end\n"
                       "one = setmetatable({ n = 1 }, Class)");
    assert_string_equal(run(&f, "assert(#list == 3 and rawlen(list) == 3 and rawget(list, 2) == 6)\n"
                                "assert(table.concat(list) == '567' and select(3, table.unpack(list)) == 7)\n"
                                "local n = 0 for _, v in ipairs(list) do n = n + v end assert(n == 18)\n"
                                "local s = '' for k in pairs(map) do s = s .. k end assert(s == 'abmap')\n"
                                "assert(next(map) == 'a' and map.map == map and getmetatable(map) == nil)\n"
                                "local two = setmetatable({ n = 2 }, Class) two.n = 3\n"
                                "assert(one:double() == 2 and two:double() == 6 and one + two == 4)\n"
                                "assert(getmetatable(one) == Class and ('a'):upper() == 'A')"),
                        "");
    close_box(&f);
}

TEST(a_long_chain_of_tables_freezes) {
    fixture f = frozen("for _ = 1, 50000 do chain = { chain } end");
    assert_contains(run(&f, "local t = chain while t[1] do t = t[1] end t[1] = 1"), "read-only");
    close_box(&f);
}

TEST(an_iterator_that_was_made_while_loading_cannot_go_on) {
    fixture f = frozen("word, key = ('a b'):gmatch('%a'), pairs({ 1, 2 }) word() key()");
    assert_contains(run(&f, "word()"), "cannot advance an iterator");
    assert_contains(run(&f, "key()"), "cannot advance an iterator");
    assert_string_equal(run(&f, "assert(('a'):gmatch('.')() == 'a' and pairs({ 5 })() == 1)"), "");
    close_box(&f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_was_loaded_can_be_written),
        cmocka_unit_test(frozen_tables_read_as_before),
        cmocka_unit_test(a_long_chain_of_tables_freezes),
        cmocka_unit_test(an_iterator_that_was_made_while_loading_cannot_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
