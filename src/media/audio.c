#include "media/audio.h"

#include "files/vfs.h"
#include "media/sound.h"
#include "media/voices.h"

#include <SDL.h>
#include <string.h>

/* A browser mixes between frames, on the page's own thread. */
enum { BUFFER_FRAMES = BUILT_FOR_WEB ? 1024 : 512, MENU_PRIORITY = INT32_MAX };

#define RETRY_NS INT64_C(2000000000)

enum { UNDAMAGED, DAMAGE_FOUND, DAMAGE_REPORTED };

typedef struct {
    sound *loaded; /* NULL if it is silent */
    SDL_atomic_t damage;
    bool is_empty; /* its file */
} clip;

typedef struct {
    char *path; /* NULL for silence */
    clip file;
    sound_stream *stream;
    double fade; /* from 0 for silent to 1 */
} tune;

/* What the device's thread reads or writes is changed only under the device's lock. */
struct audio {
    const allocator *memory;
    SDL_AudioDeviceID device; /* 0 for none */
    bool told_of_silence;
    int64_t retry_ns;
    bool paused;

    const vfs *files;
    const definitions *defs;
    clip *effects; /* one for each of the definitions' sounds */
    int32_t effect_count;
    double effect_gain, music_gain;

    voice voices[VOICE_COUNT];
    sound_stream *streams[VOICE_COUNT];
    stereo levels[VOICE_COUNT];
    uint64_t serial;

    tune leaving, current; /* `current` starts when `leaving` has faded out, which is freed at the next change */
    double fade_step;      /* a frame */
};

/* The device's thread. */

/* Adds the stream's next frames to `sum`. False once it has ended. */
static bool mix_stream(int32_t *sum, int32_t frames, sound_stream *stream, clip *from, double left, double right) {
    int16_t samples[BUFFER_FRAMES * 2];
    int32_t got = sound_stream_read(stream, samples, frames);
    for (int32_t i = 0; i < got * 2; i++)
        sum[i] += (int32_t)(samples[i] * (i % 2 ? right : left));
    if (sound_stream_is_damaged(stream))
        SDL_AtomicCAS(&from->damage, UNDAMAGED, DAMAGE_FOUND);
    return got == frames;
}

/* The device is opened with no changes allowed, so SDL always asks for BUFFER_FRAMES. */
static void SDLCALL mix(void *context, Uint8 *bytes, int size) {
    audio *a = context;
    int16_t *out = (void *)bytes;
    int32_t frames = min_of(size / (int)(2 * sizeof *out), BUFFER_FRAMES);
    int32_t sum[BUFFER_FRAMES * 2] = {0};
    tune *t = a->leaving.fade > 0 ? &a->leaving : &a->current;
    if (t->stream) {
        t->fade = t == &a->leaving ? SDL_max(t->fade - a->fade_step * frames, 0)
                                   : SDL_min(t->fade + a->fade_step * frames, 1);
        mix_stream(sum, frames, t->stream, &t->file, t->fade * a->music_gain, t->fade * a->music_gain);
    }
    double gain = a->effect_gain / FULL_LOUDNESS;
    for (int32_t i = 0; i < VOICE_COUNT; i++)
        if (a->voices[i].busy)
            a->voices[i].busy = mix_stream(sum, frames, a->streams[i], &a->effects[a->voices[i].sound],
                                           a->levels[i].left * gain, a->levels[i].right * gain);
    for (int32_t i = 0; i < frames * 2; i++)
        out[i] = (int16_t)clamp(sum[i], INT16_MIN, INT16_MAX);
}

/* The device. */

typedef void alsa_printer(const char *file, int line, const char *function, int error, const char *format, ...);

static void print_nothing(const char *file, int line, const char *function, int error, const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* NULL puts ALSA's own back. */
static void set_alsa_printer(void *alsa, alsa_printer *printer) {
    int (*set)(alsa_printer *);
    void *address = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    memcpy(&set, &address, sizeof set);
    if (set)
        set(printer);
}

/* Where SDL tries ALSA and that finds no card, it would fill the terminal with lines of its own. The driver is kept
 * even with no device, since stopping ALSA's would hold up the game for 100 ms. */
static void open_device(audio *a) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    set_alsa_printer(alsa, print_nothing);
    SDL_AudioSpec wanted = {SOUND_RATE, AUDIO_S16SYS, 2, .samples = BUFFER_FRAMES, .callback = mix, .userdata = a};
    if (SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        a->device = SDL_OpenAudioDevice(NULL, SDL_FALSE, &wanted, NULL, 0);
    SDL_PauseAudioDevice(a->device, a->paused);
    set_alsa_printer(alsa, NULL);
    SDL_UnloadObject(alsa);
}

audio *audio_open(const allocator *memory, report *log) {
    audio *a = mem_alloc(memory, 1, sizeof *a);
    if (!a) {
        report_no_memory(log);
        return NULL;
    }
    *a = (audio){.memory = memory, .effect_gain = 1, .music_gain = 1};
    open_device(a);
    return a;
}

static const char *keep_device(audio *a, int64_t now_ns) {
    bool lost = a->device && SDL_GetAudioDeviceStatus(a->device) == SDL_AUDIO_STOPPED;
    if (lost) {
        SDL_CloseAudioDevice(a->device);
        a->device = 0;
        audio_stop_effects(a);
    }
    if (!a->device && (lost || a->told_of_silence) && now_ns >= a->retry_ns) {
        a->retry_ns = now_ns + RETRY_NS;
        open_device(a);
    }
    if (a->told_of_silence == !a->device)
        return NULL;
    a->told_of_silence = !a->device;
    if (a->device)
        return "The sound is on again.";
    return lost ? "The sound device is gone. Plug it in to hear the game."
                : "There is no sound device, so the game is silent.";
}

void audio_set_paused(audio *a, bool paused) {
    a->paused = paused;
    SDL_PauseAudioDevice(a->device, paused);
}

/* Ears hear a volume that rises with the square as rising evenly. */
static double gain_of(int32_t percent) {
    return clamp(percent, 0, 100) * clamp(percent, 0, 100) / 10000.0;
}

void audio_set_volumes(audio *a, int32_t effects, int32_t music) {
    SDL_LockAudioDevice(a->device);
    a->effect_gain = gain_of(effects);
    a->music_gain = gain_of(music);
    SDL_UnlockAudioDevice(a->device);
}

/* Files. */

/* Any trouble is only a warning. A past release's sound that today's game has dropped has no bytes, and is silence. */
static clip load_clip(const audio *a, const char *path, sound_use use, report *log) {
    report problems = {.memory = a->memory};
    size_t size = 0;
    const vfs_file *file = vfs_find(a->files, path, NOWHERE, &problems);
    char *bytes =
        file ? vfs_read(a->files, file, use == SOUND_EFFECT ? MAX_EFFECT_BYTES : MAX_FILE_BYTES, &size, &problems)
             : NULL;
    clip c = {bytes && size > 0 ? sound_load(a->memory, bytes, size, use, NULL, &problems) : NULL};
    c.is_empty = bytes && size == 0;
    if (problems.errors > 0) {
        report_warning(log, (origin){path, 0}, "this sound will be silent. %s", report_first_error(&problems));
    } else if (c.loaded && sound_flaw(c.loaded)) {
        report_warning(log, (origin){path, 0}, "%s", sound_flaw(c.loaded));
        SDL_AtomicSet(&c.damage, DAMAGE_REPORTED);
    }
    mem_free(vfs_memory(a->files), bytes);
    report_clear(&problems);
    return c;
}

static void report_damage(clip *c, const char *path, report *log) {
    if (SDL_AtomicCAS(&c->damage, DAMAGE_FOUND, DAMAGE_REPORTED))
        report_warning(log, (origin){path, 0}, "%s", sound_damaged);
}

/* Effects. */

void audio_stop_effects(audio *a) {
    SDL_LockAudioDevice(a->device);
    SDL_zeroa(a->voices);
    SDL_UnlockAudioDevice(a->device);
    for (int32_t i = 0; i < VOICE_COUNT; i++)
        sound_stream_close(a->streams[i]);
    SDL_zeroa(a->streams);
}

void audio_set_game(audio *a, const vfs *files, const definitions *defs, report *log) {
    audio_stop_effects(a);
    while (a->effect_count > 0)
        sound_free(a->effects[--a->effect_count].loaded);
    mem_free(a->memory, a->effects);
    a->files = files;
    a->defs = defs;
    a->effects = defs ? mem_alloc(a->memory, (size_t)defs->sound_count, sizeof *a->effects) : NULL;
    if (defs && !a->effects)
        report_warning(log, NOWHERE, "memory ran out, so effects are silent.");
    for (; a->effects && a->effect_count < defs->sound_count; a->effect_count++)
        a->effects[a->effect_count] = load_clip(a, defs->sounds[a->effect_count].path, SOUND_EFFECT, log);
}

static void play_effect(audio *a, int32_t effect, stereo levels, int32_t priority) {
    if (!a->device || effect < 0 || effect >= a->effect_count || !a->effects[effect].loaded)
        return;
    sound_stream *stream = sound_stream_open(a->effects[effect].loaded), *spare = stream;
    SDL_LockAudioDevice(a->device);
    int32_t i = stream ? voice_choose(a->voices, effect, priority) : NO_VOICE;
    if (i != NO_VOICE) {
        spare = a->streams[i];
        a->streams[i] = stream;
        a->levels[i] = levels;
        a->voices[i] = (voice){true, effect, priority, ++a->serial};
    }
    SDL_UnlockAudioDevice(a->device);
    sound_stream_close(spare);
}

/* One sound that starts twice at once is only louder, so of a tick's events for it the nearest alone is played. */
static bool is_loudest_of_its_sound(const world *w, int32_t index, const int32_t *loudness) {
    for (int32_t i = 0; i < w->event_count; i++)
        if (w->events[i].type == EVENT_SOUND && w->events[i].value == w->events[index].value &&
            (loudness[i] > loudness[index] || (loudness[i] == loudness[index] && i < index)))
            return false;
    return true;
}

void audio_play_events(audio *a, const world *w) {
    stereo levels[MAX_EVENTS];
    int32_t loudness[MAX_EVENTS];
    for (int32_t i = 0; i < w->event_count; i++) {
        levels[i] = voice_levels(world_view(w), w->events[i].at);
        loudness[i] = max_of(levels[i].left, levels[i].right);
    }
    for (int32_t i = 0; i < w->event_count; i++)
        if (w->events[i].type == EVENT_SOUND && loudness[i] > 0 && is_loudest_of_its_sound(w, i, loudness))
            play_effect(a, w->events[i].value, levels[i],
                        w->defs->sounds[w->events[i].value].priority * (FULL_LOUDNESS + 1) + loudness[i]);
}

void audio_play(audio *a, const char *name) {
    if (a->effect_count > 0)
        play_effect(a, FIND_NAMED(a->defs->sounds, a->effect_count, name), (stereo){FULL_LOUDNESS, FULL_LOUDNESS},
                    MENU_PRIORITY);
}

/* Music. */

static void free_tune(const audio *a, tune t) {
    sound_stream_close(t.stream);
    sound_free(t.file.loaded);
    mem_free(a->memory, t.path);
}

/* A tune that fails keeps its path, so that asking for it again does not warn again. */
static tune load_tune(const audio *a, const char *path, report *log) {
    tune t = {.path = path && a->files ? mem_copy_text(a->memory, path) : NULL};
    if (t.path)
        t.file = load_clip(a, path, SOUND_MUSIC, log);
    t.stream = t.file.loaded ? sound_stream_open(t.file.loaded) : NULL;
    if (t.file.loaded && !t.stream)
        report_warning(log, (origin){path, 0}, "memory ran out, so this tune is silent.");
    return t;
}

void audio_play_music(audio *a, const char *path, int32_t fade_ms, report *log) {
    if (path && a->current.path ? strcmp(path, a->current.path) == 0 : path == a->current.path)
        return;
    tune next = load_tune(a, path, log);
    SDL_LockAudioDevice(a->device);
    tune spare = a->current;
    if (a->leaving.fade == 0) {
        spare = a->leaving;
        a->leaving = a->current;
    }
    if (fade_ms <= 0 || a->paused || !a->device)
        a->leaving.fade = 0;
    a->current = next;
    a->fade_step = fade_ms > 0 ? 1000.0 / SOUND_RATE / fade_ms : 1;
    SDL_UnlockAudioDevice(a->device);
    free_tune(a, spare);
}

void audio_load_arrivals(audio *a, report *log) {
    for (int32_t i = 0; i < a->effect_count; i++)
        if (a->effects[i].is_empty)
            a->effects[i] = load_clip(a, a->defs->sounds[i].path, SOUND_EFFECT, log);
    if (!a->current.file.is_empty)
        return;
    tune spare = a->current, next = load_tune(a, spare.path, log);
    SDL_LockAudioDevice(a->device);
    a->current = next;
    SDL_UnlockAudioDevice(a->device);
    free_tune(a, spare);
}

const char *audio_poll(audio *a, int64_t now_ns, report *log) {
    for (int32_t i = 0; i < a->effect_count; i++)
        report_damage(&a->effects[i], a->defs->sounds[i].path, log);
    report_damage(&a->current.file, a->current.path, log);
    return keep_device(a, now_ns);
}

void audio_close(audio *a) {
    if (!a)
        return;
    SDL_CloseAudioDevice(a->device);
    a->device = 0;
    audio_set_game(a, NULL, NULL, NULL);
    free_tune(a, a->leaving);
    free_tune(a, a->current);
    if (SDL_WasInit(SDL_INIT_AUDIO))
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    mem_free(a->memory, a);
}
