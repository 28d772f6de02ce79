#include "media/check.h"
#include "media/image_file.h"
#include "media/probe.h"
#include "support/picture.h"
#include "support/test.h"

#include <SDL_endian.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

typedef struct {
    uint8_t bytes[4096];
    size_t size;
} image_bytes;

/* "r." above ".r", where the second colour of the palette is transparent, after a comment. */
static const image_bytes gif = {"GIF89a\2\0\2\0\x80\0\0\xFF\0\0\0\xFF\0!\xFE\2hi\0!\xF9\4\1\0\0\1\0"
                                ",\0\0\0\0\2\0\2\0\0\2\3\x44\x02\x05\0;",
                                50};

static const char *const samples[] = {"red.png", "red.jpg", "red.bmp", "red.gif", "offset.gif"};

static image_bytes sample(const char *name) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/tests/fuzz/seeds/image/%s", SOURCE_DIR, name);
    FILE *stream = fopen(path, "rb");
    assert_non_null(stream);
    image_bytes file;
    file.size = fread(file.bytes, 1, sizeof file.bytes, stream);
    fclose(stream);
    return file;
}

static void assert_decodes(const image_bytes *file, const char *rows) {
    report log = {.memory = &mem_system};
    bitmap b;
    assert_true(image_decode(&b, &mem_system, file->bytes, file->size, "a", &log));
    assert_int_equal((b.width + 1) * b.height - 1, strlen(rows));
    assert_picture(&b, rows);
    bitmap_free(&b);
}

static void assert_refused(const void *bytes, size_t size, const char *why) {
    report log = {.memory = &mem_system};
    bitmap b;
    assert_false(image_decode(&b, &mem_system, bytes, size, "art/a.png", &log));
    assert_contains(report_first_error(&log), "art/a.png: ");
    assert_contains(report_first_error(&log), why);
    report_clear(&log);
}

TEST(all_four_formats_decode_to_one_kind_of_pixel) {
    for (size_t i = 0; i < 4; i++) {
        image_bytes file = sample(samples[i]);
        report log = {.memory = &mem_system};
        bitmap b;
        assert_true(image_decode(&b, &mem_system, file.bytes, file.size, "a", &log));
        assert_int_equal(b.pixels[b.width * b.height - 1] & 0xFFFCFCFC, 0xFFFC0000);
        assert_int_equal(report_count(&log), 0);
        bitmap_free(&b);
    }
    assert_decodes(&gif, "r. .r");
}

TEST(a_gif_frame_lies_at_its_offset_on_its_screen) {
    image_bytes file = sample("offset.gif"); /* which is interlaced too */
    assert_decodes(&file, ".... .rr. .br. .rr. .rr. .rb. .rr. .br. .rr. .rr.");
    int32_t width, height;
    assert_null(media_file_probe.image(file.bytes, file.size, &width, &height));
    assert_true(width == 4 && height == 10);

    file = gif; /* the screen grows to hold a frame that sticks out */
    file.bytes[34] = 1;
    assert_decodes(&file, ".r. ..r");
}

TEST(a_gif_with_no_palette_is_black) {
    assert_decodes(&(image_bytes){"GIF89a\2\0\2\0\0\0\0,\0\0\0\0\2\0\2\0\0\2\3\x44\x02\x05\0;", 30}, "kk kk");
}

static void add_chunk(image_bytes *file, const char *type, const void *data, uint32_t length) {
    uint8_t *chunk = file->bytes + file->size;
    memcpy(chunk, &(Uint32){SDL_SwapBE32(length)}, 4);
    memcpy(chunk + 4, type, 4);
    memcpy(chunk + 8, data, length);
    memcpy(chunk + 8 + length, &(Uint32){SDL_SwapBE32((Uint32)crc32(0, chunk + 4, length + 4))}, 4);
    file->size += length + 12;
}

/* Two pixels side by side, after the row's filter byte. */
static image_bytes keyed_png(uint8_t depth, uint8_t type, const char *row, size_t row_size, const char *key) {
    image_bytes file = {"\x89PNG\r\n\x1A\n", 8};
    uint8_t packed[64];
    uLongf packed_size = sizeof packed;
    assert_int_equal(compress(packed, &packed_size, (const Bytef *)row, row_size), Z_OK);
    add_chunk(&file, "IHDR", (uint8_t[]){0, 0, 0, 2, 0, 0, 0, 1, depth, type, 0, 0, 0}, 13);
    if (type == 3)
        add_chunk(&file, "PLTE", "\0\0\0\0\0", 6);
    add_chunk(&file, "tRNS", key, type == 2 ? 6 : 2);
    add_chunk(&file, "IDAT", packed, (uint32_t)packed_size);
    add_chunk(&file, "IEND", "", 0);
    return file;
}

TEST(a_png_with_one_transparent_colour_keeps_it_as_optimisers_save_them) {
    const image_bytes files[] = {keyed_png(1, 0, "\0\x80", 2, "\0\1"), keyed_png(8, 0, "\0\7\0", 3, "\0\7"),
                                 keyed_png(16, 0, "\0\7\1\0\0", 5, "\7\1"),
                                 keyed_png(8, 2, "\0\1\2\3\0\0\0", 7, "\0\1\0\2\0\3")};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_decodes(&files[i], ".k");
}

TEST(a_palette_keeps_its_transparency_even_where_two_entries_share_a_colour) {
    image_bytes file = keyed_png(8, 3, "\0\0\1", 3, "\0\xFF");
    assert_decodes(&file, ".k");
}

TEST(a_png_reads_back_exactly_at_every_alpha) {
    bitmap b, again;
    report log = {.memory = &mem_system};
    assert_true(bitmap_init(&b, &mem_system, 256, 256));
    for (uint32_t alpha = 0; alpha < 256; alpha++)
        for (uint32_t n = 0; n <= alpha; n++)
            b.pixels[alpha * 256 + n] = alpha << 24 | n << 16 | (alpha - n) << 8 | n / 2;
    size_t size;
    uint8_t *png = image_encode_png(&b, &mem_system, &size);
    assert_true(image_decode(&again, &mem_system, png, size, "a", &log));
    assert_memory_equal(b.pixels, again.pixels, sizeof(uint32_t) * 256 * 256);
    mem_free(&mem_system, png);
    bitmap_free(&b);
    bitmap_free(&again);
}

TEST(other_formats_are_refused) {
    static const char pixmap[] = "P3 1 1 255 0 0 0\n", drawing[] = "<svg width='1' height='1'></svg>";
    assert_refused(pixmap, sizeof pixmap, "not a PNG, JPEG, BMP or GIF");
    assert_refused(drawing, sizeof drawing, "not a PNG, JPEG, BMP or GIF");
    static const char cmyk[] = "\xFF\xD8\xFF\xC0\0\x14\x08\0\1\0\1\4\1\x11\0\2\x11\0\3\x11\0\4\x11\0"
                               "\xFF\xDA\0\x08\1\1\0\0\x3F\0";
    assert_refused(cmyk, sizeof cmyk, "CMYK");
    assert_refused("", 0, "not a PNG, JPEG, BMP or GIF");
}

TEST(a_huge_size_is_refused_from_the_header) {
    image_bytes file = sample("red.png");
    memcpy(file.bytes + 16, (uint8_t[]){0, 0, 0x40, 1, 0, 0, 0, 1}, 8);
    assert_refused(file.bytes, file.size, "16,384 px a side");
    memcpy(file.bytes + 16, (uint8_t[]){0, 0, 0x40, 0, 0, 0, 0x10, 1}, 8);
    assert_refused(file.bytes, file.size, "64M px");

    file = gif; /* whose frame is larger than its screen */
    memset(file.bytes + 38, 0xFF, 4);
    assert_refused(file.bytes, file.size, "16,384 px a side");
}

TEST(a_damaged_png_is_an_error) {
    image_bytes file = sample("red.png");
    for (size_t size = 8; size < file.size - 12; size++)
        assert_refused(file.bytes, size, "damaged");
    file.bytes[file.size - 20] ^= 1;
    assert_refused(file.bytes, file.size, "damaged");
}

TEST(a_file_cut_anywhere_fails_the_check_and_gives_its_true_size_or_none) {
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        image_bytes file = sample(samples[i]);
        int32_t true_width, true_height, width, height;
        assert_null(media_file_probe.image(file.bytes, file.size, &true_width, &true_height));
        for (size_t size = 1; size <= file.size; size++) {
            void *cut = memcpy(test_malloc(size), file.bytes, size);
            report log = {.memory = &mem_system};
            if (!media_file_probe.image(cut, size, &width, &height))
                assert_true(width == true_width && height == true_height);
            if (media_check_image(&mem_system, cut, size, "a", &log) != (size == file.size))
                fail_msg("%s cut to %zu bytes", samples[i], size);
            assert_int_equal(log.errors, size < file.size);
            report_clear(&log);
            test_free(cut);
        }
    }
}

TEST(a_gif_or_jpeg_that_lacks_its_end_still_draws_with_a_warning) {
    const image_bytes files[] = {gif, sample("red.jpg")};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        report log = {.memory = &mem_system};
        bitmap b;
        assert_true(image_decode(&b, &mem_system, files[i].bytes, files[i].size - 1, "a", &log));
        assert_int_equal(b.pixels[0] & 0xFFFCFCFC, 0xFFFC0000);
        assert_contains(report_text(&log, 0), "a: warning: The image is damaged or cut short");
        bitmap_free(&b);
        report_clear(&log);
    }
}

/* `error` is "" if the image is good. */
static void assert_checks(media_check *check, int32_t width, int32_t height, argb last_pixel, const char *error) {
    bitmap b;
    size_t size;
    report log = {.memory = &mem_system};
    assert_true(bitmap_init(&b, &mem_system, width, height));
    *bitmap_at(&b, width - 1, height - 1) = last_pixel;
    uint8_t *png = image_encode_png(&b, &mem_system, &size);
    assert_int_equal(check(&mem_system, png, size, "a.png", &log), *error == '\0');
    assert_contains(report_first_error(&log), error);
    mem_free(&mem_system, png);
    bitmap_free(&b);
    report_clear(&log);
}

TEST(a_font_or_a_panel_of_the_wrong_shape_fails_the_check) {
    assert_checks(media_check_font, 32, 28, ARGB_WHITE, "");
    assert_checks(media_check_font, 32, 32, ARGB_WHITE, "a.png: a font is 16 x 14 cells");
    assert_checks(media_check_font, 33, 28, ARGB_WHITE, "a.png: a font is 16 x 14 cells");
    assert_checks(media_check_font, 32, 28, 0, "a.png: this font has no letters");
    assert_checks(media_check_panel, 3, 16, ARGB_WHITE, "");
    assert_checks(media_check_panel, 24, 2, ARGB_WHITE, "a.png: a panel is cut in thirds");
}

TEST(running_out_of_memory_loses_nothing) {
    bitmap b = picture_from("rg by");
    bool done = false;
    for (long fail_at = 1; !done; fail_at++) {
        test_memory memory;
        const allocator *failing = test_memory_init(&memory, fail_at);
        report log = {.memory = &mem_system};
        bitmap again = {0};
        size_t size;
        uint8_t *png = image_encode_png(&b, failing, &size);
        done = png && image_decode(&again, failing, png, size, "a", &log);
        assert_true(done || !png || log.out_of_memory);
        assert_int_equal(done, memory.calls < fail_at);
        bitmap_free(&again);
        mem_free(failing, png);
        assert_int_equal(memory.live, 0);
    }
    bitmap_free(&b);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_four_formats_decode_to_one_kind_of_pixel),
        cmocka_unit_test(a_palette_keeps_its_transparency_even_where_two_entries_share_a_colour),
        cmocka_unit_test(a_png_with_one_transparent_colour_keeps_it_as_optimisers_save_them),
        cmocka_unit_test(a_png_reads_back_exactly_at_every_alpha),
        cmocka_unit_test(other_formats_are_refused),
        cmocka_unit_test(a_huge_size_is_refused_from_the_header),
        cmocka_unit_test(a_damaged_png_is_an_error),
        cmocka_unit_test(a_gif_frame_lies_at_its_offset_on_its_screen),
        cmocka_unit_test(a_gif_with_no_palette_is_black),
        cmocka_unit_test(a_file_cut_anywhere_fails_the_check_and_gives_its_true_size_or_none),
        cmocka_unit_test(a_gif_or_jpeg_that_lacks_its_end_still_draws_with_a_warning),
        cmocka_unit_test(a_font_or_a_panel_of_the_wrong_shape_fails_the_check),
        cmocka_unit_test(running_out_of_memory_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
