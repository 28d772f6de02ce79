/* Most files in fuzz/seeds/sound hold the same "steps": 0.2 s each of a quiet, a middling and a loud tone, made with
 * sox and the formats' own encoders. Those called steps.* are tagged to loop the middling one. */
#include "media/check.h"
#include "media/sound.h"
#include "media/wav_file.h"
#include "support/test.h"

#include <SDL.h>
#include <stdlib.h>

static const char *const looped[] = {"steps.ogg", "steps.opus", "steps.flac", "steps.mp3"};

static byte_writer sample(const char *name) {
    char path[FILENAME_MAX];
    SDL_snprintf(path, sizeof path, "%s/tests/fuzz/seeds/sound/%s", SOURCE_DIR, name);
    size_t size;
    void *bytes = SDL_LoadFile(path, &size);
    assert_non_null(bytes);
    byte_writer file = {.memory = &mem_system};
    write_raw(&file, bytes, size);
    SDL_free(bytes);
    return file;
}

/* These three free the file. This one returns how many frames were played. */
static int32_t play(byte_writer file, sound_use use, int16_t *samples, int32_t frames) {
    report log = {.memory = &mem_system};
    sound *s = sound_load(&mem_system, file.bytes, file.size, use, "a", &log);
    assert_string_equal(report_first_error(&log), "");
    sound_stream *stream = sound_stream_open(s);
    frames = sound_stream_read(stream, samples, frames);
    assert_false(sound_stream_is_damaged(stream));
    sound_stream_close(stream);
    sound_free(s);
    writer_free(&file);
    return frames;
}

/* `expected` has a digit for the loudness, in tenths, of the middle of each tenth of a second. */
static void assert_sounds_like(byte_writer file, sound_use use, const char *expected) {
    enum { TENTH = SOUND_RATE / 10, TENTHS = 20 };
    int16_t *samples = test_calloc((size_t)TENTH * TENTHS, 4);
    char heard[TENTHS + 1] = "";
    for (int32_t i = 0, tenths = play(file, use, samples, TENTH * TENTHS) / TENTH; i < tenths; i++) {
        int32_t sum = 0;
        for (int32_t k = TENTH / 4; k < TENTH * 3 / 4; k++)
            sum += abs(samples[(ptrdiff_t)(i * TENTH + k) * 2]);
        heard[i] = (char)('0' + (sum / (TENTH / 2) + 1043) / 2086); /* a sine's mean is 2 / pi of its peak */
    }
    test_free(samples);
    assert_string_equal(heard, expected);
}

/* `error` is "" if the file is good. */
static void assert_checks(media_check *check, byte_writer file, const char *error) {
    report log = {.memory = &mem_system};
    bool good = check(&mem_system, file.bytes, file.size, "a", &log);
    assert_contains(report_first_error(&log), error);
    assert_int_equal(good, *error == '\0');
    report_clear(&log);
    writer_free(&file);
}

static void add_loops(byte_writer *file, uint32_t count, const uint32_t loops[][4]) {
    write_raw(file, "smpl", 4);
    write_word(file, 36 + 24 * count, 4);
    for (int i = 0; i < 9; i++)
        write_word(file, i == 7 ? count : 0, 4);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t fields[] = {i, loops[i][0], loops[i][1], loops[i][2], 0, loops[i][3]};
        for (size_t k = 0; k < COUNT_OF(fields); k++)
            write_word(file, fields[k], 4);
    }
}

/* Ten frames, whose samples are 0 to 9 sixteenths of the most. Each loop is its type, first and last frames and count.
 */
static byte_writer ramp(uint32_t encoding, uint32_t bits, uint32_t channels, uint32_t count,
                        const uint32_t loops[][4]) {
    byte_writer file = wav_start(encoding, bits, channels, SOUND_RATE, 10 * channels * bits / 8);
    for (uint32_t i = 0; i < 10 * channels; i++) {
        uint32_t n = i / channels;
        if (encoding == WAV_FLOAT)
            write_raw(&file, bits == 32 ? (void *)&(float){(float)n / 16} : (void *)&(double){n / 16.0}, bits / 8);
        else
            write_word(&file, (n << (bits - 5)) + (bits == 8 ? 128 : 0), bits / 8);
    }
    add_loops(&file, count, loops);
    return file;
}

static void assert_frames(byte_writer file, sound_use use, const char *expected) {
    int16_t samples[24][2];
    char heard[25] = "";
    for (int32_t i = 0, frames = play(file, use, samples[0], 24); i < frames; i++)
        heard[i] = (char)('0' + (samples[i][1] + 1024) / 2048);
    assert_string_equal(heard, expected);
}

#define LOOPS(...) COUNT_OF(((const uint32_t[][4]){__VA_ARGS__})), ((const uint32_t[][4]){__VA_ARGS__})

TEST(a_wav_loops_on_the_very_frame_at_every_depth) {
    static const uint32_t sorts[][2] = {{WAV_PCM, 8},  {WAV_PCM, 16},   {WAV_PCM, 24},
                                        {WAV_PCM, 32}, {WAV_FLOAT, 32}, {WAV_FLOAT, 64}};
    for (size_t i = 0; i < COUNT_OF(sorts); i++) {
        for (uint32_t channels = 1; channels <= 2; channels++) {
            assert_frames(ramp(sorts[i][0], sorts[i][1], channels, LOOPS({0, 3, 6, 0})), SOUND_MUSIC,
                          "012345634563456345634563");
            assert_frames(ramp(sorts[i][0], sorts[i][1], channels, LOOPS({0, 3, 6, 0})), SOUND_EFFECT, "0123456789");
        }
    }
}

TEST(a_wav_may_have_several_loops_with_counts_or_none) {
    assert_frames(ramp(WAV_PCM, 24, 2, 0, NULL), SOUND_MUSIC, "012345678901234567890123");
    assert_frames(ramp(WAV_PCM, 24, 2, LOOPS({0, 1, 2, 3}, {0, 8, 9, 2})), SOUND_MUSIC, "012121234567898901212123");
    assert_frames(ramp(WAV_PCM, 24, 2, LOOPS({0, 7, 10, 0})), SOUND_MUSIC, "012345678978978978978978");
}

TEST(loops_that_cannot_be_followed_fail_the_check_of_music_only) {
    assert_checks(media_check_music, ramp(WAV_PCM, 16, 1, LOOPS({0, 10, 20, 0})), "does not lie within");
    assert_checks(media_check_music, ramp(WAV_PCM, 16, 1, LOOPS({1, 3, 6, 0})), "run forward");
    assert_checks(media_check_effect, ramp(WAV_PCM, 16, 1, LOOPS({1, 3, 6, 0})), "");
    assert_frames(ramp(WAV_PCM, 16, 1, LOOPS({0, 10, 20, 0})), SOUND_MUSIC, "012345678901234567890123");
}

TEST(every_format_follows_its_loop_as_music_and_plays_once_as_an_effect) {
    for (size_t i = 0; i < COUNT_OF(looped); i++) {
        assert_sounds_like(sample(looped[i]), SOUND_MUSIC, "11444444444444444444");
        assert_sounds_like(sample(looped[i]), SOUND_EFFECT, "114488");
    }
    assert_sounds_like(sample("start_only.ogg"), SOUND_MUSIC, "11448844884488448844");
    byte_writer adpcm = sample("adpcm.wav");
    add_loops(&adpcm, LOOPS({0, 3200, 6399, 0}));
    assert_sounds_like(adpcm, SOUND_MUSIC, "11444444444444444444");
}

TEST(an_effect_is_played_to_its_last_frame_at_any_rate) {
    static const uint32_t rates[] = {1000, 8000, 11025, 22050, 44100, 48000, 192000};
    int16_t(*samples)[2] = test_calloc(SOUND_RATE, 4);
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        byte_writer file = wav_start(WAV_PCM, 16, 1, rates[i], rates[i] / 5 * 2);
        for (uint32_t k = 0; k < rates[i] / 5; k++)
            write_word(&file, 8000, 2);
        assert_int_equal(play(file, SOUND_EFFECT, samples[0], SOUND_RATE), SOUND_RATE / 5);
        assert_in_range(samples[SOUND_RATE / 5 - 50][0], 6000, 10000);
    }
    test_free(samples);
}

TEST(the_centre_of_six_channels_is_heard_in_both_ears) {
    int16_t samples[2000][2];
    assert_int_equal(play(sample("centre_of_six.ogg"), SOUND_EFFECT, samples[0], 2000), 2000);
    int32_t left = 0, right = 0;
    for (int i = 0; i < 2000; i++) {
        left += abs(samples[i][0]) / 100;
        right += abs(samples[i][1]) / 100;
    }
    assert_in_range(left, 10000, 1000000);
    assert_in_range(right, left * 9 / 10, left * 11 / 10);
}

TEST(music_with_no_frames_is_silence) {
    assert_sounds_like(wav_start(WAV_PCM, 8, 1, 8000, 0), SOUND_MUSIC, "00000000000000000000");
}

TEST(a_file_that_is_cut_anywhere_or_has_lost_a_piece_fails_the_check) {
    static const char *const names[] = {"steps.ogg", "steps.opus", "steps.flac", "steps.mp3", "adpcm.wav"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        byte_writer file = sample(names[i]);
        report log = {.memory = &mem_system};
        for (size_t size = 0; size < file.size; size += size + 20 < file.size ? 13 : 1)
            if (media_check_effect(&mem_system, file.bytes, size, "a", &log))
                fail_msg("%s cut to %zu bytes", names[i], size);
        report_clear(&log);
        memmove(file.bytes + file.size - 700, file.bytes + file.size - 400, 400);
        file.size -= 300;
        assert_checks(media_check_music, file, "a: The sound is damaged or cut short");
        assert_checks(media_check_music, sample(names[i]), "");
    }
}

TEST(an_mp3_that_does_not_tell_its_length_is_judged_by_its_frames) {
    assert_checks(media_check_music, sample("no_header.mp3"), "");
    byte_writer file = sample("no_header.mp3");
    file.size -= 10;
    assert_checks(media_check_music, file, "damaged");
}

TEST(a_tag_after_the_end_and_a_wav_from_a_pipe_are_no_damage) {
    for (size_t i = 0; i < COUNT_OF(looped); i++) {
        byte_writer file = sample(looped[i]);
        write_raw(&file, (char[128]){"TAG"}, 128);
        assert_checks(media_check_music, file, "");
    }
    for (uint32_t length = 0, i = 0; i < 2; i++, length = UINT32_MAX) {
        byte_writer file = wav_start(WAV_PCM, 8, 1, SOUND_RATE, length);
        write_raw(&file, "\x88\x90\x98", 3);
        assert_frames(file, SOUND_EFFECT, "123");
    }
}

TEST(ogg_files_that_were_joined_play_one_after_the_other) {
    assert_sounds_like(sample("joined.ogg"), SOUND_EFFECT, "1188");
    assert_checks(media_check_music, sample("joined.ogg"), "");
}

TEST(a_flac_whose_header_understates_its_blocks_and_length_plays_whole) {
    byte_writer file = sample("steps.flac");
    memcpy(file.bytes + 8, (uint8_t[]){0, 16, 0, 16}, 4);
    memcpy(file.bytes + 22, (uint8_t[]){0, 0, 0, 100}, 4);
    assert_sounds_like(file, SOUND_EFFECT, "114488");
}

TEST(a_header_with_any_one_byte_wrong_plays_or_is_an_error) {
    static const char *const names[] = {"steps.ogg", "steps.opus", "steps.flac", "steps.mp3", "adpcm.wav"};
    int16_t samples[2000][2];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        for (size_t at = 0; at < 128; at++) {
            byte_writer file = sample(names[i]);
            file.bytes[at / 2] = at % 2 ? 0xFF : 0;
            report log = {.memory = &mem_system};
            sound *s = sound_load(&mem_system, file.bytes, file.size, SOUND_MUSIC, "a", &log);
            bool good = s && sound_verify(s, "a", &log);
            assert_int_equal(log.errors, !good);
            assert_false(log.out_of_memory);
            sound_stream *stream = s ? sound_stream_open(s) : NULL;
            int32_t frames = stream ? sound_stream_read(stream, samples[0], 2000) : 0;
            assert_true(!good || frames == 2000);
            sound_stream_close(stream);
            sound_free(s);
            report_clear(&log);
            writer_free(&file);
        }
    }
}

TEST(other_formats_fail_the_check) {
    assert_checks(media_check_effect, sample("bad_gsm.wav"), "Export it as 16-bit PCM");
    assert_checks(media_check_music, sample("../image/red.png"), "not a WAV");
    assert_checks(media_check_music, wav_start(WAV_PCM, 16, 9, 8000, 0), "9 channels");
}

static byte_writer silence(uint32_t rate, uint32_t file_size) {
    byte_writer file = wav_start(WAV_PCM, 8, 1, rate, file_size - 44);
    void *zeros = mem_alloc(&mem_system, file_size, 1);
    write_raw(&file, zeros, file_size - 44);
    mem_free(&mem_system, zeros);
    return file;
}

TEST(an_effect_has_limits_that_music_lacks) {
    assert_checks(media_check_effect, silence(1000, 44 + 60000), "");
    assert_checks(media_check_effect, silence(1000, 44 + 60001), "60 seconds");
    assert_checks(media_check_effect, silence(768000, 32 << 20), "");
    assert_checks(media_check_effect, silence(768000, (32 << 20) + 1), "32 MiB");
    assert_checks(media_check_music, silence(1000, (32 << 20) + 1), "");
}

TEST(running_out_of_memory_loses_nothing) {
    static const char *const names[] = {"steps.ogg", "steps.opus", "steps.flac", "steps.mp3", "adpcm.wav"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        byte_writer file = sample(names[i]);
        for (long fail_at = 1, done = false; !done; fail_at++) {
            test_memory memory;
            report log = {.memory = &mem_system};
            sound *s = sound_load(test_memory_init(&memory, fail_at), file.bytes, file.size, SOUND_MUSIC, "a", &log);
            bool verified = s && sound_verify(s, "a", &log);
            assert_true(verified || log.out_of_memory);
            sound_stream *stream = verified ? sound_stream_open(s) : NULL;
            done = stream != NULL;
            assert_int_equal(done, memory.calls < fail_at);
            sound_stream_close(stream);
            sound_free(s);
            assert_int_equal(memory.live, 0);
        }
        writer_free(&file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wav_loops_on_the_very_frame_at_every_depth),
        cmocka_unit_test(a_wav_may_have_several_loops_with_counts_or_none),
        cmocka_unit_test(loops_that_cannot_be_followed_fail_the_check_of_music_only),
        cmocka_unit_test(every_format_follows_its_loop_as_music_and_plays_once_as_an_effect),
        cmocka_unit_test(an_effect_is_played_to_its_last_frame_at_any_rate),
        cmocka_unit_test(the_centre_of_six_channels_is_heard_in_both_ears),
        cmocka_unit_test(music_with_no_frames_is_silence),
        cmocka_unit_test(a_file_that_is_cut_anywhere_or_has_lost_a_piece_fails_the_check),
        cmocka_unit_test(an_mp3_that_does_not_tell_its_length_is_judged_by_its_frames),
        cmocka_unit_test(a_tag_after_the_end_and_a_wav_from_a_pipe_are_no_damage),
        cmocka_unit_test(ogg_files_that_were_joined_play_one_after_the_other),
        cmocka_unit_test(a_flac_whose_header_understates_its_blocks_and_length_plays_whole),
        cmocka_unit_test(a_header_with_any_one_byte_wrong_plays_or_is_an_error),
        cmocka_unit_test(other_formats_fail_the_check),
        cmocka_unit_test(an_effect_has_limits_that_music_lacks),
        cmocka_unit_test(running_out_of_memory_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
