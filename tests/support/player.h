/* player.h: runs the screens in this process, with no display, and gives them events as SDL would. */
#pragma once

#include "support/small_game.h"
#include "support/test.h"

#include "ui/loop.h"
#include "ui/menu_screen.h"
#include "ui/session.h"

#include <SDL.h>

typedef struct {
    small_game *game; /* write its files, and set `options`, before starting */
    ui_options options;
    test_memory memory;
    report log;
    app app;
    loop loop;
    scratch home; /* the user folder */
} player;

/* Takes the game. */
player *player_create(small_game *game);
void player_free(player *p);
void player_start(player *p);
/* Closes the window, checks that nothing leaked, and returns what ui_run would. It may then be started again. */
bool player_stop(player *p);

/* Each of these lets the loop turn once. */
void player_send(player *p, SDL_Event event);
void player_hold(player *p, SDL_Scancode key, bool down);
void player_press(player *p, SDL_Scancode key);
/* At a pixel of the page. */
void player_click(player *p, int32_t x, int32_t y);
void player_drop(player *p, const char *path);
/* Goes down to the row with this label, and presses Enter. */
void player_choose(player *p, const char *label_text);

/* Turns the loop until the condition holds, and fails the test if that takes very long. */
#define PLAYER_UNTIL(p, condition)                                                                                     \
    for (int64_t since = SDL_GetTicks(); !(condition);)                                                                \
    player_wait(p, since, #condition)
void player_wait(player *p, int64_t since_ms, const char *what);
/* Presses a key, and waits for a tick to take it. */
void player_tap(player *p, SDL_Scancode key);
/* Turns the loop until the top screen has this name. */
void player_reach(player *p, const char *name);

/* The top screen's, or "". */
const char *player_screen(const player *p);
/* The top screen, which must be a menu. */
menu_screen *player_menu(const player *p);
const menu_row *player_row(const player *p, const char *label_text);
world *player_world(const player *p);
