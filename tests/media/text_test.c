#include "media/draw.h"
#include "media/text.h"
#include "support/test.h"

/* In a font whose every glyph of `has` is as wide as its place in that list, and that has no others but the box. */
static void assert_stands_in(const char *has, const char *text, int32_t place) {
    enum { CELL = 16 };
    bitmap sheet;
    bitmap_font f;
    assert_true(bitmap_init(&sheet, &mem_system, FONT_COLUMNS * CELL, FONT_ROWS));
    for (int32_t i = 0; i == 0 || has[i - 1]; i++) {
        int32_t index = (has[i] ? (uint8_t)has[i] : 127) - FONT_FIRST;
        draw_fill(&sheet, (pixel_rect){index % FONT_COLUMNS * CELL, index / FONT_COLUMNS, i + 1, 1}, ARGB_WHITE);
    }
    assert_true(font_init(&f, &mem_system, &sheet, "font.png", &(report){.memory = &mem_system}));
    assert_int_equal(text_width(&(text_style){.font = &f}, text), place);
    font_free(&f);
    bitmap_free(&sheet);
}

TEST(a_letter_loses_its_accents_and_then_its_small_case_only_if_it_must) {
    assert_stands_in("Ee\xE9", "é", 3);
    assert_stands_in("Ee", "é", 2);
    assert_stands_in("Ee", "ệ", 2);
    assert_stands_in("E", "é", 1);
    assert_stands_in("L", "ł", 1);
}

TEST(a_sign_never_stands_in_for_one_that_means_something_else) {
    assert_stands_in("=", "≠", 2);
    assert_stands_in("1", "½", 2);
    assert_stands_in("-", "—", 1);
    assert_stands_in("x", "-", 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_letter_loses_its_accents_and_then_its_small_case_only_if_it_must),
        cmocka_unit_test(a_sign_never_stands_in_for_one_that_means_something_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
