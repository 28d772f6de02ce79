/* limits.h: the bounds that keep the simulation's arithmetic from overflowing. Whatever lets a number in checks it. */
#pragma once

#include "base/fixed.h"

enum {
    TICKS_PER_SECOND = 35,

    MAX_PLAYERS = 4,
    MAX_ACTORS = 1 << 20,
    MAX_VARS = 64,         /* on one kind */
    MAX_WORLD_VARS = 1024, /* in the game */
    MAX_WEAPONS = 16,      /* on one kind */
    MAX_POOL = 4096,
    MAX_ACTION_TICKS = 1 << 20, /* also `delay` and `lifetime` */
    MAX_INPUT_TICKS = 1 << 25,
    MAX_NESTING = 64, /* also hooks that call hooks */
    MAX_PUSHED = 32,  /* blocks in a row or a stack that one move pushes */

    MAX_MAP_SIDE = 1 << 16, /* in tiles */
    MAX_MAP_CELLS = 1 << 26,
    MAX_LAYERS = 1024,
    MAX_TILE_PIXELS = 16384,
    MAX_TILE_EDITS = 1 << 16,
    MAX_CAMERA_LINES = 1024,

    MAX_TICK_WORK = 1000000000, /* see work.h */

    MAX_POSITION = PX(1 << 21), /* either side of 0, for a map's edges and for actors */
    MAX_SPEED = PX(4096),       /* a tick, along each axis */
    MAX_BOX = PX(8192),
    MAX_SCALE = PX(16), /* of a sprite */
    MAX_HEALTH = 1 << 30,

    MAX_TEXT_BYTES = 1024,     /* a string that a script stores or says */
    MAX_WORLD_TEXT = 64 << 20, /* all the different ones that a level holds, and all that one tick stores */
    MAX_CHOICES = 8,
    MAX_SPEECHES = 8, /* waiting at once */
    MAX_EVENTS = 64,  /* a tick; further ones are dropped */
};
