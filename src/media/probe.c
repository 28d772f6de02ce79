#include "media/probe.h"

#include <string.h>

typedef struct {
    int64_t width, height; /* both 0 if the header is damaged */
    bool cmyk;
} header_size;

static bool has_at(const void *bytes, size_t size, size_t offset, const char *signature) {
    size_t length = strlen(signature);
    return size >= offset + length && memcmp((const char *)bytes + offset, signature, length) == 0;
}

static uint32_t little_endian(const uint8_t *bytes, int count) {
    uint32_t n = 0;
    while (count--)
        n = n << 8 | bytes[count];
    return n;
}

image_format probe_image_format(const void *bytes, size_t size) {
    if (has_at(bytes, size, 0, "\x89PNG\r\n\x1A\n"))
        return IMAGE_PNG;
    if (has_at(bytes, size, 0, "\xFF\xD8\xFF"))
        return IMAGE_JPEG;
    if (has_at(bytes, size, 0, "GIF87a") || has_at(bytes, size, 0, "GIF89a"))
        return IMAGE_GIF;
    return has_at(bytes, size, 0, "BM") ? IMAGE_BMP : IMAGE_UNKNOWN;
}

static header_size png_size(const uint8_t *bytes, size_t size) {
    if (size < 24 || !has_at(bytes, size, 12, "IHDR"))
        return (header_size){0};
    return (header_size){probe_big_endian(bytes + 16, 4), probe_big_endian(bytes + 20, 4)};
}

/* Walks the segments to the one that starts the frame. */
static header_size jpeg_size(const uint8_t *bytes, size_t size) {
    for (size_t at = 2; at + 10 <= size;) {
        uint8_t marker = bytes[at + 1];
        if (bytes[at] != 0xFF || marker == 0xFF || marker == 0)
            at++;
        else if (marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC)
            return (header_size){probe_big_endian(bytes + at + 7, 2), probe_big_endian(bytes + at + 5, 2),
                                 bytes[at + 9] == 4};
        else if (marker == 0x01 || (marker >= 0xD0 && marker <= 0xD9))
            at += 2;
        else
            at += 2 + (size_t)probe_big_endian(bytes + at + 2, 2);
    }
    return (header_size){0};
}

static header_size bmp_size(const uint8_t *bytes, size_t size) {
    enum { OLDEST_HEADER = 12, USUAL_HEADER = 40, NEWEST_HEADER = 124 };
    uint32_t header = size >= 26 ? little_endian(bytes + 14, 4) : 0;
    if (header == OLDEST_HEADER)
        return (header_size){little_endian(bytes + 18, 2), little_endian(bytes + 20, 2)};
    if (header < USUAL_HEADER || header > NEWEST_HEADER)
        return (header_size){0};
    int64_t height = (int32_t)little_endian(bytes + 22, 4); /* negative when the rows run downward */
    return (header_size){(int32_t)little_endian(bytes + 18, 4), height < 0 ? -height : height};
}

/* The size of the first frame, which is what gets decoded, and may be larger than the screen that the header gives. */
static header_size gif_size(const uint8_t *bytes, size_t size) {
    if (size < 13)
        return (header_size){0};
    size_t at = 13 + (bytes[10] & 0x80 ? (size_t)6 << (bytes[10] & 7) : 0);
    while (at < size && bytes[at] == '!') {
        for (at += 2; at < size && bytes[at] != 0;)
            at += 1 + (size_t)bytes[at];
        at++;
    }
    if (at + 9 > size || bytes[at] != ',')
        return (header_size){0};
    return (header_size){little_endian(bytes + at + 5, 2), little_endian(bytes + at + 7, 2)};
}

static const char *probe_image(const void *bytes, size_t size, int32_t *width, int32_t *height) {
    header_size found;
    switch (probe_image_format(bytes, size)) {
    case IMAGE_PNG: found = png_size(bytes, size); break;
    case IMAGE_JPEG: found = jpeg_size(bytes, size); break;
    case IMAGE_BMP: found = bmp_size(bytes, size); break;
    case IMAGE_GIF: found = gif_size(bytes, size); break;
    default: return "It is not a PNG, JPEG, BMP or GIF image. Export it as PNG.";
    }
    if (found.width < 1 || found.height < 1)
        return "The image is damaged or cut short. Export it again.";
    if (found.cmyk)
        return "The image is a CMYK JPEG, which is for print. Export it as RGB.";
    if (found.width > MAX_IMAGE_SIDE || found.height > MAX_IMAGE_SIDE)
        return "The image is past the limit of 16,384 px a side. Make it smaller, or split it.";
    if (found.width * found.height > MAX_IMAGE_PIXELS)
        return "The image is past the limit of 64M px. Make it smaller, or split it.";
    *width = (int32_t)found.width;
    *height = (int32_t)found.height;
    return NULL;
}

sound_format probe_sound_format(const void *bytes, size_t size) {
    const uint8_t *start = bytes;
    if (has_at(bytes, size, 0, "RIFF") && has_at(bytes, size, 8, "WAVE"))
        return SOUND_WAV;
    if (has_at(bytes, size, 0, "OggS") && has_at(bytes, size, 28, "\x01vorbis"))
        return SOUND_VORBIS;
    if (has_at(bytes, size, 0, "OggS") && has_at(bytes, size, 28, "OpusHead"))
        return SOUND_OPUS;
    if (has_at(bytes, size, 0, "fLaC"))
        return SOUND_FLAC;
    if (has_at(bytes, size, 0, "ID3") || (size >= 4 && start[0] == 0xFF && (start[1] & 0xE6) == 0xE2))
        return SOUND_MP3;
    return SOUND_UNKNOWN;
}

/* Whether a format chunk with channels and a rate comes before the samples. */
static bool wav_is_whole(const uint8_t *bytes, size_t size) {
    bool has_format = false;
    for (uint64_t at = 12; at + 8 <= size;) {
        const uint8_t *chunk = bytes + at;
        if (memcmp(chunk, "data", 4) == 0)
            return has_format;
        if (memcmp(chunk, "fmt ", 4) == 0 && at + 24 <= size)
            has_format = little_endian(chunk + 10, 2) != 0 && little_endian(chunk + 12, 4) != 0;
        uint64_t length = little_endian(chunk + 4, 4);
        at += 8 + length + (length & 1);
    }
    return false;
}

static const char *probe_sound(const void *bytes, size_t size) {
    sound_format format = probe_sound_format(bytes, size);
    if (format == SOUND_UNKNOWN)
        return "It is not a WAV, Ogg Vorbis, Opus, FLAC or MP3 sound. Export it as WAV or Ogg Vorbis.";
    if (format == SOUND_WAV && !wav_is_whole(bytes, size))
        return "The sound is damaged or cut short. Export it again.";
    return NULL;
}

const media_probe media_file_probe = {.image = probe_image, .sound = probe_sound};
