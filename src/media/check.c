#include "media/check.h"

#include "media/image_file.h"
#include "media/sound.h"
#include "media/text.h"

/* What is only a warning in play is an error here. */
static bool decode_whole(bitmap *image, const allocator *memory, const void *bytes, size_t size, const char *name,
                         report *log) {
    report problems = {.memory = memory};
    image_decode(image, memory, bytes, size, NULL, &problems);
    bool good = report_count(&problems) == 0;
    if (problems.out_of_memory)
        report_no_memory(log);
    else if (!good)
        report_error(log, (origin){name, 0}, "%s", problems.errors ? report_first_error(&problems) : image_damaged);
    report_clear(&problems);
    return good;
}

bool media_check_image(const allocator *memory, const void *bytes, size_t size, const char *name, report *log) {
    bitmap image;
    bool good = decode_whole(&image, memory, bytes, size, name, log);
    bitmap_free(&image);
    return good;
}

bool media_check_font(const allocator *memory, const void *bytes, size_t size, const char *name, report *log) {
    bitmap image;
    bitmap_font font = {0};
    bool good = decode_whole(&image, memory, bytes, size, name, log) && font_init(&font, memory, &image, name, log);
    int32_t glyph = 1; /* a space needs no ink */
    while (glyph < FONT_GLYPHS && font.glyphs[glyph].ink.width == 0)
        glyph++;
    if (good && glyph == FONT_GLYPHS)
        good = report_error(log, (origin){name, 0}, "this font has no letters. Draw them in white, one in each cell.");
    font_free(&font);
    bitmap_free(&image);
    return good;
}

bool media_check_panel(const allocator *memory, const void *bytes, size_t size, const char *name, report *log) {
    bitmap image;
    bool good = decode_whole(&image, memory, bytes, size, name, log);
    if (good && min_of(image.width, image.height) < 3)
        good = report_error(
            log, (origin){name, 0},
            "a panel is cut in thirds each way, and %d x %d px is too small for that. Make it 3 x 3 px or more.",
            image.width, image.height);
    bitmap_free(&image);
    return good;
}

static bool check_sound(sound *s, const char *name, report *log) {
    bool good = s && sound_verify(s, name, log);
    sound_free(s);
    return good;
}

bool media_check_effect(const allocator *memory, const void *bytes, size_t size, const char *name, report *log) {
    return check_sound(sound_load(memory, bytes, size, SOUND_EFFECT, name, log), name, log);
}

bool media_check_music(const allocator *memory, const void *bytes, size_t size, const char *name, report *log) {
    return check_sound(sound_load(memory, bytes, size, SOUND_MUSIC, name, log), name, log);
}
