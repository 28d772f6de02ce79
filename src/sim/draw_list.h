/* draw_list.h: runs `draw` hooks, and holds the commands that they give. Scripts fill the list and media paints it.
 *
 * The hooks run on a shallow copy of the world, whose budget, failure and scratch are its own. Its tables are shared,
 * so whatever could write to one must refuse while the world's `drawing` is set. Colours are 0xAARRGGBB. */
#pragma once

#include "sim/world.h"

enum { MAX_DRAW_COMMANDS = 16384 }; /* in one frame */

typedef enum { DRAW_RECT, DRAW_LINE, DRAW_CIRCLE, DRAW_TEXT, DRAW_IMAGE, DRAW_SPRITE, DRAW_LIGHT } draw_type;

typedef struct {
    draw_type type;
    point at;
    point end;                            /* of a line; the far corner of a rectangle */
    fixed radius, softness;               /* the second is the share of a light's radius over which it dims */
    uint32_t colour;                      /* the tint of a picture */
    uint32_t outline, shadow, background; /* 0 for none */
    fixed alpha, scale, angle;
    fixed width;   /* of a line or an outline; or at which a text wraps, where 0 is never */
    int32_t align; /* 0 left, 1 centre, 2 right */
    bool flip_x, flip_y, has_part;
    rect part;          /* of an image, in whole px */
    const char *text;   /* or an image's path */
    const actor *model; /* whose sprite is drawn. It is in no table */
    origin where;
} draw_command;

/* Start one as `(draw_list){.pool.memory = memory}`. */
typedef struct draw_list {
    arena pool; /* for what the commands point to */
    draw_command *commands;
    size_t count, capacity;
    uint32_t darkness; /* the colour of what no light reaches, as far as its alpha says */

    world copy;
    uint64_t *scratch;
    size_t scratch_capacity;
    /* If it is set, hooks read an actor's x and y from this, so that what they draw keeps up with its sprite. */
    point (*shown_at)(const void *context, const actor *a);
    const void *context;
    /* They read `lives` in place of this one of the world's variables, if it is set. */
    const value *lives_var;
    value lives;
} draw_list;

/* Empties the list for a frame of this world, whose view has its top left at `corner`. */
void draw_list_begin(draw_list *list, const world *w, point corner);
/* `self` is NULL for a HUD's. Once one has failed none runs, and `copy.failed` and `copy.failure` say why. */
void draw_list_run(draw_list *list, const hook *hooks, const actor *self);
void draw_list_free(draw_list *list);
