/* probe.h: tells from its first bytes whether a file is an image or a sound that Pogo takes. It needs no device.
 *
 * SDL's libraries read many more formats. Nothing reaches them that has not passed here. */
#pragma once

#include "files/probe.h"

extern const media_probe media_file_probe;

typedef enum { IMAGE_UNKNOWN, IMAGE_PNG, IMAGE_JPEG, IMAGE_BMP, IMAGE_GIF } image_format;
typedef enum { SOUND_UNKNOWN, SOUND_WAV, SOUND_VORBIS, SOUND_OPUS, SOUND_FLAC, SOUND_MP3 } sound_format;

image_format probe_image_format(const void *bytes, size_t size);
sound_format probe_sound_format(const void *bytes, size_t size);

static inline uint32_t probe_big_endian(const uint8_t *bytes, int count) {
    uint32_t n = 0;
    for (int i = 0; i < count; i++)
        n = n << 8 | bytes[i];
    return n;
}
