/* text.h: UTF-8 text in a bitmap font. A character that no font has, or a byte that is not UTF-8, shows as a box. */
#pragma once

#include "media/font.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } text_align;

typedef struct {
    const bitmap_font *font;
    argb colour;
    argb shadow;      /* drawn a font pixel down and to the right; 0 for none */
    text_align align; /* whether x is the text's left, middle or right */
    int32_t scale;    /* whole times larger; 0 is 1 */
} text_style;

/* One line of a longer text. */
typedef struct {
    const char *start;
    size_t length; /* in bytes */
} text_line;

/* y is the top of the line. These treat the text as one line, with a space for each line break. */
int32_t text_width(const text_style *style, const char *text);
int32_t text_line_width(const text_style *style, text_line line);
int32_t text_line_height(const text_style *style);
/* Each returns the width that it drew. */
int32_t text_draw(bitmap *to, const text_style *style, int32_t x, int32_t y, const char *text);
int32_t text_draw_line(bitmap *to, const text_style *style, int32_t x, int32_t y, text_line line);
/* Cuts a text that is wider than `width`, and ends it with an ellipsis. */
int32_t text_draw_fitted(bitmap *to, const text_style *style, int32_t x, int32_t y, int32_t width, const char *text);

/* Takes from `*text` the next line that fits in `width`. It breaks at a line break, else between words, else within a
 * word, and always moves on. False at the end of the text. */
bool text_wrap(const text_style *style, const char **text, int32_t width, text_line *line);
int32_t text_count_lines(const text_style *style, const char *text, int32_t width);
/* Wraps the text and aligns it within `box`. If it is too long, the last line that fits ends with an ellipsis. Returns
 * the height that it drew. */
int32_t text_draw_wrapped(bitmap *to, const text_style *style, pixel_rect box, const char *text);

/* Writes a code point as UTF-8, and returns how many bytes that took. */
int32_t text_encode(uint32_t character, char bytes[4]);
