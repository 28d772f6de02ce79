/* chunks.h: the named parts of a save or replay. A reader passes over any that it does not know, and over any bytes at
 * the end of one, so new state goes into a new chunk and breaks no file.
 *
 * Format 1 has the same first chunks one after another, with no names or sizes. So one reader serves both. */
#pragma once

#include "base/bytes.h"

/* Returns what chunk_end needs. Chunks may nest. */
size_t chunk_begin(byte_writer *out, const char *name);
void chunk_end(byte_writer *out, size_t start);

/* A copy reads on by itself. */
typedef struct {
    byte_reader in; /* within the chunk that was last found. Once it has failed, it stays so */
    byte_reader all;
    uint32_t version;
} chunk_reader;

static inline chunk_reader chunks_over(byte_reader bytes, uint32_t version) {
    return (chunk_reader){bytes, bytes, version};
}

/* Moves to a chunk that a file may lack, as one of format 1 does. */
bool chunk_find(chunk_reader *file, const char *name);
/* Moves to a chunk that every format has, or fails the reader. Ask for these in the order of format 1. */
byte_reader *chunk_require(chunk_reader *file, const char *name);
