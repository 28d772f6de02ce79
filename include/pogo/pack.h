/* pack.h: makes a mod ready to share, or a game ready to play with nothing installed. See docs/shipping.md. */
#ifndef POGO_PACK_H
#define POGO_PACK_H

#include "pogo/pogo.h"

typedef struct pogo_pack_options {
    size_t size;
    const char *output;   /* a zip if it ends in ".zip", and otherwise a folder */
    const char *system;   /* "web", "windows" or "linux", for the game with its mods on. Default: the last mod alone */
    const char *runtimes; /* the folder that has a runtime for each system. Default: the one that came with Pogo */
} pogo_pack_options;

/* Checks the game as pogo_check does, and writes nothing if that finds an error. It replaces only what an earlier call
 * wrote. The same files give the same bytes. */
POGO_API bool pogo_pack(const pogo_game_options *game, const pogo_pack_options *options, pogo_report *log);

#endif
