/* keen4.h: our names for what Keen 4 v1.4 knows by number or by address. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Every list here ends with a row of zeros. */

/* Actions that follow one another in the data segment. With several, each is named with its number from 1. */
typedef struct {
    const char *name;
    uint16_t offset;
    uint8_t count;
    bool rises; /* its y move is upward */
} action_run;

/* DOS places a sprite by a corner, and Pogo by the bottom centre of its box. This says whose box that is. */
typedef enum {
    ANCHOR_FEET,  /* x is that of the creature's main sprite, and y each sprite's own */
    ANCHOR_FIXED, /* both are those of the main sprite */
    ANCHOR_OWN,
} anchor_rule;

/* Whatever has a sheet of sprites, or actions, or both. */
typedef struct {
    const char *name;
    const char *family;  /* creatures of one family are in one Lua file, and share routines */
    int16_t main_sprite; /* 0 if it is never drawn */
    anchor_rule anchor;
    const action_run *runs; /* may be NULL */
    int16_t sprites[2][2];  /* runs that its sheet starts with, each a first and a last */
    bool has_item_sprites;
} creature;

extern const creature keen4_creatures[];
const creature *keen4_creature(const char *name);

typedef struct {
    uint32_t address;
    const char *name;   /* "" for one that only draws */
    const char *family; /* NULL for one that any creature may use */
} routine;

extern const routine keen4_routines[];

enum { ITEM_COUNT = 12, ITEM_POINTS = 0x30264, ITEM_SPRITES = 0x30E10, LEVEL_SONGS = 0x2F206 };
extern const char *const keen4_items[ITEM_COUNT];

/* What a word of the info plane places. */
typedef struct {
    const char *kind;
    uint8_t words[3];     /* on every difficulty, from normal up, and on hard */
    const char *creature; /* whose sprite it is placed by; NULL to cover whole cells */
    int16_t y;            /* units from its cell's top to its position */
    const char *heading;  /* or NULL */
    uint8_t item;         /* from 1, or 0 */
    bool faces_left;
    uint8_t columns, rows; /* if it covers more than one cell */
} placement;

extern const placement keen4_placements[];

typedef struct {
    const char *name;
    uint32_t address;
} named_address;

extern const named_address keen4_texts[], keen4_pictures[]; /* a picture's is its chunk */

typedef enum { CONSTANT_U8, CONSTANT_S16, CONSTANT_ACTION } constant_type;

/* A number within the machine code. */
typedef struct {
    const char *name;
    uint32_t address;
    constant_type type;
    int32_t divisor; /* from DOS's units to Pogo's */
} constant;

extern const constant keen4_constants[];

extern const char *const keen4_effects[], *const keen4_songs[];
