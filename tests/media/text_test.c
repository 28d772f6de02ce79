#include "media/draw.h"
#include "media/text.h"
#include "support/test.h"

#include <string.h>
#include <utf8proc.h>

enum { CELL = 16, TOP = 8 };

static bitmap_font builtin_font(void) {
    bitmap_font f;
    assert_true(font_init_builtin(&f, &mem_system));
    return f;
}

/* Each glyph of `has` is a block that stands on row 14, as wide as its place in that list. */
static bitmap_font font_of(const char *has, int32_t height) {
    bitmap sheet;
    bitmap_font f;
    assert_true(bitmap_init(&sheet, &mem_system, FONT_COLUMNS * CELL, FONT_ROWS * CELL));
    for (int32_t i = 0; has[i]; i++) {
        int32_t index = (uint8_t)has[i] - FONT_FIRST;
        draw_fill(&sheet,
                  (pixel_rect){index % FONT_COLUMNS * CELL, index / FONT_COLUMNS * CELL + 14 - height, i + 1, height},
                  ARGB_WHITE);
    }
    assert_true(font_init(&f, &mem_system, &sheet, "font.png", &(report){.memory = &mem_system}));
    bitmap_free(&sheet);
    return f;
}

static font_letter letter_in(const bitmap_font *f, const char *text) {
    font_letter letter;
    font_next_letter(f, &text, text + strlen(text), &letter);
    assert_string_equal(text, "");
    return letter;
}

/* The width of the game's glyph that the text is built on, or 0 if it is built on a built-in one. */
static int32_t own_base(const char *has, int32_t height, const char *text) {
    bitmap_font f = font_of(has, height);
    letter_part base = letter_in(&f, text).parts[0];
    font_free(&f);
    return base.picture == &f.sheet ? base.from.width : 0;
}

typedef struct {
    uint32_t pixels[24 * 24];
} picture;

static picture picture_of(const bitmap_font *f, const char *text) {
    picture p = {{0}};
    text_draw(&(bitmap){p.pixels, 24, 24, {0, 0, 24, 24}}, &(text_style){f, ARGB_WHITE}, 0, TOP, text);
    return p;
}

TEST(it_has_every_letter_of_its_ranges) {
    static const int32_t ranges[][2] = {{0x20, 0x7E},     {0xA0, 0x17F},    {0x1A0, 0x1A1},  {0x1AF, 0x1B0},
                                        {0x1C4, 0x1F5},   {0x218, 0x21B},   {0x388, 0x38A},  {0x38E, 0x3A1},
                                        {0x3A3, 0x3CE},   {0x400, 0x45F},   {0x490, 0x493},  {0x1E00, 0x1E99},
                                        {0x1E9E, 0x1E9E}, {0x1EA0, 0x1EF9}, {0x20AC, 0x20AC}};
    bitmap_font f = builtin_font();
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        for (int32_t code = ranges[i][0]; code <= ranges[i][1]; code++) {
            char text[5] = "";
            text_encode((uint32_t)code, text);
            if (letter_in(&f, text).missing)
                fail_msg("it lacks %s, U+%04X", text, code);
        }
    assert_int_equal(letter_in(&f, "猫").missing, 0x732B);
    assert_int_equal(letter_in(&f, "≠").missing, 0x2260); /* it must not pass for = */
    font_free(&f);
}

TEST(no_two_letters_of_an_alphabet_look_the_same) {
    static const char *const alphabets[] = {
        "аАбБвВгГґҐдДђЂеЕёЁєЄжЖзЗиИіІїЇйЙјЈкКлЛљЉмМнНњЊоОпПрРсСтТћЋуУўЎфФхХцЦчЧџЏшШщЩъЪыЫьЬэЭюЮяЯ03",
        "αΑάβΒγΓδΔεΕέζΖηΗήθΘιΙίϊΐκΚλΛμΜνΝξΞοΟόπΠρΡσςΣτΤυΥύφΦχΧψΨωΩώ0", "aàáảãạăằắẳẵặâầấẩẫậdđoôơớờởỡợuưứừiìíỉĩịAÂẤẦẨẪẬ",
        "aąáäåāăcćčçdďeęėěgğģiıİIlłľĺļLŁĽoöőøsśšşșßtťțuůüűzźżž"};
    bitmap_font f = builtin_font();
    for (size_t i = 0; i < COUNT_OF(alphabets); i++) {
        picture seen[100];
        size_t count = 0;
        for (const char *at = alphabets[i]; *at; count++) {
            char text[5] = "";
            int32_t code;
            at += utf8proc_iterate((const uint8_t *)at, -1, &code);
            text_encode((uint32_t)code, text);
            seen[count] = picture_of(&f, text);
            for (size_t other = 0; other < count; other++)
                if (memcmp(&seen[other], &seen[count], sizeof *seen) == 0)
                    fail_msg("%s looks like letter %zu of its alphabet", text, other);
        }
    }
    font_free(&f);
}

TEST(accents_that_follow_their_letter_are_set_on_it) {
    bitmap_font f = builtin_font();
    picture whole = picture_of(&f, "ệй"), apart = picture_of(&f, "e\u0323\u0302и\u0306");
    assert_memory_equal(&whole, &apart, sizeof whole);
    font_free(&f);
}

TEST(a_games_own_glyph_is_used_wherever_it_can_be) {
    assert_int_equal(own_base("Ee\xE9", 7, "é"), 3);
    assert_int_equal(own_base("Ee", 7, "ệ"), 2);
    assert_int_equal(own_base("E", 7, "é"), 1);
    assert_int_equal(own_base("H-", 7, "—"), 2);
    assert_int_equal(own_base("H1", 7, "½"), 0);
    assert_int_equal(own_base("HA", 7, "А"), 2);
    assert_int_equal(own_base("HA", 10, "А"), 0); /* it would tower over the rest of a Russian word */
}

TEST(built_in_letters_stand_on_the_games_baseline_at_about_its_size) {
    for (int32_t height = 5; height <= 14; height++) {
        bitmap_font f = font_of("H", height);
        pixel_rect to = letter_in(&f, "Ж").parts[0].to;
        assert_int_equal(to.y + to.height, 14);
        assert_int_equal(to.height, height < 12 ? 7 : 14);
        font_free(&f);
    }
}

TEST(running_out_of_memory_leaks_nothing) {
    bool made = false;
    for (long fail_at = 1; !made; fail_at++) {
        test_memory memory;
        bitmap_font f;
        made = font_init_builtin(&f, test_memory_init(&memory, fail_at));
        font_free(&f);
        assert_int_equal(memory.live, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_every_letter_of_its_ranges),
        cmocka_unit_test(no_two_letters_of_an_alphabet_look_the_same),
        cmocka_unit_test(accents_that_follow_their_letter_are_set_on_it),
        cmocka_unit_test(a_games_own_glyph_is_used_wherever_it_can_be),
        cmocka_unit_test(built_in_letters_stand_on_the_games_baseline_at_about_its_size),
        cmocka_unit_test(running_out_of_memory_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
