/* workbench.h: the tools for a game's author, each an overlay. docs/workbench.md tells what they show. */
#pragma once

#include "ui/app.h"

/* Each adds its overlay to the app. False or NULL if memory ran out, which is left in the app's `problems`. */

/* Boxes, tile shapes, single steps and the facts of one actor, on the inspector's key. */
bool inspector_attach(app *a);

typedef struct watcher watcher;
/* Reloads the game whenever one of its files is saved. It notes how they stand now, so call it before loading them. */
watcher *watch_attach(app *a);
/* Call it once the window is open. If the game did not start, it shows the app's `problems` and waits for a change. */
void watch_begin(app *a, watcher *w);
