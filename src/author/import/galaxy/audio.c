/* AUDIO: effects for the speaker and for the AdLib card, and songs. */
#include "author/import/galaxy/galaxy.h"

enum { SONG_FIRST = 3 * EFFECT_COUNT, RECORD_SIZE = 4, MAX_EFFECT_SECONDS = 10, MAX_MUSIC_SECONDS = 20 * 60 };

static bool read_effect(arena *pool, const chunk_file *from, int32_t chunk, galaxy_effect *out, report *log) {
    byte_reader in;
    *out = (galaxy_effect){0};
    if (!chunk_read(pool, from, chunk, 0, &in, log))
        return false;
    if (in.left == 0)
        return true;
    out->count = (size_t)read_word(&in, 4);
    out->priority = (int32_t)read_word(&in, 2);
    if (chunk >= EFFECT_COUNT) {
        out->instrument = read_raw(&in, 16);
        out->octave = (int32_t)read_word(&in, 1) & 7;
    }
    out->samples = read_raw(&in, out->count);
    if (in.failed)
        return chunk_refuse(from, chunk, log);
    return out->count <= (size_t)MAX_EFFECT_SECONDS * EFFECT_RATE ||
           report_error(log, (origin){from->file.name, 0},
                        "effect %d is longer than the limit of %d seconds. Shorten it.", (int)(chunk % EFFECT_COUNT),
                        MAX_EFFECT_SECONDS);
}

static bool read_song(arena *pool, const chunk_file *from, int32_t chunk, galaxy_song *out, report *log) {
    byte_reader in;
    *out = (galaxy_song){0};
    if (!chunk_read(pool, from, chunk, 0, &in, log))
        return false;
    if (in.left == 0)
        return true;
    out->count = (size_t)read_word(&in, 2) / RECORD_SIZE;
    out->records = read_raw(&in, out->count * RECORD_SIZE);
    if (in.failed)
        return chunk_refuse(from, chunk, log);
    for (size_t i = 0; i < out->count; i++)
        out->duration += u16_at(out->records + RECORD_SIZE * i + 2);
    return true;
}

bool audio_read_all(arena *pool, const chunk_file *from, galaxy_audio *out, report *log) {
    for (int32_t i = 0; i < EFFECT_COUNT; i++)
        if (!read_effect(pool, from, EFFECT_COUNT + i, &out->effects[i], log) ||
            (out->effects[i].count == 0 && !read_effect(pool, from, i, &out->effects[i], log)))
            return false;
    uint64_t duration = 0;
    for (int32_t i = 0; i < SONG_COUNT; i++) {
        if (!read_song(pool, from, SONG_FIRST + i, &out->songs[i], log))
            return false;
        duration += out->songs[i].duration;
    }
    return duration <= (uint64_t)MAX_MUSIC_SECONDS * SONG_RATE ||
           report_error(log, (origin){from->file.name, 0},
                        "the songs last longer than the limit of %d minutes in all. Shorten them.",
                        MAX_MUSIC_SECONDS / 60);
}
