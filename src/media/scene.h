/* scene.h: draws a level: its map's layers, with a world's actors among them. */
#pragma once

#include "media/between.h"
#include "media/image_cache.h"

typedef struct scene scene;

/* Loads every picture that the map and the kinds use, so that drawing reads no file. `defs` may be NULL if no world
 * will be drawn. All that it is given must outlive it. */
scene *scene_create(const allocator *memory, image_cache *images, const tilemap *map, const definitions *defs,
                    report *log);
void scene_destroy(scene *s);

typedef struct {
    int32_t blend;     /* BLEND_NOW for no smoothing */
    pixel_point shake; /* added to the view's place */
    bool gentle_flash; /* a hurt actor pales a little instead of turning white */
} scene_options;

/* Covers `to`, which has the size of the game's view, with what the camera sees. The world is of the scene's map.
 * False if memory ran out, in which case actors are missing. */
bool scene_draw(scene *s, bitmap *to, const world *w, const scene_options *options);

/* Makes `whole` a picture of all the map, with no background colour. With a world it has the actors and the scenery
 * objects, and backdrops lie where its camera sees them. With NULL it has no object and no parallax, as Tiled exports
 * it. `corner`, if not NULL, gets the place on the map of its top left. The caller frees the bitmap. A map past the
 * limits of an image is an error. */
bool scene_draw_whole(scene *s, const world *w, bitmap *whole, pixel_point *corner, report *log);
