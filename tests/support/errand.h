/* errand.h: a whole small game for tests of the screens, as a cmocka fixture whose state is a `player`.
 *
 * On the map, jump enters "field" and pogo enters "finale". In a level, right walks, up scores 10, fire wins, down
 * loses a life, and alt makes a script fail. */
#pragma once

#include "support/player.h"

int errand_set_up(void **state);
int errand_tear_down(void **state);
#define ERRAND_CASE(name) cmocka_unit_test_setup_teardown(name, errand_set_up, errand_tear_down)

/* Writes game.lua again, with more keys in `game`. */
void errand_configure(player *p, const char *keys);
/* From the title, with no autosave, to the map and on into "field". */
void errand_enter_field(player *p);
void errand_lose_a_life(player *p);
void errand_try_again(player *p);
/* `results` is the name of the screen that follows. */
void errand_win(player *p, const char *results);
/* As the player sees it. */
int64_t errand_var(const player *p, const char *name);
