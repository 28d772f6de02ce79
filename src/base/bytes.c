#include "base/bytes.h"

#include <string.h>

enum { MORE_BYTES = 0x80, NUMBER_MAX_SIZE = 10 };

void write_raw(byte_writer *out, const void *bytes, size_t size) {
    if (out->failed || size == 0)
        return;
    if (size > out->capacity - out->size && !MEM_RESERVE(out->memory, out->bytes, out->capacity, out->size + size)) {
        out->failed = true;
        return;
    }
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
}

void write_word(byte_writer *out, uint64_t n, size_t size) {
    uint8_t bytes[sizeof n];
    for (size_t i = 0; i < sizeof n; i++)
        bytes[i] = (uint8_t)(n >> (8 * i));
    write_raw(out, bytes, size);
}

void write_number(byte_writer *out, int64_t n) {
    uint8_t bytes[NUMBER_MAX_SIZE];
    size_t size = 0;
    uint64_t rest = n < 0 ? ~((uint64_t)n << 1) : (uint64_t)n << 1;
    for (; rest >= MORE_BYTES; rest >>= 7)
        bytes[size++] = (uint8_t)(rest | MORE_BYTES);
    bytes[size++] = (uint8_t)rest;
    write_raw(out, bytes, size);
}

void write_block(byte_writer *out, const void *bytes, size_t size) {
    write_number(out, (int64_t)size);
    write_raw(out, bytes, size);
}

void write_text(byte_writer *out, const char *text) {
    write_block(out, text, strlen(text) + 1);
}

void writer_free(byte_writer *out) {
    mem_free(out->memory, out->bytes);
    *out = (byte_writer){.memory = out->memory};
}

const uint8_t *read_raw(byte_reader *in, size_t size) {
    if (!read_require(in, size <= in->left))
        return NULL;
    const uint8_t *bytes = in->at;
    in->at += size;
    in->left -= size;
    return bytes;
}

uint64_t read_word(byte_reader *in, size_t size) {
    const uint8_t *bytes = read_raw(in, size);
    uint64_t n = 0;
    for (size_t i = 0; bytes && i < size; i++)
        n |= (uint64_t)bytes[i] << (8 * i);
    return n;
}

int64_t read_number(byte_reader *in, int64_t low, int64_t high) {
    uint64_t zigzag = 0, byte = MORE_BYTES;
    for (int shift = 0; byte & MORE_BYTES; shift += 7) {
        byte = read_word(in, 1);
        if (!read_require(in, shift < 63 || byte <= 1))
            return low;
        zigzag |= (byte & (MORE_BYTES - 1)) << shift;
    }
    int64_t half = (int64_t)(zigzag >> 1), n = zigzag & 1 ? -half - 1 : half;
    return read_require(in, n >= low && n <= high) ? n : low;
}

int32_t read_int(byte_reader *in, int32_t low, int32_t high) {
    return (int32_t)read_number(in, low, high);
}

bool read_flag(byte_reader *in) {
    return read_number(in, 0, 1);
}

int32_t read_count(byte_reader *in, int32_t most) {
    int32_t count = read_int(in, 0, most);
    return read_require(in, (size_t)count <= in->left) ? count : 0;
}

byte_reader read_block(byte_reader *in) {
    size_t size = (size_t)read_count(in, INT32_MAX);
    const uint8_t *bytes = read_raw(in, size);
    return (byte_reader){bytes, bytes ? size : 0, !bytes};
}

const char *read_text(byte_reader *in, size_t max_length) {
    byte_reader text = read_block(in);
    bool is_text =
        text.left > 0 && text.left - 1 <= max_length && memchr(text.at, 0, text.left) == text.at + text.left - 1;
    return read_require(in, is_text) ? (const char *)text.at : "";
}
