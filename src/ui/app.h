/* app.h: the whole program's state, for the few files beside this one. No file in a folder below includes it.
 *
 *   app.c, frame.c   open and close it, and make a frame of its events
 *   flow*.c          carry out the screens' commands: what follows what, and when the game is saved
 *   menus/           one file a menu
 *   screens/         the other screens: a level in play, a replay, the story
 *   workbench/       the inspector and --watch
 *   session.c        the campaign that is on the screen
 *   gui/             the stack of screens, and the parts that menus are made of
 *   view/            drawing that needs no window: the HUD, speech, panels
 *
 * Each includes only what is below it in this list. */
#pragma once

#include "game/profile/mods.h"
#include "game/scores.h"
#include "media/window.h"
#include "ui/labels.h"
#include "ui/ui.h"
#include "ui/workbench/inspector.h"
#include "ui/workbench/watch.h"

/* A replay that is run out of sight, a little each frame, and shown only if it matches: a title's demo to its end, or
 * the watched one to the session's tick on a game that --watch has loaded afresh. */
typedef struct {
    play *play;      /* NULL if there is none */
    content *game;   /* the fresh one; NULL for a demo */
    profile profile; /* that goes with `game` */
} preroll;

struct app {
    const ui_options *options;
    gui gui;
    window *window;
    pacer frame_pace;
    int64_t next_frame_ns; /* none is drawn sooner */
    pixel_point mouse;
    char title[2 * sizeof(label) + 8]; /* the window's: the game's, then the top screen's name */

    profile profile;
    settings settings;
    mod_list mods;
    content *game; /* NULL only while --watch waits for one that loads */

    session session;
    bool recorded_win;
    user_path replay;  /* the file that is being watched */
    user_path dropped; /* the file that was last dropped on the window */
    score_entry score; /* of the game that has just ended. Its `score` is 0 once it is stored */

    preroll preroll;
    inspector inspector;
    watcher watcher; /* all zero without --watch */
};

/* Makes `fresh`, which may be the game already, the game that menus are drawn with, and frees the old one. There must
 * be no session on that by then. It takes `fresh`, and leaves a failure in the gui's `problems`. */
bool app_set_game(app *a, content *fresh);
/* Makes the window, the sound and the devices follow the settings. */
void app_apply_settings(app *a);
/* Writes them if they changed. */
void app_store_settings(app *a);
