/* What bad definitions are told. */
#include "base/random.h"
#include "script/source/analysis.h"
#include "support/small_game.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static const stock_param bump_params[] = {
    {"bump_height", PARAM_INTEGER, 1, 0, 9}, {"bump_then", PARAM_ACTION}, {"bumps", PARAM_STATE}};
static const stock_behaviour bump = {"bump", NULL, 1U << HOOK_REACT, bump_params, COUNT_OF(bump_params)};

static small_game *write_game(const char *lua) {
    small_game *g = small_game_write(lua);
    small_game_png(g, "sprites/worm.png", 32, 16);
    small_game_file(g, "sprites/text.png", "not an image");
    small_game_map(g, "cave", "#\n", NULL);
    g->options.stock = &bump;
    g->options.stock_count = 1;
    return g;
}

typedef struct {
    const char *lua;
    int line;
    const char *words;
} mistake;

#define BOW "actor 's' {} weapon 'w' { shot = 's', hits = {}, "
#define WORM "actor 'a' { sheet = { image = 'sprites/worm.png', "

static const mistake errors[] = {
    {"actor 'a' {\n gravty = true }", 2,
     "actor \"a\" has gravty = true, but there is no such key. Did you mean \"gravity\"?"},
    {"game { id = '../up' }", 1, "it names a folder. Use only a to z"},
    {"game { id = 'Wren' }", 1, "it names a folder. Use only a to z"},
    {"game { id = 'com1' }", 1, "Windows keeps that name"},
    {"level 'cave' { next = 'cvae' }", 1, "Did you mean \"cave\"?"},
    {"level 'cave' { ending = true,\n next = 'cave' }", 2, "Remove one of the two."},
    {"actor('a', {}, { z = 1 })", 1, "takes one table"},
    {"game({}, {})", 1, "takes one table"},
    {"actor 'a' { think = stock.hop({}, 1) }", 1, "takes one table"},
    {"actor 'a' { width = 3 }", 1, "Did you mean box = { width = ... }?"},
    {"actor 'a' { bump_height = 3 }", 1, "settings"},
    {"actor 'a' { actions = { go = { health = 1 } } }", 1, "belongs to the kind"},
    {"actor 'a' { motion = 5 }", 1, "motion = 5, but it must be a number from 0 to 4, \"slide\""},
    {"actor 'a' { motion = 'hlod' }", 1, "Did you mean \"hold\"?"},
    {"actor 'a' { ticks = 2.5 }", 1, "ticks = 2.5, but it must be a whole number from 1 to 1048576."},
    {"actor 'a' { ticks = (1 << 32) + 1 }", 1, "4294967297"},
    {"actor 'a' { ticks = '3' }", 1, "ticks = \"3\""},
    {"actor 'a' { clip = false }", 1, "\"none\""},
    {"actor 'a' { carrier = 1 }", 1, "true or false"},
    {"actor 'a' { jump_velocity = 0/0 }", 1, "finite"},
    {"actor 'a' { box = { width = 8193 } }", 1, "box.width = 8193, but it must be a number above 0, up to 8192."},
    {"actor 'a' { box = { 8, 8 } }", 1, "{ width, height, x, y }"},
    {"actor 'a' { ticks = 2, move = { x = 8193 } }", 1, "4096 px a tick"},
    {"actor 'a' { motion = 1, ticks = 9, move = { y = -4097 } }", 1, "4096 px a tick"},
    {"actor 'a' { frames = { 1,\n -1 } }", 2, "has -1 in frames, but each must be"},
    {"actor 'a' { frames = { 1, nil, 3 } }", 1, "gap"},
    {"actor 'a' { stock.bump, z = 1 }", 1, "mixes"},
    {"actor 'a' { 1 }", 1, "key = value"},
    {"actor 'a' { [0] = 1 }", 1, "neither a name nor a place"},
    {"actor 'a' { group = 'a\\0b' }", 1, "zero byte"},
    {"actor 'a' { group = ('g'):rep(81) }", 1, "80 bytes"},
    {"actor 'a' { actions = { go = { next = 'og' } } }", 1,
     "actions.go.next = \"og\", but \"a\" has no such action. Did you mean \"go\"?"},
    {"actor 'a' { next = 'remvoe' }", 1, "Did you mean \"remove\"?"},
    {"actor 'a' { start = 'remove' }", 1, "must start"},
    {"actor 'a' { actions = { remove = {} } }", 1, "Rename"},
    {"actor 'a' { actions = { x = {}, y = {} } }", 1, "start = \"x\""},
    {"actor 'a' { defeated = 'x', actions = { x = {} } }\nactor 'b' { extends = 'a', actions = { x = false } }", 1,
     "\"b\" has no such action"},
    {"actor 'a' { group = 'enemy', touches = { 'enmey' } }", 1, "Did you mean \"enemy\"?"},
    {"actor 'a' { vars = { health = 1 } }", 1, "named \"health\""},
    {"actor 'a' { vars = { jump = 1 } }", 1, "named \"jump\""},
    {"actor 'a' { vars = { t = {} } }", 1, "or ref()"},
    {"actor 'a' { vars = { t = ref } }", 1, "as in ref()"},
    {"actor 'a' { vars = { t = ('x'):rep(1025) } }", 1, "1024 bytes"},
    {"local v = {} for i = 1, 65 do v['v' .. i] = 0 end actor 'a' { vars = v }", 1, "limit of 64"},
    {"local v = {} for i = 1, 64 do v['v' .. i] = 0 end actor 'a' { vars = v, react = stock.bump }", 1, "limit of 64"},
    {"local v = {} for i = 1, 1025 do v['v' .. i] = 0 end game { vars = v }", 1, "limit is 1024"},
    {"game { vars = { a = 1 }, level_vars = { a = 1 } }", 1, "has that name too"},
    {"game { camera = { left = 300 } }", 1, "`left` (300) must not be more than `right`"},
    {"game { first_level = 'cvae' }", 1, "Did you mean \"cave\"?"},
    {"actor 'a' { think = 'go' }", 1, "a function or stock behaviour"},
    {"actor 'a' { react = stock.bmup }", 1, "Did you mean \"bump\"?"},
    {"actor 'a' { think = stock.bump }", 1, "works only as `react`"},
    {"actor 'a' { append = { tikc = function() end } }", 1, "Did you mean \"tick\"?"},
    {"actor 'a' { react = stock.bump {\n bump_hieght = 1 } }", 2, "Did you mean \"bump_height\"?"},
    {"actor 'a' { react = stock.bump { bump_height = 10 } }", 1, "stock.bump has bump_height = 10"},
    {"actor 'a' { react = stock.bump { bumps = 1 } }", 1, "no such parameter"},
    {"actor 'a' { react = stock.bump { 3 } }", 1, "name = value"},
    {"actor 'a' { react = stock.bump { bump_then = 'idel' } }", 1, "Did you mean \"idle\"?"},
    {"actor 'a' { settings = { bump_hieght = 1 } }", 1, "Did you mean \"bump_height\"?"},
    {"actor 'a' { react = stock.bump }\npatch 'a' { settings = { bump_height = 10 } }", 2,
     "patch \"a\" has settings.bump_height = 10"},
    {"actor 'a' { sheet = { width = 8 } }", 1, "no `image`"},
    {"actor 'a' { sheet = { image = 'sprites/wrom.png' } }", 1, "sprites/worm.png"},
    {"actor 'a' { sheet = { image = 'sprites/text.png' } }", 1, "cannot be used"},
    {WORM "width = 33 } }", 1, "only 32 x 16"},
    {WORM "width = 16, height = 8 }, frames = 4 }", 1, "only frames 0 to 3"},
    {BOW "}", 1, "no `speed`"},
    {BOW "speed = 1, delay = 0 }", 1, "delay = 0"},
    {BOW "speed = 1, delay = 1, lifetime = 4096 }", 1, "the limit is 4096"},
    {BOW "speed = 1, pool = 2, spread = { 1, 2, 3 } }", 1, "takes 3 shots"},
    {BOW "speed = 1, sound = 'zap' }", 1, "no sound under sounds/"},
    {BOW "speed = 1 } actor 'a' { weapons = { 'w', 'w' } }", 1, "twice"},
    {BOW "speed = 1 } actor 'a' { weapon = 'w', weapons = { 'w' } }", 1, "`weapons` too"},
    {BOW "speed = 1 }\nactor 'a' {\n weapon = 'v' }", 3, "no weapon has that name"},
    {BOW "speed = 1 } actor 'w' {} patch 'w' { extends = 's' }", 1, "patch.actor \"w\" or patch.weapon \"w\""},
    {"weapon 'w' { shot = 'x', speed = 1 } actor 'a' { weapon = 'w' }", 1, "no actor has that name"},
    {"level 'cvae' {}", 1, "no map under levels/ has that name. Did you mean \"cave\"?"},
    {"level 'cave' { music = 'no.ogg' }", 1, "no.ogg"},
    {"game { vars = { score = 0 } } hud 'h' { var = 'scroe' }", 1, "Did you mean \"score\"?"},
    {"actor 'a' {}\nactor 'a' {}", 2, "already defined at actors/test.lua:1"},
    {"actor 'worm' {}\npatch 'wrom' {}", 2, "Did you mean \"worm\"?"},
    {"patch.wepon 'w' {}", 1, "Did you mean \"weapon\"?"},
    {"actor 'a'", 1, "no table"},
    {"actor {}", 1, "needs a name"},
    {"game 'Demo' {}", 1, "needs a table"},
    {"actor 'a' { extends = 'a' }", 1, "cycle"},
    {"actor 'a' { extends = 'b' }\nactor 'b' { extends = 'a' }", 2, "cycle"},
    {"actor 'k0' {} for i = 1, 65 do actor('k' .. i) { extends = 'k' .. i - 1 } end", 1, "at most 64"},
    {"actor 'k65' {} for i = 0, 64 do actor('k' .. i) { extends = 'k' .. i + 1 } end", 1, "at most 64"},
    {"local t = {} t.actions = { go = t } actor 'a' (t)", 1, "holds itself"},
    {"local t = {} for i = 1, 1000 do t = { t } end actor 'a' { think = t }", 1, "64 deep"},
    {"actor 'a' {\n gravity = ture\n}", 2, "`ture` is not defined"},
    {"actor 'a' { think = { function() end,\n wander } } local function wander() end", 2, "`wander` is not defined"},
    {"actor “a” {}", 1, "curly quote"},
    {"actor 'a' { = }\nactor 'b' {}", 1, "'='"},
};

static const mistake warnings[] = {
    {"actor 'a' { actions = { sit = { motion = 2,\n ticks = 3 } } }", 2, "only a hook ends"},
    {"actor 'a' { motion = 2, actions = { sit = { next = 'sit' } } }", 1, "set_action"},
    {"actor 'a' { actions = { sit = { motion = 'hold', move = { x = 1 } } } }", 1, "never applied"},
    {"actor 'a' { actions = { go = {},\n go = {} } }", 2, "already has `go`, on line 1"},
    {"actor 'a' { settings = { bump_height = 2 } }", 1, "no effect"},
    {"actor 'a' { frames = { 0, 1 } }", 1, "frame_ticks"},
    {"actor 'a' { always_awake = true, offscreen = 'remove' }", 1, "Drop one"},
    {"actor 'h' { group = 'hero' } actor 'a' { gesture = 'idel' }", 1, "Did you mean \"idle\"?"},
    {"actor 's' {} weapon 'w' { shot = 's', speed = 1 }", 1, "no `hits`"},
    {"actor 's' { gravity = true } weapon 'w' { shot = 's', speed = 1, hits = {} }", 1, "flies straight"},
    {WORM "width = 15 } }", 1, "no whole number of frames"},
};

static void expect_only(small_game *g, const mistake *m, bool is_warning) {
    const char *start = scratch_format(&g->folder, "actors/test.lua:%d: %s", m->line, is_warning ? "warning: " : "");
    const char *text = small_game_problems(g);
    if (report_count(&g->log) != 1 || strncmp(text, start, strlen(start)) != 0 || !strstr(text, m->words))
        fail_msg("%s\nshould give one problem at line %d with: %s\nbut gave: %s", m->lua, m->line, m->words, text);
}

TEST(each_mistake_is_one_error_at_its_line) {
    small_game *g = write_game("");
    for (const mistake *m = errors; m < errors + COUNT_OF(errors); m++) {
        small_game_file(g, "actors/test.lua", m->lua);
        for (int checking = 0; checking < 2; checking++) {
            g->options.checking = checking;
            bool kept = small_game_try(g);
            expect_only(g, m, false);
            assert_int_equal(kept, checking);
        }
    }
    small_game_free(g);
}

TEST(each_likely_slip_is_one_warning) {
    for (const mistake *m = warnings; m < warnings + COUNT_OF(warnings); m++) {
        small_game *g = write_game(m->lua);
        assert_true(small_game_try(g));
        expect_only(g, m, true);
        small_game_free(g);
    }
}

TEST(what_is_meant_draws_no_warning) {
    small_game *g = small_game_play("actor 'a' { actions = { go = { ticks = 5, move = { x = 1 } } } }"
                                    "patch 'a' { actions = { go = { motion = 2 } } }"
                                    "actor 'b' { actions = { sit = { motion = 2, ticks = 8, frames = { 0, 1 } } } }"
                                    "Shared = Shared or {} local unset actor 'd' { health = unset, z = UNSET or 1 }"
                                    "actor 'c' { group = 'herb', touches = { 'hero', 'ghosts' } }"
                                    "actor 'k0' {} for i = 1, 64 do actor('k' .. i) { extends = 'k' .. i - 1 } end",
                                    NULL, NULL);
    assert_string_equal(small_game_problems(g), "");
    small_game_free(g);
}

TEST(a_keys_line_is_found_past_comments_strings_and_functions) {
    small_game *g = write_game("-- actor 'a' { ticks = 1 }\r\n"
                               "actor 'a'\r\n"
                               "{ --[==[ ticks = 1, ]]\r\n"
                               "  ]==] group = 'it\\'s }', think = function(self)\r\n"
                               "    local a, ticks = 1, { ticks = 2 }; ticks = [[ }\r\n"
                               "    ]] if a == 1 then repeat a, ticks = 2, 3 until true end end,\r\n"
                               "  actions = { ['go'] = { ticks = 1;\r\n"
                               "    z = 1 } }, tick = stock.nothing({ ticks = 1 }),\r\n"
                               "  ticks = 0 }\r\n"
                               "local shared = { ticks = 0 }\r\n"
                               "actor('b', { actions = {\r\n"
                               "  go = shared } })");
    assert_false(small_game_try(g));
    assert_contains(small_game_problems(g), "test.lua:8: actor \"a\" has actions.go.z");
    assert_contains(small_game_problems(g), "test.lua:9: actor \"a\" has ticks");
    assert_contains(small_game_problems(g), "test.lua:12: actor \"b\" has actions.go.ticks");
    small_game_free(g);
}

TEST(any_text_has_an_outline) {
    static const char *const pieces[] = {"actor", "stock", ".",   "{",  "}", "(",        ")",   "[",
                                         "]",     "[[",    "[=[", "]]", "=", ",",        "'",   "\\",
                                         "--",    "\n",    "\r",  "a",  " ", "function", "end", "\xC3"};
    uint64_t seed = 1;
    for (int round = 0; round < 5000; round++) {
        char text[512] = "";
        size_t length = 0;
        for (int64_t left = random_between(&seed, 0, 40); left > 0; left--)
            length += (size_t)sprintf(text + length, "%s", pieces[random_between(&seed, 0, COUNT_OF(pieces) - 1)]);
        char *exact = mem_copy_text(&mem_system, text);
        source_analysis found = {{&mem_system}, FIND_OUTLINE, INT64_MAX};
        source_analyse(&found, exact, length);
        assert_false(found.out_of_memory);
        for (size_t i = 0; i < found.lines.count; i++) {
            span key = found.lines.marks[i].key;
            assert_true(!key.start || (key.start >= exact && key.start + key.length <= exact + length));
        }
        source_analysis_free(&found);
        mem_free(&mem_system, exact);
    }
}

TEST(all_mistakes_come_in_one_run_and_always_in_one_order) {
    small_game *g =
        write_game("actor 'a' { zz = 1, mm = 1, aa = 1, bb = 1 } actor 'b' { extends = 'a' } actor 'c' { next = 'x' }");
    small_game_file(g, "actors/other.lua", "error('boom')");
    small_game_mod_file(g, 1, "actors/test2.lua", "\npatch 'c' { ticks = 0 }");
    const char *order[] = {"boom", "aa = 1", "bb = 1", "mm = 1", "zz = 1", "mod1/actors/test2.lua:2: patch \"c\""};
    for (int run = 0; run < 8; run++) {
        assert_false(small_game_try(g));
        for (size_t i = 0; i < COUNT_OF(order); i++)
            assert_contains(report_text(&g->log, i), order[i]);
    }
    small_game_free(g);
}

TEST(a_broken_file_causes_no_errors_elsewhere) {
    small_game *g = write_game("actor 'b' { extends = 'lost', next = 'fly' } patch 'lost' { defeated = 'dust' }");
    small_game_file(g, "actors/broken.lua", "oops(\nactor \"lost\" { actions = {} }");
    small_game_map(g, "test", "l\n", "l=lost");
    g->options.checking = true;
    assert_true(small_game_try(g));
    g->level = content_load_level(g->content, "test", &g->log);
    assert_non_null(g->level);
    assert_int_equal(report_count(&g->log), 1);
    small_game_free(g);
}

TEST(two_mods_cannot_define_one_name) {
    small_game *g = write_game("");
    small_game_mod_file(g, 1, "actors/boss.lua", "actor 'boss' {}");
    small_game_mod_file(g, 2, "actors/boss.lua", "actor 'boss' {}");
    assert_false(small_game_try(g));
    assert_contains(report_first_error(&g->log), "mod1/actors/boss.lua:1");
    assert_contains(report_first_error(&g->log), "mod2/actors/boss.lua:1");
    small_game_free(g);
}

TEST(a_mod_cannot_give_an_id) {
    small_game *g = write_game("game { id = 'moth-2' }");
    small_game_load(g);
    assert_string_equal(g->shown->id, "moth-2");
    small_game_mod_file(g, 1, "game.lua", "game { id = 'wren' }");
    assert_false(small_game_try(g));
    assert_contains(report_first_error(&g->log), "mod1/game.lua:1: game has id = \"wren\", but a mod cannot");
    small_game_free(g);
}

TEST(definitions_that_multiply_meet_the_limit) {
    const char *floods[] = {
        "local t = {} for i = 1, 60 do t = { t, t } end actor 'a' { think = t }",
        "local t = {} for i = 1, 2000 do t['a' .. i] = {} end actor 'a' { start = 'a1', actions = t }"
        "for i = 1, 20000 do patch 'a' { actions = { a1 = {} } } end",
    };
    for (size_t i = 0; i < COUNT_OF(floods); i++) {
        small_game *g = write_game(floods[i]);
        g->options.checking = true;
        assert_false(small_game_try(g));
        assert_contains(report_first_error(&g->log), "test.lua:1: the definitions outgrow the limit of 256 MiB");
        small_game_free(g);
    }
}

TEST(copying_an_emptied_table_over_and_over_is_stopped) {
    small_game *g =
        write_game("local t, u = {}, {} for i = 1, 14e4 do t[i], u[i] = 1, t end\n"
                   "for i = 1, 14e4 do t[i] = nil end pcall(table.unpack, {}, 1, 99e6) actor 'a' { frames = u }");
    assert_false(small_game_try(g));
    assert_contains(report_first_error(&g->log), "test.lua:2: this file ran past the limit");
    small_game_free(g);
}

TEST(a_hook_cannot_define_things) {
    small_game *g = small_game_play("actor 'a' { think = function() actor 'b' {} end }", "a\n", "a=a");
    world *w = world_create(&mem_system, g->defs, g->level->level, &(world_start){0}, &g->log);
    assert_false(world_step(w, 0));
    assert_contains(w->failure, "test.lua:1: a hook cannot define things");
    world_destroy(w);
    small_game_free(g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_is_one_error_at_its_line),
        cmocka_unit_test(each_likely_slip_is_one_warning),
        cmocka_unit_test(what_is_meant_draws_no_warning),
        cmocka_unit_test(a_keys_line_is_found_past_comments_strings_and_functions),
        cmocka_unit_test(any_text_has_an_outline),
        cmocka_unit_test(all_mistakes_come_in_one_run_and_always_in_one_order),
        cmocka_unit_test(a_broken_file_causes_no_errors_elsewhere),
        cmocka_unit_test(two_mods_cannot_define_one_name),
        cmocka_unit_test(a_mod_cannot_give_an_id),
        cmocka_unit_test(definitions_that_multiply_meet_the_limit),
        cmocka_unit_test(copying_an_emptied_table_over_and_over_is_stopped),
        cmocka_unit_test(a_hook_cannot_define_things),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
