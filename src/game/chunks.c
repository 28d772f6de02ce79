#include "game/chunks.h"

#include <string.h>

enum { SIZE_BYTES = 4 };

size_t chunk_begin(byte_writer *out, const char *name) {
    write_text(out, name);
    write_word(out, 0, SIZE_BYTES);
    return out->size;
}

void chunk_end(byte_writer *out, size_t start) {
    for (size_t i = 0; i < SIZE_BYTES && !out->failed; i++)
        out->bytes[start - SIZE_BYTES + i] = (uint8_t)((out->size - start) >> (8 * i));
}

bool chunk_find(chunk_reader *file, const char *name) {
    for (byte_reader rest = file->all; file->version > 1 && rest.left > 0 && !file->in.failed;) {
        const char *found = read_text(&rest, SIZE_MAX);
        size_t size = (size_t)read_word(&rest, SIZE_BYTES);
        const uint8_t *bytes = read_raw(&rest, size);
        if (read_require(&file->in, !rest.failed) && strcmp(found, name) == 0) {
            file->in = reader_over(bytes, size);
            return true;
        }
    }
    return false;
}

byte_reader *chunk_require(chunk_reader *file, const char *name) {
    read_require(&file->in, file->version == 1 || chunk_find(file, name));
    return &file->in;
}
