/* flow.h: the moves from one part of the game to another. Each sets up the screens that follow. One that returns false
 * has left the reason in the gui's `problems`, and the screens as they were; any other shows the player what went
 * wrong. */
#pragma once

#include "ui/app.h"

/* flow.c */

/* Asks first, where the command would give up play and is not confirmed. */
void flow_run(app *a, command c);
/* Goes where the options ask. */
bool flow_start(app *a);
/* As the program ends: keeps the game, its score and its recording, and closes the session. */
void flow_end(app *a);
/* Closes the session, if any. */
void flow_title(app *a);
/* Plays or watches `c`, which may be NULL after a failure, in place of the session. It takes `c`. */
bool flow_play(app *a, campaign *c, session_mode mode);
/* `level_name` may be NULL, for the game's first level or the replay's own. */
bool flow_play_level(app *a, const char *level_name, bool recorded);
bool flow_watch(app *a, const char *replay_path, const char *level_name);

/* flow_level.c: for a session in play */

/* Leaves the play screen alone on the stack. */
void flow_resume(app *a);
/* Acts on a win or a death. */
void flow_settle(app *a);
/* Restarts the level or leaves it. */
void flow_give_up(app *a, bool restarts);

/* flow_saves.c */

/* Plays a campaign that was loaded, or NULL, and shows what the load warned of in the gui's `problems`. */
void flow_show_loaded(app *a, campaign *loaded);
void flow_quick_load(app *a);
/* Asks before it replaces a numbered slot, unless `confirmed`. */
void flow_save(app *a, command c);
/* Writes the autosave, if a campaign is in play. */
bool flow_autosave(app *a);
/* Writes the attempt so far, if it is being recorded. A failure decides the exit status. */
void flow_record(app *a);
/* Notes the session's score in the app's `score`, if its game has ended. Returns whether that earns a place. */
bool flow_note_score(app *a);
/* Adds that to the table. Returns its rank, or NONE. */
int32_t flow_store_score(app *a);

/* flow_drop.c: plays a mod, map, replay or save that was dropped on the window. */
void flow_open_file(app *a, const char *path);

/* flow_reload.c */

/* Takes stock of the mods folder, and loads the game afresh. There must be no session. */
void flow_reload_mods(app *a);
/* For --watch: loads the game afresh, and swaps it in under the session only if all of it works. */
void flow_reload(app *a);
/* While the app has a preroll, call it each frame. Once that has been cancelled, --watch loads the game again. */
void flow_preroll(app *a);
void flow_cancel_preroll(app *a);
