/* mp3.c: through mpg123, which drops the encoder's padding where the file tells how much that is. */
#include "media/sound/codec.h"

#include <mpg123.h>
#include <stdio.h>
#include <string.h>

static mpg123_handle *handle_of(const decoder *d) {
    return *(mpg123_handle **)d->state;
}

static ssize_t read_file(void *file, void *bytes, size_t size) {
    return (ssize_t)SDL_RWread(file, bytes, 1, size);
}

static off_t seek_file(void *file, off_t offset, int whence) {
    return (off_t)SDL_RWseek(file, offset, whence);
}

static void take_tags(mpg123_handle *handle, sound *s) {
    mpg123_id3v2 *id3 = NULL;
    mpg123_id3(handle, NULL, &id3);
    for (size_t i = 0; id3 && i < id3->extras; i++) {
        char tag[64];
        if (id3->extra[i].description.fill && id3->extra[i].text.fill &&
            snprintf(tag, sizeof tag, "%s=%s", id3->extra[i].description.p, id3->extra[i].text.p) > 0)
            sound_take_tag(s, tag, strlen(tag));
    }
}

/* For a file that does not tell its length, where mpg123 would guess it, and would skip a broken frame in silence. */
static void count_frames(mpg123_handle *handle, sound *s) {
    size_t end = (size_t)mpg123_framepos(handle);
    s->frames = 0;
    do {
        size_t start = (size_t)mpg123_framepos(handle), body_size = 0;
        if (start > end && s->bytes[end] != 'I' && s->bytes[end] != 'T') /* ID3 and TAG, where files were joined */
            s->flaw = sound_damaged;
        mpg123_framedata(handle, NULL, NULL, &body_size);
        end = start + 4 + body_size;
        s->frames += mpg123_spf(handle);
    } while (mpg123_framebyframe_next(handle) == MPG123_OK);
    if (end < s->size && s->bytes[end] == 0xFF)
        s->flaw = sound_damaged;
}

static bool open_mp3(decoder *d, sound *s) {
    mpg123_handle *handle = *(mpg123_handle **)d->state = mpg123_new(NULL, NULL);
    long rate, padding = -1;
    int channels, encoding;
    if (!handle || mpg123_param(handle, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_FORCE_STEREO, 0) != MPG123_OK ||
        mpg123_replace_reader_handle(handle, read_file, seek_file, NULL) != MPG123_OK ||
        mpg123_open_handle(handle, d->file) != MPG123_OK ||
        mpg123_getformat(handle, &rate, &channels, &encoding) != MPG123_OK || encoding != MPG123_ENC_SIGNED_16)
        return false;
    if (s) {
        s->rate = (int32_t)rate;
        s->channels = channels;
        s->frames = mpg123_length(handle);
        take_tags(handle, s);
        mpg123_getstate(handle, MPG123_ENC_PADDING, &padding, NULL);
        if (padding < 0)
            count_frames(handle, s);
    }
    return true;
}

static int32_t read_mp3(decoder *d, void *samples, int32_t frames) {
    size_t frame_size = sound_frame_size(d->source), size = 0;
    int status = mpg123_read(handle_of(d), samples, (size_t)frames * frame_size, &size);
    d->damaged |= status != MPG123_OK && status != MPG123_DONE;
    return (int32_t)(size / frame_size);
}

static bool seek_mp3(decoder *d, int64_t frame) {
    return mpg123_seek(handle_of(d), (off_t)frame, SEEK_SET) >= 0;
}

static void close_mp3(decoder *d) {
    mpg123_delete(handle_of(d));
}

const codec codec_mp3 = {open_mp3, read_mp3, seek_mp3, close_mp3, sizeof(mpg123_handle *)};
