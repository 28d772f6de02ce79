/* replay_hash.h: the hash that a replay holds for each tick.
 *
 * Unlike world_hash it never changes: it covers the fixed list of fields in docs/formats.md, and only those variables
 * that the replay names. So a release may add state, and a mod may add kinds and variables, and old replays still
 * verify. */
#pragma once

#include "base/bytes.h"
#include "sim/world.h"

/* Which variables the hash covers. */
typedef struct {
    const definitions *defs;
    size_t stride;
    bool *world_vars;
    bool *kind_vars; /* `stride` for each kind */
    bool *kinds_met; /* those that have been in play, which are all that a replay need name */
} hashed_vars;

/* Covers every variable that the definitions ask for. False if memory ran out. */
bool hashed_vars_init(hashed_vars *hashed, arena *pool, const world *w);
void hashed_vars_write(byte_writer *out, const hashed_vars *hashed);
/* Covers just those that are named. */
void hashed_vars_read(byte_reader *in, hashed_vars *hashed);

uint64_t replay_hash(hashed_vars *hashed, const world *w);
