/* tape.h: the input of each tick, and the hashes by which a replay knows that it still matches. */
#pragma once

#include "game/serializer.h"

/* Start one as `(tape){.memory = memory}`. */
typedef struct {
    const allocator *memory;
    uint8_t *buttons; /* the first player's. Tick t's are at t - 1 */
    uint32_t *rest;   /* of the input, for the first `rest_length` ticks. It is 0 after those */
    size_t button_capacity, rest_capacity;
    int32_t rest_length;
    int32_t length;

    /* The ticks before `checked` have a check: 16 bits of the hash, and once a second all of it. */
    uint8_t *checks; /* as a replay holds them */
    size_t check_capacity;
    int32_t checked;
} tape;

void tape_free(tape *t);

/* Of a tick from 1 to the length. */
static inline tick_input tape_input(const tape *t, int32_t tick) {
    return t->buttons[tick - 1] | (tick <= t->rest_length ? (tick_input)t->rest[tick - 1] << 8 : 0);
}

/* Holds `input` for `ticks` more ticks. The caller keeps the length within MAX_INPUT_TICKS. False if memory ran out.
 */
bool tape_append(tape *t, tick_input input, int32_t ticks);

/* Adds blank checks until it has `count`, which is no fewer than it had. False if memory ran out. */
bool tape_add_checks(tape *t, int32_t count);
/* These two are for a tick that has a check. */
void tape_set_check(tape *t, int32_t tick, uint64_t hash);
bool tape_matches(const tape *t, int32_t tick, uint64_t hash);

/* The first player's buttons, then so many checks unless that is NONE, then a chunk for the rest of the input, which a
 * tape of one player lacks. */
void tape_write(serializer *s, const tape *t, int32_t ticks, int32_t checks);
/* Fills an empty tape. */
void tape_read(serializer *s, tape *t, bool has_checks);
