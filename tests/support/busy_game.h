/* busy_game.h: a small game that keeps every sort of state in motion, for tests of saving, replaying and rewinding. */
#pragma once

#include "game/save.h"
#include "support/small_game.h"

/* Its level is "test". `from`, unless it is NULL, is replaced with `to` in the definitions. */
small_game *busy_game(const char *from, const char *to);

/* Buttons as a restless player holds them. They depend on nothing but the two numbers. */
unsigned busy_buttons(uint64_t seed, int32_t tick);
/* Steps with those buttons until the world is on `tick`, or the level is over. */
void busy_play_to(play *p, uint64_t seed, int32_t tick);

/* One level alone, with seed 7. These fail the test on any error. */
campaign *busy_begin(content *game, const char *level_name, unsigned keeps);
void busy_save(const campaign *c, const char *path);
/* Fails the test, with the first error, unless `done`. */
void expect_done(bool done, const report *log);
