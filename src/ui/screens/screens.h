/* screens.h: opens each screen on top of the stack. Each is in the file of its name. */
#pragma once

#include "game/play.h"
#include "game/scores.h"
#include "ui/menu_screen.h"

/* These three are the bottom of the stack. The last two need a session. */
void title_open(app *a);
void playing_open(app *a);
void viewer_open(app *a);

/* Over the title. False if the replay at this path in the game cannot be played. */
bool demo_open(app *a, const char *path);
void new_game_open(app *a);
void options_open(app *a);
void controls_open(app *a);
/* Waits for a key or button, and binds or unbinds it. */
void rebind_open(app *a, control which);
/* Only over the title, since a change loads the game afresh. */
void mod_list_open(app *a);

typedef enum { SAVES_LOAD, SAVES_STORE } saves_purpose;
void saves_open(app *a, saves_purpose purpose);

typedef enum { STORY_OPENING, STORY_ENDING } story_part;
/* `then`, which may be NULL, runs when it has closed: at once, if the game has no such pages. */
void story_open(app *a, story_part part, void (*then)(app *a));

void pause_open(app *a);
void pause_add_options(menu_screen *s);
/* The rows that restart, leave the level, go to the title and quit. */
void pause_add_ways_out(const app *a, menu_screen *s);
/* The last two of those. */
void pause_add_quitting(menu_screen *s);
/* The best time and the items found, for each level. */
void records_open(app *a);
/* Shows the app's `problems`, which stopped the session, and the ways to go on. */
void failure_open(app *a);
/* Whether it is the top screen. */
bool failure_is_open(const app *a);

typedef struct {
    label title;
    int32_t ticks;
    int32_t best_before; /* or NONE */
    item_count items;
} level_result;

typedef enum { RESULTS_ONWARD, RESULTS_ENDING, RESULTS_ALONE } results_next;
void results_open(app *a, const level_result *result, results_next next);
void game_over_open(app *a);

/* `fresh` is the rank to point at, or NONE. */
void high_scores_open(app *a, int32_t fresh);
/* Ends the session and goes to the title, by way of the high scores if its score earns a place. */
void high_scores_conclude(app *a);
/* Gives `entry` a name, and stores it. */
void name_entry_open(app *a, const score_entry *entry);
/* Returns its rank, or NONE after a failure, which is left in the app's `problems`. */
int32_t high_scores_store(app *a, const score_entry *entry);

/* A message, or with `yes` a question. The harmless answer comes first, and is what Escape gives. */
typedef struct {
    const char *heading, *text; /* copied */
    const char *no, *yes;       /* literals; `no` is "OK" if left out */
    menu_action *act;           /* for `yes`. It runs once the dialog has closed */
    int32_t number;
} dialog;

void dialog_open(app *a, dialog asked);
/* With the app's `problems` as the text, which are then passed on. */
void dialog_open_on_problems(app *a, dialog asked);
