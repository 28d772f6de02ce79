#include "base/random.h"
#include "media/draw.h"
#include "media/pixel.h"
#include "media/quad.h"
#include "media/text.h"
#include "support/picture.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    bitmap canvas, art;
    bitmap_font font;
    text_style style;
} desk;

static int set_up(void **state) {
    desk *d = *state = test_calloc(1, sizeof *d);
    assert_true(bitmap_init(&d->canvas, &mem_system, 64, 40));
    assert_true(font_init_builtin(&d->font, &mem_system));
    d->art = picture_from("rgb ycm");
    d->style = (text_style){.font = &d->font, .colour = ARGB_WHITE};
    return 0;
}

static int tear_down(void **state) {
    desk *d = *state;
    bitmap_free(&d->canvas);
    bitmap_free(&d->art);
    font_free(&d->font);
    test_free(d);
    return 0;
}

TEST(blending_rounds_to_nearest_for_every_pair_of_values) {
    for (uint32_t a = 0; a < 256; a++) {
        for (uint32_t b = 0; b < 256; b++) {
            assert_int_equal(pixel_scaled(a * 0x01010101, b), (a * b + 127) / 255 * 0x01010101);
            assert_int_equal(pixel_product(a * 0x01010101, b * 0x01010101), (a * b + 127) / 255 * 0x01010101);
        }
    }
}

TEST(each_blend_mode_gives_what_svg_defines) {
    const uint32_t above = 0xFF20DC44, below = 0xFFC83278;
    const uint32_t expected[BLEND_MODE_COUNT] = {0xFF20DC44, 0xFFE8FFBC, 0xFF192B20, 0xFFCFE39C, 0xFF9F5640,
                                                 0xFF203244, 0xFFC8DC78, 0xFFE5FFA4, 0xFF001100, 0xFF32C740,
                                                 0xFFA8605A, 0xFFA8AA34, 0xFFB6B87C};
    for (blend_mode mode = 0; mode < BLEND_MODE_COUNT; mode++) {
        assert_int_equal(pixel_blend(mode, above, below), expected[mode]);
        assert_int_equal(pixel_blend(mode, above, 0), above);
        assert_int_equal(pixel_blend(mode, 0, below), below);
    }
    assert_int_equal(pixel_blend(BLEND_MODE_MULTIPLY, 0x80800000, ARGB_WHITE), 0xFFFF7F7F);
}

TEST(the_diagonal_flip_comes_first) {
    desk *d = *state;
    static const char *const expected[] = {"rgb ycm ...", "bgr mcy ...", "ycm rgb ...", "mcy bgr ...",
                                           "ry. gc. bm.", "yr. cg. mb.", "bm. gc. ry.", "mb. cg. yr."};
    sprite s = sprite_of(&d->art);
    for (s.flips = 0; s.flips < 8; s.flips++) {
        draw_clear(&d->canvas, 0);
        draw_sprite(&d->canvas, &s, 0, 0);
        assert_picture(&d->canvas, expected[s.flips]);
    }
}

TEST(tint_multiplies_and_whitening_keeps_the_shape) {
    desk *d = *state;
    *bitmap_at(&d->art, 0, 0) = 0;
    sprite s = sprite_of(&d->art);
    s.tint = 0xFFFFFF00;
    draw_sprite(&d->canvas, &s, 0, 0);
    s = sprite_of(&d->art);
    s.whiten = 255;
    draw_sprite(&d->canvas, &s, 3, 0);
    assert_picture(&d->canvas, ".gk.ww ygrwww");
}

TEST(what_is_see_through_mixes_with_what_is_below) {
    desk *d = *state;
    draw_clear(&d->canvas, 0xFFFF0000);
    sprite s = sprite_part(&d->art, (pixel_rect){2, 0, 1, 1});
    s.tint = 0x40FFFFFF;
    draw_sprite(&d->canvas, &s, 0, 0);
    assert_int_equal(d->canvas.pixels[0], 0xFFBF0040);
    draw_dim(&d->canvas, 128);
    assert_int_equal(d->canvas.pixels[1], 0xFF7F0000);
}

TEST(a_sprite_stretches_and_turns_clockwise_about_its_pivot) {
    desk *d = *state;
    sprite s = sprite_of(&d->art);
    draw_stretched(&d->canvas, &s, (pixel_rect){1, 0, 6, 2});
    assert_picture(&d->canvas, ".rrggbb. .yyccmm. ........");
    draw_placed(&d->canvas, &s, &(placement){.x = 10, .y = 10, .top = -2, .width = 3, .height = 2, .degrees = 90});
    assert_picture_at(&d->canvas, 9, 9, ".... .yr. .cg. .mb. ....");
}

TEST(tiling_repeats_both_ways_from_its_start) {
    desk *d = *state;
    sprite s = sprite_of(&d->art);
    draw_tiled(&d->canvas, &s, (pixel_rect){0, 0, 5, 3}, (pixel_point){301, -7});
    assert_picture(&d->canvas, "mycmy. brgbr. mycmy. ......");
}

TEST(a_panel_keeps_its_corners_at_any_size) {
    desk *d = *state;
    bitmap skin = picture_from("rwg bkb ywc");
    draw_panel(&d->canvas, &skin, (pixel_rect){0, 0, 5, 4});
    draw_panel(&d->canvas, &skin, (pixel_rect){6, 0, 2, 2});
    assert_picture(&d->canvas, "rwwwg.rg bkkkb.yc bkkkb... ywwwc...");
    bitmap_free(&skin);
}

TEST(lines_have_both_ends_and_outlines_lie_inside) {
    desk *d = *state;
    draw_line(&d->canvas, (pixel_point){1, 3}, (pixel_point){0, 0}, 0xFFFF0000);
    draw_outline(&d->canvas, (pixel_rect){2, 0, 3, 3}, 0xFF00FF00);
    draw_line(&d->canvas, (pixel_point){INT32_MIN, 4}, (pixel_point){INT32_MAX, 4}, 0xFF0000FF);
    assert_picture(&d->canvas, "r.ggg. r.g.g. .rggg. .r.... bbbbbb");
}

TEST(nothing_is_drawn_outside_the_clip) {
    desk *d = *state;
    bitmap *to = &d->canvas;
    to->clip = (pixel_rect){-5, 10, 30, 100};
    sprite s = sprite_of(&d->art);
    uint64_t seed = 1;
    for (int i = 0; i < 300; i++) {
        int32_t n[4];
        for (int j = 0; j < 4; j++)
            n[j] = (int32_t)random_between(&seed, -30, 90);
        pixel_rect r = {n[0], n[1], n[2], n[3]};
        s.flips = (unsigned)i % 8;
        draw_fill(to, r, 0x80FF0000);
        draw_line(to, (pixel_point){n[0], n[1]}, (pixel_point){n[2], n[3]}, ARGB_WHITE);
        draw_sprite(to, &s, r.x, r.y);
        draw_panel(to, i % 2 ? &d->art : NULL, r);
        draw_placed(to, &s, &(placement){n[0], n[1], -n[2], -n[3], n[3], n[2], i * 7});
        text_draw_wrapped(to, &d->style, r, "some words to wrap");
    }
    for (int32_t y = 0; y < to->height; y++)
        for (int32_t x = 0; x < to->width; x++)
            assert_int_equal(*bitmap_at(to, x, y) != 0, pixel_rect_holds(to->clip, (pixel_point){x, y}));
}

TEST(a_sum_of_pixels_stops_at_white) {
    quad sum = quad_sum((quad){0x01020304, 0x80FF7F01, 0, ARGB_WHITE}, (quad){0x10203040, 0x800180FF, 0, ARGB_WHITE});
    assert_memory_equal(&sum, ((uint32_t[]){0x11223344, ARGB_WHITE, 0, ARGB_WHITE}), sizeof sum);
}

/* A clip of 1 px leaves no room for a quad. */
TEST(drawing_four_pixels_at_once_gives_what_one_at_a_time_does) {
    enum { SIDE = 14, AREA = SIDE * SIDE };
    uint32_t pixels[3][AREA];
    bitmap art = {pixels[0], SIDE, SIDE}, fast = {pixels[1], SIDE, SIDE, {0, 0, SIDE, SIDE}}, slow = fast;
    slow.pixels = pixels[2];
    uint64_t seed = 2;
    for (unsigned i = 0; i < 200; i++) {
        for (unsigned at = 0; at < AREA; at++) {
            argb any = (argb)random_next(&seed), sorts[] = {0, any | ARGB_BLACK, any};
            art.pixels[at] = pixel_from_argb(sorts[(at / 9 + i) % 3]);
            fast.pixels[at] = slow.pixels[at] = pixel_from_argb((argb)random_next(&seed));
        }
        sprite s = sprite_of(&art);
        argb colour = (argb)random_next(&seed), tints[] = {ARGB_WHITE, colour, colour | 0xFFFFFF};
        s.flips = i % 8;
        s.tint = tints[i % 3];
        for (int32_t at = -1; at < AREA; at++) {
            slow.clip = (pixel_rect){at % SIDE, at / SIDE, 1, 1};
            draw_sprite(at < 0 ? &fast : &slow, &s, 1, 0);
            draw_fill(at < 0 ? &fast : &slow, (pixel_rect){2, 0, 11, 3}, colour);
        }
        assert_memory_equal(fast.pixels, slow.pixels, sizeof pixels[0]);
    }
}

TEST(shrinking_takes_the_mean) {
    bitmap large = picture_from("rrwk rrkw"), small;
    assert_true(bitmap_shrink(&small, &mem_system, &large, 2, 1));
    assert_int_equal(small.pixels[0], 0xFFFF0000);
    assert_int_equal(small.pixels[1], 0xFF808080);
    bitmap_free(&large);
    bitmap_free(&small);
}

TEST(a_font_is_measured_from_its_pixels) {
    desk *d = *state;
    bitmap sheet;
    bitmap_font f;
    report log = {.memory = &mem_system};
    assert_true(bitmap_init(&sheet, &mem_system, 16 * 6, 14 * 2));
    draw_fill(&sheet, (pixel_rect){6 + 2, 0, 2, 1}, ARGB_WHITE); /* '!' */
    assert_true(font_init(&f, &mem_system, &sheet, "font.png", &log));
    text_style style = {.font = &f, .colour = 0xFFFF0000, .shadow = ARGB_BLACK, .align = ALIGN_RIGHT};
    assert_int_equal(text_draw(&d->canvas, &style, 11, 0, "!! !"), 11);
    assert_picture(&d->canvas, "rr.rr....rr. .kk.kk....kk");
    font_free(&f);

    assert_false(font_init(&f, &mem_system, &d->art, "font.png", &log));
    assert_contains(report_first_error(&log), "font.png: a font is 16 x 14 cells");
    report_clear(&log);
    bitmap_free(&sheet);
}

static void assert_looks_like(desk *d, const char *text, const char *twin) {
    draw_clear(&d->canvas, 0);
    int32_t width = text_draw(&d->canvas, &d->style, 0, 0, text);
    assert_int_equal(text_draw(&d->canvas, &d->style, 0, 20, twin), width);
    assert_memory_equal(bitmap_at(&d->canvas, 0, 0), bitmap_at(&d->canvas, 0, 20), sizeof(uint32_t) * 64 * 20);
}

TEST(a_missing_character_falls_back_on_a_plain_one_or_a_box) {
    desk *d = *state;
    assert_looks_like(d, "Ａｂﬁ", "Abfi");
    assert_looks_like(d, "e\xCC\x81\r", "é");
    assert_looks_like(d, "a猫😀b",
                      "a\x7F\x7F"
                      "b");
}

TEST(bad_utf8_shows_a_box_for_each_byte_and_swallows_nothing) {
    desk *d = *state;
    assert_looks_like(d, "\xC3z", "\x7Fz");
    assert_looks_like(d, "\xC0\x80\xFF", "\x7F\x7F\x7F");
    assert_looks_like(d, "\xED\xA0\x80", "\x7F\x7F\x7F");
    assert_looks_like(d, "z\xF0\x9F", "z\x7F\x7F");
}

static void assert_wraps(const desk *d, const char *text, const char *as_wide_as, const char *expected) {
    char joined[128] = "";
    for (text_line line; text_wrap(&d->style, &text, text_width(&d->style, as_wide_as), &line);) {
        size_t used = strlen(joined);
        snprintf(joined + used, sizeof joined - used, "%.*s|", (int)line.length, line.start);
    }
    assert_string_equal(joined, expected);
}

TEST(text_wraps_at_line_breaks_then_spaces_then_anywhere) {
    desk *d = *state;
    assert_wraps(d, "on on on on", "on on", "on on|on on|");
    assert_wraps(d, "on  on   \n\n on", "on", "on|on|| o|n|");
    assert_wraps(d, "no ooooooo", "ooo", "no|ooo|ooo|o|");
    assert_wraps(d, "éé", "", "é|é|");
    assert_wraps(d, "", "on", "");
}

TEST(a_text_that_is_cut_ends_in_an_ellipsis_within_its_room) {
    desk *d = *state;
    for (int32_t room = 0; room < 60; room++)
        assert_in_range(text_draw_fitted(&d->canvas, &d->style, 0, 0, room, "A very long %s title"), 0, room);
    int32_t room = text_width(&d->style, "ooo" TEXT_ELLIPSIS);
    draw_clear(&d->canvas, 0);
    text_draw_fitted(&d->canvas, &d->style, 0, 0, room, "oooooooo");
    assert_int_equal(text_draw_wrapped(&d->canvas, &d->style, (pixel_rect){0, 10, room, 19}, "ooo\nmore"), 10);
    text_draw(&d->canvas, &d->style, 0, 20, "ooo" TEXT_ELLIPSIS);
    for (int32_t y = 0; y <= 10; y += 10)
        assert_memory_equal(bitmap_at(&d->canvas, 0, y), bitmap_at(&d->canvas, 0, 20), sizeof(uint32_t) * 64 * 10);
}

#define AT_DESK(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_DESK(blending_rounds_to_nearest_for_every_pair_of_values),
        cmocka_unit_test(a_sum_of_pixels_stops_at_white),
        cmocka_unit_test(drawing_four_pixels_at_once_gives_what_one_at_a_time_does),
        AT_DESK(each_blend_mode_gives_what_svg_defines),
        AT_DESK(the_diagonal_flip_comes_first),
        AT_DESK(tint_multiplies_and_whitening_keeps_the_shape),
        AT_DESK(what_is_see_through_mixes_with_what_is_below),
        AT_DESK(a_sprite_stretches_and_turns_clockwise_about_its_pivot),
        AT_DESK(tiling_repeats_both_ways_from_its_start),
        AT_DESK(a_panel_keeps_its_corners_at_any_size),
        AT_DESK(lines_have_both_ends_and_outlines_lie_inside),
        AT_DESK(nothing_is_drawn_outside_the_clip),
        AT_DESK(shrinking_takes_the_mean),
        AT_DESK(a_font_is_measured_from_its_pixels),
        AT_DESK(a_missing_character_falls_back_on_a_plain_one_or_a_box),
        AT_DESK(bad_utf8_shows_a_box_for_each_byte_and_swallows_nothing),
        AT_DESK(text_wraps_at_line_breaks_then_spaces_then_anywhere),
        AT_DESK(a_text_that_is_cut_ends_in_an_ellipsis_within_its_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
