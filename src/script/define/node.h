/* node.h: the copy of a definition's table, in which every value remembers where it was written.
 *
 * A table is copied when it is handed over, so what a script does to it afterwards changes nothing. Validation then
 * drops each bad value, so whatever reads a node after that finds what its key promises. Merged tables share nodes. */
#pragma once

#include "script/define/keys.h"

typedef struct node node;

/* One call of `actor`, `patch` or their kin, or of a stock behaviour. */
typedef struct declaration {
    const char *name;     /* "" for the game */
    const char *label;    /* as messages name it: `patch "hero"` */
    definition_sort sort; /* SORT_COUNT for a patch that has not yet found what it patches */
    bool is_patch;
    bool replaces_the_games;        /* a mod's, in place of the game's of that name, whose patches it does not take */
    bool is_broken;                 /* an error has left keys out of it, so that what seems to be missing may not be */
    bool is_extended, is_extending; /* its `extends` has been applied; or is being, which shows up a cycle */
    int32_t serial;                 /* its place in the order of running */
    int32_t depth;                  /* of `extends` above it */
    origin where;
    const struct vfs_file *file; /* that was being run */
    node *body;                  /* a table; NULL if it has none */
} declaration;

typedef enum {
    NODE_BOOLEAN,
    NODE_NUMBER,
    NODE_TEXT,
    NODE_REF,
    NODE_FUNCTION,
    NODE_STOCK, /* `text` names it, and its items are those of its call */
    NODE_TABLE, /* its items are sorted by key */
    NODE_LIST,
    NODE_UNUSABLE, /* `text` says why */
} node_type;

struct node {
    const char *key; /* NULL in a list */
    node_type type;
    int32_t line;
    declaration *from;
    const node *parent;

    value value;   /* a boolean, number, text or ref, as a variable holds it */
    int32_t whole; /* a number, if `is_whole`; a boolean; the index of a valid choice */
    fixed length;  /* a number, if `is_length` */
    bool is_whole, is_length;
    bool is_list_call; /* it is a table that `list` made */
    bool is_read;      /* it is a setting that some stock behaviour has taken */
    bool appends;      /* it is an `append` table, whose lists grow when they are merged */
    const char *text;
    hook *function;

    node **items;
    int32_t count;
    const char *first_only; /* in `actions`: the name of its sole action, if it was first written with just one */
};

/* NULL if there is no such key, or no such table. */
node *node_item(const node *table, const char *key);

static inline int32_t node_count(const node *n) {
    return n ? n->count : 0;
}

static inline bool node_is_false(const node *n) {
    return n && n->type == NODE_BOOLEAN && !n->whole;
}

static inline origin node_origin(const node *n) {
    return (origin){n->from->where.file, n->line};
}

/* A table as its keys define it. What `own` lacks comes from `inherited`, and then from the defaults. */
typedef struct {
    const key_table *keys;
    const node *own, *inherited; /* either may be NULL */
} section;

/* Whatever was written for the key, false included. */
const node *section_written(section s, const char *key);
/* NULL if the key is left out or false. */
const node *section_node(section s, const char *key);
section section_table(section s, const char *key);
/* A boolean, a choice, or a number in its key's unit. */
int32_t section_number(section s, const char *key);
/* The same, where the default depends on other keys. */
int32_t section_number_or(section s, const char *key, int32_t otherwise);
/* One valid value of `key`, in its unit. */
int32_t node_number(const node *n, const key_def *key);

/* `all` is the section_table of a list of tables, or of named ones. */
static inline section section_item(section all, int32_t index) {
    return (section){all.keys, all.own->items[index], NULL};
}

static inline section section_of(const declaration *d) {
    return (section){sort_keys[d->sort], d->body, NULL};
}
