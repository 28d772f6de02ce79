/* bytes.h: little-endian streams for stored files.
 *
 * A stream that fails stays failed, and a failed reader gives the least value allowed. So a run of calls needs only one
 * check, at its end. */
#pragma once

#include "base/memory.h"

#include <stdint.h>

/* Start one as `(byte_writer){.memory = memory}`. */
typedef struct {
    const allocator *memory;
    uint8_t *bytes;
    size_t size, capacity;
    bool failed; /* memory ran out */
} byte_writer;

void write_raw(byte_writer *out, const void *bytes, size_t size);
/* The low `size` bytes of `n`. */
void write_word(byte_writer *out, uint64_t n, size_t size);
/* Zigzag, then seven bits to a byte from the lowest, with the top bit set on all but the last. */
void write_number(byte_writer *out, int64_t n);
/* The size as a number, then the bytes. */
void write_block(byte_writer *out, const void *bytes, size_t size);
/* A block that ends in the text's terminator. */
void write_text(byte_writer *out, const char *text);
/* Leaves the writer empty and usable. */
void writer_free(byte_writer *out);

/* What a reader returns by address lies in the bytes that it was given. */
typedef struct {
    const uint8_t *at;
    size_t left;
    bool failed; /* the bytes ran out, or a value was not allowed */
} byte_reader;

static inline byte_reader reader_over(const void *bytes, size_t size) {
    return (byte_reader){bytes, size, false};
}

/* Fails the reader unless `condition` holds. Returns whether the reader is still good. */
static inline bool read_require(byte_reader *in, bool condition) {
    in->failed |= !condition;
    return !in->failed;
}

/* NULL on failure. */
const uint8_t *read_raw(byte_reader *in, size_t size);
uint64_t read_word(byte_reader *in, size_t size);
int64_t read_number(byte_reader *in, int64_t low, int64_t high);
int32_t read_int(byte_reader *in, int32_t low, int32_t high);
bool read_flag(byte_reader *in);
/* A count of things that each take at least a byte, so that a small file cannot ask for much memory. */
int32_t read_count(byte_reader *in, int32_t most);
byte_reader read_block(byte_reader *in);
/* "" on failure. */
const char *read_text(byte_reader *in, size_t max_length);
