/* ogg.c: Vorbis and Opus. */
#include "media/sound/codec.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <opusfile.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

/* Both libraries take a file that is cut short for a shorter sound. A whole one's last page says that it is the last.
 */
static bool is_whole(const sound *s) {
    enum { TAIL_SIZE = 1 << 17 }; /* two of the largest pages */
    long size = (long)SDL_min(s->size, TAIL_SIZE);
    ogg_sync_state tail;
    ogg_page page;
    bool whole = false;
    ogg_sync_init(&tail);
    char *buffer = ogg_sync_buffer(&tail, size);
    if (buffer) {
        memcpy(buffer, s->bytes + s->size - size, (size_t)size);
        ogg_sync_wrote(&tail, size);
    }
    for (long step; buffer && (step = ogg_sync_pageseek(&tail, &page)) != 0;)
        whole = step > 0 ? ogg_page_eos(&page) != 0 : whole;
    ogg_sync_clear(&tail);
    return whole;
}

static void describe_ogg(sound *s, char *const *tags, const int *lengths, int count) {
    for (int i = 0; i < count; i++)
        sound_take_tag(s, tags[i], (size_t)lengths[i]);
    if (!is_whole(s))
        s->flaw = sound_damaged;
}

/* Vorbis. */

static size_t read_file(void *bytes, size_t size, size_t count, void *file) {
    return SDL_RWread(file, bytes, size, count);
}

static int seek_file(void *file, ogg_int64_t offset, int whence) {
    return SDL_RWseek(file, offset, whence) < 0 ? -1 : 0;
}

static long tell_file(void *file) {
    return (long)SDL_RWtell(file);
}

static bool open_vorbis(decoder *d, sound *s) {
    OggVorbis_File *file = d->state;
    if (ov_open_callbacks(d->file, file, NULL, 0, (ov_callbacks){read_file, seek_file, NULL, tell_file}) != 0)
        return false;
    if (s) {
        const vorbis_comment *tags = ov_comment(file, 0);
        s->rate = (int32_t)ov_info(file, 0)->rate;
        s->channels = ov_info(file, 0)->channels;
        s->frames = ov_pcm_total(file, -1);
        describe_ogg(s, tags->user_comments, tags->comment_lengths, tags->comments);
    }
    /* Of files that were joined end to end, the library would skip a first one that is a single page. */
    return ov_streams(file) == 1 || ov_pcm_seek(file, 0) == 0;
}

/* Vorbis has the centre channel second, and SDL has it third. */
static void reorder_channels(float **planes, long channels, long frames, void *context) {
    static const uint8_t order[MAX_CHANNELS + 1][MAX_CHANNELS] = {
        [3] = {0, 2, 1},          [4] = {0, 1, 2, 3},          [5] = {0, 2, 1, 3, 4},
        [6] = {0, 2, 1, 5, 3, 4}, [7] = {0, 2, 1, 6, 5, 3, 4}, [8] = {0, 2, 1, 7, 5, 6, 3, 4}};
    (void)frames, (void)context;
    float *given[MAX_CHANNELS];
    if (channels < 3 || channels > MAX_CHANNELS)
        return;
    memcpy(given, planes, (size_t)channels * sizeof *given);
    for (long i = 0; i < channels; i++)
        planes[i] = given[order[channels][i]];
}

static int32_t read_vorbis(decoder *d, void *samples, int32_t frames) {
    const sound *s = d->source;
    int frame_size = (int)sound_frame_size(s);
    long size;
    while ((size = ov_read_filter(d->state, samples, frames * frame_size, SDL_BYTEORDER == SDL_BIG_ENDIAN, 2, 1, NULL,
                                  reorder_channels, NULL)) == OV_HOLE)
        d->damaged = true;
    const vorbis_info *now = ov_info(d->state, -1); /* files that were joined end to end may differ */
    bool readable = size >= 0 && now->rate == s->rate && now->channels == s->channels;
    d->damaged |= !readable;
    return readable ? (int32_t)(size / frame_size) : 0;
}

static bool seek_vorbis(decoder *d, int64_t frame) {
    return ov_pcm_seek(d->state, frame) == 0;
}

static void close_vorbis(decoder *d) {
    ov_clear(d->state);
}

const codec codec_vorbis = {open_vorbis, read_vorbis, seek_vorbis, close_vorbis, sizeof(OggVorbis_File)};

/* Opus. */

static OggOpusFile *opus_of(const decoder *d) {
    return *(OggOpusFile **)d->state;
}

static bool open_opus(decoder *d, sound *s) {
    OggOpusFile *file = *(OggOpusFile **)d->state = op_open_memory(d->source->bytes, d->source->size, NULL);
    if (file && s) {
        const OpusTags *tags = op_tags(file, 0);
        s->rate = 48000;
        s->channels = 2;
        s->frames = op_pcm_total(file, -1);
        describe_ogg(s, tags->user_comments, tags->comment_lengths, tags->comments);
    }
    return file != NULL;
}

static int32_t read_opus(decoder *d, void *samples, int32_t frames) {
    int got;
    while ((got = op_read_stereo(opus_of(d), samples, frames * 2)) == OP_HOLE)
        d->damaged = true;
    d->damaged |= got < 0;
    return max_of(got, 0);
}

static bool seek_opus(decoder *d, int64_t frame) {
    return op_pcm_seek(opus_of(d), frame) == 0;
}

static void close_opus(decoder *d) {
    op_free(opus_of(d));
}

const codec codec_opus = {open_opus, read_opus, seek_opus, close_opus, sizeof(OggOpusFile *)};
