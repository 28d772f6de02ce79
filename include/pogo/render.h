/* render.h: a picture of a whole map, drawn by the same code as the game. It needs no display. */
#ifndef POGO_RENDER_H
#define POGO_RENDER_H

#include "pogo/pogo.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pogo_render_options {
    size_t size;
    const char *level; /* a level's name or a map's path. Default: the game's first level */
    bool no_objects;   /* draw only tile and image layers, so that the objects need no known kinds */
    pogo_difficulty difficulty;
} pogo_render_options;

/* Writes a PNG file of the level as it starts, with no background colour and no parallax. */
POGO_API bool pogo_render(pogo_game *game, const pogo_render_options *options, const char *path, pogo_report *log);

#ifdef __cplusplus
}
#endif

#endif
