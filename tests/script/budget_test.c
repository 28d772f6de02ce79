/* The limits on what hooks may do in a tick. */
#include "script/hook_fixture.h"

TEST(a_hook_has_five_million_instructions) {
    notes("for _ = 1, 4990000 do end note(t)", 2, "1 2 ");
    refused("for _ = 1, 5010000 do end", "limit of 5 million instructions");
    refused("pcall(table.unpack, {}, 1, 49e5) while true do pcall(function() while true do end end) end",
            "limit of 5 million instructions");
}

TEST(every_way_of_running_without_end_is_stopped) {
    static const char shared[] = "local function spend() pcall(table.unpack, {}, 1, 44e5) end\n"
                                 "local function spin() while true do end end\n"
                                 "local fake = { jump = spin }\n";
    static const char *const endless[] = {
        "while true do end",
        "repeat until false",
        "::again:: goto again",
        "for _ = 1, 1e9 do end",
        "for _ in type, 1 do end",
        "spin()",
        "return spin()",
        "fake:jump()",
        "self = fake self:jump()",
        "self:nudge(spin())",
        "self:jump() local f = spin f()",
        "return trap.x",
        "return trap + 1",
        "self:say('?', trap)",
        "self:use()",
        "local big = ('x'):rep(1 << 10):rep(8 << 10) local _ = big .. big",
        "local function f() return f() end f()",
        "local function f(n) if n > 0 then f(n - 1) f(n - 1) end end f(99)",
        "return setmetatable({}, { __index = function(t, n) return n > 0 and t[n - 1] == t[n - 1] end })[50]",
        "local function f() for _ in f do end end while true do pcall(f) end",
        "for i = 1, math.huge do i = 1 end",
        "for i = 0.5, math.huge do end",
        "for i = -1, -math.huge, -1 do end",
        "for i = 2, math.huge, 2 do end",
        "for i = 1e300, 1e301 do end",
        "::a:: do do goto a end end",
        "while true do goto continue ::continue:: end",
        "local _ENV = {} while true do end",
        "local a, b = ('x'):rep(1 << 20), ('x'):rep(1 << 20) while a == b do end",
        "local a, b = ('x'):rep(1 << 20), ('x'):rep(1 << 20) local function le() return a <= b end while le() do end",
        "local a, t = ('x'):rep(1 << 20), { [('x'):rep(1 << 20)] = 1 } while t[a] do end",
        "local a = (' '):rep(1 << 20) .. 1 while a + 1 do end",
        "(function(...) while true do select('#', ...) end end)(('x'):rep(1e5):byte(1, -1))",
        "local t = {} for i = 1, 2e5 do t[i] = i end for i = 1, 2e5 do t[i] = nil end while not next(t) do end",
    };
    for (size_t i = 0; i < COUNT_OF(endless); i++) {
        char lua[800];
        snprintf(lua, sizeof lua,
                 "%s trap = setmetatable({}, { __index = spin, __add = spin, __len = spin })\n"
                 "patch 'a' { used = spin, tick = function(self) spend(); %s end }",
                 shared, endless[i]);
        ends_in_failure(start(lua), "actors/t.lua:", "limit of 5 million instructions");
    }
}

TEST(a_tick_has_a_hundred_million) {
    fixture f = start("local function slow() pcall(table.unpack, {}, 1, 49e5)\n"
                      "  world.vars.n = world.vars.n + 1 end\n"
                      "patch 'a' { tick = { slow, slow, slow, slow, slow, slow, slow, slow, slow, slow, slow } }\n"
                      "patch 'b' { tick = { slow, slow, slow, slow, slow, slow, slow, slow, slow, slow, slow } }");
    assert_false(world_step(f.w, 0));
    assert_int_equal(var(f.w, "n")->integer, 20);
    ends_in_failure(f, "actors/t.lua:1: ", "of one tick ran past the limit of 100 million");
}

TEST(worlds_share_hooks_and_nothing_else) {
    fixture f = start_ticking("self.n = self.n + world.random(1, 1000) for _ = 1, self.n % 170 do end\n"
                              "assert(not world.held.fire)");
    world *twin = add_world(&f, &mem_system, 1), *other = add_world(&f, &mem_system, 2);
    void *before = malloc(snapshot_size(other));
    snapshot_take(other, before);
    for (int i = 0; i < 20; i++) {
        step(f.w, 1, 0);
        assert_false(world_step(other, BUTTON_FIRE));
        snapshot_restore(other, before);
        step(other, i % 3, 0);
        step(twin, 1, 0);
        assert_int_equal(twin->script_cost, f.w->script_cost);
    }
    assert_true(world_hash(twin) == world_hash(f.w) && world_hash(other) != world_hash(f.w));
    free(before);
    world_destroy(twin);
    world_destroy(other);
    finish(&f);
}

TEST(fields_variables_and_methods_allocate_nothing) {
    test_memory memory;
    fixture f =
        start_with(test_memory_init(&memory, 0),
                   "patch 'a' { tick = function(self) self:nudge(-40, 0) self.friend = world.hero\n"
                   "  if self.y_state == 'still' and not world.held.up then self.n = self.n + self.friend.x end\n"
                   "end, react = function(_, hit) if hit.left then world.vars.n = world.tick end end }");
    step(f.w, 2, 0);
    long calls = memory.calls;
    step(f.w, 100, 0);
    assert_int_equal(memory.calls, calls);
    assert_int_equal(var(f.w, "n")->integer, 102);
    finish(&f);
}

TEST(what_does_not_run_is_not_charged) {
    notes("for i = 1, math.maxinteger do if i == 9 then note(i) break end end", 1, "9 ");
    notes("note((pcall(function() for i = 1, 1e15 do local _ = 1 // (9 - i) end end)))", 1, "false ");
    char code[4000] = "local n = 0 for _ = 1, 1000000 do if n < 0 then ";
    for (int i = 0; i < 300; i++)
        sprintf(code + strlen(code), "n = n * 2 ");
    sprintf(code + strlen(code), "end end note(n)");
    notes(code, 1, "0 ");
}

TEST(a_heavy_branch_is_charged_when_it_runs) {
    char code[4000] = "local n = 0 for _ = 1, 20000 do if n >= 0 then ";
    for (int i = 0; i < 300; i++)
        sprintf(code + strlen(code), "n = n * 2 ");
    sprintf(code + strlen(code), "end end");
    refused(code, "limit of 5 million");
}

TEST(one_long_string_of_data_can_be_read_in_pieces) {
    ends_with_notes(start("local data, values = ('x'):rep(200000), { x = 1 }\n"
                          "patch 'a' { tick = function() local i, size, sum = 1, #data, 0\n"
                          "  while i <= size do sum, i = sum + values[data:sub(i, i)], i + 1 end note(sum) end }"),
                    1, "200000 ");
}

TEST(next_walks_a_long_table_in_linear_time_and_at_one_cost_on_every_tick) {
    fixture f =
        start("local T = {} for i = 1, 20000 do T['k' .. i] = 1 end\n"
              "patch 'a' { tick = function() local n, own = 0, {}\n"
              "  for k, v in next, T do n, own[k] = n + v, v end\n"
              "  for k, v in next, own do n, own[k] = n + v, nil end assert(n == 40000 and not next(own)) end }");
    step(f.w, 1, 0);
    int64_t cost = f.w->script_cost;
    step(f.w, 1, 0);
    assert_int_equal(f.w->script_cost, cost);
    finish(&f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hook_has_five_million_instructions),
        cmocka_unit_test(every_way_of_running_without_end_is_stopped),
        cmocka_unit_test(a_tick_has_a_hundred_million),
        cmocka_unit_test(worlds_share_hooks_and_nothing_else),
        cmocka_unit_test(fields_variables_and_methods_allocate_nothing),
        cmocka_unit_test(what_does_not_run_is_not_charged),
        cmocka_unit_test(a_heavy_branch_is_charged_when_it_runs),
        cmocka_unit_test(one_long_string_of_data_can_be_read_in_pieces),
        cmocka_unit_test(next_walks_a_long_table_in_linear_time_and_at_one_cost_on_every_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
