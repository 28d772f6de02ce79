/* scratch.h: a temporary folder for a test to fill. Any failure here fails the test. */
#pragma once

#include "base/report.h"

typedef struct {
    const char *path;
    arena strings;
} scratch;

scratch scratch_make(void);
/* Deletes the folder with all that it holds, and frees the paths that were given out. */
void scratch_remove(scratch *folder);

/* The whole path of `name`, which need not exist. */
const char *scratch_path(scratch *folder, const char *name);
/* These make any missing folders, and return the file's whole path. */
const char *scratch_write(scratch *folder, const char *name, const char *text);
const char *scratch_write_bytes(scratch *folder, const char *name, const void *bytes, size_t size);
/* A PNG of one opaque colour. */
const char *scratch_write_png(scratch *folder, const char *name, int width, int height);
/* `entries` holds each file's name and then its text, and ends in NULL. Names are stored exactly as given. */
const char *scratch_write_zip(scratch *folder, const char *name, const char *const *entries);

/* Formats text that lasts until the folder is removed. */
const char *scratch_format(scratch *folder, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Every problem in the log, a line each, which lasts as long. */
const char *scratch_problems(scratch *folder, const report *log);
