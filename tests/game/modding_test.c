/* The checker and the writer of new mods, where a test from outside cannot reach. */
#include "author/check/check.h"
#include "author/new/starter.h"
#include "support/small_game.h"
#include "support/test.h"

static const char *const HERO_AND_DOOR =
    "local names = { 'prize' }\n"
    "actor 'hero' { group = 'hero', gravity = true }\n"
    "actor 'prize' { touch = stock.win }\n"
    "actor 'door' { vars = { to = ref() }, used = function(self) world.spawn(names[1], self.to.x, 8) end }\n";

static small_game *write_game(const char *lua, const char *legend) {
    small_game *g = small_game_write(lua);
    small_game_map(g, "test", ".h.d.\n#####\n", legend);
    return g;
}

/* Fails allocations that lie ever further apart, until a run needs fewer. */
static void starve(bool (*job)(small_game *, const allocator *, long), small_game *g) {
    for (long fail_at = 1;; fail_at += 1 + fail_at / 40) {
        test_memory memory;
        bool done = job(g, test_memory_init(&memory, fail_at), fail_at);
        assert_int_equal(memory.live, 0);
        assert_true(done || g->log.errors > 0);
        report_clear(&g->log);
        if (memory.calls < fail_at) {
            assert_true(done);
            return;
        }
    }
}

static bool check(small_game *g, const allocator *memory, long attempt) {
    (void)attempt;
    return check_game(memory, &g->options, NULL, &(check_summary){0}, &g->log);
}

static bool start_mod(small_game *g, const allocator *memory, long attempt) {
    char name[STARTER_NAME_SIZE];
    const char *folder = scratch_format(&g->folder, "%s/.mods/%ld", g->folder.path, attempt);
    return starter_write(memory, &g->options, folder, name, &g->log);
}

TEST(checking_survives_any_failed_allocation) {
    small_game *g = write_game(HERO_AND_DOOR, "h=hero d=door,to=@h");
    starve(check, g);
    small_game_free(g);
}

TEST(starting_a_mod_survives_any_failed_allocation) {
    small_game *g = write_game(HERO_AND_DOOR, "h=hero d=door,to=@h");
    starve(start_mod, g);
    small_game_free(g);
}

static void finish(world *w, actor *self, const hook *me, hook_event *event) {
    (void)self, (void)me, (void)event;
    world_win(w, NULL);
}

TEST(a_program_s_own_behaviour_may_be_the_way_to_win) {
    const stock_behaviour own = {"finish", finish, STOCK_ANY_HOOK, .context = "the program's"};
    small_game *g = write_game("actor 'hero' {} actor 'door' { touch = stock.finish } level 'test' { ending = true }",
                               "h=hero d=door");
    g->options.stock = &own;
    g->options.stock_count = 1;
    assert_true(check(g, &mem_system, 0));
    small_game_file(g, "actors/test.lua",
                    "actor 'hero' {} actor 'door' { touch = stock.hop } level 'test' { ending = true }");
    assert_false(check(g, &mem_system, 0));
    assert_contains(small_game_problems(g), "no way to win");
    small_game_free(g);
}

/* Past 127 instructions and 255 constants, Lua notes lines and loads names in other ways. */
TEST(a_long_hook_is_read_to_its_end_and_its_lines_are_right) {
    small_game *g = write_game("", "h=hero d=hero");
    const char *lua = "actor 'hero' { used = function(self) if world.tick < 0 then\n";
    for (int i = 0; i < 300; i++)
        lua = scratch_format(&g->folder, "%s print(%s%d%s)\n", lua, i < 200 ? "'a" : "", i, i < 200 ? "'" : "");
    lua = scratch_format(&g->folder, "%s world.sound('nothing')\n", lua);
    for (int i = 0; i < 100; i++)
        lua = scratch_format(&g->folder, "%s print('b%d')\n", lua, i);
    small_game_file(g, "actors/test.lua", scratch_format(&g->folder, "%s world.win() end end }", lua));
    assert_false(check(g, &mem_system, 0));
    assert_int_equal(g->log.count, 1);
    assert_contains(small_game_problems(g), "test.lua:302: no sound is named \"nothing\"");
    small_game_free(g);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(checking_survives_any_failed_allocation),
        cmocka_unit_test(starting_a_mod_survives_any_failed_allocation),
        cmocka_unit_test(a_program_s_own_behaviour_may_be_the_way_to_win),
        cmocka_unit_test(a_long_hook_is_read_to_its_end_and_its_lines_are_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
