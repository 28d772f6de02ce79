/* utf8.h: all of Pogo's text is UTF-8, and this is where bytes become it. */
#pragma once

#include "base/report.h"

#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xFFFD };

/* The code point at `*text`, which is before `end` and is moved past it. A byte that is not UTF-8 gives
 * UTF8_REPLACEMENT. */
uint32_t utf8_next(const char **text, const char *end);
bool utf8_is_valid(const char *text);

/* Takes over the terminated block of a text file's bytes, and returns it as UTF-8 with no byte order mark and with
 * "\n" ending each line. The file is UTF-8, or UTF-16 with a byte order mark: anything else is an error at its
 * line of `path`. */
char *utf8_from_file(const allocator *memory, char *bytes, size_t *size, const char *path, report *log);
