/* stored.h: the wrapper that saves, replays and score tables share: a mark, a version, the body and a checksum. */
#pragma once

#include "game/serializer.h"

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
stored_state stored_open(const void *bytes, size_t size, stored_type type, const char *path, serializer *body,
                         report *log);
/* False, with an error, if that reader has failed. */
bool stored_check(const serializer *body, stored_type type, const char *path, report *log);
/* Opens a file that may be missing, which is no error, has `read` take what it wants of the body, and checks that.
 * The bytes do not outlast the call. `read` may be NULL. */
stored_state stored_read(const allocator *memory, const char *path, stored_type type,
                         void (*read)(serializer *body, void *into), void *into, report *log);
uint64_t stored_checksum(const serializer *body);
/* For a body whose checksum is right but whose values are not. Returns false. */
bool stored_report_damage(report *log, const char *path, stored_type type);
