/* text.h: UTF-8 text in a bitmap font. A character that the font lacks, or a byte that is not UTF-8, shows as a box. */
#pragma once

#include "base/report.h"
#include "media/bitmap.h"

/* A font's picture has 16 x 14 cells for the codes 32 to 255. They are Latin-1, but for these. */
#define TEXT_LEFT "\xE2\x86\x90"     /* 128 */
#define TEXT_UP "\xE2\x86\x91"       /* 129 */
#define TEXT_RIGHT "\xE2\x86\x92"    /* 130 */
#define TEXT_DOWN "\xE2\x86\x93"     /* 131 */
#define TEXT_TICK "\xE2\x9C\x93"     /* 132 */
#define TEXT_ELLIPSIS "\xE2\x80\xA6" /* 133 */

enum { FONT_COLUMNS = 16, FONT_ROWS = 14, FONT_FIRST = 32, FONT_GLYPHS = FONT_COLUMNS * FONT_ROWS };

typedef struct {
    int16_t left, width; /* the columns of its cell that it uses. Width 0: the font lacks it */
} font_glyph;

typedef struct {
    bitmap sheet; /* the font's own copy */
    int32_t cell_width;
    int32_t height; /* of a line */
    font_glyph glyphs[FONT_GLYPHS];
} bitmap_font;

/* Measures the glyphs of `sheet`, which are white where they are to take the text's colour. `name` is for messages. */
bool font_init(bitmap_font *f, const allocator *memory, const bitmap *sheet, const char *name, report *log);
/* A small font that needs no file. False if memory ran out. */
bool font_init_builtin(bitmap_font *f, const allocator *memory);
/* One that is all zero may be freed. */
void font_free(bitmap_font *f);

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
