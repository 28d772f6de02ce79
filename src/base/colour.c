#include "base/colour.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool colour_parse(const char *text, uint32_t *colour) {
    size_t digits = *text == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[1 + digits])
        return false;
    *colour = (uint32_t)strtoul(text + 1, NULL, 16) | (digits == 6 ? UINT32_C(0xFF000000) : 0);
    return true;
}

const char *colour_format(uint32_t colour, char text[COLOUR_TEXT_SIZE]) {
    if (colour >> 24 == 255)
        snprintf(text, COLOUR_TEXT_SIZE, "#%06" PRIx32, colour & 0xFFFFFF);
    else
        snprintf(text, COLOUR_TEXT_SIZE, "#%08" PRIx32, colour);
    return text;
}

uint32_t colour_mix(uint32_t from, uint32_t to, int64_t part, int64_t whole) {
    if (part >= whole)
        return to;
    if (part <= 0)
        return from;
    from = from >> 24 ? from : to & 0xFFFFFF;
    to = to >> 24 ? to : from & 0xFFFFFF;
    uint32_t mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (uint32_t)(((from >> shift & 255) * (whole - part) + (to >> shift & 255) * part + whole / 2) / whole)
                 << shift;
    return mixed;
}
