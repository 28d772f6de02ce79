/* race.h: which ghost runs beside a session, if any: the file that was asked for, or the player's best run. */
#pragma once

#include "game/campaign.h"
#include "game/ghost.h"
#include "game/profile/best_runs.h"
#include "ui/gui/gui.h"

/* Start one as `(race){.profile = p, .file = path}`. */
typedef struct {
    const profile *profile;
    const char *file; /* to race in a level that is played alone, or NULL */

    ghost *ghost;      /* may be NULL */
    user_path path;    /* that was last tried, so that a bad one is told of once; "" for none */
    best_run *offered; /* a win that is still being kept, or NULL */
} race;

/* Call it each frame. It changes the ghost when the level or the option has changed, and runs a little more of it
 * or of a win that is being kept. */
void race_follow(race *r, gui *g, const campaign *c, bool races_best);
/* Frees the ghost, and finishes keeping a win. Call it before the content goes. */
void race_end(race *r, gui *g);
/* Starts to keep the level that has just been won if it is the player's best. They are told if that fails. */
void race_keep_win(race *r, gui *g, const campaign *c);
/* Over the world, for a moment after a checkpoint: the time ahead or behind. */
void race_draw_split(const race *r, const gui *g, const world *w);
