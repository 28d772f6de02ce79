/* What a hook is told when it misuses something. */
#include "script/hook_fixture.h"
#include "support/small_game.h"

TEST(a_misspelt_name_gets_the_nearest) {
    static const char *const slips[][2] = {
        {"self.freind = nil", "friend"},
        {"return self.helth", "health"},
        {"self:jmup()", "jump"},
        {"self:set_action('othre')", "other"},
        {"self:become('pelet')", "pellet"},
        {"self.weapon = 'gnu'", "gun"},
        {"world.spwan()", "spawn"},
        {"world.spawn('hreo', 0, 0)", "hero"},
        {"world.vars.ntoe = 1", "note"},
        {"return world.held.jmup", "jump"},
        {"world.sound('pnig')", "ping"},
        {"world.find { knid = 'a' }", "kind"},
        {"world.find { group = 'enmey' }", "enemy"},
        {"world.find { kind = 'pelet' }", "pellet"},
        {"world.set_layer('gruond', true)", "ground"},
        {"world.tile_at(0, 0, 'gruond')", "ground"},
        {"world.set_tile(0, 0, 'watre')", "water"},
        {"world.finished('tset')", "test"},
        {"wrold.win()", "world"},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        char hint[64];
        snprintf(hint, sizeof hint, "Did you mean \"%s\"?", slips[i][1]);
        refused(slips[i][0], hint);
    }
}

TEST(a_bad_argument_says_what_is_wanted) {
    static const char *const misuses[][2] = {
        {"self.vx = 1/0", "vx must be a number from -4096 to 4096, but is infinite"},
        {"self.vy = 0/0", "but is NaN"},
        {"self.health = 1.5", "health must be a whole number"},
        {"self.visible = 1", "visible must be true or false, but is 1"},
        {"self.x_state = 'up'", "x_state must be \"left\", \"still\" or \"right\", but is \"up\""},
        {"self.action = 'other'", "Call set_action"},
        {"self.kill = 1", "read-only"},
        {"self.box = { 4, 4 }", "only the keys width and height"},
        {"self.box = { height = 0 }", "height must be a number from"},
        {"self.n = {}", "n cannot be a table"},
        {"self.n = 1/0", "n cannot be infinite"},
        {"self.n = ('x'):rep(1025)", "limit of 1024 bytes"},
        {"self.n = ('é'):sub(1, 1)", "UTF-8"},
        {"self.n = 'a\\0b'", "its byte 2"},
        {"self.friend = 1", "friend must be an actor, but is 1"},
        {"world.vars.who = 'bob'", "who must be an actor"},
        {"return self[nil]", "picked by its name"},
        {"self.jump()", "needs a colon"},
        {"self:nudge(5000, 0)", "nudge's dx must be"},
        {"self:teleport(0)", "teleport's y must be a number"},
        {"self:fire('up')", "fire's angle must be"},
        {"bob():fire()", "b has no weapon"},
        {"self:damage(-1)", "damage's amount must be"},
        {"self:revive(0)", "revive's health must be"},
        {"self:say(1)", "say's text must be a string"},
        {"self:say('?', { yes = 1 })", "a list of at most 8"},
        {"self:say('?', { 1 })", "a choice must be a string"},
        {"world.tick = 1", "read-only"},
        {"world.held.jump = true", "read-only"},
        {"world:spawn('a', 0, 0)", "takes a dot and no colon"},
        {"world.random(2, 1)", "random's high must be a whole number from 2"},
        {"world.find { radius = 4 }", "Add near = self"},
        {"world.find('a')", "find takes a table"},
        {"world.angle(self, nil)", "angle's to must be an actor or a point"},
        {"world.set_tile(0, 0, 4)", "no tile number 4"},
        {"world.set_layer('ground')", "true or false"},
        {"world.win(1)", "win's exit"},
        {"world.set_tile(-9, 0, 1)", "outside the map"},
        {"world.view.x = 16", "world.view is read-only"},
        {"local v = world.view v.zoom = 2", "world.view is read-only"},
        {"self.box.hieght = 4", "only the keys width and height"},
        {"self.box.height = nil", "a side of a box must be a number"},
        {"self.box.height = 0", "height must be a number from"},
        {"world.spawn = nil", "read-only"},
        {"stock.hop = 1", "attempt to index"},
        {"counter = 1", "cannot set the global \"counter\""},
    };
    for (size_t i = 0; i < COUNT_OF(misuses); i++)
        refused(misuses[i][0], misuses[i][1]);
}

TEST(a_nested_failure_is_reported_where_it_was_and_cannot_be_caught) {
    fixture f = start("patch 'a' { tick = function() pcall(bob().use, bob()) note('went on') end }\n"
                      "patch 'b' { used = function() error('inner') end }");
    assert_false(world_step(f.w, 0));
    assert_string_equal(var(f.w, "note")->text, "");
    ends_in_failure(f, "actors/t.lua:2: ", "inner");
    f = start("patch 'a' { tick = function(self) self:use() end, used = function(self) self:use() end }");
    ends_in_failure(f, "game.lua:7: ", "more than 64 deep");
}

TEST(every_function_refuses_a_surplus_argument) {
    static const char *const owners[] = {[SCRIPT_ACTOR] = "self:", [SCRIPT_WORLD] = "world."};
    for (script_section section = SCRIPT_ACTOR; section <= SCRIPT_WORLD; section++) {
        const script_member *member = NULL;
        for (int32_t i = 0; (member = script_member_at(section, i)) != NULL; i++) {
            char code[128];
            snprintf(code, sizeof code, "%s%s(nil, nil, nil, nil, nil, nil, 7)", owners[section], member->name);
            if (member->parameters)
                refused(code, "but is also given 7");
        }
    }
    refused("world.spawn('b', 9, 9, { vx = 2 })", "takes at most 3 arguments, but is also given a table");
    refused("world.find({}, 1)", "takes at most 1 argument,");
    refused("world.angle(self, self, 1)", "takes at most 2 arguments");
    refused("self:jump(5)", "jump() takes 0 arguments");
    notes("self:jump(nil) note(self.vy)", 1, "-4 ");
}

TEST(a_hook_cannot_set_a_local_that_outlived_the_loading) {
    static const char *const ways[] = {
        "local count = 0 patch 'a' { tick = function()\ncount = count + 1 end }",
        "local count = 0 patch 'a' { tick = function(self)\nself.n, count = 1, 0 end }",
        "local count patch 'a' { tick = function()\nfunction count() end end }",
        "local count patch 'a' { tick = function() local function inner()\ncount = 1 end inner() end }",
        "local function make() local count = 0 return function()\ncount = 1 end end patch 'a' { tick = make() }",
        ("local count M = setmetatable({}, { __call = function()\ncount = 1 end }) M() "
         "patch 'a' { tick = function() M() end }"),
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        ends_in_failure(start(ways[i]), "actors/t.lua:2: ", "cannot set the local \"count\"");
    refused("_ENV = {}", "cannot set the local \"_ENV\"");
    ends_with_notes(start("local count = 7 local function make() local count = 0\n"
                          "  return function() count = count + 1 return count end end local early = make() early()\n"
                          "patch 'a' { tick = function() local f = make() f() pcall(early) note(f(), count) end }"),
                    2, "2 7 2 7 ");
}

TEST(no_text_is_taken_for_a_lack_of_memory) {
    static const char *const texts[] = {"error('out of memory.', 0)", "error('not enough memory', 0)",
                                        "assert(false, 'not enough memory')"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        fixture f = start_ticking(texts[i]);
        assert_false(world_step(f.w, 0));
        assert_int_equal(f.w->failed, FAILURE_CONTENT);
        ends_in_failure(f, "actors/t.lua:2: ", " memory. This is");
    }
    notes("note((pcall(error, 'not enough memory', 0)))", 1, "false ");
}

TEST(an_error_in_shared_code_names_its_callers_and_the_actor) {
    ends_in_failure(
        start("local function x(thing) return thing.x end\nlocal function near() return x() < 8 end\n"
              "patch 'a' { tick = function()\nif near() then end end }"),
        "actors/t.lua:1: ",
        "It was called from actors/t.lua:2, from actors/t.lua:4. This is the tick hook (actors/t.lua:3) of a \"ann\".");
    ends_in_failure(
        start("local function x(thing) return thing.x end\npatch 'hero' { tick = function() return x() end }"),
        "actors/t.lua:1: ", "This is the tick hook (actors/t.lua:2) of hero.");
}

TEST(a_failure_has_a_type) {
    static const struct {
        const char *code, *name;
        mistake_type type;
    } cases[] = {
        {"return self.helth", "helth", MISTAKE_NAME},
        {"wrold.win()", "", MISTAKE_ALWAYS},
        {"self.jump()", "", MISTAKE_ALWAYS},
        {"error(\"a nil value (global 'x')\")", "", MISTAKE_NONE},
        {"pcall(self.jump) return self.friend.x", "", MISTAKE_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        fixture f = start_ticking(cases[i].code);
        assert_false(world_step(f.w, 0));
        const script_failure *failure = script_last_failure(content_sandbox(f.game));
        assert_int_equal(failure->type, cases[i].type);
        assert_string_equal(failure->name, cases[i].name);
        assert_int_equal(failure->where.line, 2);
        finish(&f);
    }
}

/* Whether the code runs in the level `here`, which has an object named "a", of a game that also has `other`. */
static bool runs_in(const char *here, const char *other, const char *code) {
    small_game *g = small_game_write("");
    small_game_file(g, "actors/test.lua",
                    scratch_format(&g->folder,
                                   "game { vars = { place = 'nowhere' } }\n"
                                   "level 'last' { ending = true } actor 'a' { tick = function(self) %s end }",
                                   code));
    const char *const levels[] = {here, other, "last"};
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        small_game_map(g, levels[i], "a\n", "a=a");
    small_game_load(g);
    g->level = content_load_level(g->content, here, &g->log);
    world *w = world_create(&mem_system, g->defs, g->level->level, &(world_start){0}, &g->log);
    bool ran = world_step(w, 0);
    if (!ran)
        assert_contains(w->failure, "test.lua:2: no level is named");
    world_destroy(w);
    small_game_free(g);
    return ran;
}

TEST(an_exit_must_mean_something_where_it_is_taken) {
    assert_false(runs_in("one", "two", "world.win('typo')"));
    assert_true(runs_in("one", "two", "world.win('two') world.win('a') world.win(self) world.win()"));
    assert_true(runs_in("last", "two", "world.win('secret')"));
    assert_true(runs_in("one", "map", "world.win('secret')"));
    assert_false(runs_in("map", "one", "world.win('secret')"));
    assert_true(runs_in("map", "one", "world.win('one')"));
}

TEST(finished_takes_a_level_or_a_name_that_play_has_stored) {
    assert_false(runs_in("one", "two", "world.finished('typo')"));
    assert_false(runs_in("one", "two", "world.finished(world.vars.place)"));
    assert_true(runs_in("one", "two", "world.vars.place = 'reef' assert(not world.finished(world.vars.place))"));
    assert_true(runs_in("one", "two", "assert(not world.finished('two') and not world.finished(''))"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_misspelt_name_gets_the_nearest),
        cmocka_unit_test(a_bad_argument_says_what_is_wanted),
        cmocka_unit_test(a_nested_failure_is_reported_where_it_was_and_cannot_be_caught),
        cmocka_unit_test(every_function_refuses_a_surplus_argument),
        cmocka_unit_test(a_hook_cannot_set_a_local_that_outlived_the_loading),
        cmocka_unit_test(no_text_is_taken_for_a_lack_of_memory),
        cmocka_unit_test(an_error_in_shared_code_names_its_callers_and_the_actor),
        cmocka_unit_test(a_failure_has_a_type),
        cmocka_unit_test(an_exit_must_mean_something_where_it_is_taken),
        cmocka_unit_test(finished_takes_a_level_or_a_name_that_play_has_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
