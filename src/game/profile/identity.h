/* identity.h: which folder belongs to which game. */
#pragma once

#include "game/profile/profile.h"

/* Finds which game `options` names, whatever its mods. One that has moved, or has gained an id, takes its folder along.
 * `loaded` is that game or NULL, and spares a load if it has no mods over it. False only if memory ran out. */
bool profile_identify(profile *p, const content_options *options, const content *loaded, report *log);
/* Chooses the saves for that game as loaded with its mods. The first time, it copies those of release 1.0 that belong
 * to it. Returns false only if memory ran out. */
bool profile_choose_saves(profile *p, content *game, report *log);
