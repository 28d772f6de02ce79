#include "ui/view/title_layers.h"

#include "media/draw.h"
#include "ui/view/widgets.h"

/* In the px of the title's image, which is `across` wide. */
static pixel_rect place_at(const title_layer *layer, pixel_rect frame, int32_t across, int64_t ticks) {
    int64_t x = layer->x, lap = across + frame.width, along = ticks % layer->hop_ticks;
    if (layer->drift != 0)
        x = ((x + frame.width + layer->drift * ticks / FIXED_ONE) % lap + lap) % lap - frame.width;
    int64_t rise = 4 * along * (layer->hop_ticks - along) * layer->hop / ((int64_t)layer->hop_ticks * layer->hop_ticks);
    return (pixel_rect){(int32_t)x, layer->y - (int32_t)rise, frame.width, frame.height};
}

void title_layers_draw(renderer *r, int64_t ticks) {
    const title_screen_def *title = &r->presentation->title_screen;
    const bitmap *image = renderer_picture(r, title->image);
    if (title->layer_count == 0)
        return;
    pixel_rect fit = widget_fit(image, bitmap_bounds(&r->canvas)), clip = r->canvas.clip;
    r->canvas.clip = fit;
    for (const title_layer *layer = title->layers; layer < title->layers + title->layer_count; layer++) {
        const bitmap *picture = renderer_picture(r, layer->image);
        pixel_rect frame = bitmap_bounds(picture);
        frame.width = layer->width > 0 ? min_of(layer->width, frame.width) : frame.width;
        frame.x = (int32_t)(ticks / layer->frame_ticks % (picture->width / frame.width)) * frame.width;
        pixel_rect at = place_at(layer, frame, image->width, ticks);
        sprite shown = sprite_part(picture, frame);
        draw_stretched(
            &r->canvas, &shown,
            (pixel_rect){fit.x + scale(at.x, fit.width, image->width), fit.y + scale(at.y, fit.width, image->width),
                         scale(at.width, fit.width, image->width), scale(at.height, fit.width, image->width)});
    }
    r->canvas.clip = clip;
}
