#include "media/check.h"
#include "media/sound.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

enum { STEP = SOUND_RATE / 50, TUNE_STEPS = 64, MODULE_FORMATS = 4, MODULE_SAMPLES = 2000 };

typedef struct {
    char name[1024];
    size_t size;
    uint8_t bytes[8192];
} module_file;

/* Each plays one note of a quarter second in a tune of 1.28 s, and ends with that note's samples. */
static module_file module_of(int format) {
    static const char *const types[MODULE_FORMATS] = {"mod", "s3m", "xm", "it"};
    module_file m;
    snprintf(m.name, sizeof m.name, SOURCE_DIR "/tests/fuzz/seeds/sound/note.%s", types[format]);
    FILE *file = fopen(m.name, "rb");
    assert_non_null(file);
    m.size = fread(m.bytes, 1, sizeof m.bytes, file);
    fclose(file);
    return m;
}

/* Whether the next fiftieth of a second has any sound. */
static bool sounds(sound_stream *stream) {
    int16_t samples[STEP * 2];
    assert_int_equal(sound_stream_read(stream, samples, STEP), STEP);
    for (int i = 0; i < STEP * 2; i++)
        if (abs(samples[i]) > 100)
            return true;
    return false;
}

TEST(each_format_repeats_in_time_as_music_and_plays_once_as_an_effect) {
    for (int format = 0; format < MODULE_FORMATS; format++)
        for (sound_use use = SOUND_EFFECT; use <= SOUND_MUSIC; use++) {
            module_file m = module_of(format);
            report log = {.memory = &mem_system};
            sound *s = sound_load(&mem_system, m.bytes, m.size, use, m.name, &log);
            assert_string_equal(report_first_error(&log), "");
            assert_true(sound_verify(s, m.name, &log));
            sound_stream *stream = sound_stream_open(s);
            for (int step = 0; step < (use == SOUND_MUSIC ? 5 : 1) * TUNE_STEPS; step++) {
                int at = step % TUNE_STEPS;
                if (sounds(stream) != (at < 10) && (at < 10 || at > 14))
                    fail_msg("%s is wrong at step %d", m.name, step);
            }
            assert_int_equal(sound_stream_read(stream, (int16_t[2]){0}, 1), use == SOUND_MUSIC);
            assert_false(sound_stream_is_damaged(stream));
            sound_stream_close(stream);
            sound_free(s);
        }
}

TEST(the_checker_refuses_one_that_is_cut_short) {
    for (int format = 0; format < MODULE_FORMATS; format++) {
        module_file m = module_of(format);
        const size_t losses[] = {MODULE_SAMPLES / 2, MODULE_SAMPLES + 50};
        for (size_t i = 0; i < 2; i++) {
            report log = {.memory = &mem_system};
            if (media_check_music(&mem_system, m.bytes, m.size - losses[i], m.name, &log))
                fail_msg("%s passes without %zu bytes", m.name, losses[i]);
            assert_contains(report_first_error(&log), "damaged or cut short");
            report_clear(&log);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_repeats_in_time_as_music_and_plays_once_as_an_effect),
        cmocka_unit_test(the_checker_refuses_one_that_is_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
