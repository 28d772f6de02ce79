/* Listens to what the mixer makes on SDL's dummy driver. */
#include "files/vfs.h"
#include "media/audio.h"
#include "media/voices.h"
#include "support/scratch.h"
#include "support/test.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

enum { BAD, ENDLESS, HUM, SOUND_COUNT, LEVEL = 8000 };

static const sound_def sounds[SOUND_COUNT] = {{"bad", "bad.wav"}, {"endless", "endless.wav"}, {"hum", "hum.wav"}};
static const definitions defs = {
    .sounds = sounds, .sound_count = SOUND_COUNT, .view_width = PX(400), .view_height = PX(200)};

typedef struct {
    scratch folder;
    report log;
    vfs *files;
    audio *speaker;
    SDL_atomic_t left, right; /* the latest samples */
} booth;

/* Mono, with every sample the same, so that any one of them tells how loud it is played. */
static void write_wav(booth *b, const char *name, Uint32 rate, Uint32 count, Uint16 sample) {
    size_t size = 44 + (size_t)count * 2;
    void *bytes = arena_alloc(&b->folder.strings, size, 1);
    SDL_RWops *out = SDL_RWFromMem(bytes, (int)size);
    const Uint32 format[] = {16, 0x10001, rate, rate * 2, 0x100002};
    SDL_RWwrite(out, "RIFF", 4, 1);
    SDL_WriteLE32(out, (Uint32)size - 8);
    SDL_RWwrite(out, "WAVEfmt ", 8, 1);
    for (size_t i = 0; i < COUNT_OF(format); i++)
        SDL_WriteLE32(out, format[i]);
    SDL_RWwrite(out, "data", 4, 1);
    SDL_WriteLE32(out, count * 2);
    while (count--)
        SDL_WriteLE16(out, sample);
    SDL_RWclose(out);
    scratch_write_bytes(&b->folder, name, bytes, size);
}

static void SDLCALL note_samples(void *context, Uint8 *stream, int size) {
    booth *b = context;
    Sint16 pair[2];
    memcpy(pair, stream + size - sizeof pair, sizeof pair);
    SDL_AtomicSet(&b->left, pair[0]);
    SDL_AtomicSet(&b->right, pair[1]);
}

static booth *open_booth(const char *driver) {
    booth *b = test_calloc(1, sizeof *b);
    *b = (booth){.folder = scratch_make(), .log = {.memory = &mem_system}};
    scratch_write(&b->folder, "game.lua", "");
    scratch_write(&b->folder, "bad.wav", "not a sound");
    write_wav(b, "endless.wav", 100, 100000, 1);
    write_wav(b, "hum.wav", 44100, 44100 * 20, LEVEL);
    write_wav(b, "other.wav", 44100, 4410, LEVEL / 2);
    b->files = vfs_open(&mem_system, b->folder.path, NULL, 0, &b->log);
    setenv("SDL_AUDIODRIVER", driver, 1);
    b->speaker = audio_open(&mem_system, &b->log);
    audio_set_game(b->speaker, b->files, &defs, &b->log);
    return b;
}

static int set_up(void **state) {
    *state = open_booth("dummy");
    Mix_SetPostMix(note_samples, *state);
    return 0;
}

static int tear_down(void **state) {
    booth *b = *state;
    audio_close(b->speaker);
    vfs_close(b->files);
    report_clear(&b->log);
    scratch_remove(&b->folder);
    test_free(b);
    return 0;
}

/* Whether the output comes to be within 2% of these levels. */
static bool comes_to(booth *b, int left, int right) {
    for (int waited = 0; waited < 10000; waited += 5) {
        audio_update(b->speaker);
        if (abs(SDL_AtomicGet(&b->left) - left) <= LEVEL / 50 && abs(SDL_AtomicGet(&b->right) - right) <= LEVEL / 50)
            return true;
        SDL_Delay(5);
    }
    return false;
}

static void sound_at(booth *b, int32_t x, int32_t times) {
    world *w = test_calloc(1, sizeof *w);
    w->defs = &defs;
    while (w->event_count < times)
        w->events[w->event_count++] = (world_event){EVENT_SOUND, HUM, {PX(x), PX(100)}};
    audio_play_events(b->speaker, w);
    test_free(w);
}

TEST(with_no_device_there_is_one_warning_and_nothing_is_loaded) {
    tear_down(state);
    booth *b = *state = open_booth("no such driver");
    audio_play(b->speaker, "hum");
    sound_at(b, 0, 1);
    audio_play_music(b->speaker, "missing.ogg", 100, &b->log);
    audio_set_paused(b->speaker, true);
    assert_false(audio_update(b->speaker));
    assert_int_equal(report_count(&b->log), 1);
    assert_contains(report_text(&b->log, 0), "warning: there is no sound device");
}

TEST(a_file_that_cannot_be_played_is_a_warning_and_silent) {
    booth *b = *state;
    audio_play(b->speaker, "bad");
    audio_play(b->speaker, "endless");
    audio_play(b->speaker, "unknown");
    audio_play_music(b->speaker, "missing.ogg", 0, &b->log);
    assert_int_equal(Mix_Playing(-1) + Mix_PlayingMusic(), 0);
    assert_int_equal(b->log.errors, 0);
    assert_contains(report_text(&b->log, 0), "bad.wav: warning: ");
    assert_contains(report_text(&b->log, 1), "60 seconds");
    assert_contains(report_text(&b->log, 2), "missing.ogg: warning: ");
}

TEST(an_effect_is_panned_by_where_it_is_and_plays_once_a_tick) {
    booth *b = *state;
    sound_at(b, 2000, 1);
    assert_int_equal(Mix_Playing(-1), 0);
    sound_at(b, 0, 5);
    assert_true(comes_to(b, LEVEL, LEVEL * 35 / 100));
    audio_stop_effects(b->speaker);
    sound_at(b, 500, 1);
    assert_true(comes_to(b, LEVEL * 35 / 200, LEVEL / 2));
    audio_stop_effects(b->speaker);
    audio_play(b->speaker, "hum");
    assert_true(comes_to(b, LEVEL, LEVEL));
}

TEST(the_volume_holds_on_every_channel) {
    booth *b = *state;
    audio_set_volumes(b->speaker, 50, 0);
    assert_int_equal(Mix_AllocateChannels(-1), VOICE_COUNT);
    assert_int_equal(Mix_Volume(VOICE_COUNT - 1, -1), MIX_MAX_VOLUME / 4);
    audio_play_music(b->speaker, "other.wav", 0, &b->log);
    audio_play(b->speaker, "hum");
    assert_true(comes_to(b, LEVEL / 4, LEVEL / 4));
}

TEST(a_new_tune_waits_for_the_fade_without_blocking) {
    booth *b = *state;
    audio_play_music(b->speaker, "hum.wav", 50, &b->log);
    assert_true(comes_to(b, LEVEL, LEVEL));
    audio_play_music(b->speaker, "hum.wav", 50, &b->log);
    assert_false(audio_update(b->speaker));
    audio_play_music(b->speaker, "other.wav", 50, &b->log);
    while (audio_update(b->speaker))
        SDL_Delay(5);
    assert_true(comes_to(b, LEVEL / 2, LEVEL / 2));

    /* Any call that waited for this fade would outlast the test's time limit. */
    audio_play_music(b->speaker, "hum.wav", 3600000, &b->log);
    audio_play_music(b->speaker, NULL, 3600000, &b->log);
    assert_true(audio_update(b->speaker));
}

TEST(a_new_tune_fades_in) {
    booth *b = *state;
    audio_play_music(b->speaker, "hum.wav", 3600000, &b->log);
    assert_int_equal(Mix_FadingMusic(), MIX_FADING_IN);
}

TEST(a_tune_outlives_its_game_and_can_be_paused) {
    booth *b = *state;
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

TEST(an_ogg_tune_plays) {
    booth *b = *state;
    vfs *demo = vfs_open(&mem_system, SOURCE_DIR "/assets", NULL, 0, &b->log);
    assert_non_null(demo);
    audio_set_game(b->speaker, demo, NULL, &b->log);
    audio_play_music(b->speaker, "music/title.ogg", 0, &b->log);
    audio_set_game(b->speaker, NULL, NULL, &b->log);
    vfs_close(demo);
    assert_true(Mix_PlayingMusic());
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

#define IN_BOOTH(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_BOOTH(with_no_device_there_is_one_warning_and_nothing_is_loaded),
        IN_BOOTH(a_file_that_cannot_be_played_is_a_warning_and_silent),
        IN_BOOTH(an_effect_is_panned_by_where_it_is_and_plays_once_a_tick),
        IN_BOOTH(the_volume_holds_on_every_channel),
        IN_BOOTH(a_new_tune_fades_in),
        IN_BOOTH(a_new_tune_waits_for_the_fade_without_blocking),
        IN_BOOTH(a_tune_outlives_its_game_and_can_be_paused),
        IN_BOOTH(an_ogg_tune_plays),
        IN_BOOTH(when_all_voices_are_busy_the_oldest_of_the_faintest_gives_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
