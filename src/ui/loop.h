/* loop.h: the main loop. It draws a frame only when there was input or a screen asked for one, and otherwise sleeps. */
#pragma once

#include "media/pacer.h"
#include "ui/app.h"

typedef struct {
    app *a;
    pacer pace;
    int64_t frames; /* drawn so far */
    pixel_point mouse;
    char title[2 * sizeof(label) + 8]; /* the window's: the game's, then the top screen's name */
} loop;

loop loop_start(app *a);
/* Takes the waiting events, and then draws a frame or sleeps a little. False once the player has quit. */
bool loop_turn(loop *l);
