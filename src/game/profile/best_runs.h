/* best_runs.h: the player's fastest win of each level, kept as a replay to race against. Runs that could not fairly
 * race each other, such as those on two difficulties, are kept apart. */
#pragma once

#include "game/play.h"
#include "game/profile/profile.h"

/* Where the best run of the same sort as this one is, or would be. */
bool best_run_path(const profile *p, const play *like, user_path *path, report *log);
/* Keeps a win unless the one there is as fast. One that is damaged or no longer matches is set aside. A win whose
 * buttons do not lead to it, as after the level was changed under a save, is passed over. */
bool best_run_offer(const profile *p, const play *won, report *log);
