/* serializer.h: writes or reads a save or replay, so that one function gives a part's layout for both.
 *
 * Each call writes the value that it is given and returns it, or else ignores it and returns one that is read. A reader
 * that fails stays failed, as in base/bytes.h, so a run of calls needs one check, at its end.
 *
 * A file is named chunks. A reader passes over any that it does not know, and over any bytes at the end of one, so new
 * state goes into a new chunk and breaks no file. Format 1 has the same first chunks one after another, with no names
 * or sizes. */
#pragma once

#include "base/bytes.h"
#include "sim/world.h"

/* Start a writer as `(serializer){.out = out}`. A copy of a reader reads on by itself. */
typedef struct {
    byte_writer *out;   /* NULL in a reader */
    size_t chunk_start; /* in `out`, of the chunk that is open, or 0 */
    byte_reader in;     /* within the chunk that was last found */
    byte_reader all;
    uint32_t version;
    arena *pool; /* for the lists that are read. Texts stay in the file's bytes */
    bool out_of_memory;
} serializer;

static inline serializer serial_reader(byte_reader bytes, uint32_t version) {
    return (serializer){.in = bytes, .all = bytes, .version = version};
}

/* Fails a reader, as out of memory, unless `got` holds. Returns whether it is still good. */
static inline bool serial_require_memory(serializer *s, bool got) {
    s->out_of_memory |= !got;
    return read_require(&s->in, got);
}

/* A writer begins the chunk if it is needed, and a reader moves to it. False if the file lacks it, as format 1 does. */
bool serial_optional_chunk(serializer *s, const char *name, bool is_needed);
/* For one that every format has, in the order of format 1. The reader fails if it is missing. */
void serial_chunk(serializer *s, const char *name);
/* Ends the last chunk that is written. To nest chunks, give the inner ones another serializer over the same writer. */
void serial_end(serializer *s);

int64_t serial_number(serializer *s, int64_t n, int64_t low, int64_t high);
int32_t serial_int(serializer *s, int32_t n, int32_t low, int32_t high);
bool serial_flag(serializer *s, bool flag);
uint64_t serial_word(serializer *s, uint64_t n, size_t size);
const char *serial_text(serializer *s, const char *text, size_t max_length);
point serial_point(serializer *s, point p, rect within);
handle serial_handle(serializer *s, handle h);
named_value serial_var(serializer *s, named_value var);
/* A list's count, after which the caller goes through the items that are returned. Those of a reader are zeroed. */
void *serial_list(serializer *s, const void *items, int32_t *count, size_t item_size);

/* The length of a list that holds only the flagged items. */
static inline int32_t count_true(const bool *flags, int32_t count) {
    int32_t total = 0;
    for (int32_t i = 0; i < count; i++)
        total += flags[i];
    return total;
}
