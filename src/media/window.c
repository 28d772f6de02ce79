#include "media/window.h"

#include "base/platform.h"
#include "media/pixel.h"

#include <SDL.h>

struct window {
    const allocator *memory;
    SDL_Window *handle;
    SDL_Renderer *renderer;
    bool is_software;
    window_options options;
    pixel_point canvas_size;
    SDL_Texture *upload;   /* of the canvas's size; NULL until needed */
    SDL_Texture *enlarged; /* a whole number of times that size; NULL until needed */
};

/* With no display SDL falls back on a driver that shows nothing, and the game would seem to hang. */
static bool start_video(report *log) {
    static const char *const unseen[] = {"offscreen", "dummy", "evdev"};
    const char *advice = "Start it from a desktop, or use \"pogo run\", which needs no display.";
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return report_error(log, NOWHERE, "there is no display to open a window on (%s). %s", SDL_GetError(), advice);
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    for (size_t i = 0; (!asked || !*asked) && i < COUNT_OF(unseen); i++) {
        if (SDL_strcmp(SDL_GetCurrentVideoDriver(), unseen[i]) == 0) {
            SDL_QuitSubSystem(SDL_INIT_VIDEO);
            return report_error(log, NOWHERE, "there is no display to open a window on. %s", advice);
        }
    }
    /* Emulated OpenGL is slower to start, slower to draw and far larger than SDL's own software renderer. */
    if (!platform_may_have_gpu() && SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_StopTextInput(); /* or an input method would swallow the game's keys */
    return true;
}

static bool create_window(window *win, const char *title) {
    enum { DESKTOP_PERCENT = 92 };
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0)
        desktop = (SDL_Rect){0, 0, 1280, 720};
    pixel_point room = {scale(desktop.w, DESKTOP_PERCENT, 100), scale(desktop.h, DESKTOP_PERCENT, 100)};
    pixel_point size = window_whole_size(room, win->canvas_size, &win->options);
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    win->handle = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                   win->options.fullscreen ? flags | SDL_WINDOW_FULLSCREEN_DESKTOP : flags);
    if (!win->handle)
        return false;
    win->renderer = SDL_CreateRenderer(win->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!win->renderer)
        win->renderer = SDL_CreateRenderer(win->handle, -1, SDL_RENDERER_SOFTWARE);
    SDL_RendererInfo info;
    if (!win->renderer || SDL_GetRendererInfo(win->renderer, &info) != 0)
        return false;
    win->is_software = info.flags & SDL_RENDERER_SOFTWARE;
    return true;
}

window *window_open(const allocator *memory, const char *title, int32_t canvas_width, int32_t canvas_height,
                    const window_options *options, report *log) {
    if (!start_video(log))
        return NULL;
    window *win = mem_alloc(memory, 1, sizeof *win);
    if (!win) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        report_no_memory(log);
        return NULL;
    }
    *win = (window){.memory = memory, .options = *options, .canvas_size = {canvas_width, canvas_height}};
    if (create_window(win, title))
        return win;
    report_error(log, NOWHERE, "the window could not be opened (%s). Try setting SDL_RENDER_DRIVER to software.",
                 SDL_GetError());
    window_close(win);
    return NULL;
}

static void drop_texture(SDL_Texture **texture) {
    SDL_DestroyTexture(*texture);
    *texture = NULL;
}

void window_close(window *win) {
    if (!win)
        return;
    SDL_DestroyRenderer(win->renderer); /* and its textures */
    SDL_DestroyWindow(win->handle);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    mem_free(win->memory, win);
}

void window_set_options(window *win, const window_options *options) {
    if (options->fullscreen != win->options.fullscreen)
        SDL_SetWindowFullscreen(win->handle, options->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    win->options = *options;
}

void window_set_title(window *win, const char *title) {
    SDL_SetWindowTitle(win->handle, title);
}

void window_set_icon(window *win, const bitmap *icon) {
    enum { MAX_ICON_SIDE = 512 }; /* a display server may hang up on a larger one */
    if (!icon)
        return;
    int32_t step = (max_of(icon->width, icon->height) - 1) / MAX_ICON_SIDE + 1;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, max_of(icon->width / step, 1),
                                                          max_of(icon->height / step, 1), 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface)
        return;
    argb *pixels = surface->pixels;
    for (int32_t y = 0; y < surface->h; y++)
        for (int32_t x = 0; x < surface->w; x++)
            pixels[y * (surface->pitch / 4) + x] = pixel_to_argb(*bitmap_at(icon, x * step, y * step));
    SDL_SetWindowIcon(win->handle, surface);
    SDL_FreeSurface(surface);
}

bool window_handle(window *win, const SDL_Event *event) {
    if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        drop_texture(&win->upload);
        drop_texture(&win->enlarged);
        return true;
    }
    if (event->type != SDL_WINDOWEVENT)
        return false;
    Uint8 change = event->window.event;
    return change == SDL_WINDOWEVENT_EXPOSED || change == SDL_WINDOWEVENT_SIZE_CHANGED ||
           change == SDL_WINDOWEVENT_SHOWN || change == SDL_WINDOWEVENT_RESTORED;
}

/* Keeps the texture if it has that size, and otherwise makes one that has. */
static bool keep_texture(window *win, SDL_Texture **texture, SDL_TextureAccess access, pixel_point size) {
    int width, height;
    if (*texture && SDL_QueryTexture(*texture, NULL, NULL, &width, &height) == 0 && width == size.x && height == size.y)
        return true;
    drop_texture(texture);
    *texture = SDL_CreateTexture(win->renderer, SDL_PIXELFORMAT_RGB888, (int)access, size.x, size.y);
    if (*texture)
        SDL_SetTextureScaleMode(*texture,
                                access == SDL_TEXTUREACCESS_TARGET ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    return *texture != NULL;
}

/* A scale that is not whole would make some pixels wider than others. So the canvas is first enlarged a whole number
 * of times, and only the rest is filtered, which keeps pixels even and their edges sharp. */
static SDL_Texture *texture_to_show(window *win, pixel_rect place) {
    pixel_point canvas = win->canvas_size;
    pixel_point size = {(place.width + canvas.x - 1) / canvas.x * canvas.x,
                        (place.height + canvas.y - 1) / canvas.y * canvas.y};
    if ((size.x == place.width && size.y == place.height) || win->is_software ||
        !keep_texture(win, &win->enlarged, SDL_TEXTUREACCESS_TARGET, size) ||
        SDL_SetRenderTarget(win->renderer, win->enlarged) != 0)
        return win->upload;
    SDL_RenderCopy(win->renderer, win->upload, NULL, NULL);
    SDL_SetRenderTarget(win->renderer, NULL);
    return win->enlarged;
}

/* On a dense screen this is larger than the window's size, in whose units the mouse moves. */
static pixel_point output_size(const window *win) {
    int width = 1, height = 1;
    SDL_GetRendererOutputSize(win->renderer, &width, &height);
    return (pixel_point){width, height};
}

static pixel_rect canvas_place(const window *win) {
    pixel_point output = output_size(win);
    return window_layout(output.x, output.y, win->canvas_size.x, win->canvas_size.y, &win->options);
}

bool window_present(window *win, const bitmap *canvas, report *log) {
    win->canvas_size = (pixel_point){canvas->width, canvas->height};
    if (!keep_texture(win, &win->upload, SDL_TEXTUREACCESS_STREAMING, win->canvas_size))
        return report_error(log, NOWHERE, "a view of %d x %d px cannot be shown (%s). Make the game's view smaller.",
                            canvas->width, canvas->height, SDL_GetError());
    /* These fail while a device is lost, and the frame is then not missed: a reset follows. */
    SDL_UpdateTexture(win->upload, NULL, canvas->pixels, canvas->width * (int)sizeof *canvas->pixels);
    pixel_rect place = canvas_place(win);
    SDL_Texture *shown = texture_to_show(win, place);
    SDL_SetRenderDrawColor(win->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(win->renderer);
    SDL_RenderCopy(win->renderer, shown, NULL, &(SDL_Rect){place.x, place.y, place.width, place.height});
    SDL_RenderPresent(win->renderer);
    return true;
}

pixel_point window_to_canvas(const window *win, int32_t x, int32_t y) {
    pixel_point size = {1, 1};
    SDL_GetWindowSize(win->handle, &size.x, &size.y);
    return window_pick((pixel_point){x, y}, size, output_size(win), win->canvas_size, &win->options);
}

int32_t window_refresh_rate(const window *win) {
    SDL_DisplayMode mode;
    int display = SDL_GetWindowDisplayIndex(win->handle);
    return display >= 0 && SDL_GetCurrentDisplayMode(display, &mode) == 0 && mode.refresh_rate > 0 ? mode.refresh_rate
                                                                                                   : 60;
}
