/* parts.h: what the parts of a scene share. */
#pragma once

#include "media/draw.h"
#include "media/pixel.h"
#include "media/scene.h"

typedef struct {
    int32_t layer, z, slot;
    size_t first_command, end_command; /* those that its `draw` hooks gave */
} listed_actor;

struct scene {
    arena pool;
    const tilemap *map;
    image_cache *images;
    const bitmap **pictures;     /* for each of the map's images */
    pixel_rect **scenery_bounds; /* for each layer, around each of its scenery objects */
    double *opacities;           /* for each object that places an actor */
    const bitmap **sheets;       /* for each kind; NULL for one that has none */
    bitmap *dyed;                /* for each kind and player; all zero until it is needed */
    size_t dyed_count;
    fixed reach;          /* no actor's picture, nor its loaded shot's, is further than this from its box */
    listed_actor *actors; /* those in sight, in drawing order */
    int32_t *sleepers;    /* room for a search */
    size_t actor_count, actor_capacity, sleeper_capacity;
    const bitmap **particle_sheets; /* for each of the definitions' particles */
    bool has_hooks;                 /* some kind has a `draw` hook */
    draw_list list;                 /* whose failure is the frame's */
    int64_t painted;                /* about how many pixels its commands have gone over */
    bitmap scratch;
};

/* One drawing of a level. */
typedef struct {
    bitmap *to;
    pixel_point corner; /* the place on the map of the bitmap's top left */
    const world *w;     /* NULL: the map as Tiled shows it, with no objects */
    map_point centre;   /* of the camera's view, which parallax is measured to */
    bool whole;         /* all of the map is drawn, so only backdrops follow the camera */
    scene_options options;
} viewpoint;

/* A bitmap of the same size as `like`, with anything on it. NULL, and the frame fails, if memory ran out. */
bitmap *scene_scratch(scene *s, const bitmap *like);

/* layers.c: tiles, images and scenery objects. */

bool layers_load(scene *s, image_cache *images, report *log);
/* Draws nothing for a layer that is hidden or off. */
void layers_draw(const scene *s, const viewpoint *view, int32_t index);
/* Its tint and opacity, for something on it that has an `opacity` of its own. */
argb layer_tint(const map_layer *layer, double opacity);

/* sprites.c: actors. */

bool sprites_load(scene *s, image_cache *images, const definitions *defs, report *log);
/* Lists the actors that the viewpoint may see, at a cost that sleepers elsewhere do not add to. False if memory ran
 * out, which leaves the list short. */
bool sprites_gather(scene *s, const viewpoint *view);
/* An actor takes its layer's tint, opacity and blend mode, and the opacity of the object that placed it. */
void sprites_draw(scene *s, const viewpoint *view, const listed_actor *which);
/* Those of the options' ghosts that stand on this layer, faintly. */
void sprites_draw_ghosts(const scene *s, const viewpoint *view, int32_t layer);

typedef struct {
    argb tint;
    double scale, degrees; /* from its x, y; and about its middle */
    unsigned flips;
} sprite_style;

/* The actor's sheet, which for a hero of several players is in the player's colour. NULL if it has none. */
const bitmap *sprites_sheet(scene *s, const world *w, const actor *a);
/* What the actor shows of its sheet. Empty if it has no sheet, or that has no such frame. */
sprite sprites_frame(const bitmap *sheet_picture, const actor *a);
/* Draws that, or else a coloured box, with the actor's x, y at `at`. */
void sprites_place(bitmap *to, const actor *a, pixel_point at, sprite *frame, const sprite_style *style);

/* commands.c, light.c and particles.c. */

/* Paints all but the lights of a run of the list. */
void commands_paint(scene *s, const viewpoint *view, size_t first, size_t end);
/* Counts pixels against the frame's limit. False once the frame has failed. */
bool commands_spend(scene *s, const bitmap *to, const draw_command *c, int64_t pixels);
/* Darkens the view but for the list's lights, of which those from `first_of_hud` on are in the view's px. */
void light_draw(scene *s, const viewpoint *view, size_t first_of_hud);
bool particles_load(scene *s, const definitions *defs, report *log);
void particles_draw(const scene *s, const viewpoint *view);
