/* Listens to the mixer through SDL's disk driver, which writes to a pipe. Closing the pipe unplugs the device. */
#include "files/vfs.h"
#include "media/audio.h"
#include "media/voices.h"
#include "media/wav_file.h"
#include "support/scratch.h"
#include "support/test.h"

#include <SDL.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BAD, ENDLESS, HUM, TORN, SOUND_COUNT, LEVEL = 8000, RATE = 44100 };

#define SECOND_NS INT64_C(1000000000)

static const sound_def sounds[SOUND_COUNT] = {
    {"bad", "bad.wav"}, {"endless", "endless.wav"}, {"hum", "hum.wav"}, {"torn", "torn.flac"}};
static const definitions defs = {
    .sounds = sounds, .sound_count = SOUND_COUNT, .view_width = PX(400), .view_height = PX(200)};

typedef struct {
    scratch folder;
    report log;
    vfs *files;
    audio *speaker;
    int pipe;
} fixture;

/* Every sample is the same, so that any one of them tells how loud it is played. */
static void write_wav(fixture *b, const char *name, uint32_t rate, uint32_t count, uint16_t sample) {
    byte_writer out = wav_start(WAV_PCM, 16, 1, rate, count * 2);
    while (count--)
        write_word(&out, sample, 2);
    scratch_write_bytes(&b->folder, name, out.bytes, out.size);
    writer_free(&out);
}

static void plug_in(fixture *b) {
    setenv("SDL_DISKAUDIOFILE", scratch_path(&b->folder, ".pipe"), 1);
    b->pipe = open(scratch_path(&b->folder, ".pipe"), O_RDONLY | O_NONBLOCK);
    assert_int_equal(fcntl(b->pipe, F_SETFL, 0), 0);
}

static void unplug(fixture *b) {
    setenv("SDL_DISKAUDIOFILE", scratch_path(&b->folder, "no such folder/pipe"), 1);
    close(b->pipe);
    b->pipe = -1;
}

static void start(fixture *b) {
    b->speaker = audio_open(&mem_system, &b->log);
    audio_set_game(b->speaker, b->files, &defs, &b->log);
}

static int set_up(void **state) {
    fixture *b = *state = test_calloc(1, sizeof *b);
    *b = (fixture){.folder = scratch_make(), .log = {.memory = &mem_system}};
    scratch_write(&b->folder, "game.lua", "");
    scratch_write(&b->folder, "bad.wav", "not a sound");
    write_wav(b, "endless.wav", 1000, 60001, 1);
    write_wav(b, "hum.wav", RATE, RATE * 5, LEVEL);
    write_wav(b, "other.wav", RATE, RATE / 10, LEVEL / 2);
    size_t size;
    char *flac = SDL_LoadFile(SOURCE_DIR "/tests/fuzz/seeds/sound/steps.flac", &size);
    scratch_write_bytes(&b->folder, "torn.flac", flac, size - 100);
    SDL_free(flac);
    b->files = vfs_open(&mem_system, b->folder.path, NULL, 0, &b->log);
    assert_int_equal(mkfifo(scratch_path(&b->folder, ".pipe"), 0600), 0);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    plug_in(b);
    start(b);
    return 0;
}

static int tear_down(void **state) {
    fixture *b = *state;
    unplug(b);
    audio_close(b->speaker);
    vfs_close(b->files);
    report_clear(&b->log);
    scratch_remove(&b->folder);
    test_free(b);
    return 0;
}

/* How many frames pass until the output is within 2% of these levels. 0 if it is not within three seconds of sound. */
static int32_t comes_to(fixture *b, int left, int right) {
    for (int32_t frames = 1; frames < 3 * RATE; frames++) {
        int16_t pair[2];
        assert_int_equal(read(b->pipe, pair, sizeof pair), sizeof pair);
        if (abs(pair[0] - left) <= LEVEL / 50 && abs(pair[1] - right) <= LEVEL / 50)
            return frames;
    }
    return 0;
}

static void sound_at(fixture *b, int32_t x, int32_t times) {
    world *w = test_calloc(1, sizeof *w);
    w->defs = &defs;
    while (w->event_count < times)
        w->events[w->event_count++] = (world_event){EVENT_SOUND, HUM, {PX(x), PX(100)}};
    audio_play_events(b->speaker, w);
    test_free(w);
}

static const char *wait_for_notice(fixture *b, int64_t now_ns) {
    const char *notice = NULL;
    for (int waited_ms = 0; waited_ms < 10000 && !(notice = audio_poll(b->speaker, now_ns, &b->log)); waited_ms++)
        SDL_Delay(1);
    assert_non_null(notice);
    return notice;
}

TEST(with_no_device_the_player_is_told_at_once_and_one_that_comes_later_plays_the_music) {
    fixture *b = *state;
    unplug(b);
    audio_close(b->speaker);
    start(b);
    assert_contains(audio_poll(b->speaker, 0, &b->log), "There is no sound device");
    audio_play(b->speaker, "hum");
    audio_play_music(b->speaker, "other.wav", 0, &b->log);
    assert_null(audio_poll(b->speaker, SECOND_NS, &b->log));
    plug_in(b);
    assert_contains(audio_poll(b->speaker, 5 * SECOND_NS, &b->log), "on again");
    assert_true(comes_to(b, LEVEL / 2, LEVEL / 2));
}

TEST(with_no_driver_the_player_is_told_once_and_one_is_still_looked_for) {
    fixture *b = *state;
    unplug(b);
    audio_close(b->speaker);
    setenv("SDL_AUDIODRIVER", "no such driver", 1);
    start(b);
    sound_at(b, 0, 1);
    audio_set_paused(b->speaker, true);
    assert_contains(audio_poll(b->speaker, 0, &b->log), "There is no sound device");
    assert_null(audio_poll(b->speaker, 60 * SECOND_NS, &b->log));
    setenv("SDL_AUDIODRIVER", "disk", 1);
    plug_in(b);
    assert_contains(audio_poll(b->speaker, 65 * SECOND_NS, &b->log), "on again");
    audio_set_paused(b->speaker, false);
    audio_play(b->speaker, "hum");
    assert_true(comes_to(b, LEVEL, LEVEL));
}

TEST(an_unplugged_device_is_opened_again_with_its_music_and_volume) {
    fixture *b = *state;
    assert_null(audio_poll(b->speaker, 0, &b->log));
    audio_set_volumes(b->speaker, 100, 50);
    audio_play_music(b->speaker, "hum.wav", 0, &b->log);
    for (int64_t now_ns = 0; now_ns < 30 * SECOND_NS; now_ns += 10 * SECOND_NS) {
        assert_true(comes_to(b, LEVEL / 4, LEVEL / 4));
        unplug(b);
        assert_contains(wait_for_notice(b, now_ns), "The sound device is gone");
        plug_in(b);
        assert_contains(audio_poll(b->speaker, now_ns + 5 * SECOND_NS, &b->log), "on again");
    }
    audio_play(b->speaker, "hum");
    assert_true(comes_to(b, LEVEL * 5 / 4, LEVEL * 5 / 4));
}

TEST(a_file_that_cannot_be_played_is_a_warning_and_silent) {
    fixture *b = *state;
    audio_play(b->speaker, "bad");
    audio_play(b->speaker, "unknown");
    audio_play_music(b->speaker, "missing.ogg", 0, &b->log);
    audio_play_music(b->speaker, "missing.ogg", 0, &b->log);
    assert_int_equal(b->log.errors, 0);
    assert_int_equal(b->log.warnings, 3);
    assert_contains(report_text(&b->log, 0), "bad.wav: warning: this sound will be silent");
    assert_contains(report_text(&b->log, 1), "60 seconds");
    assert_contains(report_text(&b->log, 2), "missing.ogg: warning: ");
}

TEST(damage_that_shows_only_in_play_is_one_warning) {
    fixture *b = *state;
    report_clear(&b->log);
    for (int i = 0; i < 2; i++) {
        audio_play(b->speaker, "torn");
        assert_false(comes_to(b, LEVEL, -LEVEL));
        audio_poll(b->speaker, 0, &b->log);
        assert_int_equal(b->log.warnings, 1);
    }
    assert_contains(report_text(&b->log, 0), "torn.flac: warning: The sound is damaged");
}

TEST(an_effect_is_panned_by_where_it_is_and_plays_once_a_tick) {
    fixture *b = *state;
    sound_at(b, 2000, 1);
    sound_at(b, 0, 5);
    assert_true(comes_to(b, LEVEL, LEVEL * 35 / 100));
    audio_stop_effects(b->speaker);
    sound_at(b, 500, 1);
    assert_true(comes_to(b, LEVEL * 35 / 200, LEVEL / 2));
    audio_stop_effects(b->speaker);
    audio_set_volumes(b->speaker, 50, 0);
    audio_play_music(b->speaker, "other.wav", 0, &b->log);
    audio_play(b->speaker, "hum");
    assert_true(comes_to(b, LEVEL / 4, LEVEL / 4));
}

TEST(a_tune_fades_out_and_then_the_last_one_asked_for_fades_in) {
    fixture *b = *state;
    audio_play_music(b->speaker, "other.wav", 0, &b->log);
    assert_true(comes_to(b, LEVEL / 2, LEVEL / 2));
    audio_play_music(b->speaker, NULL, 1000, &b->log);
    audio_play_music(b->speaker, "hum.wav", 1000, &b->log);
    assert_true(comes_to(b, LEVEL / 4, LEVEL / 4));
    audio_poll(b->speaker, 0, &b->log);
    assert_in_range(comes_to(b, 0, 0), RATE * 45 / 100, RATE * 55 / 100);
    audio_play_music(b->speaker, "hum.wav", 1000, &b->log);
    assert_in_range(comes_to(b, LEVEL, LEVEL), RATE * 95 / 100, RATE * 105 / 100);
}

TEST(a_tune_outlives_its_game_and_can_be_paused) {
    fixture *b = *state;
    audio_play_music(b->speaker, "other.wav", 0, &b->log);
    audio_set_game(b->speaker, NULL, NULL, &b->log);
    vfs_close(b->files);
    b->files = NULL;
    assert_true(comes_to(b, LEVEL / 2, LEVEL / 2));
    audio_set_paused(b->speaker, true);
    assert_true(comes_to(b, 0, 0));
    audio_set_paused(b->speaker, false);
    assert_true(comes_to(b, LEVEL / 2, LEVEL / 2));
}

TEST(when_all_voices_are_busy_the_oldest_of_the_faintest_gives_way) {
    voice voices[VOICE_COUNT];
    for (int32_t i = 0; i < VOICE_COUNT; i++)
        voices[i] = (voice){.busy = true, .sound = i, .priority = i == 5 || i == 9 ? 100 : 200, .serial = 99 - i};
    assert_int_equal(voice_choose(voices, 50, 100), 9);
    assert_int_equal(voice_choose(voices, 50, 99), NO_VOICE);
    voices[20].busy = false;
    assert_int_equal(voice_choose(voices, 50, 1), 20);
    voices[0].sound = voices[1].sound = voices[2].sound = 50;
    assert_int_equal(voice_choose(voices, 50, 200), 2);
}

TEST(an_effect_of_a_higher_priority_is_heard_over_louder_ones_and_one_of_a_lower_is_not) {
    enum { HUMS = VOICE_COUNT, HIGH = HUMS, LOW };
    fixture *b = *state;
    write_wav(b, "hum.wav", RATE, RATE * 5, 0);
    write_wav(b, "other.wav", RATE, RATE * 5, LEVEL);
    sound_def many[LOW + 1] = {[HIGH] = {"high", "other.wav", 1}, [LOW] = {"low", "other.wav", -1}};
    for (int i = 0; i < HUMS; i++)
        many[i] = (sound_def){"hum", "hum.wav"};
    definitions crowded = defs;
    crowded.sounds = many, crowded.sound_count = COUNT_OF(many);
    audio_set_game(b->speaker, b->files, &crowded, &b->log);
    world *w = test_calloc(1, sizeof *w);
    w->defs = &crowded;
    for (int i = 0; i < HUMS; i++)
        w->events[w->event_count++] = (world_event){EVENT_SOUND, i, {PX(200), PX(100)}};
    w->events[w->event_count++] = (world_event){EVENT_SOUND, LOW, {PX(200), PX(100)}};
    w->events[w->event_count++] = (world_event){EVENT_SOUND, HIGH, {PX(500), PX(100)}};
    audio_play_events(b->speaker, w);
    assert_true(comes_to(b, LEVEL * 35 / 200, LEVEL / 2));
    audio_set_game(b->speaker, NULL, NULL, &b->log);
    test_free(w);
}

#define LISTENING(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    signal(SIGPIPE, SIG_IGN);
    setenv("SDL_DISKAUDIODELAY", "0", 1);
    SDL_LogSetAllPriority(SDL_NUM_LOG_PRIORITIES);
    const struct CMUnitTest tests[] = {
        LISTENING(with_no_device_the_player_is_told_at_once_and_one_that_comes_later_plays_the_music),
        LISTENING(with_no_driver_the_player_is_told_once_and_one_is_still_looked_for),
        LISTENING(an_unplugged_device_is_opened_again_with_its_music_and_volume),
        LISTENING(a_file_that_cannot_be_played_is_a_warning_and_silent),
        LISTENING(damage_that_shows_only_in_play_is_one_warning),
        LISTENING(an_effect_is_panned_by_where_it_is_and_plays_once_a_tick),
        LISTENING(a_tune_fades_out_and_then_the_last_one_asked_for_fades_in),
        LISTENING(an_effect_of_a_higher_priority_is_heard_over_louder_ones_and_one_of_a_lower_is_not),
        LISTENING(a_tune_outlives_its_game_and_can_be_paused),
        LISTENING(when_all_voices_are_busy_the_oldest_of_the_faintest_gives_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
