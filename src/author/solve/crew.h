/* crew.h: shares a batch of outings among scouts, the first of which works on the caller's thread. */
#pragma once

#include "author/solve/scout.h"

typedef struct crew crew;

/* It borrows the scouts and the briefing. If a thread cannot be started, the others do its share. NULL if memory ran
 * out. */
crew *crew_create(const allocator *memory, scout *scouts, size_t count, const briefing *brief);
void crew_destroy(crew *c);

/* Returns when all are back. */
void crew_send(crew *c, outing *outings, int32_t count);
