/* screens.h: the screens that are no menus. Each function pushes the one that is in the file of its name. */
#pragma once

#include "game/scores.h"
#include "ui/session.h"

/* With `editing`, the author is at work in another window: losing focus does not pause, and no title card shows. */
void playing_open(session *s, bool editing);
void viewer_open(session *s);
void demo_open(session *s);

typedef enum { STORY_OPENING, STORY_ENDING } story_part;
/* It closes at once if the game has no such pages. The title follows the ending. */
void story_open(gui *g, story_part part);

/* Waits for a key or button, and binds or unbinds it. */
void rebind_open(gui *g, binding_table *bindings, control which);
/* Edits the name of `entry`, and posts COMMAND_STORE_SCORE. */
void name_entry_open(gui *g, score_entry *entry);
