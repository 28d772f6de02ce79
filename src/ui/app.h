/* app.h: all that the screens share while the window is open. */
#pragma once

#include "media/audio.h"
#include "media/window.h"
#include "ui/edition.h"
#include "ui/labels.h"
#include "ui/mods.h"
#include "ui/screen.h"
#include "ui/settings.h"
#include "ui/ui.h"

#define MILLISECONDS(n) ((int64_t)(n)*1000000)

struct app {
    const allocator *memory;
    const ui_options *options;
    report *log;     /* the caller's, which reaches the terminal */
    report problems; /* of the deed in hand. Whoever fills it shows it or passes it on, which empties it */

    settings settings;
    mod_shelf mods;
    edition *game;           /* never NULL once the window is open */
    struct session *session; /* what is being played or watched, or NULL */

    window *window;
    input_devices *input;
    audio *audio;

    screen *top;
    screen *entered, *closed; /* see screen_settle */
    overlay *overlays;

    int64_t now_ns;  /* when this turn of the loop began */
    int64_t wake_ns; /* when the next frame is wanted */
    int64_t fade_ns; /* when the last fade from black began */
    int64_t notice_until_ns;
    char notice[256];

    bool unfocused;
    bool settings_changed; /* since they were written */
    bool quitting;
    bool failed; /* `log` has an error that decides the exit status */
};

/* The two halves of ui_run, in ui.c. Close it even if opening failed. Closing returns what ui_run does. */
bool app_open(app *a, const allocator *memory, const ui_options *options, report *log);
bool app_close(app *a);

/* Asks for a frame no later than `when_ns`. A screen that moves asks for `now_ns` on every update. */
void app_wake_at(app *a, int64_t when_ns);
void app_fade_in(app *a);
/* A line that shows for a moment over any screen. */
void app_notice(app *a, const char *format, ...) PRINTF_LIKE(2, 3);
/* NULL for silence. */
void app_music(app *a, const char *path);

/* Makes the window, the sound and the devices follow the settings. */
void app_apply_settings(app *a);
/* The same after a change, which is written when the screen next changes. */
void app_change_settings(app *a);
/* Writes them if they changed. */
void app_store_settings(app *a);

/* Makes `fresh` the game, and frees the old one. There must be no session on the old one by then. */
void app_set_edition(app *a, edition *fresh);

/* Each of these three empties `problems`, and copies them to the terminal's report. */

/* As warnings. */
void app_pass_on_problems(app *a);
/* As they are, so that the program will end in failure. */
void app_fail(app *a);
/* As warnings, and to a dialog as well. */
void app_show_problems(app *a, const char *heading);

/* A report's errors a paragraph each, or its warnings if it has none. NULL if memory ran out; the caller frees it. */
char *app_problem_text(const app *a, const report *problems);
/* Reports it, and ends the program in failure. */
void app_run_out_of_memory(app *a);
