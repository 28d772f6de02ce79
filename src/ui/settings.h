/* settings.h: the player's options and bindings, and the text file that keeps them. docs/formats.md describes it. */
#pragma once

#include "content/languages.h"
#include "game/profile/profile.h"
#include "media/bindings.h"
#include "media/window.h"
#include "sim/limits.h"

typedef enum {
    OPTION_FULLSCREEN,
    OPTION_FITTED,
    OPTION_TALL_PIXELS,
    OPTION_SMOOTHING,
    OPTION_MUSIC,
    OPTION_EFFECTS,
    OPTION_RUMBLE,
    OPTION_GHOST,
    OPTION_SPEED, /* the assists start here */
    OPTION_UNLIMITED_LIVES,
    OPTION_INVINCIBLE,
    OPTION_LESS_FLASHING,
    OPTION_LESS_SHAKING,
    OPTION_RUMBLE_2, /* and those of the further players here */
    OPTION_RUMBLE_3,
    OPTION_RUMBLE_4,
    OPTION_COUNT
} option;

/* An option is a choice between two words, held as 0 or 1, or else a percentage. */
typedef struct {
    const char *name;          /* in the file */
    const char *label, *about; /* in the menu */
    const char *words[2];      /* NULL for a percentage */
    int32_t initial;
    int32_t lowest; /* of a percentage */
} option_def;

extern const option_def option_defs[OPTION_COUNT];

/* Players count from 0. */
static inline option settings_rumble(int32_t player) {
    return player == 0 ? OPTION_RUMBLE : (option)(OPTION_RUMBLE_2 + player - 1);
}

enum { SETTING_LANGUAGE = OPTION_COUNT + CONTROL_COUNT + (MAX_PLAYERS - 1) * CONTROL_MENU, SETTING_COUNT };

typedef struct {
    int32_t of[OPTION_COUNT];
    binding_table bindings[MAX_PLAYERS];
    char language[LANGUAGE_CODE_SIZE]; /* a code, or "auto" for the system's */

    /* What settings_store goes by. */
    uint64_t seen[SETTING_COUNT]; /* the hash of each one's text */
    bool unsaved[SETTING_COUNT];
    bool keeps_file; /* the file is newer, or could not be read or set aside, so it is never written */
} settings;

settings settings_initial(void);

/* Changes an option by one notch in the direction of `step`. With 0 it goes up, and round from the top. */
void settings_adjust(settings *s, option which, int32_t step);
window_options settings_window(const settings *s);

/* Lays the file over `s`; a missing one is written. False if the player should be told something, which is then
 * in the report: a damaged file is set aside and its good lines are kept, and a newer one is left alone. */
bool settings_load(settings *s, const profile *p, report *log);
/* Sets the language without marking it to be stored. */
void settings_borrow_language(settings *s, const char *code);
/* Writes the settings that changed since they were loaded or stored, if any did, and leaves the file's other lines as
 * they are. After a failure it tries again at the next change. */
bool settings_store(settings *s, const profile *p, report *log);
