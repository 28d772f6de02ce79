/* renderer.h: a game's pictures and font, and the bitmaps that its frames are drawn on. Like all of view/, it needs no
 * window and no device.
 *
 * A frame has two layers, so that menus can be read whatever the size of the game's view. Worlds are drawn on `view`
 * and menus on `page`. For most games both are the canvas itself; otherwise one is smaller, and is enlarged onto it. */
#pragma once

#include "content/content.h"
#include "media/image_cache.h"
#include "media/text.h"

/* No page is smaller. */
enum { PAGE_MIN_WIDTH = 320, PAGE_MIN_HEIGHT = 200 };

typedef struct renderer {
    const allocator *memory;
    content *content;                   /* borrowed; NULL in a blank one */
    const presentation *presentation;   /* the content's */
    const struct translation *language; /* of the player; NULL leaves texts as they are */
    image_cache *images;
    bitmap_font font;
    const bitmap *panel, *cursor, *icon; /* each may be NULL */

    bitmap canvas; /* what the window shows */
    bitmap *view, *page;
    int32_t view_zoom, page_zoom; /* canvas pixels to one of theirs. At least one is 1 */
    bitmap smaller;
} renderer;

/* With a NULL `game` it is blank: a place to show why a game does not load. */
renderer *renderer_create(const allocator *memory, content *game, report *log);
void renderer_free(renderer *r);

/* A picture that the presentation names. NULL for a NULL path. */
const bitmap *renderer_picture(const renderer *r, const char *path);

/* To draw a frame: begin; draw a world on `view` and show it, or draw on the canvas; draw on `page`; and end. */
void renderer_begin_frame(renderer *r);
void renderer_show_view(renderer *r);
void renderer_end_frame(renderer *r);
