#include "base/report.h"

#include <stdio.h>
#include <string.h>

static void keep(report *log, severity level, const char *text, const char *file, const char *key) {
    /* A flood of warnings must leave room for the errors that explain a failure. */
    if (log->count >= (level == SEVERITY_ERROR ? REPORT_MAX_PROBLEMS : REPORT_MAX_PROBLEMS / 2))
        return;
    for (size_t i = 0; i < log->count; i++)
        if (strcmp(log->problems[i].text, text) == 0)
            return;
    bool has_room = MEM_RESERVE(log->memory, log->problems, log->capacity, log->count + 1);
    size_t text_size = strlen(text) + 1, file_size = strlen(file) + 1, key_size = strlen(key) + 1;
    char *copy = has_room ? mem_alloc(log->memory, text_size + file_size + key_size, 1) : NULL;
    if (copy)
        log->problems[log->count++] =
            (problem){level, memcpy(copy, text, text_size), memcpy(copy + text_size, file, file_size),
                      memcpy(copy + text_size + file_size, key, key_size)};
    else
        log->out_of_memory = true;
}

PRINTF_LIKE(5, 0)
static void add(report *log, severity level, origin where, const char *key, const char *format, va_list arguments) {
    char text[REPORT_MAX_TEXT];
    const char *label = level == SEVERITY_WARNING ? REPORT_WARNING_MARK : "";
    const int most = REPORT_MAX_TEXT / 2;
    int length;
    if (where.file && where.line > 0)
        length = snprintf(text, sizeof text, "%.*s:%d: %s", most, where.file, where.line, label);
    else if (where.file)
        length = snprintf(text, sizeof text, "%.*s: %s", most, where.file, label);
    else
        length = snprintf(text, sizeof text, "%s", label);
    vsnprintf(text + length, sizeof text - (size_t)length, format, arguments);
    /* Messages quote content, which must not be able to send escape codes to a terminal. */
    for (char *c = text; *c; c++)
        if ((unsigned char)*c < ' ' && *c != '\n' && *c != '\t')
            *c = '?';
    *(level == SEVERITY_ERROR ? &log->errors : &log->warnings) += 1;
    keep(log, level, text, where.file ? where.file : "", key ? key : "");
}

void report_add(report *log, severity level, origin where, const char *format, va_list arguments) {
    add(log, level, where, NULL, format, arguments);
}

void report_key(report *log, severity level, origin where, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(log, level, where, key, format, arguments);
    va_end(arguments);
}

bool report_error(report *log, origin where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_add(log, SEVERITY_ERROR, where, format, arguments);
    va_end(arguments);
    return false;
}

void report_warning(report *log, origin where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_add(log, SEVERITY_WARNING, where, format, arguments);
    va_end(arguments);
}

size_t report_count(const report *log) {
    return log->count + log->out_of_memory;
}

const char *report_text(const report *log, size_t index) {
    return index < log->count ? log->problems[index].text : "out of memory.";
}

severity report_severity(const report *log, size_t index) {
    return index < log->count ? log->problems[index].severity : SEVERITY_ERROR;
}

const char *report_first_error(const report *log) {
    for (size_t i = 0; i < report_count(log); i++)
        if (report_severity(log, i) == SEVERITY_ERROR)
            return report_text(log, i);
    return "";
}

void report_clear(report *log) {
    for (size_t i = 0; i < log->count; i++)
        mem_free(log->memory, log->problems[i].text);
    mem_free(log->memory, log->problems);
    *log = (report){.memory = log->memory};
}

bool report_end_trial(report *trial, report *log) {
    bool enough = !trial->out_of_memory || report_no_memory(log);
    report_clear(trial);
    return enough;
}
