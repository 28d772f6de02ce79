/* stream.c: follows a sound's loops, and converts it to the mixer's format. */
#include "media/sound/codec.h"

/* At every usual rate such a chunk is a whole number of frames both before and after resampling, so the joins between
 * chunks cannot be heard. */
enum { CHUNKS_PER_SECOND = 25 };

/* Bounds the work for a loop of next to no length. The rest of such a chunk is silence. */
enum { MAX_JUMPS_PER_CHUNK = 64 };

struct sound_stream {
    decoder input;
    SDL_AudioStream *converter;
    int32_t loop;                  /* the one that is being played or comes next */
    uint32_t passes;               /* how often its end has been reached */
    int64_t frames_in, frames_out; /* of the converter, not counting silence after the end */
    bool ended;
    _Alignas(int32_t) uint8_t chunk[];
};

sound_stream *sound_stream_open(const sound *s) {
    size_t chunk_size = (size_t)(s->rate / CHUNKS_PER_SECOND) * sound_frame_size(s);
    sound_stream *stream = mem_alloc(s->memory, 1, sizeof *stream + chunk_size);
    if (!stream)
        return NULL;
    if (decoder_open(&stream->input, s, NULL))
        stream->converter = SDL_NewAudioStream(s->format, (Uint8)s->channels, s->rate, AUDIO_S16SYS, 2, SOUND_RATE);
    if (stream->converter)
        return stream;
    sound_stream_close(stream);
    return NULL;
}

void sound_stream_close(sound_stream *stream) {
    if (!stream)
        return;
    decoder_close(&stream->input);
    SDL_FreeAudioStream(stream->converter);
    mem_free(stream->input.source->memory, stream);
}

static void jump(sound_stream *stream, int64_t frame) {
    stream->ended = !stream->input.source->codec->seek(&stream->input, frame);
    stream->input.damaged |= stream->ended;
    stream->input.position = frame;
}

/* At the end of a loop or of the sound. */
static void go_on(sound_stream *stream) {
    const sound *s = stream->input.source;
    if (s->use == SOUND_EFFECT) {
        stream->ended = true;
    } else if (stream->loop == s->loop_count) {
        stream->loop = 0;
        jump(stream, 0);
    } else if (s->loops[stream->loop].passes == 0 || ++stream->passes < s->loops[stream->loop].passes) {
        jump(stream, s->loops[stream->loop].start);
    } else {
        stream->loop++;
        stream->passes = 0;
    }
}

/* False if memory ran out. */
static bool convert_chunk(sound_stream *stream) {
    const sound *s = stream->input.source;
    size_t frame_size = sound_frame_size(s);
    int32_t frames = s->rate / CHUNKS_PER_SECOND, filled = 0;
    SDL_memset(stream->chunk, s->format == AUDIO_U8 ? 0x80 : 0, (size_t)frames * frame_size);
    for (int32_t jumps = 0; filled < frames && !stream->ended && jumps < MAX_JUMPS_PER_CHUNK;) {
        int64_t left = stream->loop < s->loop_count ? s->loops[stream->loop].end - stream->input.position : frames;
        int32_t wanted = (int32_t)SDL_min(left, frames - filled);
        int32_t got = left > 0 ? decoder_read(&stream->input, stream->chunk + (size_t)filled * frame_size, wanted) : 0;
        filled += got;
        if (got == 0) {
            go_on(stream);
            jumps++;
        }
    }
    stream->frames_in += filled;
    return SDL_AudioStreamPut(stream->converter, stream->chunk, frames * (int)frame_size) == 0;
}

/* The converter holds back the last that it was given, and flushing it loses some. So silence pushes the end through.
 */
int32_t sound_stream_read(sound_stream *stream, int16_t *samples, int32_t frames) {
    const int frame_size = 2 * sizeof *samples;
    while (SDL_AudioStreamAvailable(stream->converter) < frames * frame_size && convert_chunk(stream))
        continue;
    int64_t left = stream->frames_in * SOUND_RATE / stream->input.source->rate - stream->frames_out;
    if (stream->ended && left < frames)
        frames = left > 0 ? (int32_t)left : 0;
    frames = max_of(SDL_AudioStreamGet(stream->converter, samples, frames * frame_size), 0) / frame_size;
    stream->frames_out += frames;
    return frames;
}

bool sound_stream_is_damaged(const sound_stream *stream) {
    return stream->input.damaged;
}
