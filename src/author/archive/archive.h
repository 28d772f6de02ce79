/* archive.h: keeps a release of a game in its past/, so that what players stored with it outlives later changes. */
#pragma once

#include "content/content.h"

/* Writes past/NAME.zip in the game's folder: every file of the game, but only the names of its sounds and music.
 * Mods are left out. A game with an error is refused, and another release of that name is never replaced. */
bool archive_write(const allocator *memory, const content_options *options, const char *name, report *log);
