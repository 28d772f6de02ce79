/* hud.h: what is drawn over a world to tell of its state. */
#pragma once

#include "game/campaign.h"
#include "media/input.h"
#include "ui/edition.h"

/* The game's `hud` counters, and the health bar that a script asked for. They go on the canvas, under any menu. */
void hud_draw(edition *e, const campaign *c);
/* The speech box that the world waits on, if any. A text that is too long for it takes several pages, from 0. */
void hud_draw_speech(const edition *e, const world *w, const input_devices *in, int32_t page);
int32_t hud_speech_pages(const edition *e, const world *w, const input_devices *in);
/* On the world map: the title and the records of the level whose entrance the hero is at. An entrance is any actor
 * whose variable `level` names a level. */
void hud_draw_plaque(const edition *e, const campaign *c, const input_devices *in);
