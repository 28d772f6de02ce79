/* carried.h: what a level starts with, which is a world_start: copying it, and storing it in saves and replays.
 * The other types that both of those files hold are here too. */
#pragma once

#include "base/bytes.h"
#include "game/play.h"

enum { MAX_CARRIED = 1 << 20 }; /* entries in one of a file's lists */

/* A deep copy of `from`, in `pool`. If `w` is given, its variables replace those of the same name, and the others are
 * kept. If `won` is given, it joins the finished levels. False if memory ran out. */
bool carried_copy(world_start *to, arena *pool, const world_start *from, const world *w, const finished_level *won);

void carried_write(byte_writer *out, const world_start *start);
/* The lists are in `pool`, and the texts in the reader's bytes. False if memory ran out. */
bool carried_read(byte_reader *in, world_start *start, arena *pool);

void value_write(byte_writer *out, value v);
/* A text lies in the reader's bytes. */
value value_read(byte_reader *in);
void handle_write(byte_writer *out, handle h);
handle handle_read(byte_reader *in);

void assists_write(byte_writer *out, play_assists assists);
play_assists assists_read(byte_reader *in);
