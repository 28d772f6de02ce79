/* edition.h: the game as loaded with one set of mods: its content, its pictures, and the bitmaps that frames are drawn
 * on.
 *
 * A frame has two layers, so that menus can be read whatever the size of the game's view. Worlds are drawn on `view`
 * and menus on `page`. For most games both are the canvas itself; otherwise one is smaller, and is enlarged onto it. */
#pragma once

#include "content/content.h"
#include "media/image_cache.h"
#include "media/text.h"

/* No page is smaller. */
enum { PAGE_MIN_WIDTH = 320, PAGE_MIN_HEIGHT = 200 };

typedef struct edition {
    const allocator *memory;
    content *content;          /* NULL in a blank one */
    const presentation *shown; /* the content's */
    image_cache *images;
    bitmap_font font;
    const bitmap *panel, *cursor, *icon; /* each may be NULL */

    bitmap canvas; /* what the window shows */
    bitmap *view, *page;
    int32_t view_zoom, page_zoom; /* canvas pixels to one of theirs. At least one is 1 */
    bitmap smaller;
} edition;

edition *edition_load(const allocator *memory, const content_options *options, report *log);
/* One with no content, on which to show why the game does not load. */
edition *edition_blank(const allocator *memory, report *log);
void edition_free(edition *e);

/* A picture that the presentation names. NULL for a NULL path. */
const bitmap *edition_picture(const edition *e, const char *path);

/* To draw a frame: begin; draw a world on `view` and show it, or draw on the canvas; draw on `page`; and end. */
void edition_begin_frame(edition *e);
void edition_show_view(edition *e);
void edition_end_frame(edition *e);
