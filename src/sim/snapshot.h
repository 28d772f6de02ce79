/* snapshot.h: a world's whole state as one block of memory, taken between ticks.
 *
 * A snapshot holds addresses, so it serves only the world that it was taken from, and is never stored in a file.
 * The block is plain bytes, with no alignment, and may be copied or compressed. */
#pragma once

#include "sim/world.h"

size_t snapshot_size(const world *w);
/* `bytes` has room for snapshot_size(w). */
void snapshot_take(const world *w, void *bytes);
/* Also clears a failure. It allocates only for texts that have been freed since. False if memory ran out, and the world
 * has then failed. */
bool snapshot_restore(world *w, const void *bytes);
