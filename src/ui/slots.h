/* slots.h: the files in which one game's saves and scores are kept. Each title has a folder of its own. */
#pragma once

#include "game/save.h"
#include "ui/app.h"
#include "ui/user_files.h"

enum { SLOT_AUTO, SLOT_QUICK, SLOT_FIRST_NUMBERED, SLOT_COUNT = SLOT_FIRST_NUMBERED + 6 };
enum { SLOT_PICTURE_WIDTH = 96, SLOT_PICTURE_HEIGHT = 60 };

/* A function here that returns false has put the reason in the app's `problems`. */

/* "Autosave", "Slot 2" */
label slot_name(int32_t slot);
/* A level that is played alone has a quick save of its own, so that it never replaces the campaign's. */
bool slot_path(app *a, int32_t slot, user_path *path);
bool slot_scores_path(app *a, user_path *path);

/* As save_read_label. What is wrong with a file is left in `problems`. */
stored_state slot_read_label(app *a, int32_t slot, save_label *found);
/* The good save that was written last, or NONE. What is wrong with any other is left in `problems`. */
int32_t slot_newest(app *a);

/* Saves the session's campaign, with a picture. */
bool slot_write(app *a, int32_t slot, overwrite mode);
/* The same, and tells the player how it went. Before replacing a newer or damaged file, it asks. */
void slot_write_and_tell(app *a, int32_t slot, overwrite mode);
