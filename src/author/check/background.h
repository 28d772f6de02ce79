/* background.h: checks a game on a thread of its own, so that a program's frames go on meanwhile. */
#pragma once

#include "content/content.h"

typedef struct background_check background_check;

/* `memory` must be safe on any thread. NULL if it ran out. */
background_check *background_check_create(const allocator *memory);
/* Waits for the thread, which stops as soon as it can. */
void background_check_free(background_check *b);

/* Asks for a check of the files as they are now, in place of any that is under way. It never waits. The options'
 * paths are copied. Unless `edited` is NULL, its files for editors are refreshed first; it must outlive `b`. */
bool background_check_start(background_check *b, const content_options *options, const content_options *edited,
                            report *log);
/* Call it each frame; it never waits. Once the check that was last asked for has ended, it returns that one's
 * problems, once, and they last until the next call. NULL otherwise. */
const report *background_check_poll(background_check *b);
