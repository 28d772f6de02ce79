/* sound.h: a sound file in memory, and streams that decode it a little at a time. None of it needs a device, and
 * different threads may use different streams. */
#pragma once

#include "base/report.h"

#include <stdint.h>

enum { SOUND_RATE = 44100, MAX_EFFECT_BYTES = 32 << 20, MAX_EFFECT_SECONDS = 60 };

/* An effect plays once. Music repeats, and follows its loop points. */
typedef enum { SOUND_EFFECT, SOUND_MUSIC } sound_use;

typedef struct sound sound;
typedef struct sound_stream sound_stream;

extern const char sound_damaged[];

/* Copies the bytes, and reads only their headers. `name` is the file that messages name, or NULL. */
sound *sound_load(const allocator *memory, const void *bytes, size_t size, sound_use use, const char *name,
                  report *log);
void sound_free(sound *s);
/* NULL, or a sentence on why it will play otherwise than its maker meant, such as that it is cut short. */
const char *sound_flaw(const sound *s);
/* Decodes all of it. False, with an error, if it has a flaw or any damage. */
bool sound_verify(const sound *s, const char *name, report *log);

/* `s` must outlive it. NULL if memory ran out. */
sound_stream *sound_stream_open(const sound *s);
void sound_stream_close(sound_stream *stream);
/* Writes pairs of left and right samples at SOUND_RATE. Returns how many pairs, which is fewer only at the end. */
int32_t sound_stream_read(sound_stream *stream, int16_t *samples, int32_t frames);
/* Whether it has met damage so far. */
bool sound_stream_is_damaged(const sound_stream *stream);
