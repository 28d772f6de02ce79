/* merge_types.h: a three-way merge of Tiled's classes, whichever syntax they came from. */
#pragma once

#include "base/report.h"

/* A class, an enum, or a member of a class. No text is NULL. */
typedef struct type_entry {
    const char *name, *type, *value;
    struct type_entry *next, *members;
    const void *source; /* all that its file said of it */
    bool is_added;
} type_entry;

typedef struct {
    arena *pool;
    const type_entry *wanted, *written; /* what Pogo would write now, and what it wrote last time */
    bool is_guess;                      /* `written` may hold the user's entries too, so none is removed */
    const char *file;                   /* to warn of defaults that the game ignores, or NULL */
    report *log;
    bool changed;
} type_merge;

/* Changes only what is still as Pogo wrote it, and adds what is missing. */
bool merge_types(type_merge *merge, type_entry **types);
