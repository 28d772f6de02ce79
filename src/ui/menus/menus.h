/* menus.h: each function pushes a menu, and takes what that menu shows or edits.
 *
 * To add a menu: copy high_scores.c, declare it here, give it a COMMAND_SHOW_ in gui/command.h and a line in flow.c's
 * flow_run, and put a row with that command in the menu that leads to it. One that shows no more than its parent holds
 * needs only a row with a `page`. */
#pragma once

#include "game/profile/mods.h"
#include "media/player_colours.h"
#include "ui/gui/menu_screen.h"
#include "ui/labels.h"
#include "ui/session.h"

void title_open(gui *g, const profile *saves);
void options_open(gui *g, settings *edited);
/* Players count from 0. */
void controls_open(gui *g, settings *edited, int32_t player);
void players_open(gui *g, settings *edited);
/* Only over the title, since a change loads the game afresh. */
void mod_list_open(gui *g, mod_list *mods);
/* `fresh` is the rank to point at, or NONE. */
void high_scores_open(gui *g, const profile *saves, int32_t fresh);

enum { SAVE_PICTURE_WIDTH = 96, SAVE_PICTURE_HEIGHT = 60 };
/* `action` is COMMAND_LOAD or COMMAND_SAVE. */
void saves_open(gui *g, const profile *saves, command_type action);

/* The struct of a menu that only reads the session. */
typedef struct {
    menu_screen base;
    const session *session;
} session_menu;

void pause_open(const session *s);
/* The rows that restart, leave the level, go to the title and quit. */
void pause_add_ways_out(menu *m, const session *s);
/* Shows the gui's `problems`, which stopped the session, and the ways to go on. */
void failure_open(session *s);
/* Whether it is the top screen. */
bool failure_is_open(const gui *g);
void game_over_open(const session *s);

typedef struct {
    label title;
    int32_t ticks;
    int32_t best_before;  /* or NONE */
    int32_t ghost_ticks;  /* or NONE */
    int32_t target_ticks; /* or 0 */
    item_count items, secrets;
    unsigned players; /* a bit for each who took part */
    player_share shares[MAX_PLAYERS];
    bool alone;      /* there is nowhere to go on to */
    bool is_skipped; /* the game goes on without showing it */
} level_result;

void results_open(gui *g, const level_result *result);
