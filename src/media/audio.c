#include "media/audio.h"

#include "files/vfs.h"
#include "media/probe.h"
#include "media/voices.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <string.h>

enum {
    SAMPLE_RATE = 44100,
    BUFFER_SAMPLES = 512,
    MAX_EFFECT_BYTES = 32 << 20,
    MAX_EFFECT_SECONDS = 60, /* an effect is held decoded, and a small file can decode to a huge one */
    MENU_PRIORITY = FULL_LOUDNESS + 1,
};

/* Decoding and resampling every effect would hold up the start, so each is decoded when it is first played. */
typedef struct {
    char *bytes; /* NULL once decoded, or if it cannot be */
    size_t size;
    Mix_Chunk *chunk;
} effect;

typedef struct {
    char *path;  /* NULL for silence */
    char *bytes; /* the mixer's thread reads these for as long as `music` lives */
    Mix_Music *music;
} tune;

struct audio {
    const allocator *memory;
    bool has_driver; /* kept even with no device, since stopping ALSA's would hold up the start for 100 ms */
    bool has_device;

    const vfs *files;
    const definitions *defs;
    effect *effects; /* one for each of the definitions' sounds */
    int32_t effect_count;
    voice voices[VOICE_COUNT];
    uint64_t serial;

    tune playing, next;
    bool changing; /* `playing` is fading out, and `next` follows */
    int32_t fade_ms;
    bool paused;
};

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

/* Where SDL tries ALSA and that finds no card, it fills the terminal with lines of its own. One warning is enough. */
static void open_device(audio *a, report *log) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    set_alsa_printer(alsa, print_nothing);
    a->has_driver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    a->has_device =
        a->has_driver && Mix_OpenAudioDevice(SAMPLE_RATE, MIX_DEFAULT_FORMAT, 2, BUFFER_SAMPLES, NULL, 0) == 0;
    if (a->has_device)
        Mix_AllocateChannels(VOICE_COUNT);
    else
        report_warning(log, NOWHERE, "there is no sound device (%s), so the game is silent.", SDL_GetError());
    set_alsa_printer(alsa, NULL);
    SDL_UnloadObject(alsa);
}

audio *audio_open(const allocator *memory, report *log) {
    audio *a = mem_alloc(memory, 1, sizeof *a);
    if (!a) {
        report_no_memory(log);
        return NULL;
    }
    a->memory = memory;
    open_device(a, log);
    audio_set_volumes(a, 100, 100);
    return a;
}

/* Ears hear a volume that rises with the square as rising evenly. */
static int mixer_volume(int32_t percent) {
    percent = clamp(percent, 0, 100);
    return (percent * percent * MIX_MAX_VOLUME + 9999) / 10000;
}

void audio_set_volumes(audio *a, int32_t effects, int32_t music) {
    if (!a->has_device)
        return;
    Mix_Volume(-1, mixer_volume(effects));
    Mix_VolumeMusic(mixer_volume(music));
}

/* Files. */

/* The bytes of a sound that passes the probe, in the audio's own memory. Any trouble is only a warning. */
static char *read_sound(const audio *a, const char *path, size_t max_size, size_t *size, report *log) {
    report problems = {.memory = a->memory};
    const vfs_file *file = vfs_find(a->files, path, NOWHERE, &problems);
    char *bytes = file ? vfs_read(a->files, file, max_size, size, &problems) : NULL;
    const char *refusal = bytes ? media_file_probe.sound(bytes, *size) : report_first_error(&problems);
    char *copy = refusal ? NULL : mem_alloc(a->memory, *size, 1);
    if (copy && bytes)
        memcpy(copy, bytes, *size);
    else
        report_warning(log, (origin){path, 0}, "this sound will be silent. %s", refusal ? refusal : "Memory ran out.");
    mem_free(vfs_memory(a->files), bytes);
    report_clear(&problems);
    return copy;
}

/* Naming the type keeps the mixer from guessing one that the probe would have refused. */
static Mix_Music *open_stream(const char *bytes, size_t size) {
    static const Mix_MusicType types[] = {[SOUND_WAV] = MUS_WAV,
                                          [SOUND_VORBIS] = MUS_OGG,
                                          [SOUND_OPUS] = MUS_OPUS,
                                          [SOUND_FLAC] = MUS_FLAC,
                                          [SOUND_MP3] = MUS_MP3};
    return Mix_LoadMUSType_RW(SDL_RWFromConstMem(bytes, (int)size), types[probe_sound_format(bytes, size)], SDL_TRUE);
}

/* Effects. */

static bool is_too_long(const effect *e) {
#if SDL_VERSIONNUM(SDL_MIXER_MAJOR_VERSION, SDL_MIXER_MINOR_VERSION, 0) >= SDL_VERSIONNUM(2, 6, 0)
    Mix_Music *stream = open_stream(e->bytes, e->size);
    bool too_long = stream && Mix_MusicDuration(stream) > MAX_EFFECT_SECONDS;
    Mix_FreeMusic(stream);
    return too_long;
#else
    (void)e;
    return false;
#endif
}

static void drop_bytes(const audio *a, effect *e) {
    mem_free(a->memory, e->bytes);
    e->bytes = NULL;
}

static void free_effects(audio *a) {
    audio_stop_effects(a);
    for (int32_t i = 0; i < a->effect_count; i++) {
        drop_bytes(a, &a->effects[i]);
        Mix_FreeChunk(a->effects[i].chunk);
    }
    mem_free(a->memory, a->effects);
    a->effects = NULL;
    a->effect_count = 0;
}

void audio_set_game(audio *a, const vfs *files, const definitions *defs, report *log) {
    free_effects(a);
    a->files = files;
    a->defs = defs;
    if (!a->has_device || !defs)
        return;
    a->effects = mem_alloc(a->memory, (size_t)defs->sound_count, sizeof *a->effects);
    if (!a->effects) {
        report_warning(log, NOWHERE, "memory ran out, so effects are silent.");
        return;
    }
    a->effect_count = defs->sound_count;
    for (int32_t i = 0; i < a->effect_count; i++) {
        effect *e = &a->effects[i];
        e->bytes = read_sound(a, defs->sounds[i].path, MAX_EFFECT_BYTES, &e->size, log);
        if (e->bytes && is_too_long(e)) {
            report_warning(log, (origin){defs->sounds[i].path, 0},
                           "an effect may last %d seconds, so this one will be silent. Cut it, or play it as music.",
                           MAX_EFFECT_SECONDS);
            drop_bytes(a, e);
        }
    }
}

static void play_effect(audio *a, int32_t sound, stereo levels, int32_t priority) {
    if (sound < 0 || sound >= a->effect_count || priority == 0)
        return;
    effect *e = &a->effects[sound];
    if (e->bytes) {
        e->chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(e->bytes, (int)e->size), SDL_TRUE);
        drop_bytes(a, e);
    }
    for (int32_t i = 0; i < VOICE_COUNT; i++)
        a->voices[i].busy = Mix_Playing(i);
    int32_t channel = voice_choose(a->voices, sound, priority);
    if (!e->chunk || channel == NO_VOICE)
        return;
    Mix_HaltChannel(channel); /* first, for the end of a sound clears its channel's panning */
    Mix_SetPanning(channel, (Uint8)levels.left, (Uint8)levels.right);
    Mix_PlayChannel(channel, e->chunk, 0);
    a->voices[channel] = (voice){true, sound, priority, ++a->serial};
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
        if (w->events[i].type == EVENT_SOUND && is_loudest_of_its_sound(w, i, loudness))
            play_effect(a, w->events[i].value, levels[i], loudness[i]);
}

void audio_play(audio *a, const char *name) {
    if (a->effect_count > 0)
        play_effect(a, FIND_NAMED(a->defs->sounds, a->effect_count, name), (stereo){FULL_LOUDNESS, FULL_LOUDNESS},
                    MENU_PRIORITY);
}

void audio_stop_effects(audio *a) {
    if (a->has_device)
        Mix_HaltChannel(-1);
}

/* Music. */

static void free_tune(const audio *a, tune *t) {
    Mix_FreeMusic(t->music);
    mem_free(a->memory, t->bytes);
    mem_free(a->memory, t->path);
    *t = (tune){0};
}

/* A tune that fails keeps its path, so that asking for it again does not warn again. */
static tune load_tune(const audio *a, const char *path, report *log) {
    tune t = {.path = path && a->files ? mem_copy_text(a->memory, path) : NULL};
    size_t size = 0;
    t.bytes = t.path ? read_sound(a, path, MAX_FILE_BYTES, &size, log) : NULL;
    t.music = t.bytes ? open_stream(t.bytes, size) : NULL;
    if (t.bytes && !t.music)
        report_warning(log, (origin){path, 0}, "this tune cannot be played (%s). Export it again as Ogg Vorbis.",
                       SDL_GetError());
    return t;
}

static bool is_same_path(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

void audio_play_music(audio *a, const char *path, int32_t fade_ms, report *log) {
    if (!a->has_device || is_same_path(path, a->changing ? a->next.path : a->playing.path))
        return;
    free_tune(a, &a->next);
    a->next = load_tune(a, path, log);
    if (fade_ms <= 0 || a->paused)
        Mix_HaltMusic();
    else if (!a->changing)
        Mix_FadeOutMusic(fade_ms);
    a->changing = true;
    a->fade_ms = max_of(fade_ms, 0);
    audio_update(a);
}

/* The mixer blocks whoever starts or frees a tune during a fade, so neither happens until the fade is over. */
bool audio_update(audio *a) {
    if (!a->changing || a->paused)
        return false;
    if (Mix_PlayingMusic())
        return true;
    free_tune(a, &a->playing);
    a->playing = a->next;
    a->next = (tune){0};
    a->changing = false;
    if (a->playing.music)
        Mix_FadeInMusic(a->playing.music, -1, a->fade_ms);
    return false;
}

const char *audio_poll(audio *a, int64_t now_ns, report *log) {
    (void)now_ns, (void)log;
    audio_update(a);
    return NULL;
}

void audio_set_paused(audio *a, bool paused) {
    if (!a->has_device || paused == a->paused)
        return;
    a->paused = paused;
    if (paused) {
        Mix_Pause(-1);
        Mix_PauseMusic();
    } else {
        Mix_Resume(-1);
        Mix_ResumeMusic();
        audio_update(a);
    }
}

void audio_close(audio *a) {
    if (!a)
        return;
    free_effects(a);
    if (a->has_device) {
        Mix_HaltMusic();
        free_tune(a, &a->playing);
        free_tune(a, &a->next);
        Mix_CloseAudio();
        Mix_Quit();
    }
    if (a->has_driver)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    mem_free(a->memory, a);
}
