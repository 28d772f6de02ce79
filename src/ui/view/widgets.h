/* widgets.h: the colours, measures and small pieces that every screen shares. They draw on the renderer's page. */
#pragma once

#include "media/draw.h"
#include "ui/view/renderer.h"

#define INK_PLAIN UINT32_C(0xFFC3C9D9)
#define INK_BRIGHT UINT32_C(0xFFFFF8EA)
#define INK_ACCENT UINT32_C(0xFFFFC533)
#define INK_VALUE UINT32_C(0xFFB2E4FA)
#define INK_FAINT UINT32_C(0xFF8C93B0)
#define INK_DISABLED UINT32_C(0xFF5F6488)
#define INK_ALARM UINT32_C(0xFFFF7A70)
#define INK_SHADOW UINT32_C(0xFF14101F)
#define FILL_SELECTED UINT32_C(0x28FFFFFF)
#define FILL_STRIP UINT32_C(0xC014101F)

enum { WIDGET_MARGIN = 4, WIDGET_GAP = 4 };

text_style widget_text_style(const renderer *r, argb colour, text_align align);
int32_t widget_text_width(const renderer *r, const char *text);
/* Once it is wrapped to `width`. Here and above, a NULL text gives 0. */
int32_t widget_count_lines(const renderer *r, const char *text, int32_t width);
int32_t widget_row_height(const renderer *r);
/* From a panel's edge to what is in it. */
int32_t widget_padding(const renderer *r);
/* Where the inside of a panel may lie. */
pixel_rect widget_room(const renderer *r);
/* The room that the pointer needs before a row's text. */
int32_t widget_cursor_width(const renderer *r);

/* One line, cut to the width of `box` and half way down it if it has a height. Returns the width that it drew. */
int32_t widget_text(const renderer *r, argb colour, text_align align, pixel_rect box, const char *text);
/* The same, formatted and in the player's language, as footers, notices and banners are. */
int32_t widget_phrase(const renderer *r, argb colour, text_align align, pixel_rect box, const char *format, ...)
    PRINTF_LIKE(5, 6);
/* Darkens the backdrop. */
void widget_dim(renderer *r);
/* Draws a panel around `inside`. */
void widget_panel(const renderer *r, pixel_rect inside);
/* Lights a row, and points at it. */
void widget_selection(const renderer *r, pixel_rect row);
void widget_gauge(bitmap *to, pixel_rect box, int64_t amount, int64_t most, argb colour);
/* A line of hints along the bottom of the page, which takes widget_row_height. */
void widget_footer(const renderer *r, const char *text);
/* A bright tab at the top of the page, clear of hints and speech, in as many lines as it needs. */
void widget_notice(const renderer *r, const char *text);
/* Draws those of a wrapped text's lines that fit in `box`, starting from line `first`. */
void widget_lines(const renderer *r, pixel_rect box, const char *text, int32_t first);
/* A panel that fits a heading over a text, either of which may be NULL. `place` runs from 0, the page's top, to 100. */
void widget_banner(const renderer *r, int32_t place, const char *heading, const char *text);
/* Covers the canvas with a picture, as large as fits, or with a plain ground for NULL. */
void widget_backdrop(renderer *r, const bitmap *picture);
/* The largest rectangle of a picture's shape in the middle of `room`. */
pixel_rect widget_fit(const bitmap *picture, pixel_rect room);
