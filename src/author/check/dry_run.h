/* dry_run.h: a world that the checker steps and interferes with, to see whether its hooks hold up.
 *
 * No player will ever see it, so it is stepped here and not by a play. */
#pragma once

#include "author/check/checker.h"

typedef struct {
    checker *c;
    world *w;
    int64_t work_left; /* in actors' turns and scripts' instructions, so that a huge level gets a shorter run */
    uint64_t random;
} dry_run;

/* Notes the world as it is. False if memory ran out. */
bool dry_run_save(dry_run *t);
void dry_run_restore(dry_run *t);

/* Steps with these buttons held, and answers any speech. Frames outside a sheet are reported.
 * False as soon as a hook fails, the level is over or the work is used up. */
bool dry_run_hold(dry_run *t, unsigned buttons, int32_t ticks);
/* The same with buttons pressed at random. */
bool dry_run_fuzz(dry_run *t, int32_t ticks);
