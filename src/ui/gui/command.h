/* command.h: what a screen can ask of the program. flow.c carries these out, so no screen needs to know what follows
 * it, or to hold what the next one uses. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A word in backticks is what `number` holds. */
typedef enum {
    COMMAND_NONE,

    COMMAND_SHOW_LOAD,
    COMMAND_SHOW_SAVE,
    COMMAND_SHOW_OPTIONS,
    COMMAND_SHOW_CONTROLS,
    COMMAND_SHOW_PLAYERS,
    COMMAND_SHOW_MODS,
    COMMAND_SHOW_SCORES,
    COMMAND_SHOW_PAUSE,
    COMMAND_SHOW_FAILURE, /* which is in the gui's problems */

    COMMAND_APPLY_SETTINGS,
    COMMAND_RESET_CONTROLS, /* `player` */
    COMMAND_RELOAD_MODS,
    COMMAND_START_DEMO, /* `index` among the title screen's */
    COMMAND_END_DEMO,
    COMMAND_STORE_SCORE,

    COMMAND_NEW_GAME, /* `difficulty` */
    COMMAND_LOAD,     /* `slot` */
    COMMAND_SAVE,     /* `slot` */
    COMMAND_QUICK_LOAD,
    COMMAND_OPEN_DROPPED,
    COMMAND_SETTLE, /* a win or a death */
    COMMAND_GO_ON,  /* from a level's results */
    COMMAND_RESTART,
    COMMAND_LEAVE,
    COMMAND_TAKE_OVER, /* a replay */
    COMMAND_TITLE,
    COMMAND_QUIT,
} command_type;

typedef struct {
    command_type type;
    int32_t number;
    bool confirmed;   /* the player has agreed to what it gives up */
    uint64_t save_id; /* of the save that the player was asked about replacing */
} command;
