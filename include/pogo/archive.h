/* archive.h: keeps a release of a game, so that its saves and replays outlive later changes. */
#ifndef POGO_ARCHIVE_H
#define POGO_ARCHIVE_H

#include "pogo/pogo.h"

/* Writes past/NAME.zip in the game's folder. Mods are left out, and no file is ever overwritten. */
POGO_API bool pogo_archive(const pogo_game_options *options, const char *name, pogo_report *log);

#endif
