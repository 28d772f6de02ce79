#include "base/utf8.h"

#include "base/platform.h"

#include <string.h>
#include <utf8proc.h>

uint32_t utf8_next(const char **text, const char *end) {
    utf8proc_int32_t character;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*text, end - *text, &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)character : UTF8_REPLACEMENT;
}

/* Where the text ends: at its first zero byte, or at the first that is not UTF-8. */
static const char *end_of_text(const char *text, const char *end) {
    utf8proc_int32_t character;
    for (utf8proc_ssize_t length = 1; *text && length > 0; text += length > 0 ? length : 0)
        length =
            (unsigned char)*text < 0x80 ? 1 : utf8proc_iterate((const utf8proc_uint8_t *)text, end - text, &character);
    return text;
}

bool utf8_is_valid(const char *text) {
    return *end_of_text(text, text + strlen(text)) == '\0';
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

/* Replaces the block with its UTF-8, in which a zero byte follows the last character that could be converted. */
static char *from_utf16(const allocator *memory, char *bytes, size_t *size) {
    char *text = mem_alloc(memory, 3 * *size + 2, 1);
    if (text && !platform_to_utf8(*bytes == '\xFF' ? "UTF-16LE" : "UTF-16BE", bytes, size, text))
        ++*size;
    mem_free(memory, bytes);
    return text;
}

char *utf8_from_file(const allocator *memory, char *bytes, size_t *size, const char *path, report *log) {
    bool is_utf16 = *size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
    char *text = is_utf16 ? from_utf16(memory, bytes, size) : bytes;
    if (!text) {
        report_no_memory(log);
        return NULL;
    }
    *size = tidy_lines(text, *size);
    text[*size] = '\0';
    const char *end = end_of_text(text, text + *size);
    if (end == text + *size)
        return text;
    origin where = {path, 1};
    for (const char *at = text; at < end; at++)
        where.line += *at == '\n';
    report_error(log, where, "this line is not UTF-8. Save the file again, and choose UTF-8 as its encoding.");
    mem_free(memory, text);
    return NULL;
}
