/* picture.h: bitmaps written as rows of text, one letter a pixel.
 *
 * '.' is transparent, and r g b y c m w k are opaque red, green, blue, yellow, cyan, magenta, white and black. Any
 * other pixel shows as '?'. A space stands between rows. */
#pragma once

#include "media/bitmap.h"

bitmap picture_from(const char *rows);

/* Compares as much of the bitmap as `rows` covers, from x, y. */
#define assert_picture_at(b, x, y, rows) check_picture(b, (pixel_point){x, y}, rows, __FILE__, __LINE__)
#define assert_picture(b, rows) assert_picture_at(b, 0, 0, rows)
void check_picture(const bitmap *b, pixel_point corner, const char *rows, const char *file, int line);
