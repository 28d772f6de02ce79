/* window.h: shows a canvas on the screen, scaled. It owns SDL's video. A browser has web/window.c for window.c. */
#pragma once

#include "base/report.h"
#include "media/bitmap.h"

union SDL_Event;
typedef struct window window;

typedef struct {
    bool fullscreen;
    bool fitted;      /* as large as fits, instead of a whole number of times larger */
    bool tall_pixels; /* each 1.2 times as tall as it is wide, which gives 320 x 200 the shape 4:3 */
} window_options;

/* Opens at the largest whole multiple of the canvas's size that leaves room on the desktop. With no display it fails
 * with a message, unless SDL_VIDEODRIVER asks for a driver that needs none. */
window *window_open(const allocator *memory, const char *title, int32_t canvas_width, int32_t canvas_height,
                    const window_options *options, report *log);
void window_close(window *win);

void window_set_options(window *win, const window_options *options);
void window_set_title(window *win, const char *title);
void window_set_icon(window *win, const bitmap *icon);

/* Give it every event. True if the window must be presented again, even though the canvas has not changed. */
bool window_handle(window *win, const union SDL_Event *event);
/* The canvas may change size from one call to the next. False if it could not be shown. */
bool window_present(window *win, const bitmap *canvas, report *log);

/* The pixel of the canvas under the x, y of a mouse event. It lies outside the canvas over the bars. */
pixel_point window_to_canvas(const window *win, int32_t x, int32_t y);
/* Of the screen that it is on, in Hz; 60 if that is unknown. */
int32_t window_refresh_rate(const window *win);

/* window_layout.c */

/* Where a canvas goes in an output of the given size. */
pixel_rect window_layout(int32_t output_width, int32_t output_height, int32_t canvas_width, int32_t canvas_height,
                         const window_options *options);
/* The largest whole multiple of the canvas that fits in `room`, or else the canvas once. */
pixel_point window_whole_size(pixel_point room, pixel_point canvas, const window_options *options);
/* window_to_canvas for a window of `size` in the mouse's units, which shows `output` pixels. */
pixel_point window_pick(pixel_point mouse, pixel_point size, pixel_point output, pixel_point canvas,
                        const window_options *options);
