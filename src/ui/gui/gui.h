/* gui.h: the stack of screens, and what any screen needs in order to be seen and heard. It knows no particular screen,
 * and nothing of saves, settings or the game in play: a screen is opened with those of them that it uses.
 *
 * Only the top screen gets input and is drawn, over the nearest backdrop at or below it. */
#pragma once

#include "content/languages.h"
#include "media/audio.h"
#include "media/input.h"
#include "ui/gui/command.h"
#include "ui/view/renderer.h"

#define MILLISECONDS(n) ((int64_t)(n)*1000000)

typedef struct {
    const union SDL_Event *raw; /* of type 0 for a pad's repeat */
    input_event keys;
    bool opens_menu;   /* Escape, or the player's own key for the menu */
    pixel_point mouse; /* on the page, wherever it last was */
    bool moved, clicked;
    int32_t wheel; /* 1 for down */
} ui_event;

/* Each function gets the screen's own struct. Any but `draw` may be NULL. */
typedef struct {
    void (*enter)(void *self); /* each time that it comes to the top */
    void (*input)(void *self, const ui_event *event);
    void (*update)(void *self); /* before each frame. There is no next frame unless gui_wake_at asks for it */
    void (*draw)(void *self);
    void (*close)(void *self);
    bool takes_all_keys; /* even those for screenshots and fullscreen */
} screen_type;

/* The first member of each screen's own struct. */
typedef struct screen {
    const screen_type *type;
    struct gui *gui;
    struct screen *below;
    const char *name;             /* for the window's title; may be NULL */
    void (*backdrop)(void *self); /* covers the canvas. NULL lets that of a screen below show */
} screen;

typedef struct gui {
    const allocator *memory;
    renderer *renderer; /* it changes with the game, so no screen keeps it */
    input_devices *input;
    audio *audio;
    language_list languages;     /* today's game's, of which the renderer has one */
    const char *wanted_language; /* the setting: a code. If the game lacks it, the system's language stands in */

    screen *top;
    screen *entered, *closed; /* see gui_settle */
    command posted;

    int64_t now_ns;  /* of this frame */
    int64_t wake_ns; /* when the next is wanted */
    int64_t drawn_ns, fade_left_ns, notice_ns, notice_until_ns;
    char notice[512];
    bool unfocused, quitting;

    report problems; /* of the action in progress. Whoever fills it shows it or logs it, which empties it */
    report *log;     /* the caller's, which reaches the terminal */
    bool failed;     /* `log` has an error that decides the exit status */
} gui;

static inline gui *gui_of(const void *self) {
    return ((const screen *)self)->gui;
}

/* Puts a copy of a screen's own struct on top of the stack. If memory ran out it gives NULL, and the program ends. */
void *gui_push(gui *g, const screen_type *type, const void *initial, size_t size);
/* Pushes a `struct_name` with these members set: GUI_PUSH(g, &type, viewer_screen, .session = s). */
#define GUI_PUSH(g, type, struct_name, ...) gui_push(g, type, &(struct_name){__VA_ARGS__}, sizeof(struct_name))
/* A closed screen's memory lasts until gui_settle, so a screen may pop itself. */
void gui_pop(gui *g);
/* Empties the stack. The next screen fades in. */
void gui_clear(gui *g);
/* Makes the top screen enter anew before the next frame, which rebuilds a menu. */
void gui_refresh(gui *g);
/* Lets a new top screen enter, and frees the screens that were closed. Returns whether one entered. */
bool gui_settle(gui *g);
/* The command is carried out once the screen's function has returned. */
void gui_post(gui *g, command_type type, int32_t number);

/* Draws with `r`, which it takes, and takes up the sounds and languages of its content. */
void gui_set_renderer(gui *g, renderer *r);
/* Gives the renderer the wanted language, else the system's, else English. */
void gui_pick_language(gui *g);
/* If not, `problems` says which there are. */
bool gui_has_language(gui *g, const char *code);
/* Begins a frame with the backdrop and the top screen. */
void gui_draw(gui *g);
/* Ends it with the notice and the fade. */
void gui_end_frame(gui *g);
/* Asks for a frame no later than `when_ns`. A screen that moves asks for `now_ns` on every update. */
void gui_wake_at(gui *g, int64_t when_ns);
void gui_fade_in(gui *g);
/* A line that shows for a moment over any screen. Those of one frame show together. */
void gui_notice(gui *g, const char *format, ...) PRINTF_LIKE(2, 3);
/* NULL for silence. */
void gui_music(gui *g, const char *path);
/* Looks after the sound device, and tells the player when it goes or comes. */
void gui_poll_audio(gui *g);

/* Moves a report to the log, as warnings. */
void gui_warn(gui *g, report *problems);
/* The same, and shows the first as a notice. */
void gui_show_warnings(gui *g, report *warnings);
/* Moves `problems` to the log as they are, so that the program will end in failure. */
void gui_fail(gui *g);
/* Reports it, and ends the program in failure. */
void gui_out_of_memory(gui *g);

typedef struct {
    char text[8 * REPORT_MAX_TEXT];
} description;

/* A report's errors a paragraph each, or its warnings if it has none. What does not fit is left to the terminal. */
description gui_describe(const report *problems);
