#include "game/profile/config.h"

#include "base/names.h"
#include "base/platform.h"
#include "base/utf8.h"
#include "base/write_text.h"
#include "files/path.h"

enum { MAX_CONFIG_BYTES = 1 << 20 };

#define BLANKS " \t"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

void config_free(config *c) {
    arena_free(&c->pool);
    mem_free(c->pool.memory, c->lines);
    *c = (config){.pool = c->pool};
}

static char *trim(char *text) {
    text += strspn(text, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]))
        text[--length] = '\0';
    return text;
}

bool config_line_is(const config_line *line, const char *lower_case_name) {
    return line->name && vfs_word_in(lower_case_name, line->name, strlen(line->name));
}

/* `text` belongs to the pool, or is NULL if that ran out. */
static bool insert_line(config *c, size_t at, const char *text) {
    char *name = text ? arena_copy_text(&c->pool, text + strspn(text, BLANKS)) : NULL;
    if (!name || !MEM_RESERVE(c->pool.memory, c->lines, c->capacity, c->count + 1))
        return false;
    config_line line = {.text = text};
    char *value = strchr(name, '=');
    if (*name && *name != '#' && *name != ';') {
        if (value)
            *value++ = '\0';
        line.name = trim(name);
        if (value && !config_line_is(&line, "mod")) /* a file's name may hold a # */
            value[strcspn(value, "#")] = '\0';
        line.value = value ? trim(value) : NULL;
    }
    memmove(&c->lines[at + 1], &c->lines[at], (c->count++ - at) * sizeof line);
    c->lines[at] = line;
    return true;
}

static bool split(config *c, const char *text, size_t size) {
    const char *end = text + size;
    c->is_binary = strlen(text) != size;
    if (text_after(text, BYTE_ORDER_MARK))
        text += strlen(BYTE_ORDER_MARK);
    while (text < end) {
        size_t length = strcspn(text, "\r\n");
        if (!insert_line(c, c->count, arena_copy_span(&c->pool, text, length)))
            return false;
        text += length + (text_after(text + length, "\r\n") ? 2 : 1);
    }
    return true;
}

bool config_read(config *c, const char *path, report *log) {
    const allocator *memory = c->pool.memory;
    config_free(c);
    if (platform_path_info(path, true).type == PATH_MISSING)
        return true;
    size_t size;
    char *text = platform_read_file(memory, path, MAX_CONFIG_BYTES, &size, log);
    /* Only UTF-16 needs decoding, since all is ASCII but comments and the names of files. */
    if (text && (unsigned char)text[0] >= 0xFE && (unsigned char)text[1] >= 0xFE)
        text = utf8_from_file(memory, text, &size, path, log);
    bool done = text && (split(c, text, size) || report_no_memory(log));
    mem_free(memory, text);
    return done;
}

bool config_write(const config *c, const char *path, report *log) {
    if (config_version(c) > CONFIG_VERSION)
        return report_error(log, (origin){path, 0}, "a newer Pogo wrote this file, so it is left as it is.");
    byte_writer out = {.memory = c->pool.memory};
    for (size_t i = 0; i < c->count; i++)
        write_format(&out, "%s\n", c->lines[i].text);
    bool written = out.failed ? report_no_memory(log) : platform_write_file(path, out.bytes, out.size, log);
    writer_free(&out);
    return written;
}

/* The count if there is none. */
static size_t find_last(const config *c, const char *name) {
    for (size_t i = c->count; i-- > 0;)
        if (c->lines[i].value && config_line_is(&c->lines[i], name))
            return i;
    return c->count;
}

long config_version(const config *c) {
    size_t at = find_last(c, "version");
    return at < c->count ? strtol(c->lines[at].value, NULL, 10) : 0;
}

int config_parse_switch(const char *word, size_t length) {
    return vfs_word_in("on yes true 1", word, length) ? 1 : vfs_word_in("off no false 0", word, length) ? 0 : -1;
}

const char *config_parse_mod(const char *value, bool *on) {
    size_t length = strcspn(value, BLANKS ",");
    int state = config_parse_switch(value, length);
    const char *name = value + length + strspn(value + length, BLANKS ",");
    *on = state > 0;
    return state >= 0 && *name ? name : NULL;
}

bool config_insert(config *c, size_t at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(&c->pool, format, arguments);
    va_end(arguments);
    return insert_line(c, at, text);
}

void config_remove(config *c, size_t at) {
    memmove(&c->lines[at], &c->lines[at + 1], (--c->count - at) * sizeof *c->lines);
}

bool config_set(config *c, const char *name, const char *value) {
    size_t at = find_last(c, name);
    if (!config_insert(c, at, "%s =%s%s", name, *value ? " " : "", value))
        return false;
    if (at + 1 < c->count)
        config_remove(c, at + 1);
    return true;
}
