/* wav_file.h: the start of a WAV file, for a test to add samples and chunks to. */
#pragma once

#include "base/bytes.h"

enum { WAV_PCM = 1, WAV_FLOAT = 3 };

static inline byte_writer wav_start(uint32_t encoding, uint32_t bits, uint32_t channels, uint32_t rate,
                                    uint32_t data_size) {
    byte_writer out = {.memory = &mem_system};
    uint64_t frame_size = (uint64_t)bits / 8 * channels;
    write_raw(&out, "RIFF\0\0\0\0WAVEfmt \x10\0\0\0", 20);
    write_word(&out, encoding | channels << 16 | (uint64_t)rate << 32, 8);
    write_word(&out, frame_size * rate | frame_size << 32 | (uint64_t)bits << 48, 8);
    write_raw(&out, "data", 4);
    write_word(&out, data_size, 4);
    return out;
}
