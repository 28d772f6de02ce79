/* phases.h: the parts of a tick, in the order in which world_step runs them. */
#pragma once

#include "sim/world.h"

/* While a speech box is open, this takes the place of all that follow. */
void speech_step(world *w);

/* While a cutscene plays, this takes the place of the one above and the one below, and calls them. */
void cutscene_run(world *w);
/* Runs all that follow. */
void actors_step(world *w);

void wake_step(world *w);
/* Each awake actor thinks, moves, reacts and advances. */
void turns_step(world *w);
void shots_step(world *w);
void touch_step(world *w);
