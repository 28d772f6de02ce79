/* What a game says of its title and its scores. */
#include "support/small_game.h"
#include "support/test.h"

static const char layered[] = "game { title_screen = { image = 'ui/title.png', layers = {\n"
                              "  { image = 'sprites/dust.png', width = 24, drift = -0.5 } } } }";

/* The demo lends its pictures to a mod that is made of these files. */
static small_game *demo_with(const char *first, const char *second) {
    small_game *g = small_game_write("");
    g->options.game = SOURCE_DIR "/assets";
    small_game_mod_file(g, 1, "game.lua", first);
    if (second)
        small_game_mod_file(g, 2, "game.lua", second);
    small_game_try(g);
    return g;
}

static void expect_refusal(const char *lua, const char *words) {
    small_game *g = demo_with(lua, NULL);
    assert_contains(small_game_problems(g), words);
    small_game_free(g);
}

TEST(layers_go_with_the_image_that_a_later_mod_replaces) {
    small_game *g = demo_with(layered, "game { title = 'Another' }");
    const title_screen_def *title = &content_presentation(g->content)->title_screen;
    assert_int_equal(title->layer_count, 1);
    assert_int_equal(title->layers[0].drift, -FIXED_ONE / 2);
    small_game_free(g);
    g = demo_with(layered, "game { title_screen = { image = 'ui/story1.png' } }");
    assert_int_equal(content_presentation(g->content)->title_screen.layer_count, 0);
    small_game_free(g);
}

TEST(mistakes_say_what_to_do) {
    expect_refusal("game { title_screen = { layers = { { x = 1 } } } }", "no `image`");
    expect_refusal("game { title_screen = { layers = { { image = 'sprites/dust.png', width = 25 } } } }",
                   "no whole number");
    expect_refusal("local all = {} for i = 1, 65 do all[i] = { image = 'ui/icon.png' } end\n"
                   "game { title_screen = { layers = all } }",
                   "64 layers is the limit");
    expect_refusal("game { high_scores = { { name = 'A' } } }", "no `score`");
    expect_refusal("game { high_scores = { { name = 'A', score = 1 }, { name = 'B', score = 2 } } }", "highest first");
    expect_refusal("local all = {} for i = 1, 11 do all[i] = { name = 'A', score = 1 } end game { high_scores = all }",
                   "10 places");
    expect_refusal("patch.level 'village' { target_time = 0 }", "target_time");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_go_with_the_image_that_a_later_mod_replaces),
        cmocka_unit_test(mistakes_say_what_to_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
