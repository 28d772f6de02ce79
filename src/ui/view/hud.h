/* hud.h: what is drawn over a world to tell of its state. `in` names the keys in prompts, and may be NULL. */
#pragma once

#include "game/campaign.h"
#include "media/input.h"
#include "media/scene.h"
#include "ui/view/renderer.h"

/* Draws the world on the renderer's view, with all that `draw` hooks add. `options` need hold only the player's. */
void hud_draw_view(renderer *r, scene *s, const play *p, const input_devices *in, scene_options options);
/* The game's `hud` counters, and the health bar that a script asked for. They go on the canvas, under
 * any menu. With `owes_life`, a death has yet to be paid for, and the lives are shown as they will be. */
void hud_draw(renderer *r, const campaign *c, bool owes_life);
/* The lives as that shows them, for a HUD that a script draws. Nothing if the game has none. */
value hud_lives(const renderer *r, const campaign *c, bool owes_life);
/* The world's fade, which covers those too. */
void hud_draw_fade(renderer *r, const world *w, const scene_options *options);
/* The speech box that the world waits on, if any. A text that is too long for it takes several pages, from 0.
 * In a cutscene it also tells how to skip that. */
void hud_draw_speech(const renderer *r, const world *w, const input_devices *in, int32_t page);
int32_t hud_speech_pages(const renderer *r, const world *w, const input_devices *in);
/* The box after a death, which asks whether to try again. It keeps to the half of the view that the hero did not fall
 * in, so that the cause can be seen. */
void hud_draw_retry(const renderer *r, const campaign *c, const input_devices *in, bool owes_life, bool fell_low);
/* On the world map: the title and the records of the level whose entrance the hero is at, if any. */
void hud_draw_entrance(const renderer *r, const campaign *c, const input_devices *in);
