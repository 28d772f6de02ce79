/* Effects and songs, played on AdPlug's emulator of the OPL2 chip and recorded as WAV. */
#include "author/import/importer.h"

#include <adplug/fmopl.h>
#include <pthread.h>

enum { RATE = 44100, OPL_CLOCK = 3579545, TIMER_CLOCK = 1193182, SPEAKER_LEVEL = 5000, PIECE = 1024 };
enum { GAIN = 2 }; /* the emulator leaves room for more voices at once than a song has */
enum { MAX_RING = RATE, QUIET = 16, LOOP_LEAD = SONG_RATE, RIFF_HEADER_SIZE = 44, LOOP_CHUNK_SIZE = 60 };
enum { OPL_WAVE_SELECT = 0x01, OPL_PITCH = 0xA0, OPL_KEY = 0xB0, OPL_FEEDBACK = 0xC0, KEY_ON = 0x20 };

/* The emulator keeps its tables and its present chip in globals. */
static pthread_mutex_t emulator_lock = PTHREAD_MUTEX_INITIALIZER;

typedef struct {
    FM_OPL *chip;
    byte_writer samples;
    size_t count;
} recorder;

static void set_register(recorder *r, int number, int setting) {
    OPLWrite(r->chip, 0, number);
    OPLWrite(r->chip, 1, setting);
}

static void record_sample(recorder *r, int16_t sample) {
    write_word(&r->samples, (uint16_t)sample, 2);
    r->count++;
}

/* Up to that many samples from the start. Returns the loudest. */
static int32_t record_until(recorder *r, uint64_t end) {
    int32_t peak = 0;
    while (r->count < end) {
        INT16 piece[PIECE];
        int count = end - r->count < PIECE ? (int)(end - r->count) : PIECE;
        YM3812UpdateOne(r->chip, piece, count);
        for (int i = 0; i < count; i++) {
            record_sample(r, (int16_t)clamp(GAIN * piece[i], INT16_MIN, INT16_MAX));
            peak = max_of(peak, abs_of(piece[i]));
        }
    }
    return peak;
}

static bool start_recording(recorder *r, const importer *im) {
    *r = (recorder){OPLCreate(OPL_TYPE_YM3812, OPL_CLOCK, RATE), import_writer(im)};
    if (!r->chip)
        return report_no_memory(im->log);
    set_register(r, OPL_WAVE_SELECT, 0x20);
    return true;
}

static void write_words(byte_writer *out, const char *tag, const uint32_t *words, size_t count) {
    write_raw(out, tag, strlen(tag));
    for (size_t i = 0; i < count; i++)
        write_word(out, words[i], 4);
}

/* `loop_start` is 0 for a sound with no loop. */
static bool finish_recording(recorder *r, importer *im, size_t loop_start, const char *folder, const char *name) {
    if (r->count == 0)
        record_until(r, RATE / EFFECT_RATE);
    uint32_t size = (uint32_t)r->samples.size, loop_size = loop_start ? 8 + LOOP_CHUNK_SIZE : 0;
    const uint32_t format[] = {16, 1 | 1 << 16 /* PCM, mono */, RATE, 2 * RATE, 2 | 16 << 16 /* bytes, bits */};
    const uint32_t loop[1 + LOOP_CHUNK_SIZE / 4] = {LOOP_CHUNK_SIZE, [8] = 1, [12] = (uint32_t)loop_start,
                                                    (uint32_t)r->count - 1};
    byte_writer out = import_writer(im);
    write_words(&out, "RIFF", &(uint32_t){RIFF_HEADER_SIZE - 8 + loop_size + size}, 1);
    write_words(&out, "WAVEfmt ", format, COUNT_OF(format));
    if (loop_start)
        write_words(&out, "smpl", loop, COUNT_OF(loop));
    write_words(&out, "data", &size, 1);
    write_raw(&out, r->samples.bytes, size);
    out.failed |= r->samples.failed;
    writer_free(&r->samples);
    OPLDestroy(r->chip);
    return import_add_file(im, &out, "%s/%s.wav", folder, name);
}

static void play_on_adlib(recorder *r, const galaxy_effect *effect) {
    static const uint8_t registers[INSTRUMENT_SIZE] = {0x20, 0x23, 0x40, 0x43, 0x60, 0x63, 0x80, 0x83, 0xE0, 0xE3};
    for (size_t i = 0; i < INSTRUMENT_SIZE; i++)
        set_register(r, registers[i], effect->instrument[i]);
    set_register(r, OPL_FEEDBACK, 0);
    for (size_t i = 0; i < effect->count; i++) {
        if (effect->samples[i])
            set_register(r, OPL_PITCH, effect->samples[i]);
        set_register(r, OPL_KEY, effect->samples[i] ? KEY_ON | effect->octave << 2 : 0);
        record_until(r, (i + 1) * (RATE / EFFECT_RATE));
    }
    set_register(r, OPL_KEY, 0);
    for (size_t end = r->count + MAX_RING; r->count < end && record_until(r, r->count + PIECE) > QUIET;)
        continue;
}

static void play_on_speaker(recorder *r, const galaxy_effect *effect) {
    uint32_t phase = 0;
    for (size_t i = 0; i < effect->count * (RATE / EFFECT_RATE); i++) {
        uint64_t divisor = UINT64_C(60) * effect->samples[i / (RATE / EFFECT_RATE)];
        phase += divisor ? (uint32_t)(((uint64_t)TIMER_CLOCK << 32) / (divisor * RATE)) : 0;
        record_sample(r, (int16_t)(!divisor ? 0 : phase >> 31 ? SPEAKER_LEVEL : -SPEAKER_LEVEL));
    }
}

static bool add_effect(importer *im, const galaxy_effect *effect, const char *name) {
    recorder r;
    if (!start_recording(&r, im))
        return false;
    (effect->instrument ? play_on_adlib : play_on_speaker)(&r, effect);
    return finish_recording(&r, im, 0, "sounds", name);
}

/* The recording runs on into the second time through, and loops from there, so that notes ring across the join. */
static bool add_song(importer *im, const galaxy_song *song, const char *name) {
    recorder r;
    if (!start_recording(&r, im))
        return false;
    uint64_t lead = song->duration < LOOP_LEAD ? song->duration : LOOP_LEAD, end = song->duration + lead;
    for (uint64_t i = 0, time = 0; time < end; i++) {
        const uint8_t *record = song->records + 4 * (i % song->count);
        set_register(&r, record[0], record[1]);
        time += u16_at(record + 2);
        record_until(&r, (time < end ? time : end) * RATE / SONG_RATE);
    }
    return finish_recording(&r, im, (size_t)(lead * RATE / SONG_RATE), "music", name);
}

/* DOS's priorities have any size, so each becomes the count of those that are below it. */
static bool add_priorities(importer *im) {
    const galaxy_effect *effects = im->audio.effects;
    byte_writer out = import_writer(im);
    write_format(&out, "-- Which effects give way to which.\nreturn {\n");
    for (size_t i = 0; i < EFFECT_COUNT; i++) {
        int32_t rank = 0;
        for (size_t other = 0; other < EFFECT_COUNT; other++)
            rank += effects[other].priority < effects[i].priority;
        write_format(&out, "  %s = { priority = %d },\n", keen4_effects[i], rank);
    }
    write_format(&out, "}\n");
    return import_add_file(im, &out, "lib/imported/sounds.lua");
}

bool import_sounds(importer *im) {
    pthread_mutex_lock(&emulator_lock);
    recorder keeper; /* while one chip exists, the emulator does not make its tables afresh for each of the rest */
    bool ok = start_recording(&keeper, im);
    for (size_t i = 0; ok && i < EFFECT_COUNT; i++)
        ok = add_effect(im, &im->audio.effects[i], keen4_effects[i]);
    for (size_t i = 0; ok && i < SONG_COUNT; i++)
        ok = add_song(im, &im->audio.songs[i], keen4_songs[i]);
    if (keeper.chip)
        OPLDestroy(keeper.chip);
    pthread_mutex_unlock(&emulator_lock);
    return ok && add_priorities(im);
}
