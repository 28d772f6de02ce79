/* The browser's form of media/window.h. SDL measures the window and reads the mouse and keys, but the page shows the
 * picture, in a 2D canvas. So the game needs no WebGL, and has no context to lose when a phone turns to another app. */
#include "web/web.h"

#include <SDL.h>

struct window {
    const allocator *memory;
    SDL_Window *handle;
    window_options options;
    pixel_point canvas_size;
    uint32_t *rgba; /* the canvas as the page takes it */
    size_t rgba_capacity;
};

window *window_open(const allocator *memory, const char *title, int32_t canvas_width, int32_t canvas_height,
                    const window_options *options, report *log) {
    window *win = mem_alloc(memory, 1, sizeof *win);
    if (!win) {
        report_no_memory(log);
        return NULL;
    }
    *win = (window){.memory = memory, .options = *options, .canvas_size = {canvas_width, canvas_height}};
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0)
        win->handle =
            SDL_CreateWindow(title, 0, 0, canvas_width, canvas_height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (win->handle)
        return win;
    report_error(log, NOWHERE, "the page's canvas cannot be used (%s). Try another browser.", SDL_GetError());
    window_close(win);
    return NULL;
}

void window_close(window *win) {
    if (!win)
        return;
    SDL_DestroyWindow(win->handle);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    mem_free(win->memory, win->rgba);
    mem_free(win->memory, win);
}

/* The page goes full screen as a whole, with its touch controls. */
void window_set_options(window *win, const window_options *options) {
    if (options->fullscreen != win->options.fullscreen)
        page_set_fullscreen(options->fullscreen);
    win->options = *options;
}

void window_set_title(window *win, const char *title) {
    SDL_SetWindowTitle(win->handle, title);
}

/* The page has it already. */
void window_set_icon(window *win, const bitmap *icon) {
    (void)win, (void)icon;
}

bool window_handle(window *win, const SDL_Event *event) {
    (void)win;
    return event->type == SDL_WINDOWEVENT;
}

static pixel_point output_size(const window *win) {
    pixel_point size = {1, 1};
    SDL_GetWindowSizeInPixels(win->handle, &size.x, &size.y);
    return size;
}

static void convert(uint32_t *restrict rgba, const uint32_t *restrict pixels, size_t count) {
    for (size_t i = 0; i < count; i++)
        rgba[i] = ARGB_BLACK | (pixels[i] & 0xFF) << 16 | (pixels[i] & 0xFF00) | (pixels[i] >> 16 & 0xFF);
}

bool window_present(window *win, const bitmap *canvas, report *log) {
    size_t count = (size_t)canvas->width * (size_t)canvas->height;
    if (!MEM_RESERVE(win->memory, win->rgba, win->rgba_capacity, count))
        return report_no_memory(log);
    convert(win->rgba, canvas->pixels, count);
    win->canvas_size = (pixel_point){canvas->width, canvas->height};
    pixel_point output = output_size(win);
    pixel_rect to = window_layout(output.x, output.y, canvas->width, canvas->height, &win->options);
    page_present(win->rgba, canvas->width, canvas->height, to.x, to.y, to.width, to.height);
    return true;
}

pixel_point window_to_canvas(const window *win, int32_t x, int32_t y) {
    pixel_point size = {1, 1};
    SDL_GetWindowSize(win->handle, &size.x, &size.y);
    return window_pick((pixel_point){x, y}, size, output_size(win), win->canvas_size, &win->options);
}

/* The browser calls once for each of its screen's frames, so this need only be faster than any screen. */
int32_t window_refresh_rate(const window *win) {
    (void)win;
    return 1000;
}
