/* effects.h: fades, shakes, particles and music. Snapshots and saves keep them, but no tick reads them and no hash
 * covers them.
 *
 * Each is kept as how it began, so that how it looks is a pure function of that and the time. Colours are 0xAARRGGBB.
 */
#pragma once

#include "sim/hook.h"

enum {
    MAX_EMISSIONS = 1024,  /* alive at once; past either of these the oldest go */
    MAX_PARTICLES = 16384, /* in all of those */
    MAX_SHAKE_PIXELS = 256,
    USUAL_FADE_TICKS = 18,
    GENTLE_FADE_TICKS = 18, /* the shortest fade that a player sees who has asked for less flashing */
};

typedef struct {
    const char *name;
    int32_t count, life; /* the longest life, in ticks */
    fixed speed, gravity, angle, spread;
    bool fades;
    int32_t size; /* of a square, in px */
    const uint32_t *colours;
    int32_t colour_count;  /* at least 1 */
    const char *image;     /* NULL for squares */
    int32_t width, height; /* of a frame */
    const int32_t *frames; /* NULL: the first `frame_count`, in order */
    int32_t frame_count;
} particles_def;

typedef struct {
    const particles_def *def;
    point at;
    fixed angle;
    int32_t tick;
    uint32_t seed;
} emission;

typedef struct {
    uint32_t from, gentle_from, to;
    int32_t start, ticks; /* it began as tick `start` ended */
} fade_state;

typedef struct {
    int32_t until; /* the first tick with no shaking */
    int32_t ticks, pixels;
} shake_state;

typedef struct {
    fade_state fade;
    shake_state shake;
    const char *music; /* a path that outlives the world; "" for silence; NULL for the level's own */
    int32_t emission_count, particle_count;
} effects_state;

/* From what covers the view now to `colour`, which stays. 0 uncovers it. */
void world_fade(world *w, uint32_t colour, int32_t ticks);
/* With `pixels` 0, a longer shake is a little stronger. */
void world_shake(world *w, int32_t ticks, int32_t pixels);
void world_emit(world *w, const particles_def *def, point at, fixed angle);

/* Adds one that is no older than the others. */
void effects_add_emission(world *w, emission added);
/* Drops those whose particles are all gone. */
void effects_expire(world *w);

/* `time` is in ticks since the level began, as a multiple of 1 / FIXED_ONE. */
uint32_t fade_colour(const fade_state *fade, int64_t time, bool gentle);
/* In px, to add to the view's place. */
point shake_offset(const shake_state *shake, int32_t tick);
