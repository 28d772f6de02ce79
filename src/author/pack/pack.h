/* pack.h: packs a mod, or a game with the player for one system. */
#pragma once

#include "content/content.h"

/* Every runtime has this file, and so every packed game. */
#define RUNTIME_LICENCES "LICENCES.txt"

typedef struct {
    const char *output;   /* a zip or a folder */
    const char *system;   /* NULL: the last mod alone */
    const char *runtimes; /* the folder that holds a folder for each system. NULL if none was found */
} pack_request;

bool pack_game(const allocator *memory, const content_options *options, const pack_request *request, report *log);
