#include "map/tiled/reader.h"

#include <math.h>
#include <stdio.h>

bool reader_report(reader *r, severity how_bad, const node *n, const char *format, ...) {
    const char *name = node_string(n, "name"), *id = node_string(n, "id");
    const char *sort = node_is(n, "objectgroup") || node_is(n, "imagelayer") ? "layer" : n->strings;
    char label[128], message[REPORT_MAX_TEXT];
    if (*id && (node_is(n, "tile") || (node_is(n, "object") && strcmp(id, "0") != 0)))
        snprintf(label, sizeof label, "%s %.20s", sort, id);
    else if (*name && !node_is(n, "map"))
        snprintf(label, sizeof label, "%.20s \"%.90s\"", sort, name);
    else
        snprintf(label, sizeof label, "the %.20s", sort);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    report_key(r->log, how_bad, reader_at(r, n), NULL, "%s %s", label, message);
    return false;
}

bool reader_gave_up(const reader *r) {
    size_t errors = r->log->errors - r->errors_before;
    return errors >= REPORT_MAX_PROBLEMS || (errors > 0 && r->log->out_of_memory);
}

void *reader_alloc(reader *r, size_t count, size_t size) {
    return report_if_null(r->log, arena_alloc(r->pool, count, size));
}

const char *reader_keep(reader *r, const char *text) {
    const char *copy = *text ? report_if_null(r->log, arena_copy_text(r->pool, text)) : NULL;
    return copy ? copy : "";
}

static double number_within(reader *r, const node *n, const char *name, double absent, double low, double high,
                            bool whole) {
    const char *text = node_attribute(n, name);
    double number = absent;
    if (!text ||
        (map_text_as_number(text, &number) && number >= low && number <= high && (!whole || number == floor(number))))
        return number;
    reader_error(r, n, "has %s = \"%.40s\". Make it a %snumber from %.0f to the limit of %.0f.", name, text,
                 whole ? "whole " : "", low, high);
    return absent;
}

double reader_number(reader *r, const node *n, const char *name, double absent, double low, double high) {
    return number_within(r, n, name, absent, low, high, false);
}

int64_t reader_integer(reader *r, const node *n, const char *name, int64_t absent, int64_t low, int64_t high) {
    return (int64_t)number_within(r, n, name, (double)absent, (double)low, (double)high, true);
}

int32_t reader_size(reader *r, const node *n, const char *name, int32_t most) {
    if (!node_attribute(n, name))
        reader_error(r, n, "has no %s. Save the file again from Tiled.", name);
    return (int32_t)reader_integer(r, n, name, 0, 1, most);
}

bool reader_flag(reader *r, const node *n, const char *name, bool absent) {
    const char *text = node_attribute(n, name);
    if (!text)
        return absent;
    if (strcmp(text, "1") == 0 || strcmp(text, "true") == 0)
        return true;
    if (strcmp(text, "0") != 0 && strcmp(text, "false") != 0)
        reader_error(r, n, "has %s = \"%.40s\". Make it true or false.", name, text);
    return false;
}

map_colour reader_colour(reader *r, const node *n, const char *name, map_colour absent) {
    const char *text = node_string(n, name);
    if (!*text)
        return absent;
    const char *digits = text + (*text == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8)) {
        reader_error(r, n, "has %s = \"%.40s\". Write a colour as #RRGGBB or #AARRGGBB.", name, text);
        return absent;
    }
    unsigned long bits = strtoul(digits, NULL, 16);
    return (map_colour){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits,
                        length == 8 ? (uint8_t)(bits >> 24) : UINT8_MAX};
}

const char *reader_class(const node *n) {
    return node_string(n, *node_string(n, "type") ? "type" : "class");
}

bool reader_note_file(reader *r, const vfs_file *file) {
    return MEM_APPEND(r->pool->memory, r->sources, r->map->files.count, r->source_capacity, file) ||
           report_no_memory(r->log);
}

const node *reader_parse(reader *r, const vfs_file *file, const char *root_name) {
    const node *root = reader_note_file(r, file) ? node_read(r->files, &r->scratch, file, &r->map->hash, r->log) : NULL;
    if (!root || node_is(root, root_name))
        return root;
    report_error(r->log, (origin){file->display, root->line}, "this file is not a Tiled %s. Name one that is.",
                 root_name);
    return NULL;
}
