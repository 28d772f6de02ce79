#include "content/languages.h"
#include "support/small_game.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    small_game *game;
    language_list list;
    char out[TRANSLATED_SIZE];
} fixture;

static int set_up(void **state) {
    fixture *f = *state = test_calloc(1, sizeof *f);
    f->game = small_game_write("");
    f->list.pool.memory = &mem_system;
    return 0;
}

static int tear_down(void **state) {
    fixture *f = *state;
    languages_free(&f->list);
    small_game_free(f->game);
    test_free(f);
    return 0;
}

/* With this as the game's French. Returns the problems. */
static const char *load(fixture *f, const char *french) {
    small_game_file(f->game, "languages/fr.lua", french);
    small_game_load(f->game);
    languages_load(&f->list, f->game->content, &f->game->log);
    return small_game_problems(f->game);
}

#define assert_reads(code, text, wanted)                                                                               \
    assert_string_equal(translate(languages_find(&f->list, code), text, f->out), wanted)

TEST(numbers_and_names_carry_over_and_the_closest_text_wins) {
    fixture *f = *state;
    assert_string_equal(
        load(f, "return { ['%d coins'] = '%d sous', ['1 coins'] = 'un sou', ['%d2 coins'] = '%d2!',"
                "['%s gave %s to you'] = '%2$s de %1$s', key = 'clef', clef = 'wrong', empty = '',"
                "['Time %05.1f, %d%%'] = '%s s, %d %%', ['50% off'] = '-50%', ['Hit {jump}'] = '{jump}!' }"),
        "");
    assert_reads("fr", "-12,300 coins", "-12,300 sous");
    assert_reads("fr", "1 coins", "un sou");
    assert_reads("fr", "32 coins", "32!");
    assert_reads("fr", "many coins", "many coins");
    assert_reads("fr", "Wren gave key to you", "clef de Wren");
    assert_reads("fr", "Time 003.5, 40%", "003.5 s, 40 %");
    assert_reads("fr", "50% off", "-50%");
    assert_reads("fr", "Hit {jump}", "{jump}!");
    assert_reads("fr", "Hit me", "Hit me");
    assert_reads("fr", "empty", "empty");
    assert_reads("fr", "\nkey\n\n3 coins    key ?", "\nclef\n\n3 sous    key ?");
    assert_reads("en", "key", "key");
}

TEST(a_mod_adds_to_the_game_and_to_pogo_and_a_country_to_its_language) {
    fixture *f = *state;
    small_game_mod_file(f->game, 1, "languages/fr.lua", "return { b = 'mod', language = 'Français' }");
    small_game_mod_file(f->game, 2, "languages/de_AT.lua", "return { Quit = 'Baba' }");
    assert_string_equal(load(f, "return { a = 'game', b = 'game' }"), "");
    assert_reads("FR-ca", "a\nb", "game\nmod");
    assert_string_equal(languages_find(&f->list, "fr")->name, "Français");
    assert_reads("de-at", "Quit\nBack", "Baba\nZurück");
    assert_reads("de-CH", "Quit", "Beenden");
    assert_null(languages_find(&f->list, "fry"));
}

TEST(a_fault_is_told_at_its_line_and_the_rest_is_kept) {
    fixture *f = *state;
    const char *problems =
        load(f, "return {\n ['Take %d'] = '%d of %d',\n [\"Take\"] = 3,\n ['%s'] = 'x',\n 'alone',\n a = 'b' }");
    assert_contains(problems, "fr.lua:2: \"Take %d\" cannot be translated: its translation has a %d");
    assert_contains(problems, "fr.lua:3: \"Take\" cannot be translated: its translation must be a string");
    assert_contains(problems, "fr.lua:4: \"%s\" cannot");
    assert_contains(problems, "fr.lua:5: each translation needs its text");
    assert_reads("fr", "a", "b");
    assert_contains(load(f, "local t = {}"), "fr.lua:1: this file must return a table");
    assert_contains(load(f, "return {\n a = }"), "fr.lua:2:");
    assert_contains(load(f, "\nwhile true do end"), "fr.lua:2:");
    assert_contains(load(f, "return require 'x'"), "fr.lua:1:");
    assert_contains(load(f, "world.win()"), "fr.lua:1:");
    assert_contains(load(f, "local t = {} for i = 1, 5000 do t[i .. ' %d'] = 'x' end return t"), "at most");
}

TEST(a_script_that_the_game_requires_from_that_folder_is_left_alone) {
    fixture *f = *state;
    small_game_file(f->game, "actors/test.lua", "require 'languages.fr'");
    assert_string_equal(load(f, "return { menu = { 'a' } }"), "");
    assert_null(languages_find(&f->list, "fr"));
}

TEST(a_text_that_is_too_long_or_too_hard_to_match_is_left_as_it_is) {
    fixture *f = *state;
    load(f, "return { ['%sa%sa%sa%sa%sa%sa%sa%sa%sb'] = 'x', ['<%s'] = string.rep('%1$s', 9) }");
    char text[1000] = "";
    memset(text, 'a', sizeof text - 1);
    assert_reads("fr", text, text);
    text[0] = '<';
    assert_reads("fr", text, text);
}

TEST(running_out_of_memory_leaks_nothing) {
    fixture *f = *state;
    load(f, "return { a = 'b' }");
    bool loaded = false;
    for (long fail_at = 1; !loaded; fail_at += 1 + fail_at / 16) {
        test_memory memory;
        language_list list = {.pool = {.memory = test_memory_init(&memory, fail_at)}};
        report log = {.memory = &mem_system};
        loaded = languages_load(&list, f->game->content, &log) && memory.calls < fail_at;
        languages_free(&list);
        report_clear(&log);
        assert_int_equal(memory.live, 0);
    }
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(numbers_and_names_carry_over_and_the_closest_text_wins),
        CASE(a_mod_adds_to_the_game_and_to_pogo_and_a_country_to_its_language),
        CASE(a_fault_is_told_at_its_line_and_the_rest_is_kept),
        CASE(a_script_that_the_game_requires_from_that_folder_is_left_alone),
        CASE(a_text_that_is_too_long_or_too_hard_to_match_is_left_as_it_is),
        CASE(running_out_of_memory_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
