/* write_text.c: writing text to a stream of bytes. */
#include "author/new/parts.h"

#include <stdio.h>
#include <string.h>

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

void write_replaced(byte_writer *out, const char *text, const char *from, const char *to) {
    for (const char *found; (found = strstr(text, from)) != NULL; text = found + strlen(from))
        write_format(out, "%.*s%s", (int)(found - text), text, to);
    write_format(out, "%s", text);
}

void write_quoted_text(byte_writer *out, const char *text) {
    for (; *text; text++) {
        if (strchr("\"\\\n", *text))
            write_format(out, "\\%c", *text == '\n' ? 'n' : *text);
        else
            write_raw(out, (unsigned char)*text < ' ' ? " " : text, 1);
    }
}
