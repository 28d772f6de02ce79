/* import.h: turns the user's copy of Commander Keen 4, or a mod of it, into an ordinary game. */
#pragma once

#include "content/content.h"

typedef struct {
    const char *source; /* a folder or a zip */
    const char *output; /* a folder that is missing or empty */
    const char *script; /* the patch script's path within the source, or NULL to look for it */
    /* Called before each step, and may be NULL. False stops the import. */
    bool (*progress)(void *context, const char *step, int done, int total);
    void *context;
} import_request;

/* `options` are those with which the result is loaded, but for its folder. On failure nothing is left. */
bool import_game(const allocator *memory, const content_options *options, const import_request *request, report *log);
