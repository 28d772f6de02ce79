/* write_text.c: writing text to a stream of bytes. */
#include "author/new/parts.h"

#include <string.h>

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
