/* starter.h: writes a new mod for a game: a level, a creature, a Tiled project and annotations for editors. */
#pragma once

#include "content/content.h"

enum { STARTER_NAME_SIZE = 64 };

/* `folder` must be missing or empty, and no file is ever overwritten. `name` is set to the name of the new level. */
bool starter_write(const allocator *memory, const content_options *options, const char *folder,
                   char name[STARTER_NAME_SIZE], report *log);
/* The same for a whole small game. Of `options`, the game and mods are not used. */
bool starter_write_game(const allocator *memory, const content_options *options, const char *folder, report *log);
