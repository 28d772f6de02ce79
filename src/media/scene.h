/* scene.h: draws a level: its map's layers, with a world's actors among them. */
#pragma once

#include "game/ghost.h"
#include "media/between.h"
#include "media/image_cache.h"
#include "media/text.h"
#include "script/presentation.h"
#include "sim/draw_list.h"

typedef struct scene scene;

/* Loads every picture that the map and the kinds use, so that only `draw.image` reads a file later. `defs` may be NULL
 * if no world will be drawn. All that it is given must outlive it. */
scene *scene_create(const allocator *memory, image_cache *images, const tilemap *map, const definitions *defs,
                    report *log);
void scene_destroy(scene *s);

typedef struct {
    int32_t blend;     /* BLEND_NOW for no smoothing */
    bool steady;       /* the world's shaking is left out */
    bool gentle_flash; /* a hurt actor pales a little instead of turning white, and no fade is sudden */

    /* Each of these may be left out. */
    argb darkness;             /* the level's */
    const presentation *shown; /* whose HUDs' hooks are run */
    const value *lives;        /* what hooks read as the `lives_var` of `shown`: deaths are counted outside the world */
    const bitmap_font *font;
    const char *(*reword)(void *context, const char *text); /* as a script's text is to be shown */
    void *reword_context;
    const ghost_figure *ghosts; /* of the world's tick and definitions */
    int32_t ghost_count;
} scene_options;

/* Covers `to`, which has the size of the game's view, with what the camera sees. The world is of the scene's map.
 * False if a `draw` hook failed or memory ran out, in which case things are missing. The world's fade is not drawn. */
bool scene_draw(scene *s, bitmap *to, const world *w, const scene_options *options);
/* False, with the reason, if the last scene_draw failed. */
bool scene_report(const scene *s, report *log);

/* Whether an actor is near enough to the view for its `draw` hooks to run. */
bool scene_runs_hooks_of(const world *w, const actor *a, rect view);
/* The picture that a DRAW_IMAGE or DRAW_SPRITE takes its pixels from, or NULL. If it is wrong, the list fails. */
const bitmap *command_picture(draw_list *list, image_cache *images, const draw_command *c);

/* The list fails if the open speech box has a portrait that cannot be drawn. */
void scene_load_portrait(draw_list *list, image_cache *images);

/* Makes `whole` a picture of all the map, with no background colour. With a world it has the actors and the scenery
 * objects, and backdrops lie where its camera sees them. With NULL it has no object and no parallax, as Tiled exports
 * it. No `draw` hook is run. `corner`, if not NULL, gets the place on the map of its top left. The caller frees the
 * bitmap. A map past the limits of an image is an error. */
bool scene_draw_whole(scene *s, const world *w, bitmap *whole, pixel_point *corner, report *log);
