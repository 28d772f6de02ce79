/* flow.h: the moves from one part of the game to another. Each sets up the screens that follow, and shows the player
 * whatever went wrong unless it returns that. */
#pragma once

#include "game/campaign.h"
#include "ui/app.h"

/* Closes the session, if any. */
void flow_title(app *a);
void flow_new_game(app *a, difficulty chosen);
void flow_load(app *a, const char *path);
/* These three leave a failure in the app's `problems`, and the screens as they were. The first goes where the app's
 * options ask. `level_name` may be NULL, for the game's first level or the replay's own. */
bool flow_start(app *a);
bool flow_play_level(app *a, const char *level_name);
bool flow_watch(app *a, const char *replay_path, const char *level_name);
/* Plays a mod, map, replay or save that was dropped on the window. */
void flow_open_file(app *a, const char *path);

/* For a session in play. Each leaves the play screen alone on the stack, unless there is more to show. */
void flow_resume(app *a);
/* Acts on a win or a death. */
void flow_settle(app *a);
void flow_restart(app *a);
void flow_leave_level(app *a);

/* Writes the autosave, if a campaign is in play. A failure is left in the app's `problems`. */
bool flow_save_progress(app *a);
/* Takes stock of the mods folder, and loads the game afresh. There must be no session. A failure is left in the app's
 * `problems`, and the game as it was. */
bool flow_load_game(app *a);
