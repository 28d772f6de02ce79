/* small_game.h: a game made from Lua text, with maps drawn as rows of text.
 *
 *     small_game *g = small_game_play("actor 'hero' { gravity = true }",
 *                                     "..h..\n"
 *                                     "#####\n", "h=hero");
 *     world *w = world_create(&mem_system, g->defs, g->level->level, &(world_start){0}, &g->log);
 */
#pragma once

#include "content/content.h"
#include "support/scratch.h"

enum { SMALL_GAME_MODS = 4 };

typedef struct {
    scratch folder;
    content_options options; /* `game` is the folder; change any of it before loading */
    const char *mods[SMALL_GAME_MODS];
    /* More tiles for small_game_map, or NULL: a character for each, and their <tile> elements, with ids from 12. */
    const char *more_letters, *more_tiles;
    report log;
    content *content;
    const definitions *defs;
    const presentation *shown;
    content_level *level;
} small_game;

/* Writes `game {}` as game.lua and `lua` as actors/test.lua, and loads nothing. */
small_game *small_game_write(const char *lua);
/* Adds or replaces a file of the game, or of mod number `mod` (from 1), which joins the options. */
void small_game_file(small_game *g, const char *name, const char *text);
void small_game_mod_file(small_game *g, int mod, const char *name, const char *text);
void small_game_png(small_game *g, const char *name, int width, int height);
/* Writes levels/NAME.tmx, with a tile of 16 px for each character of `rows`, whose lines end in "\n":
 *
 *     . nothing    # solid    - platform    / and \ slopes    | pole    ^ hazard
 *     [] a gentle slope up    {} and down    ( ) ceiling slopes, thick at the left and at the right
 *
 * Any other character is a point at the bottom centre of its cell. `legend` gives its kind, which is also its name, and
 * any properties, as in "h=hero w=worm,facing=left,health=3". The value of a property such as friend=@w is a link. */
void small_game_map(small_game *g, const char *name, const char *rows, const char *legend);

/* Loads afresh. False if the game was refused, and then `log` says why. */
bool small_game_try(small_game *g);
/* These fail the test on any error. The first loads the level "test" too, if there is one. */
void small_game_load(small_game *g);
small_game *small_game_play(const char *lua, const char *rows, const char *legend);

/* Every problem in the log, a line each. */
const char *small_game_problems(small_game *g);
void small_game_free(small_game *g);
