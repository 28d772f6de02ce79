#include "media/image_file.h"
#include "media/probe.h"
#include "support/picture.h"
#include "support/test.h"

#include <SDL_image.h>
#include <zlib.h>

typedef struct {
    uint8_t bytes[4096];
    size_t size;
} image_bytes;

/* "r." above ".r", where the second colour of the palette is transparent, after a comment. */
static const image_bytes gif = {"GIF89a\2\0\2\0\x80\0\0\xFF\0\0\0\xFF\0!\xFE\2hi\0!\xF9\4\1\0\0\1\0"
                                ",\0\0\0\0\2\0\2\0\0\2\3\x44\x02\x05\0;",
                                50};

static image_bytes saved_as(image_format format, SDL_Surface *surface) {
    image_bytes file;
    SDL_RWops *stream = SDL_RWFromMem(file.bytes, sizeof file.bytes);
    if (format == IMAGE_PNG)
        assert_int_equal(IMG_SavePNG_RW(surface, stream, 0), 0);
    else if (format == IMAGE_JPEG)
        assert_int_equal(IMG_SaveJPG_RW(surface, stream, 0, 100), 0);
    else
        assert_int_equal(SDL_SaveBMP_RW(surface, stream, 0), 0);
    file.size = (size_t)SDL_RWtell(stream);
    SDL_RWclose(stream);
    SDL_FreeSurface(surface);
    return file;
}

static image_bytes white_5_by_3(image_format format) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 5, 3, 24, SDL_PIXELFORMAT_RGB24);
    SDL_FillRect(surface, NULL, 0xFFFFFF);
    return saved_as(format, surface);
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
    for (image_format format = IMAGE_PNG; format <= IMAGE_BMP; format++) {
        image_bytes file = white_5_by_3(format);
        assert_decodes(&file, "wwwww wwwww wwwww");
    }
    assert_decodes(&gif, "r. .r");
}

TEST(a_palette_keeps_its_transparency_even_where_two_entries_share_a_colour) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 3, 1, 8, SDL_PIXELFORMAT_INDEX8);
    SDL_SetPaletteColors(surface->format->palette, (SDL_Color[]){{0, 0, 0, 0}, {0, 0, 0, 255}, {255, 0, 0, 255}}, 0, 3);
    memcpy(surface->pixels, (uint8_t[]){0, 1, 2}, 3);
    image_bytes file = saved_as(IMAGE_PNG, surface);
    assert_decodes(&file, ".kr");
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
    add_chunk(&file, "tRNS", key, type == 0 ? 2 : 6);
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

TEST(other_formats_are_refused_though_sdl_could_read_them) {
    static const char pixmap[] = "P3 1 1 255 0 0 0\n", drawing[] = "<svg width='1' height='1'></svg>";
    assert_refused(pixmap, sizeof pixmap, "not a PNG, JPEG, BMP or GIF");
    assert_refused(drawing, sizeof drawing, "not a PNG, JPEG, BMP or GIF");
    assert_refused("\xFF\xD8\xFF\xC0\0\x14\x08\0\1\0\1\4", 12, "CMYK");
    assert_refused("", 0, "not a PNG, JPEG, BMP or GIF");
}

TEST(a_huge_size_is_refused_from_the_header) {
    image_bytes file = white_5_by_3(IMAGE_PNG);
    memcpy(file.bytes + 16, (uint8_t[]){0, 0, 0x40, 1, 0, 0, 0, 1}, 8);
    assert_refused(file.bytes, file.size, "16,384 px a side");
    memcpy(file.bytes + 16, (uint8_t[]){0, 0, 0x40, 0, 0, 0, 0x10, 1}, 8);
    assert_refused(file.bytes, file.size, "64M px");

    file = gif; /* whose frame is larger than its screen */
    memset(file.bytes + 38, 0xFF, 4);
    assert_refused(file.bytes, file.size, "16,384 px a side");
}

TEST(a_damaged_png_is_an_error) {
    image_bytes file = white_5_by_3(IMAGE_PNG);
    for (size_t size = 8; size < file.size - 12; size++)
        assert_refused(file.bytes, size, "damaged");
    file.bytes[file.size - 20] ^= 1;
    assert_refused(file.bytes, file.size, "damaged");
}

TEST(a_header_that_is_cut_short_gives_the_true_size_or_none) {
    const image_bytes files[] = {white_5_by_3(IMAGE_PNG), white_5_by_3(IMAGE_JPEG), white_5_by_3(IMAGE_BMP), gif};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        for (size_t size = 1; size <= files[i].size; size++) {
            void *cut = memcpy(test_malloc(size), files[i].bytes, size);
            int32_t width, height;
            if (!media_file_probe.image(cut, size, &width, &height))
                assert_int_equal(width * height, i < 3 ? 15 : 4);
            test_free(cut);
        }
    }
}

TEST(sounds_are_told_by_their_first_bytes) {
    static const char wav[] = "RIFF\0\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x22\x56\0\0\0\0\0\0\2\0\x10\0data\0\0\0\0";
    assert_null(media_file_probe.sound(wav, sizeof wav));
    assert_contains(media_file_probe.sound(wav, 30), "damaged");
    assert_contains(media_file_probe.sound("MThd\0\0\0\6", 8), "not a WAV");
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
        cmocka_unit_test(other_formats_are_refused_though_sdl_could_read_them),
        cmocka_unit_test(a_huge_size_is_refused_from_the_header),
        cmocka_unit_test(a_damaged_png_is_an_error),
        cmocka_unit_test(a_header_that_is_cut_short_gives_the_true_size_or_none),
        cmocka_unit_test(sounds_are_told_by_their_first_bytes),
        cmocka_unit_test(running_out_of_memory_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
