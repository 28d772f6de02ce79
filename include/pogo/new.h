/* new.h: starts a mod or a game, and keeps its files for editors up to date. */
#ifndef POGO_NEW_H
#define POGO_NEW_H

#include "pogo/pogo.h"

enum { POGO_NEW_NAME_SIZE = 64 };

/* Writes a working mod for the game into `folder`, which must be missing or empty. No file is ever overwritten.
 * `name`, unless it is NULL, is set to the name of the mod's level, which comes from the folder's. */
POGO_API bool pogo_new_mod(const pogo_game_options *options, const char *folder, char name[POGO_NEW_NAME_SIZE],
                           pogo_report *log);
/* The same for a whole small game that needs no other. The game and mods of `options` are not used. */
POGO_API bool pogo_new_game(const pogo_game_options *options, const char *folder, pogo_report *log);

/* Brings the Tiled project, actors' tiles and annotations of the last mod, or with no mod of the game, up to date with
 * its Lua. `written`, unless it is NULL, is set to the number of files that changed. */
POGO_API bool pogo_refresh(const pogo_game_options *options, size_t *written, pogo_report *log);

#endif
