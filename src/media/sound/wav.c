/* wav.c: SDL reads the samples. It passes over loops and over a file that is cut short, so the chunks are walked here
 * too. */
#include "base/bytes.h"
#include "media/sound/codec.h"

#include <string.h>

/* A program that writes to a pipe cannot know the length, and gives one of about 2 or 4 GiB. */
#define UNKNOWN_LENGTH UINT32_C(0x7FFF0000)

static void read_loops(sound *s, byte_reader in) {
    read_raw(&in, 28);
    uint64_t count = read_word(&in, 4);
    read_raw(&in, 4);
    for (s->loop_count = 0; count > 0 && !s->loop_flaw; count--) {
        read_raw(&in, 4);
        uint64_t type = read_word(&in, 4), first = read_word(&in, 4), last = read_word(&in, 4);
        read_raw(&in, 4);
        uint32_t passes = (uint32_t)read_word(&in, 4);
        if (in.failed || type != 0 || s->loop_count == MAX_LOOPS)
            s->loop_flaw = "Music may have up to 16 loops, which all run forward. Set the sound's loops again.";
        else if (last > 0)
            s->loops[s->loop_count++] = (sound_loop){(int64_t)first, (int64_t)last + 1, .passes = passes};
    }
}

static void set_length(uint8_t *field, size_t length) {
    memcpy(field, &(Uint32){SDL_SwapLE32((Uint32)length)}, 4);
}

/* Leaves the lengths in the file true, so that SDL allocates no more than is there. SDL reads no samples of 64 bits,
 * so those are passed off as twice as many of 32. Returns whether they were. */
static bool read_chunks(sound *s) {
    bool has_doubles = false;
    byte_reader in = reader_over(s->bytes + 4, s->size - 4);
    uint64_t file_length = read_word(&in, 4);
    set_length(s->bytes + 4, in.left);
    read_raw(&in, 4);
    while (in.left >= 8) {
        size_t at = s->size - in.left;
        const uint8_t *name = read_raw(&in, 4);
        uint64_t length = read_word(&in, 4);
        bool is_data = memcmp(name, "data", 4) == 0, is_loops = memcmp(name, "smpl", 4) == 0;
        if (is_data && (length >= UNKNOWN_LENGTH || (length == 0 && file_length <= at)))
            length = in.left;
        if (length > in.left && (is_data || is_loops))
            s->flaw = sound_damaged;
        length = SDL_min(length, in.left);
        set_length(s->bytes + at + 4, (size_t)length);
        if (is_loops)
            read_loops(s, reader_over(in.at, (size_t)length));
        uint8_t *format = s->bytes + at + 8;
        if (memcmp(name, "fmt ", 4) == 0 && length >= 16 && format[14] == 64) {
            has_doubles = true;
            format[12] /= 2;
            format[14] /= 2;
        }
        read_raw(&in, (size_t)SDL_min(length + length % 2, in.left));
    }
    return has_doubles;
}

/* Returns the new size. */
static Uint32 narrow_doubles(uint8_t *samples, Uint32 size) {
    for (size_t i = 0; i < size / 8; i++) {
        double wide;
        memcpy(&wide, samples + i * 8, 8);
        memcpy(samples + i * 4, &(float){(float)wide}, 4);
    }
    return size / 2;
}

static bool open_wav(decoder *d, sound *s) {
    if (!s)
        return true;
    bool has_doubles = read_chunks(s);
    SDL_AudioSpec spec;
    Uint32 size;
    if (!SDL_LoadWAV_RW(d->file, SDL_FALSE, &spec, &s->samples, &size) ||
        (has_doubles && spec.format != AUDIO_F32SYS)) {
        s->flaw =
            "The WAV file is damaged, or its samples are of a sort that Pogo does not play. Export it as 16-bit PCM.";
        return false;
    }
    mem_free(s->memory, s->bytes);
    s->bytes = NULL;
    s->format = spec.format;
    s->rate = spec.freq;
    s->channels = spec.channels;
    s->frames = (int64_t)((has_doubles ? narrow_doubles(s->samples, size) : size) / sound_frame_size(s));
    return true;
}

static int32_t read_wav(decoder *d, void *samples, int32_t frames) {
    const sound *s = d->source;
    frames = (int32_t)SDL_min(frames, s->frames - d->position);
    if (frames > 0)
        memcpy(samples, s->samples + (size_t)d->position * sound_frame_size(s), (size_t)frames * sound_frame_size(s));
    return frames;
}

static bool seek_wav(decoder *d, int64_t frame) {
    return frame <= d->source->frames;
}

const codec codec_wav = {open_wav, read_wav, seek_wav};
