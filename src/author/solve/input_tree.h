/* input_tree.h: the tree of all the buttons that are worth remembering. A point on it names a state for every world of
 * the level, which a snapshot cannot do. */
#pragma once

#include "base/memory.h"

#include <stdint.h>

typedef struct segment segment;

/* The state after `ticks` of a segment's buttons. All zero is the level's start. */
typedef struct {
    segment *on;
    int32_t ticks;
} input_prefix;

/* It never changes but for `references`, so other threads may read it. */
struct segment {
    input_prefix from;
    uint64_t serial; /* from 1, and never used again */
    int32_t references;
    int32_t start_tick, length;
    uint8_t buttons[];
};

/* Start one as `(input_tree){.memory = memory}`. */
typedef struct {
    const allocator *memory;
    uint64_t last_serial;
    size_t bytes;
} input_tree;

static inline int32_t prefix_ticks(input_prefix at) {
    return at.on ? at.on->start_tick + at.ticks : 0;
}

/* A segment with one reference, the caller's. NULL if memory ran out. */
segment *input_tree_extend(input_tree *t, input_prefix from, const uint8_t *buttons, int32_t length);
/* Frees the segment with its last reference, and so on toward the start. `part` may be NULL. */
void input_tree_release(input_tree *t, segment *part);
/* Lets go of what `*holder` had, and holds `at` instead. */
void input_tree_assign(input_tree *t, input_prefix *holder, input_prefix at);
/* Writes the prefix_ticks(to) buttons that lead there from the start. */
void input_tree_buttons(input_prefix to, uint8_t *buttons);
