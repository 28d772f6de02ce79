/* key_frames.h: snapshots along a play, from which any earlier tick is a short run away.
 *
 * They thin out with age: each tick just behind the world has one, and far behind it only every 512th. A seek lays new
 * ones by the same rule as it runs, so stepping backward costs a few ticks on average, however long it goes on. When
 * they outgrow their budget, all the gaps double. */
#pragma once

#include "sim/snapshot.h"

/* All zero is none. */
typedef struct {
    void *bytes;
    size_t size;
    int32_t tick;
} key_frame;

/* Replaces `frame`. False, leaving it as it was, if memory ran out. */
bool key_frame_take(key_frame *frame, const allocator *memory, const world *w);
void key_frame_free(key_frame *frame, const allocator *memory);

/* Start as `(key_frames){.memory = memory, .budget = bytes}`. */
typedef struct {
    const allocator *memory;
    size_t budget, used; /* bytes */
    key_frame *frames;   /* in order of tick */
    size_t count, capacity;
    int32_t coarseness; /* how many times the gaps have doubled */
} key_frames;

/* Keeps a frame of the world if one is due, seen from the later tick `goal`. No frame is ever needed, so running out of
 * memory is no failure. */
void key_frames_offer(key_frames *k, const world *w, int32_t goal);
/* Drops those after `tick`, and returns the last that is left, or NULL. */
const key_frame *key_frames_cut(key_frames *k, int32_t tick);
/* Leaves them empty and usable. */
void key_frames_free(key_frames *k);
