/* text_table.h: runs a file that returns a table from text to text, in a sandbox of its own. */
#pragma once

#include "base/embedded.h"
#include "base/report.h"

/* A key or a value that is no string is NULL. They last only for the call, and false ends the reading. */
typedef bool text_pair_visitor(void *context, const char *key, const char *value);

void text_table_read(const allocator *memory, embedded_file file, text_pair_visitor *visit, void *context, report *log);
