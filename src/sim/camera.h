/* camera.h: how the view follows the hero. It is part of the simulation, because it decides who is awake. */
#pragma once

#include "sim/world.h"

/* Cuts to the hero, or with none to the level's top left. */
void camera_reset(world *w);
void camera_step(world *w);
/* Scrolls by up to `speed` toward having the hero's feet at view y `feet_y`. It stays so until he leaves the ground. */
void camera_look(world *w, fixed feet_y, fixed speed);
