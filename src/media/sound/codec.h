/* codec.h: what each sound format provides. A frame is one sample of every channel. */
#pragma once

#include "base/fixed.h"
#include "media/sound.h"

#include <SDL_audio.h>

enum { MAX_LOOPS = 16, MAX_CHANNELS = 8 };

typedef struct {
    int64_t start, end; /* frames; `end` is the first that is not played, or 0 for the end of the sound */
    int64_t length;     /* stands in for `end` if it is not 0 */
    uint32_t passes;    /* 0 for ever */
} sound_loop;

typedef struct decoder decoder;

typedef struct {
    /* The first decoder of a sound is given it as `describe`, to fill in. Later ones get NULL. */
    bool (*open)(decoder *d, sound *describe);
    /* Returns how many frames it wrote, which may be fewer than asked for, and is 0 at the end. */
    int32_t (*read)(decoder *d, void *samples, int32_t frames);
    bool (*seek)(decoder *d, int64_t frame);
    /* Called even if `open` failed. May be NULL. */
    void (*close)(decoder *d);
    size_t state_size;
} codec;

extern const codec codec_wav, codec_vorbis, codec_opus, codec_flac, codec_mp3, codec_module;

struct sound {
    const allocator *memory;
    const codec *codec;
    sound_use use;
    uint8_t *bytes;
    size_t size;
    uint8_t *samples; /* a WAV file's, in place of its bytes */

    SDL_AudioFormat format; /* of what the codec reads */
    int32_t rate, channels;
    int64_t frames; /* as the file claims; 0 if it does not say */
    sound_loop loops[MAX_LOOPS];
    int32_t loop_count;
    const char *flaw, *loop_flaw;
};

struct decoder {
    const sound *source;
    SDL_RWops *file; /* over the source's bytes */
    void *state;     /* the codec's, which starts as zeros */
    int64_t position;
    bool damaged, out_of_memory;
};

static inline size_t sound_frame_size(const sound *s) {
    return (size_t)SDL_AUDIO_BITSIZE(s->format) / 8 * (size_t)s->channels;
}

/* For codecs: takes in a comment such as "LOOPSTART=44100", once the rate is known. */
void sound_take_tag(sound *s, const char *tag, size_t length);

/* These call the codec. A decoder must not move while it is open, and is closed even if opening failed. */
bool decoder_open(decoder *d, const sound *s, sound *describe);
int32_t decoder_read(decoder *d, void *samples, int32_t frames);
void decoder_close(decoder *d);
