/* report.h: the errors and warnings that an operation gathers for its caller to show.
 *
 * A function that takes a report and returns false or NULL has added at least one error to it.
 * A message says what is wrong and what to do about it, and ends in a full stop or a question mark. */
#pragma once

#include "base/memory.h"

enum { REPORT_MAX_PROBLEMS = 1000, REPORT_MAX_TEXT = 2048 };

#define REPORT_WARNING_MARK "warning: "

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } severity;

typedef struct {
    severity severity;
    char *text;             /* "file:line: message", with REPORT_WARNING_MARK before the message of a warning */
    const char *file, *key; /* what it is about, or "". They lie in the block of `text` */
} problem;

/* Start one as `(report){.memory = memory}`. Repeats, and problems past the most, are counted but not kept.
 * A program holds one as a pogo_report. */
typedef struct pogo_report {
    const allocator *memory;
    problem *problems;
    size_t count, capacity;
    size_t errors, warnings;
    bool out_of_memory;
} report;

/* Where a thing was written. `file` may be NULL, and `line` 0. */
typedef struct {
    const char *file;
    int line;
} origin;

#define NOWHERE ((origin){NULL, 0})

/* These two return false, so that `return report_error(...)` ends a failed function. */
bool report_error(report *log, origin where, const char *format, ...) PRINTF_LIKE(3, 4);
static inline bool report_no_memory(report *log) {
    log->out_of_memory = true;
    log->errors++;
    return false;
}
/* Returns `block`, and reports that memory ran out if it is NULL. */
static inline void *report_if_null(report *log, void *block) {
    if (!block)
        report_no_memory(log);
    return block;
}
void report_warning(report *log, origin where, const char *format, ...) PRINTF_LIKE(3, 4);
void report_add(report *log, severity level, origin where, const char *format, va_list arguments) PRINTF_LIKE(4, 0);
/* A problem with a definition's key, or with the script of that name. `key` may be NULL. */
void report_key(report *log, severity level, origin where, const char *key, const char *format, ...) PRINTF_LIKE(5, 6);

/* The problems in order, the last of which says that memory ran out if it did. */
size_t report_count(const report *log);
const char *report_text(const report *log, size_t index);
severity report_severity(const report *log, size_t index);
/* "" if there is none. */
const char *report_first_error(const report *log);

/* Frees the problems, and leaves the report empty and usable. */
void report_clear(report *log);
/* Clears a report that nobody will read. False if memory ran out in it, which alone is passed on to `log`. */
bool report_end_trial(report *trial, report *log);
