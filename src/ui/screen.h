/* screen.h: the stack of screens, and the overlays above it.
 *
 * Only the top screen gets input and is drawn, over the nearest backdrop at or below it. A screen keeps no pointer
 * into the edition or the session, so either may be replaced under it. */
#pragma once

#include "media/bitmap.h"
#include "media/input.h"

typedef struct app app;
typedef struct screen screen;

typedef struct {
    const union SDL_Event *raw; /* of type 0 for a pad's repeat */
    input_event keys;
    bool opens_menu;   /* Escape, or the player's own key for the menu */
    pixel_point mouse; /* on the page, wherever it last was */
    bool moved, clicked;
    int32_t wheel; /* 1 for down */
} ui_event;

/* Any function but `draw` may be NULL. */
typedef struct {
    void (*enter)(app *a, screen *s); /* each time that it comes to the top */
    void (*input)(app *a, screen *s, const ui_event *event);
    void (*update)(app *a, screen *s); /* before each frame. There is no next frame unless app_wake_at asks for it */
    void (*draw)(app *a, screen *s);
    void (*close)(app *a, screen *s);
    bool takes_all_keys; /* even those for screenshots and fullscreen */
} screen_type;

/* The first member of each screen's own struct. */
struct screen {
    const screen_type *type;
    screen *below;
    const char *name;                    /* for the window's title; may be NULL */
    void (*backdrop)(app *a, screen *s); /* covers the canvas. NULL lets that of a screen below show */
};

/* A zeroed screen of `size` bytes on top of the stack. If memory ran out it gives NULL, and the program ends. */
void *screen_push(app *a, const screen_type *type, size_t size);
/* A closed screen's memory lasts until the frame's end, so a screen may pop itself. */
void screen_pop(app *a);
/* Empties the stack. The next screen fades in. */
void screen_clear(app *a);
/* Makes the top screen enter anew before the next frame, which rebuilds a menu. */
void screen_enter_again(app *a);
/* For the loop: lets a new top screen enter, writes any changed settings, and frees the screens that were closed. */
void screen_settle(app *a);

/* A tool that lies over every screen. Any function may be NULL. */
typedef struct overlay overlay;
struct overlay {
    overlay *next;
    bool (*input)(app *a, overlay *o, const ui_event *event); /* true keeps the event from the screen */
    void (*poll)(app *a, overlay *o);  /* before each frame, and ten times a second when there are none */
    void (*draw)(app *a, overlay *o);  /* over the screen */
    void (*close)(app *a, overlay *o); /* at the program's end; frees it */
};
