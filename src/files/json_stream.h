/* json_stream.h: runs yajl over a text, with Pogo's allocator, and knows which line it has reached. */
#pragma once

#include "base/memory.h"

#include <setjmp.h>
#include <yajl/yajl_parse.h>

enum { MAX_YAJL_BLOCKS = 16, JSON_FAULT_SIZE = 160 };

/* The caller sets the first three members. */
typedef struct {
    const allocator *memory;
    const char *text;
    int line;
    char fault[JSON_FAULT_SIZE]; /* yajl's own words, with JSON_BROKEN */
    size_t counted;              /* how much of the text `line` accounts for */
    yajl_handle yajl;
    void *blocks[MAX_YAJL_BLOCKS];
    jmp_buf no_memory;
} json_stream;

/* JSON_STOPPED: a callback returned false. */
typedef enum { JSON_READ, JSON_STOPPED, JSON_CUT_SHORT, JSON_BROKEN, JSON_NO_MEMORY } json_outcome;

/* Afterwards `line` is where it ended. */
json_outcome json_stream_run(json_stream *s, size_t size, const yajl_callbacks *callbacks, void *context);

/* These two are for callbacks: the end of the token that was last read, and its line. */
size_t json_stream_offset(const json_stream *s);
int json_stream_line(json_stream *s);

/* False if an escape has spelt a zero, or half of a surrogate pair. */
bool json_is_text(const unsigned char *text, size_t size);
#define JSON_NOT_TEXT "a text has a \\u escape that is no character. Remove it."
