/* web.h: all that passes between the program and its page, whose scripts are in packaging/web/.
 *
 * The page lays the files out in memory: the game in /game, its packed mods in /mod1 and on, and the player's folder in
 * /user. A file that is still to be downloaded is there, but empty. */
#pragma once

#include "ui/app.h"

#include <emscripten/em_macros.h>

/* How much of the game has been downloaded, sound apart. */
typedef enum { HAS_TITLE, HAS_LEVELS, HAS_PAST } web_stage;

typedef struct {
    arena pool;
    report log;
    content_options content;
    ui_options options;
    app *app;

    web_stage stage;
    command deferred; /* it waits for a later stage */
    bool replay_has_ended;
    bool has_touch_pad;
    int32_t touch_pad; /* SDL's id for it */
} web;

#define EXPORT EMSCRIPTEN_KEEPALIVE

/* ---- main.c ---- */

/* Each text is a name or a path, or empty. NULL if the game could not start. Times are in milliseconds. */
EXPORT web *web_open(int32_t packed_mods, const char *linked_mod, const char *level, const char *replay, double now);
EXPORT void web_close(web *w);
/* Returns the stage that the game now waits for, or 0, or UI_QUIT. While it waits it does nothing. */
EXPORT int32_t web_frame(web *w, double now);
EXPORT void web_reach_stage(web *w, web_stage stage);
/* Gives up the command that was waiting. */
EXPORT void web_stop_waiting(web *w);
EXPORT void web_load_sounds(web *w);
/* Writes the autosave, since a page that is out of sight may be closed without a word. */
EXPORT void web_autosave(web *w);
EXPORT bool web_can_export(const web *w, bool as_replay);
/* Writes a save of this tick, or a replay of the attempt so far. */
EXPORT bool web_export(web *w, bool as_replay, const char *path);

/* ---- events.c ---- */

EXPORT void web_set_focus(web *w, bool focused);
EXPORT void web_redraw(web *w);
/* Makes the option follow the page. */
EXPORT void web_note_fullscreen(web *w, bool on);
EXPORT void web_drop(web *w, const char *path);
/* `key` is as in the settings: "key:tab". */
EXPORT bool web_uses_key(const web *w, const char *key);
/* The touch controls are a pad. `button` is as in the settings: "pad:a". */
EXPORT void web_touch(web *w, const char *button, bool down);
/* The name of the control that the button works for the first player, or "". */
EXPORT const char *web_touch_label(const web *w, const char *button);

/* ---- The page's ---- */

void page_report(const char *text, bool is_error);
/* Shows pixels, each of a red, a green, a blue and an alpha byte, at a place in the window. */
void page_present(const uint32_t *pixels, int32_t width, int32_t height, int32_t to_x, int32_t to_y, int32_t to_width,
                  int32_t to_height);
void page_set_fullscreen(bool on);
