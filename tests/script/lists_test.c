/* Lists in variables, as scripts use them. */
#include "hook_fixture.h"

static fixture start_with_lists(const char *code) {
    char lua[2048];
    snprintf(lua, sizeof lua,
             "game { vars = { log = list() } } patch 'b' { vars = { bag = list { 7 } } } "
             "patch 'a' { vars = { bag = list('x', 2) }, tick = function(self) local t, bag = world.tick, self.bag\n"
             "%s end }",
             code);
    return start(lua);
}

static void lists_note(const char *code, int ticks, const char *wanted) {
    ends_with_notes(start_with_lists(code), ticks, wanted);
}

TEST(the_table_library_works_on_a_list) {
    lists_note("table.insert(bag, true) table.insert(bag, 1, 0.5) note(#bag, tostring(bag), bag[9], table.remove(bag, "
               "2), bag)",
               1, "4 { 0.5, x, 2, true } nil x { 0.5, 2, true } ");
    lists_note("self.bag = { 3, 1, 2 } table.sort(self.bag) note(table.concat(self.bag, '-'), table.unpack(self.bag))",
               1, "1-2-3 1 2 3 ");
    lists_note("for i, v in ipairs(bag) do note(i, v) end for i, v in pairs(bag) do note(i, v) end note(next(bag))", 1,
               "1 x 2 2 1 x 2 2 1 x ");
    lists_note("bag[#bag] = nil bag[#bag + 1] = t note(table.remove(world.vars.log), bag)", 2,
               "nil { x, 1 } nil { x, 2 } ");
}

TEST(each_variable_has_a_list_of_its_own) {
    lists_note("world.vars.log = bag table.insert(bag, 3) table.insert(bob().bag, 8) "
               "note(world.vars.log, self.bag, bag == self.bag, world.spawn('b', 9, 9).bag)",
               1, "{ x, 2 } { x, 2, 3 } true { 7 } ");
    lists_note("self.bag = list() note(#self.bag)", 1, "0 ");
}

TEST(an_actor_that_is_gone_keeps_its_place) {
    lists_note("if t == 1 then bag[1] = bob() note(bag[1].name) bob():kill() else note(#bag, bag[1].alive) end", 2,
               "bob 2 false ");
}

TEST(a_list_outlasts_become) {
    fixture f = start_with_lists("table.insert(bag, 3) self:become('b')");
    step(f.w, 2, 0);
    const actor *a = f.w->actors;
    assert_int_equal(actor_vars(f.w, a)[FIND_NAMED(a->kind->vars, a->kind->var_count, "bag")].list->count, 3);
    finish(&f);
}

TEST(misuse_is_told_at_its_line) {
    static const char *const slips[][2] = {
        {"bag[4] = 1", "cannot have gaps"},
        {"bag[1] = nil", "table.remove"},
        {"bag.key = 1", "go by number"},
        {"table.insert(bag, {})", "is given a table"},
        {"table.insert(bag, bag)", "is given a list"},
        {"table.insert(bag, 0 / 0)", "finite"},
        {"self.bag = 3", "bag is a list"},
        {"self.bag = { key = 1 }", "keys or gaps"},
        {"self.n = bag", "start it as list()"},
        {"for i = 1, 70000 do bag[i] = i end", "limit of 65536 items"},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        ends_in_failure(start_with_lists(slips[i][0]), "actors/t.lua:2: ", slips[i][1]);
}

TEST(the_hash_follows_the_items) {
    static const char *const codes[] = {"", "bag[2] = 3 bag[2] = 2", "self.bag = { 2, 'x' }", "bag[2] = nil"};
    uint64_t hashes[COUNT_OF(codes)];
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        fixture f = start_with_lists(codes[i]);
        step(f.w, 1, 0);
        hashes[i] = world_hash(f.w);
        finish(&f);
    }
    assert_true(hashes[0] == hashes[1] && hashes[0] != hashes[2] && hashes[0] != hashes[3]);
}

TEST(old_lists_are_collected_and_live_ones_kept) {
    test_meter meter = {0};
    fixture f = start_with_lists("if t == 1 then bag[1] = 'kept' .. t end local log = {} "
                                 "for i = 1, 1000 do log[i] = t end world.vars.log = log "
                                 "if t == 500 then note(bag, world.vars.log[1000]) end");
    const allocator metered = {test_meter_resize, &meter};
    world_destroy(f.w);
    f.w = add_world(&f, &metered, 1);
    ends_with_notes(f, 500, "{ kept1, 2 } 500 ");
    assert_true(meter.peak < 4 << 20); /* they come to 16 MiB */
}

TEST(a_mod_keeps_its_own_list) {
    ends_with_notes(start("local function make_list() return { 'list' } end -- a list (of words)\n"
                          "list = list or make_list()\n"
                          "patch 'a' { tick = function() note(list[1]) end }"),
                    1, "list ");
}

/* What lies just past each block reads as a call of `list`. */
static void *resize_before_a_call(void *context, void *block, size_t size) {
    static const char call[] = " list()";
    char *resized = mem_system.resize(context, block, size ? size + sizeof call : 0);
    if (resized)
        memcpy(resized + size, call, sizeof call);
    return resized;
}

TEST(a_last_line_with_no_line_end_is_read_no_further) {
    fixture f = start_with(&(allocator){resize_before_a_call}, "assert(list == nil)");
    finish(&f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_library_works_on_a_list),
        cmocka_unit_test(each_variable_has_a_list_of_its_own),
        cmocka_unit_test(an_actor_that_is_gone_keeps_its_place),
        cmocka_unit_test(a_list_outlasts_become),
        cmocka_unit_test(misuse_is_told_at_its_line),
        cmocka_unit_test(the_hash_follows_the_items),
        cmocka_unit_test(old_lists_are_collected_and_live_ones_kept),
        cmocka_unit_test(a_mod_keeps_its_own_list),
        cmocka_unit_test(a_last_line_with_no_line_end_is_read_no_further),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
