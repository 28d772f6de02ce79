/* zip.h: zips in memory, read and written by libzip. */
#pragma once

#include "base/bytes.h"
#include "base/report.h"

typedef struct zip_reader zip_reader;

typedef struct {
    const char *name; /* UTF-8, as the zip spells it. It lasts as long as the reader */
    const char *flaw; /* why it cannot be read, with the fix; or NULL */
    uint64_t size;
    bool is_link;
} zip_member;

/* Takes over `bytes`, even if it fails. `name` is for messages. */
zip_reader *zip_reader_open(const allocator *memory, char *bytes, size_t size, const char *name, report *log);
void zip_reader_close(zip_reader *zip);
size_t zip_reader_count(const zip_reader *zip);
zip_member zip_reader_member(const zip_reader *zip, size_t index);
/* The member's bytes and a terminator, which the caller frees. Any thread may call it. `name` is for messages. */
char *zip_reader_read(zip_reader *zip, size_t index, const char *name, report *log);

typedef struct {
    const char *name;
    const void *bytes;
    size_t size;
    bool is_program;
} zip_input;

/* Appends a zip of these files to `out`. The same files give the same bytes. False if memory ran out. */
bool zip_write(const zip_input *files, size_t count, byte_writer *out);
