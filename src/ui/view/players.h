/* players.h: what tells several players apart over a world. With player 1 alone, these draw nothing. */
#pragma once

#include "game/play.h"
#include "ui/view/renderer.h"

/* On the view: each player's number over their hero, or at the edge for one who is out of sight. */
void players_draw_markers(const renderer *r, const world *w, int32_t blend);
/* Along the bottom of the page: each one's share of the score, and their health. */
void players_draw_panels(const renderer *r, const play *p);
