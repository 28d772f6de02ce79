/* import.h: turns the user's own copy of a DOS game into a game for Pogo. See docs/keen.md. */
#ifndef POGO_IMPORT_H
#define POGO_IMPORT_H

#include "pogo/pogo.h"

typedef struct pogo_import_options {
    size_t size;
    const char *source; /* a folder or a zip, which is only read */
    const char *output; /* a folder that is missing or empty, and outside the source */
    const char *patch;  /* a mod's patch script, within the source. Default: the one that its batch file runs */
    /* Called before each step, with how many are done. Returning false stops the import. It may be NULL. */
    bool (*progress)(void *context, const char *step, int done, int total);
    void *context;
} pogo_import_options;

/* What does not come through is a warning in `log`. On failure nothing is left of the output. */
POGO_API bool pogo_import(const pogo_import_options *options, pogo_report *log);

#endif
