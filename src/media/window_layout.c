/* Where a canvas goes in a window, on the desktop and in a browser alike. */
#include "media/window.h"

static int32_t shown_height(int32_t canvas_height, const window_options *options, int32_t times) {
    return options->tall_pixels ? (canvas_height * times * 6 + 2) / 5 : canvas_height * times;
}

/* 0 if it does not fit even once. */
static int32_t times_it_fits(int32_t width, int32_t height, pixel_point canvas, const window_options *options) {
    int32_t times = min_of(width / canvas.x, height / canvas.y);
    while (times > 0 && shown_height(canvas.y, options, times) > height)
        times--;
    return times;
}

pixel_rect window_layout(int32_t output_width, int32_t output_height, int32_t canvas_width, int32_t canvas_height,
                         const window_options *options) {
    int32_t times = times_it_fits(output_width, output_height, (pixel_point){canvas_width, canvas_height}, options);
    int32_t width = canvas_width * times, height = shown_height(canvas_height, options, times);
    if (options->fitted || times == 0) {
        int32_t shape_width = canvas_width * 5, shape_height = shown_height(canvas_height, options, 5);
        width = max_of(min_of(output_width, scale(output_height, shape_width, shape_height)), 1);
        height = max_of(min_of(output_height, scale(output_width, shape_height, shape_width)), 1);
    }
    return (pixel_rect){(output_width - width) / 2, (output_height - height) / 2, width, height};
}

pixel_point window_whole_size(pixel_point room, pixel_point canvas, const window_options *options) {
    int32_t times = max_of(1, times_it_fits(room.x, room.y, canvas, options));
    return (pixel_point){canvas.x * times, shown_height(canvas.y, options, times)};
}

pixel_point window_pick(pixel_point mouse, pixel_point size, pixel_point output, pixel_point canvas,
                        const window_options *options) {
    pixel_rect place = window_layout(output.x, output.y, canvas.x, canvas.y, options);
    int32_t x = scale(mouse.x, output.x, max_of(size.x, 1)) - place.x;
    int32_t y = scale(mouse.y, output.y, max_of(size.y, 1)) - place.y;
    return (pixel_point){floor_div(x * canvas.x, place.width), floor_div(y * canvas.y, place.height)};
}
