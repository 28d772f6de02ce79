/* value.h: what a variable holds. */
#pragma once

#include "base/fixed.h"

/* Names an actor for as long as it lives, and nothing afterwards. All zero is no actor. */
typedef struct {
    int32_t slot;
    uint32_t id;
} handle;

/* Saves store these numbers. */
typedef enum { VALUE_REF, VALUE_BOOLEAN, VALUE_INTEGER, VALUE_REAL, VALUE_TEXT, VALUE_LIST } value_type;

/* All zero is nil: a reference to no actor. */
typedef struct {
    value_type type;
    bool shared; /* a list that is a default, and must not be changed: see lists.h */
    union {
        handle ref;
        int64_t integer;    /* 0 or 1 for a boolean */
        uint64_t real_bits; /* a finite IEEE 754 binary64, which only scripts compute with */
        const char *text;   /* owned by the definitions, the level or the world */
        struct value_list *list;
    };
} value;

/* It holds no list, and a nil in it is an actor that is gone. */
typedef struct value_list {
    value *items;
    int32_t count, capacity;
} value_list;

typedef struct {
    const char *name;
    value value;
} named_value;

static inline value value_integer(int64_t n) {
    return (value){.type = VALUE_INTEGER, .integer = n};
}

static inline value value_boolean(bool on) {
    return (value){.type = VALUE_BOOLEAN, .integer = on};
}

static inline value value_text(const char *text) {
    return (value){.type = VALUE_TEXT, .text = text};
}

static inline value value_ref(handle ref) {
    return (value){.type = VALUE_REF, .ref = ref};
}

static inline value value_of_list(value_list *list) {
    return (value){.type = VALUE_LIST, .list = list};
}

/* Whether a variable that starts as `initial` can hold `v`. */
static inline bool value_fits(value initial, value v) {
    return initial.type == VALUE_REF || initial.type == VALUE_LIST ? v.type == initial.type : v.type != VALUE_LIST;
}

/* A number or boolean, rounded to the nearest 1/256 and then toward zero. Anything else is 0. It lies within half
 * the range, so that a caller can add to it. */
int32_t value_to_count(value v);
uint64_t value_hash(uint64_t hash, value v);
