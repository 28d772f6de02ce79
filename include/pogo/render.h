/* render.h: a picture of a whole map, drawn by the same code as the game. It needs no display. */
#ifndef POGO_RENDER_H
#define POGO_RENDER_H

#include "pogo/stored.h"

typedef struct pogo_render_options {
    size_t size;
    const char *level; /* a level's name or a map's path. Default: the game's first level */
    bool no_objects;   /* draw only tile and image layers, so that the objects need no known kinds */
    pogo_difficulty difficulty;
} pogo_render_options;

/* Writes a PNG file of the level as it starts, with no background colour and no parallax. */
POGO_API bool pogo_render(pogo_game *game, const pogo_render_options *options, const char *path, pogo_report *log);

/* Whether a picture of a level may be written to `path` with no loss: the file is missing, or is a PNG that is neither
 * the game's art nor the map's. With POGO_OVERWRITE in `flags`, any file will do. The functions that draw do not ask.
 */
POGO_API bool pogo_may_draw(pogo_game *game, const char *level_name, const char *path, unsigned flags,
                            pogo_report *log);
/* The same for the level of a world. */
POGO_API bool pogo_world_may_draw(const pogo_world *w, const char *path, unsigned flags, pogo_report *log);

#endif
