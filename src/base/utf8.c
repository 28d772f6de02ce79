#include "base/utf8.h"

#include <iconv.h>
#include <string.h>
#include <utf8proc.h>

uint32_t utf8_next(const char **text, const char *end) {
    utf8proc_int32_t character;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*text, end - *text, &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)character : UTF8_REPLACEMENT;
}

/* Drops the byte order marks at the start, and makes each line end "\n". Returns the new size. */
static size_t tidy_lines(char *text, size_t size) {
    size_t from = 0, to = 0;
    while (size - from >= 3 && memcmp(text + from, "\xEF\xBB\xBF", 3) == 0)
        from += 3;
    if (from == 0 && !memchr(text, '\r', size))
        return size;
    for (; from < size; from++)
        if (text[from] != '\r')
            text[to++] = text[from];
        else if (from + 1 == size || text[from + 1] != '\n')
            text[to++] = '\n';
    return to;
}

char *utf8_from_file(const allocator *memory, char *bytes, size_t *size, const char *path, report *log) {
    bool is_wide = *size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
    size_t room = is_wide ? *size / 2 * 3 : *size;
    iconv_t converter = iconv_open("UTF-8", is_wide ? "UTF-16" : "UTF-8");
    char *text = mem_alloc(memory, room + 1, 1), *from = bytes, *to = text;
    bool ok = text && iconv(converter, &from, size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    mem_free(memory, bytes);
    if (!text) {
        report_no_memory(log);
        return NULL;
    }
    *size = tidy_lines(text, (size_t)(to - text));
    text[*size] = '\0';
    if (ok)
        return text;
    origin where = {path, 1};
    for (size_t i = 0; i < *size; i++)
        where.line += text[i] == '\n';
    report_error(log, where, "this line is not UTF-8. Save the file again, and choose UTF-8 as its encoding.");
    mem_free(memory, text);
    return NULL;
}
