/* flac.c: libFLAC hands over a block at a time, which is kept until it has all been read. */
#include "media/sound/codec.h"

#include <FLAC/stream_decoder.h>
#include <string.h>

typedef struct {
    FLAC__StreamDecoder *library;
    sound *describe;
    int16_t *block;
    int32_t used, count; /* frames of the block */
} flac_state;

static FLAC__StreamDecoderReadStatus read_file(const FLAC__StreamDecoder *library, FLAC__byte *bytes, size_t *size,
                                               void *d) {
    (void)library;
    *size = SDL_RWread(((decoder *)d)->file, bytes, 1, *size);
    return *size ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
}

static FLAC__StreamDecoderSeekStatus seek_file(const FLAC__StreamDecoder *library, FLAC__uint64 offset, void *d) {
    (void)library;
    SDL_RWseek(((decoder *)d)->file, (Sint64)offset, RW_SEEK_SET);
    return FLAC__STREAM_DECODER_SEEK_STATUS_OK;
}

static FLAC__StreamDecoderTellStatus tell_file(const FLAC__StreamDecoder *library, FLAC__uint64 *offset, void *d) {
    (void)library;
    *offset = (FLAC__uint64)SDL_RWtell(((decoder *)d)->file);
    return FLAC__STREAM_DECODER_TELL_STATUS_OK;
}

static FLAC__StreamDecoderLengthStatus measure_file(const FLAC__StreamDecoder *library, FLAC__uint64 *size, void *d) {
    (void)library;
    *size = ((decoder *)d)->source->size;
    return FLAC__STREAM_DECODER_LENGTH_STATUS_OK;
}

static FLAC__bool is_at_end(const FLAC__StreamDecoder *library, void *d) {
    (void)library;
    return SDL_RWtell(((decoder *)d)->file) == SDL_RWsize(((decoder *)d)->file);
}

static FLAC__StreamDecoderWriteStatus take_block(const FLAC__StreamDecoder *library, const FLAC__Frame *frame,
                                                 const FLAC__int32 *const planes[], void *context) {
    (void)library;
    const decoder *d = context;
    flac_state *f = d->state;
    const FLAC__FrameHeader *header = &frame->header;
    if (header->blocksize > FLAC__MAX_BLOCK_SIZE || header->channels != (uint32_t)d->source->channels)
        return FLAC__STREAM_DECODER_WRITE_STATUS_ABORT;
    int16_t *out = f->block;
    for (uint32_t i = 0; i < header->blocksize; i++)
        for (uint32_t channel = 0; channel < header->channels; channel++)
            *out++ = (int16_t)((uint32_t)planes[channel][i] << (32 - header->bits_per_sample) >> 16);
    f->used = 0;
    f->count = (int32_t)header->blocksize;
    return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
}

static void take_metadata(const FLAC__StreamDecoder *library, const FLAC__StreamMetadata *metadata, void *d) {
    (void)library;
    sound *s = ((flac_state *)((decoder *)d)->state)->describe;
    const FLAC__StreamMetadata_StreamInfo *info = &metadata->data.stream_info;
    const FLAC__StreamMetadata_VorbisComment *tags = &metadata->data.vorbis_comment;
    if (s && metadata->type == FLAC__METADATA_TYPE_STREAMINFO) {
        s->rate = (int32_t)info->sample_rate;
        s->channels = (int32_t)info->channels;
        s->frames = (int64_t)info->total_samples;
    } else if (s) {
        for (uint32_t i = 0; i < tags->num_comments; i++)
            sound_take_tag(s, (const char *)tags->comments[i].entry, tags->comments[i].length);
    }
}

static void take_error(const FLAC__StreamDecoder *library, FLAC__StreamDecoderErrorStatus status, void *d) {
    (void)library, (void)status;
    ((decoder *)d)->damaged = true;
}

static bool open_flac(decoder *d, sound *s) {
    flac_state *f = d->state;
    f->describe = s;
    f->library = FLAC__stream_decoder_new();
    if (!f->library || !FLAC__stream_decoder_set_metadata_respond(f->library, FLAC__METADATA_TYPE_VORBIS_COMMENT) ||
        FLAC__stream_decoder_init_stream(f->library, read_file, seek_file, tell_file, measure_file, is_at_end,
                                         take_block, take_metadata, take_error,
                                         d) != FLAC__STREAM_DECODER_INIT_STATUS_OK ||
        !FLAC__stream_decoder_process_until_end_of_metadata(f->library) || d->source->channels == 0)
        return false;
    f->block = mem_resize(d->source->memory, NULL, FLAC__MAX_BLOCK_SIZE, sound_frame_size(d->source));
    d->out_of_memory = !f->block;
    return f->block != NULL;
}

static int32_t read_flac(decoder *d, void *samples, int32_t frames) {
    flac_state *f = d->state;
    const sound *s = d->source;
    while (f->used == f->count) {
        if ((s->frames > 0 && d->position == s->frames) || /* a tag may follow, which is no damage */
            FLAC__stream_decoder_get_state(f->library) == FLAC__STREAM_DECODER_END_OF_STREAM)
            return 0;
        if (!FLAC__stream_decoder_process_single(f->library)) {
            d->damaged = true;
            return 0;
        }
    }
    frames = min_of(frames, f->count - f->used);
    memcpy(samples, f->block + (ptrdiff_t)f->used * s->channels, (size_t)frames * sound_frame_size(s));
    f->used += frames;
    return frames;
}

/* Seeking lands in the middle of blocks, which libFLAC may report as errors. */
static bool seek_flac(decoder *d, int64_t frame) {
    bool was_damaged = d->damaged;
    bool found = FLAC__stream_decoder_seek_absolute(((flac_state *)d->state)->library, (FLAC__uint64)frame);
    d->damaged = was_damaged;
    return found;
}

static void close_flac(decoder *d) {
    flac_state *f = d->state;
    if (f->library)
        FLAC__stream_decoder_delete(f->library);
    mem_free(d->source->memory, f->block);
}

const codec codec_flac = {open_flac, read_flac, seek_flac, close_flac, sizeof(flac_state)};
