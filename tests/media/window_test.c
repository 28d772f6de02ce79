/* The window and the clock, on SDL's dummy driver. */
#include "media/between.h"
#include "media/pacer.h"
#include "media/window.h"
#include "support/picture.h"
#include "support/test.h"

#include <SDL.h>
#include <stdlib.h>

#define MS INT64_C(1000000)

static void assert_layout(pixel_rect r, pixel_rect expected) {
    assert_memory_equal(&r, &expected, sizeof r);
}

TEST(the_canvas_is_scaled_a_whole_number_of_times_with_bars) {
    assert_layout(window_layout(1280, 720, 384, 216, &(window_options){0}), (pixel_rect){64, 36, 1152, 648});
    assert_layout(window_layout(801, 999, 384, 216, &(window_options){0}), (pixel_rect){16, 283, 768, 432});
}

TEST(a_fitted_canvas_or_one_too_large_fills_the_window_in_its_own_shape) {
    assert_layout(window_layout(1280, 800, 384, 216, &(window_options){.fitted = true}),
                  (pixel_rect){0, 40, 1280, 720});
    assert_layout(window_layout(192, 500, 384, 216, &(window_options){0}), (pixel_rect){0, 196, 192, 108});
    assert_int_equal(window_layout(0, 0, 384, 216, &(window_options){0}).width, 1);
}

TEST(tall_pixels_make_320_by_200_four_by_three) {
    window_options options = {.tall_pixels = true};
    assert_layout(window_layout(1920, 1080, 320, 200, &options), (pixel_rect){320, 60, 1280, 960});
    options.fitted = true;
    assert_layout(window_layout(1920, 1080, 320, 200, &options), (pixel_rect){240, 0, 1440, 1080});
}

TEST(no_display_is_a_message) {
    static const char *const ways_to_a_display[] = {"SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"};
    for (size_t i = 0; i < COUNT_OF(ways_to_a_display); i++)
        unsetenv(ways_to_a_display[i]);
    report log = {.memory = &mem_system};
    window *win = window_open(&mem_system, "", 8, 8, &(window_options){0}, &log);
    if (win && strcmp(SDL_GetCurrentVideoDriver(), "offscreen") != 0 &&
        strcmp(SDL_GetCurrentVideoDriver(), "dummy") != 0) {
        window_close(win);
        skip(); /* this system has a display that no variable names */
    }
    assert_null(win);
    assert_contains(report_first_error(&log), "no display");
    assert_false(SDL_WasInit(SDL_INIT_VIDEO));
    report_clear(&log);
}

/* What the only window shows. */
static bitmap window_pixels(SDL_Window *handle) {
    bitmap shown;
    SDL_Surface *surface = SDL_ConvertSurfaceFormat(SDL_GetWindowSurface(handle), SDL_PIXELFORMAT_ARGB8888, 0);
    assert_true(bitmap_init(&shown, &mem_system, surface->w, surface->h));
    memcpy(shown.pixels, surface->pixels, (size_t)surface->h * (size_t)surface->pitch);
    SDL_FreeSurface(surface);
    return shown;
}

static SDL_Window *only_window(void) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type == SDL_WINDOWEVENT)
            return SDL_GetWindowFromID(event.window.windowID);
    return NULL;
}

TEST(the_window_shows_the_canvas_through_resizes_and_resets_and_maps_the_mouse) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    report log = {.memory = &mem_system};
    window *win = window_open(&mem_system, "test", 8, 8, &(window_options){0}, &log);
    assert_non_null(win);
    SDL_Window *handle = only_window();
    SDL_SetWindowSize(handle, 7, 5);
    bitmap canvas = picture_from("rg by");
    window_set_icon(win, &canvas);
    static const Uint32 resets[] = {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET};
    for (size_t i = 0; i < COUNT_OF(resets); i++) {
        assert_true(window_handle(win, &(SDL_Event){.type = resets[i]}));
        assert_true(window_present(win, &canvas, &log));
        bitmap shown = window_pixels(handle);
        assert_picture(&shown, "krrggkk krrggkk kbbyykk kbbyykk kkkkkkk");
        bitmap_free(&shown);
    }
    assert_int_equal(window_to_canvas(win, 0, 0).x, -1);
    assert_int_equal(window_to_canvas(win, 2, 0).x, 0);
    assert_int_equal(window_to_canvas(win, 3, 0).x, 1);
    assert_int_equal(window_to_canvas(win, 3, 4).y, 2);
    bitmap_free(&canvas);
    window_close(win);
}

TEST(a_minute_has_2100_ticks_at_any_frame_rate) {
    static const int64_t rates[] = {20, 60, 144, 1000};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        for (int32_t speed = 50; speed <= 100; speed += 50) {
            pacer pace = pacer_start(0);
            pace.speed = speed;
            int32_t ticks = 0;
            for (int64_t frame = 1; frame <= 60 * rates[i]; frame++)
                ticks += pacer_advance(&pace, frame * 1000 * MS / rates[i]);
            assert_int_equal(ticks, 21 * speed);
        }
    }
}

TEST(the_blend_is_the_share_of_a_tick_that_has_passed) {
    pacer pace = pacer_start(0);
    assert_int_equal(pacer_advance(&pace, 100 * MS), 3);
    assert_int_equal(pacer_blend(&pace), BLEND_NOW / 2);
}

TEST(a_stall_or_a_pause_brings_no_burst_of_ticks) {
    pacer pace = pacer_start(0);
    assert_int_equal(pacer_advance(&pace, 3600000 * MS), PACER_MAX_TICKS);
    assert_int_equal(pacer_advance(&pace, 3600001 * MS), 0);
    pacer_resume(&pace, 7200000 * MS);
    assert_int_equal(pacer_advance(&pace, 7200001 * MS), 0);
}

TEST(frames_wait_only_when_vsync_does_not) {
    pacer pace = pacer_start(0);
    int64_t now = 0;
    for (int frame = 0; frame < 600; frame++) {
        now += 16667000;
        assert_int_equal(pacer_next_frame(&pace, now, 60), now);
    }
    int32_t frames = 0;
    for (int64_t end = now + 1000 * MS; now < end; frames++)
        now = pacer_next_frame(&pace, now, 60) + MS;
    assert_in_range(frames, 60, 70);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_canvas_is_scaled_a_whole_number_of_times_with_bars),
        cmocka_unit_test(a_fitted_canvas_or_one_too_large_fills_the_window_in_its_own_shape),
        cmocka_unit_test(tall_pixels_make_320_by_200_four_by_three),
        cmocka_unit_test(no_display_is_a_message),
        cmocka_unit_test(the_window_shows_the_canvas_through_resizes_and_resets_and_maps_the_mouse),
        cmocka_unit_test(a_minute_has_2100_ticks_at_any_frame_rate),
        cmocka_unit_test(the_blend_is_the_share_of_a_tick_that_has_passed),
        cmocka_unit_test(a_stall_or_a_pause_brings_no_burst_of_ticks),
        cmocka_unit_test(frames_wait_only_when_vsync_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
