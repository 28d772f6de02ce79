/* carried.h: what a level starts with, which is a world_start: making the next one, and storing it.
 *
 * Those that change `start` give it new lists in `scratch`, and return false if memory ran out. No text is copied,
 * since a world makes its own copy of its start. */
#pragma once

#include "game/serializer.h"

/* The value with which a variable of the world begins. */
value carried_value(const world_start *start, const var_def *var);

/* `newer`, which is sorted by name, replaces the variables of the same names. */
bool carried_set_vars(world_start *start, arena *scratch, const named_value *newer, int32_t count);
/* Spells out the variables that it leaves at their defaults. */
bool carried_add_defaults(world_start *start, arena *scratch, const definitions *defs);
/* Sets the variables that play has changed in `w`, and those of the world in `unclaimed` (see world_file.h). */
bool carried_add_changes(world_start *start, arena *scratch, const world *w, const byte_writer *unclaimed);
bool carried_add_finished(world_start *start, arena *scratch, finished_level won);

void serial_start(serializer *s, world_start *start);
