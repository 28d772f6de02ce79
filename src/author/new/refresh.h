/* refresh.h: brings a Tiled project, actors' tiles and annotations up to date with the Lua. */
#pragma once

#include "content/content.h"

/* Those of the last mod, or with none of the game. `name` is for a project that is new; NULL takes the folder's.
 * `written` is set to the number of files that changed. */
bool refresh_folder(const allocator *memory, const content_options *options, const char *name, int32_t *written,
                    report *log);

/* Those of the game and of each mod that has had them written before. One that does not load is passed over. */
void refresh_watched(const allocator *memory, const content_options *options, report *log);
