/* stored.h: the wrapper that saves, replays and score tables share: a mark, a version, the body and a checksum. */
#pragma once

#include "base/bytes.h"
#include "base/report.h"

enum { MAX_STORED_BYTES = 512 << 20 };

typedef enum { STORED_SAVE, STORED_REPLAY, STORED_SCORES } stored_type;

typedef enum {
    STORED_MISSING, /* or empty, or a device: there is nothing to lose */
    STORED_GOOD,
    STORED_NEWER,
    STORED_UNREADABLE, /* damaged, cut short or of another sort */
} stored_state;

/* What to do about a file that is newer or unreadable. Only the user may choose OVERWRITE_ANY. */
typedef enum { OVERWRITE_GOOD, OVERWRITE_ANY } overwrite;

/* Fails, and says why, unless the file is missing or good and its folder is there. */
bool stored_may_replace(const allocator *memory, const char *path, stored_type type, report *log);

/* A writer that holds the mark and the version, to which the caller adds the body. */
byte_writer stored_begin(const allocator *memory, stored_type type);
/* Adds the checksum, writes the file safely, and frees the writer whether or not that worked. */
bool stored_finish(byte_writer *out, stored_type type, const char *path, overwrite mode, report *log);

/* Checks the wrapper of a file's bytes. Gives a reader of the body if it is good, and otherwise reports an error.
 * `path` is for messages. */
stored_state stored_open(const void *bytes, size_t size, stored_type type, const char *path, byte_reader *body,
                         report *log);
/* The same for a file that may be missing, which is no error. The caller frees `*bytes` whatever the result. */
stored_state stored_read(const allocator *memory, const char *path, stored_type type, void **bytes, byte_reader *body,
                         report *log);
/* Of a good file: its format version from its bytes, and its checksum from a reader anywhere in its body. */
uint32_t stored_version(const void *bytes);
uint64_t stored_checksum(const byte_reader *body);
/* For a body whose checksum is right but whose values are not. Returns false. */
bool stored_report_damage(report *log, const char *path, stored_type type);
