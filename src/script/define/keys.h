/* keys.h: every key that a definition may hold. Checks, defaults, the reference and editors all read it. */
#pragma once

#include "stock/stock.h"

enum { MAX_NAME_BYTES = 80 };

typedef enum {
    KEY_BOOLEAN,
    KEY_INTEGER,
    KEY_LENGTH, /* `fixed`: px, px a tick, or degrees */
    KEY_CHOICE, /* one of `choices`, which are numbered from 0 to `high` */
    KEY_MOTION, /* a row of motion_rules, by number or name */
    KEY_TEXT,
    KEY_NAME,
    KEY_PATH,
    KEY_COLOUR, /* its number has the bits of 0xAARRGGBB */
    KEY_HOOK,
    KEY_TABLE,     /* with the keys of `table` */
    KEY_NAMED,     /* any names, each for a table with the keys of `table`, or for false */
    KEY_VARIABLES, /* any names, each for a number, boolean, string, list() or ref() */
    KEY_SETTINGS,  /* the names of stock parameters */
} key_type;

enum {
    KEY_LIST = 1,      /* a list of its type, where a lone item stands for a list of one */
    KEY_OR_FALSE = 2,  /* false turns it off */
    KEY_OR_TRUE = 4,   /* true means `number`, and it is otherwise off */
    KEY_OR_OBJECT = 8, /* it may be "object" */
    KEY_REQUIRED = 16,
    KEY_OR_TAG = 1 << 8, /* it may name a tag of Aseprite's */
};

typedef struct key_table key_table;

typedef struct {
    const char *name;
    key_type type;
    unsigned flags;
    int32_t number;    /* the default, for numbers, booleans and choices */
    int32_t low, high; /* their range */
    const char *const *choices;
    const key_table *table;
    const char *otherwise;  /* the default in words, where `number` does not say it */
    const char *parameters; /* of a hook's function */
    const char *about;
    uint16_t offset, size; /* of the member that loader_fill sets; `size` is 0 for a key that takes more work */
} key_def;

struct key_table {
    const char *name;
    const key_def *keys;
    int32_t count;
    const key_table *also; /* whose keys it takes as well */
    const char *about;
};

/* What can be defined. Each table is named for the Lua function that takes it. */
typedef enum {
    SORT_ACTOR,
    SORT_WEAPON,
    SORT_LEVEL,
    SORT_HUD,
    SORT_PARTICLES,
    SORT_CUTSCENE,
    SORT_GAME,
    SORT_COUNT
} definition_sort;
extern const key_table *const sort_keys[SORT_COUNT];
extern const key_table action_keys, hook_keys;

/* Looks in `also` too. NULL if there is no such key. */
const key_def *keys_find(const key_table *table, const char *name);

/* The name of a choice or motion, from 0 to `high`. */
const char *key_choice(const key_def *key, int32_t index);

/* Whether a definition may give this parameter; and the key that it then acts as. */
bool key_is_param(const stock_param *param);
key_def key_of_param(const stock_param *param);

enum { KEY_WORDS_SIZE = 256 };
/* What the key takes, as in `a whole number from 1 to 64, or false`. Returns `words`. */
const char *key_describe(const key_def *key, char words[KEY_WORDS_SIZE]);
