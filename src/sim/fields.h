/* fields.h: the one table of an actor's fields, which scripts, saves, the hash and the inspector all read. */
#pragma once

#include "sim/world.h"

typedef enum {
    FIELD_LENGTH, /* `fixed`: px, px a tick, or degrees */
    FIELD_INTEGER,
    FIELD_BOOLEAN,
    FIELD_CHOICE, /* one of `choices`, the first of which stands for `low` */
    FIELD_COLOUR, /* the bits of 0xAARRGGBB */
    FIELD_TEXT,   /* read with `text`; NULL is nil */
    FIELD_ACTOR,  /* read with `actor`; NULL is nil */
} field_type;

enum {
    FIELD_READ = 1,        /* scripts may read it */
    FIELD_WRITE = 2,       /* and may set it, with field_set */
    FIELD_STORED = 4,      /* it is state: hashes and saves hold field_load's number, which lies from `low` to `high` */
    FIELD_OPTIONAL = 8,    /* where field_get gives NONE, scripts see nil */
    FIELD_SPARSE = 1 << 9, /* hashes cover it only while it is not 0, so games that do not use it keep theirs */
    FIELD_COSMETIC = 1 << 8, /* it is stored, but no hash covers it */
    FIELD_YIELDS = 16, /* a kind's variable may take its name, as it must for any new field, so that no mod breaks */
};

typedef struct {
    const char *name;
    field_type type;
    unsigned flags;
    int32_t low, high;
    const char *const *choices;
    uint16_t offset, size;                          /* in the actor; `size` is 0 if it is worked out */
    int32_t (*get)(const world *w, const actor *a); /* NULL: what is stored */
    void (*set)(world *w, actor *a, int32_t n);     /* NULL: just store it */
    const char *(*text)(const world *w, const actor *a);
    actor *(*actor)(const world *w, const actor *a);
    const char *about;
} field;

/* An actor's state is its FIELD_STORED fields, and these: kind, action, slot, id, ground, variables and actor_extra. */
extern const field actor_fields[];
extern const int32_t actor_field_count;

/* Only those that scripts can read. NULL if there is none of that name. */
const field *field_find(const char *name);

/* Members are of four bytes, or of one that holds a small number. */
static inline int32_t field_load(const field *f, const actor *a) {
    const void *member = (const char *)a + f->offset;
    return f->size == 1 ? (int32_t) * (const signed char *)member : *(const int32_t *)member;
}

static inline void field_store(const field *f, actor *a, int32_t n) {
    void *member = (char *)a + f->offset;
    if (f->size == 1)
        *(signed char *)member = (signed char)n;
    else
        *(int32_t *)member = n;
}

static inline int32_t field_get(const field *f, const world *w, const actor *a) {
    return f->get ? f->get(w, a) : field_load(f, a);
}

/* `n` lies from `low` to `high`. The one FIELD_TEXT that can be set, `weapon`, takes an index into the kind's. */
static inline void field_set(const field *f, world *w, actor *a, int32_t n) {
    if (f->set)
        f->set(w, a, n);
    else
        field_store(f, a, n);
}
