/* colour.h: colours as 0xAARRGGBB, not premultiplied, and as the text that scripts and Tiled write. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define COLOUR_WORDS "a colour, as \"#rrggbb\" or \"#aarrggbb\""

enum { COLOUR_TEXT_SIZE = sizeof "#aarrggbb" };

/* False, leaving `colour` alone, unless the text is as COLOUR_WORDS says. */
bool colour_parse(const char *text, uint32_t *colour);
/* An opaque one has no alpha in its text. Returns `text`. */
const char *colour_format(uint32_t colour, char text[COLOUR_TEXT_SIZE]);
/* `part` of the `whole` way from one to the other. What is fully transparent has no hue of its own. */
uint32_t colour_mix(uint32_t from, uint32_t to, int64_t part, int64_t whole);
