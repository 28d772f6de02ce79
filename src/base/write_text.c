#include "base/write_text.h"

#include <stdio.h>
#include <string.h>

void write_string(byte_writer *out, const char *text) {
    write_raw(out, text, strlen(text));
}

void write_format(byte_writer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    out->failed = out->failed || !MEM_RESERVE(out->memory, out->bytes, out->capacity, out->size + length + 1);
    if (out->failed)
        return;
    va_start(arguments, format);
    vsnprintf((char *)out->bytes + out->size, length + 1, format, arguments);
    va_end(arguments);
    out->size += length;
}

const char *writer_take_text(byte_writer *out, arena *pool) {
    const char *text = out->failed ? NULL : arena_copy_span(pool, out->size ? (const char *)out->bytes : "", out->size);
    writer_free(out);
    return text;
}

void text_append(char *text, size_t size, const char *format, ...) {
    size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, size - length, format, arguments);
    va_end(arguments);
}
