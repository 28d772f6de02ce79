/* look.h: the colours, measures and small pieces that every screen shares. They draw on the edition's page. */
#pragma once

#include "media/draw.h"
#include "ui/edition.h"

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

enum { LOOK_MARGIN = 4, LOOK_GAP = 4 };

text_style look_text(const edition *e, argb colour, text_align align);
int32_t look_row_height(const edition *e);
/* From a panel's edge to what is in it. */
int32_t look_padding(const edition *e);
/* The room that the pointer needs before a row's text. */
int32_t look_cursor_width(const edition *e);

/* Darkens the backdrop. */
void look_dim(edition *e);
/* Draws a panel around `inside`. */
void look_panel(const edition *e, pixel_rect inside);
/* Lights a row, and points at it. */
void look_selection(const edition *e, pixel_rect row);
void look_gauge(bitmap *to, pixel_rect r, int64_t amount, int64_t most, argb colour);
/* A line of hints along the bottom of the page, which takes look_row_height. */
void look_footer(const edition *e, const char *text);
/* A bright tab at the top of the page, clear of hints and speech, in as many lines as it needs. */
void look_notice(const edition *e, const char *text);
/* Draws those of a wrapped text's lines that fit in `box`, starting from line `first`. */
void look_lines(const edition *e, pixel_rect box, const char *text, int32_t first);
/* A panel that fits a heading over a text, either of which may be NULL. `place` runs from 0, the page's top, to 100. */
void look_banner(const edition *e, int32_t place, const char *heading, const char *text);
/* Covers the canvas with a picture, as large as fits, or with a plain ground for NULL. */
void look_backdrop(edition *e, const bitmap *picture);
/* The largest rectangle of a picture's shape in the middle of `room`. */
pixel_rect look_fit(const bitmap *picture, pixel_rect room);
