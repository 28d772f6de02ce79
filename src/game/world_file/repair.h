/* repair.h: fits a world that was filled from a file to today's definitions. */
#pragma once

#include "sim/world.h"

/* Gives new pools to each wielder whose own are not just what its weapons need, and reindexes. A shot's `weapon` may be
 * NULL until then. It changes nothing in a world that today's definitions made. False if the new pools do not fit. */
bool world_repair(world *w);
