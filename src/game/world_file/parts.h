/* parts.h: what the files of this folder share. */
#pragma once

#include "game/world_file.h"

enum { FARTHEST = MAX_POSITION + 2 * MAX_BOX };

static inline rect around_zero(fixed distance) {
    return (rect){-distance, -distance, distance, distance};
}

/* The layouts of what is written and read alike. `bounds` are the map's, and `tick` is the world's. */
void serial_state(serializer *s, world_state *now, rect bounds);
/* A chunk that only a shared world has. */
void serial_party(serializer *s, world_state *now);
rect serial_block_area(serializer *s, rect area);
/* All but its weapon and whom it has pierced. */
void serial_shot(serializer *s, shot *flight, int32_t tick);

/* The world has its tick already. Particles that are no longer defined are left out. */
void read_effects(serializer *s, world *w);
void write_effects(serializer *s, const world *w);

/* Comes after the actors and the effects. `now` is the world's own, or for a writer a copy. Returns the name of a
 * cutscene that can no longer go on, or NULL. */
const char *serial_story(serializer *s, const world *w, world_state *now);

/* Fits a world that was filled from a file to today's definitions: gives new pools to each wielder whose own are not
 * just what its weapons need, and reindexes. A shot's `weapon` may be NULL until then. It changes nothing in a world
 * that today's definitions made. False if the new pools do not fit. */
bool world_repair(world *w);
