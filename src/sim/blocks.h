/* blocks.h: the moves that push others: a block's, and that of one who pushes crates.
 *
 * Whatever is in the way is moved first, and the mover goes only as far as that has left room. So nothing overlaps a
 * block after a move. To everyone else a block is one of the pieces.h, and it carries as riders.h has it. */
#pragma once

#include "sim/clip.h"

/* As clip_sweep, for the actor whose box `p` is. The actor itself is not moved. Crushing runs `damaged` hooks. */
unsigned blocks_sweep(world *w, actor *a, probe *p, point move, bool standing, clip_stops *stops);

/* For a block that has been put somewhere: those whom it overlaps are to make room at the tick's end. */
void blocks_note_overlaps(world *w, const actor *block);
