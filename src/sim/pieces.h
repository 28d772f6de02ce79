/* pieces.h: what is solid apart from the cells' own outlines: tiles' boxes, tiles with open sides, and blocks. */
#pragma once

#include "sim/actor.h"
#include "sim/terrain.h"

/* A box that is being tried against the tiles and the blocks. */
typedef struct {
    const terrain *terrain;
    fixed x, y; /* the bottom centre */
    fixed width, height;
    bool on_platforms;
    bool shoves;          /* blocks that yield to `self` are not in its way */
    const actor *self;    /* or NULL. It is not in its own way, nor is its wielder */
    const actor *ignored; /* or NULL */
} probe;

static inline probe probe_of(const terrain *t, const actor *a) {
    return (probe){t, a->x, a->y, a->width, a->height, a->clip == CLIP_ALL, .self = a};
}

/* The smallest box, for the same actor. */
static inline probe probe_point(const probe *p, fixed x, fixed y) {
    return (probe){p->terrain, x, y, 1, 1, .self = p->self};
}

static inline probe probe_moved(const probe *p, fixed dx, fixed dy) {
    probe moved = *p;
    moved.x += dx;
    moved.y += dy;
    return moved;
}

static inline rect probe_box(const probe *p) {
    fixed left = p->x - p->width / 2;
    return (rect){left, p->y - p->height, left + p->width, p->y};
}

/* A crate yields to any block. Another with weight yields to one that is no crate, or that it stands on. */
static inline bool block_yields(const actor *block, const actor *to) {
    bool outweighed = block->gravity != 0 && to->kind->block && (!to->kind->pushable || block->ground.id == to->id);
    return block->clip != CLIP_NONE && !block->solid && (block->kind->pushable || outweighed);
}

/* Either is `tile`, with a layer that is not NONE, or `block`. */
typedef struct {
    tile_place tile;
    actor *block;
} contact;

/* Gives each block that overlaps an area and is in the probe's way, and each piece of a cell that does, in no fixed
 * order. Of the probe it needs only `terrain`. The blocks wait in the world's `obstacles`, so searches do not nest.
 *
 *     for (piece_search s = pieces_over(p, area); pieces_next(&s);)
 */
typedef struct {
    solid_piece it;
    contact whose;

    const terrain *terrain;
    rect cells;
    tile_place at;
    int32_t blocks_left, pieces_left; /* the second, of the tile `at` */
} piece_search;

piece_search pieces_over(const probe *p, rect area);
bool pieces_next(piece_search *s);
/* Whether there is any such block, and any such block or cell. */
bool pieces_block_in(const probe *p, rect area);
bool pieces_in(const probe *p, rect area);
