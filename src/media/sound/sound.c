/* sound.c: tells a file's format, and holds it to the limits. */
#include "media/sound/codec.h"

#include <stdlib.h>
#include <string.h>

enum { MIN_RATE = 1000, MAX_RATE = 768000 };

const char sound_damaged[] = "The sound is damaged or cut short. Export it again.";

static bool has_at(const uint8_t *bytes, size_t size, size_t offset, const char *mark) {
    return size >= offset + strlen(mark) && memcmp(bytes + offset, mark, strlen(mark)) == 0;
}

/* libxmp knows dozens of formats, and is given only these four. A MOD is marked like "M.K.", "6CHN" or "16CH". */
static bool is_module(const uint8_t *bytes, size_t size) {
    static const struct {
        size_t offset;
        const char *mark;
    } marks[] = {{0, "Extended Module: "}, {0, "IMPM"},   {44, "SCRM"},  {1080, "M.K."},
                 {1080, "M!K!"},           {1080, "FLT"}, {1081, "CHN"}, {1082, "CH"}};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (has_at(bytes, size, marks[i].offset, marks[i].mark))
            return true;
    return false;
}

static const codec *codec_for(const uint8_t *bytes, size_t size) {
    if (has_at(bytes, size, 0, "RIFF") && has_at(bytes, size, 8, "WAVE"))
        return &codec_wav;
    if (has_at(bytes, size, 0, "OggS") && has_at(bytes, size, 28, "\x01vorbis"))
        return &codec_vorbis;
    if (has_at(bytes, size, 0, "OggS") && has_at(bytes, size, 28, "OpusHead"))
        return &codec_opus;
    if (has_at(bytes, size, 0, "fLaC"))
        return &codec_flac;
    if (has_at(bytes, size, 0, "ID3") || (size >= 4 && bytes[0] == 0xFF && (bytes[1] & 0xE6) == 0xE2))
        return &codec_mp3;
    return is_module(bytes, size) ? &codec_module : NULL;
}

bool decoder_open(decoder *d, const sound *s, sound *describe) {
    *d = (decoder){.source = s, .file = s->bytes ? SDL_RWFromConstMem(s->bytes, (int)s->size) : NULL};
    d->state = d->file || !s->bytes ? mem_alloc(s->memory, 1, s->codec->state_size) : NULL;
    d->out_of_memory = !d->state;
    return d->state && s->codec->open(d, describe);
}

int32_t decoder_read(decoder *d, void *samples, int32_t frames) {
    int32_t got = d->source->codec->read(d, samples, frames);
    d->position += got;
    d->damaged |= got == 0 && d->position < d->source->frames;
    return got;
}

void decoder_close(decoder *d) {
    if (d->state && d->source->codec->close)
        d->source->codec->close(d);
    if (d->file)
        SDL_RWclose(d->file);
    mem_free(d->source->memory, d->state);
}

/* A whole number of frames, or a time such as 1:02.5. Negative if it is neither. */
static int64_t parse_position(const char *text, int32_t rate) {
    bool is_time = strchr(text, ':') != NULL;
    if (text[strspn(text, is_time ? "0123456789:. " : "0123456789 ")] != '\0')
        return -1;
    double sum = 0;
    for (const char *part = text; part; part = strchr(part, ':') ? strchr(part, ':') + 1 : NULL)
        sum = sum * 60 + strtod(part, NULL);
    return sum < 1e12 ? (int64_t)(is_time ? sum * rate + 0.5 : sum) : -1;
}

void sound_take_tag(sound *s, const char *tag, size_t length) {
    static const char *const names[] = {"START=", "END=", "LENGTH="};
    int64_t *fields[] = {&s->loops[0].start, &s->loops[0].end, &s->loops[0].length};
    char text[64] = "";
    if (length < 4 || length >= sizeof text || SDL_strncasecmp(tag, "LOOP", 4) != 0)
        return;
    memcpy(text, tag + 4, length - 4);
    const char *name = text + strspn(text, "_-");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (SDL_strncasecmp(name, names[i], strlen(names[i])) == 0) {
            *fields[i] = parse_position(name + strlen(names[i]), s->rate);
            s->loop_count = 1;
        }
    }
}

/* Gives each loop its `end`. Music whose loops make no sense repeats whole. */
static void settle_loops(sound *s) {
    int64_t last = s->frames > 0 ? s->frames : INT64_MAX;
    for (sound_loop *loop = s->loops; loop < s->loops + s->loop_count; loop++) {
        if (loop->length != 0)
            loop->end = loop->length < 0 ? -1 : loop->start + loop->length;
        if (loop->end == 0 || loop->end > last)
            loop->end = last;
        if (loop->start < 0 || loop->start >= loop->end)
            s->loop_flaw = "The sound's loop does not lie within it. Set the loop again, in samples from the start.";
    }
    if (s->use == SOUND_EFFECT || s->loop_flaw)
        s->loop_count = 0;
    if (s->use == SOUND_MUSIC && !s->flaw)
        s->flaw = s->loop_flaw;
}

static bool read_headers(sound *s, origin where, report *log) {
    decoder d;
    bool opened = decoder_open(&d, s, s);
    decoder_close(&d);
    if (d.out_of_memory)
        return report_no_memory(log);
    if (!opened)
        return report_error(log, where, "%s", s->flaw ? s->flaw : sound_damaged);
    if (s->rate < MIN_RATE || s->rate > MAX_RATE || s->channels < 1 || s->channels > MAX_CHANNELS)
        return report_error(log, where, "The sound has %d channels at %d Hz. Export it as mono or stereo at 44,100 Hz.",
                            (int)s->channels, (int)s->rate);
    if (s->use == SOUND_EFFECT && s->frames > (int64_t)MAX_EFFECT_SECONDS * s->rate)
        return report_error(log, where, "An effect may last %d seconds. Cut it, or play it as music.",
                            MAX_EFFECT_SECONDS);
    settle_loops(s);
    return true;
}

sound *sound_load(const allocator *memory, const void *bytes, size_t size, sound_use use, const char *name,
                  report *log) {
    origin where = {name, 0};
    const codec *found = size <= INT32_MAX ? codec_for(bytes, size) : NULL;
    if (!found) {
        report_error(log, where,
                     "It is not a WAV, Ogg Vorbis, Opus, FLAC or MP3 sound, or a MOD, S3M, XM or IT module. Export it "
                     "as WAV or Ogg Vorbis.");
        return NULL;
    }
    if (use == SOUND_EFFECT && size > MAX_EFFECT_BYTES) {
        report_error(log, where, "An effect may take %d MiB. Export it as Ogg Vorbis.", MAX_EFFECT_BYTES >> 20);
        return NULL;
    }
    sound *s = mem_alloc(memory, 1, sizeof *s);
    uint8_t *copy = s ? mem_resize(memory, NULL, size, 1) : NULL;
    if (!copy) {
        mem_free(memory, s);
        report_no_memory(log);
        return NULL;
    }
    *s = (sound){memory, found, use, memcpy(copy, bytes, size), size, .format = AUDIO_S16SYS};
    if (read_headers(s, where, log))
        return s;
    sound_free(s);
    return NULL;
}

void sound_free(sound *s) {
    if (!s)
        return;
    SDL_FreeWAV(s->samples);
    mem_free(s->memory, s->bytes);
    mem_free(s->memory, s);
}

const char *sound_flaw(const sound *s) {
    return s->flaw;
}

bool sound_verify(const sound *s, const char *name, report *log) {
    enum { FRAMES = 1024 };
    if (s->flaw)
        return report_error(log, (origin){name, 0}, "%s", s->flaw);
    int32_t samples[FRAMES * MAX_CHANNELS];
    decoder d;
    bool opened = decoder_open(&d, s, NULL);
    bool is_streamed = s->codec != &codec_module; /* that is read whole as it opens */
    while (opened && is_streamed && !d.damaged && decoder_read(&d, samples, FRAMES) > 0)
        continue;
    decoder_close(&d);
    if (!opened)
        return report_no_memory(log);
    return !d.damaged || report_error(log, (origin){name, 0}, "%s", sound_damaged);
}
