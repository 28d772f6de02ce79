/* player_colours.h: the colour that tells each player apart, and a hero's pictures in it. */
#pragma once

#include "media/bitmap.h"
#include "sim/limits.h"

extern const argb player_colours[MAX_PLAYERS];

/* Makes `dyed` a copy of `sheet` whose main colour, such as that of the clothes, is `colour`. Skin and outlines stay.
 * A sheet with hardly any colour is tinted all over. False if memory ran out. */
bool bitmap_dye(bitmap *dyed, const allocator *memory, const bitmap *sheet, argb colour);
