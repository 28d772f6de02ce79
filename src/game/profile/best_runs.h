/* best_runs.h: the player's fastest win of each level, kept as a replay to race against. Runs that could not fairly
 * race each other, such as those on two difficulties, are kept apart. */
#pragma once

#include "game/play.h"
#include "game/profile/profile.h"

/* Where the best run of the same sort as this one is, or would be. */
bool best_run_path(const profile *p, const play *like, user_path *path, report *log);

/* A win on its way to being kept, unless the one there is as fast. One that is damaged or no longer matches is set
 * aside. A win whose buttons do not lead to it, as after the level was changed under a save, is passed over.
 *
 * A game in play is not recorded, which would cost time on every tick. So both runs are played again, in slices. */
typedef struct best_run best_run;

/* NULL if it is passed over at once, or with an error. It needs `won` no longer, but its content must outlive it. */
best_run *best_run_offer(const profile *p, const play *won, report *log);
/* Runs up to so many ticks. False once there is no more to do, which may be for an error. */
bool best_run_go_on(best_run *b, int32_t most_ticks, report *log);
void best_run_free(best_run *b);
