/* player.h: runs the screens in this process, with no display and by a clock of its own, and gives them events as SDL
 * would. */
#pragma once

#include "support/small_game.h"
#include "support/test.h"

#include "ui/app.h"
#include "ui/gui/menu_screen.h"

#include <SDL.h>

typedef struct {
    small_game *game; /* write its files, and set `options`, before starting */
    ui_options options;
    test_memory memory;
    report log;
    app *app; /* NULL until it is started */
    int64_t now_ns;
    scratch home; /* the user folder */
} player;

/* Takes the game. */
player *player_create(small_game *game);
void player_free(player *p);
/* The name within `home` of a file among the player's mods for this game. Installing writes that file. */
const char *player_mod_name(player *p, const char *name);
void player_install(player *p, const char *name, const char *text);
void player_start(player *p);
/* Closes the window, checks that nothing leaked, and returns what ui_close does. It may then be started again. */
bool player_stop(player *p);

/* Lets a tick's time pass, and calls ui_frame. False once the player has quit. */
bool player_frame(player *p);
/* Plays on for this long. */
void player_idle(player *p, int32_t seconds);

/* Each of these runs a frame. */
void player_send(player *p, SDL_Event event);
void player_hold(player *p, SDL_Scancode key, bool down);
void player_press(player *p, SDL_Scancode key);
/* At a pixel of the page. */
void player_click(player *p, int32_t x, int32_t y);
void player_drop(player *p, const char *path);
/* Goes down to the row with this label, and presses Enter. */
void player_choose(player *p, const char *label_text);

/* Runs frames until the condition holds, and fails the test if that takes very long. */
#define PLAYER_UNTIL(p, condition)                                                                                     \
    for (int64_t since = SDL_GetTicks(); !(condition);)                                                                \
    player_wait(p, since, #condition)
void player_wait(player *p, int64_t since_ms, const char *what);
/* Presses a key, and waits for a tick to take it. */
void player_tap(player *p, SDL_Scancode key);
/* Runs frames until the top screen has this name. */
void player_reach(player *p, const char *name);

/* The top screen's, or "". */
const char *player_screen(const player *p);
/* The top screen, which must be a menu. */
menu_screen *player_menu(const player *p);
const menu_row *player_row(const player *p, const char *label_text);
const world *player_world(const player *p);
