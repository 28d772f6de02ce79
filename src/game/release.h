/* release.h: which release of a game a save or replay is of: today's, or one of those under past/. */
#pragma once

#include "game/play.h"
#include "game/serializer.h"

/* What a file tells of the content that it was made on. A hash that it lacks is 0. */
typedef struct {
    const char *level;
    uint64_t level_hash;
    uint64_t content_hash; /* of the scripts, the mods' too */
    uint64_t release_hash; /* of the game's own scripts */
} content_id;

content_id content_id_of(const play *p);
/* The chunk that holds the two hashes of scripts. Format 1 lacks it. */
void serial_release(serializer *s, content_id *id);

/* Whether a file that names no release plays as it did on `candidate`. It reports only a lack of memory. */
typedef bool release_test(void *file, content *candidate, report *log);

/* The release that has this very level and that the hashes name. For a file of format 1, failing that, the oldest that
 * passes the test, or else the oldest with the level. Otherwise `today`. NULL if memory ran out. */
content *release_find(const allocator *memory, content *today, const content_id *id, release_test *test, void *file,
                      const char *path, report *log);
