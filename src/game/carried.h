/* carried.h: what a level starts with, which is a world_start: copying it, and storing it in saves and replays.
 * The other types that both of those files hold are here too. */
#pragma once

#include "base/bytes.h"
#include "game/play.h"

enum { MAX_CARRIED = 1 << 20 }; /* entries in one of a file's lists */

/* These make a deep copy in `pool`, and return false if memory ran out. */

/* `newer`, which is sorted by name, replaces the variables of the same names. `won` joins the finished levels, unless
 * it is NULL. */
bool carried_copy(world_start *to, arena *pool, const world_start *from, const named_value *newer, int32_t newer_count,
                  const finished_level *won);
/* The start of a world at tick 0, with its defaults spelt out. */
bool carried_with_defaults(world_start *to, arena *pool, const world *w);
/* `from`, with the variables that play has changed in `w`, and those of the world in `unclaimed` (see world_file.h). */
bool carried_with_changes(world_start *to, arena *pool, const world_start *from, const world *w,
                          const byte_writer *unclaimed);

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
