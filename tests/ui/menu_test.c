#include "support/test.h"

#include "ui/gui/menu.h"
#include "ui/labels.h"

#include <string.h>

/* A row for each character: `o` can be selected, `-` is disabled and `=` is read-only. */
static void build(menu *m, const char *rows) {
    m->texts.memory = &mem_system;
    menu_clear(m);
    for (; *rows; rows++)
        menu_add(m, (menu_row){.label = "Row", .disabled = *rows == '-', .read_only = *rows == '='});
    menu_end(m);
}

TEST(the_selection_passes_over_what_cannot_be_chosen) {
    menu m = {0};
    build(&m, "-o=o-");
    assert_int_equal(m.selected, 1);
    assert_true(menu_move(&m, 1, true));
    assert_int_equal(m.selected, 3);
    assert_false(menu_move(&m, 1, false));
    assert_true(menu_move(&m, 1, true));
    assert_int_equal(m.selected, 1);
    assert_false(menu_select(&m, 2) || menu_select(&m, 5) || menu_select(&m, -1));
    menu_clear(&m);
}

TEST(rebuilding_keeps_the_selection_if_it_can) {
    menu m = {0};
    build(&m, "oooo");
    menu_select(&m, 3);
    build(&m, "ooooo");
    assert_int_equal(m.selected, 3);
    build(&m, "o-");
    assert_int_equal(m.selected, 0);
    build(&m, "--");
    assert_null(menu_selected(&m));
    build(&m, "");
    assert_null(menu_selected(&m));
    assert_false(menu_move(&m, 1, true));
    menu_clear(&m);
}

TEST(scrolling_follows_the_selection_and_reaches_both_ends) {
    menu m = {0};
    build(&m, "=oooooo-");
    static const int32_t firsts[] = {0, 0, 1, 2, 3, 5, 0};
    for (size_t i = 0; i < COUNT_OF(firsts); i++) {
        menu_scroll(&m, 3);
        assert_int_equal(m.first, firsts[i]);
        menu_move(&m, 1, true);
    }
    menu_clear(&m);
}

TEST(a_menu_that_lacked_memory_says_so) {
    for (long fail_at = 1; fail_at <= 2; fail_at++) {
        test_memory memory;
        menu m = {.texts = {.memory = test_memory_init(&memory, fail_at)}};
        menu_add(&m, (menu_row){.label = "Row"});
        assert_true(m.incomplete);
        menu_clear(&m);
        assert_int_equal(memory.live, 0);
    }
}

TEST(numbers_read_as_a_player_expects) {
    assert_string_equal(label_time(67 * TICKS_PER_SECOND + 7).text, "1:07.20");
    assert_string_equal(label_number(NULL, 1234567).text, "1,234,567");
    assert_string_equal(label_number(NULL, -123456).text, "-123,456");
    assert_string_equal(label_number(NULL, INT64_MIN).text, "-9,223,372,036,854,775,808");
    assert_string_equal(label_record(&(level_record){"", 35, {199, 200}}).text, "Best 0:01.00, 99% found");
    assert_string_equal(label_record(&(level_record){"", 35, {0, 0}}).text, "Best 0:01.00");
    assert_string_equal(label_date(INT64_MAX).text, "No date");
}

TEST(a_plain_label_is_one_line_of_whole_characters) {
    assert_string_equal(label_plain("a\nb\xFF%s é").text, "a b?%s é");
    char wide[301] = "";
    for (size_t i = 0; i < 300; i++)
        wide[i] = "猫"[i % 3];
    assert_int_equal(strlen(label_plain(wide).text), 126);
}

TEST(a_prompt_names_the_players_own_key) {
    input_devices *in = input_open(&mem_system);
    binding_table table = bindings_default(0);
    bindings_clear(&table, CONTROL_POGO);
    bindings_add(&table, CONTROL_POGO, binding_parse("pad:y"));
    input_set_bindings(in, 0, &table);
    assert_string_equal(label_prompt(NULL, in, "Press {pogo}, not {nope} or {pogo").text,
                        "Press Pad Y, not {nope} or {pogo");
    input_close(in);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_selection_passes_over_what_cannot_be_chosen),
        cmocka_unit_test(rebuilding_keeps_the_selection_if_it_can),
        cmocka_unit_test(scrolling_follows_the_selection_and_reaches_both_ends),
        cmocka_unit_test(a_menu_that_lacked_memory_says_so),
        cmocka_unit_test(numbers_read_as_a_player_expects),
        cmocka_unit_test(a_plain_label_is_one_line_of_whole_characters),
        cmocka_unit_test(a_prompt_names_the_players_own_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
