#include "media/pixel.h"

#include <math.h>

static double hard_light(double above, double below) {
    return above <= 0.5 ? 2 * above * below : 1 - 2 * (1 - above) * (1 - below);
}

static double soft_light(double above, double below) {
    double lifted = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : sqrt(below);
    return below + (2 * above - 1) * (above <= 0.5 ? below * (1 - below) : lifted - below);
}

/* Of two opaque channels from 0 to 1, by the W3C's "Compositing and Blending". */
static double blend_channel(blend_mode mode, double above, double below) {
    switch (mode) {
    case BLEND_MODE_MULTIPLY: return above * below;
    case BLEND_MODE_SCREEN: return above + below - above * below;
    case BLEND_MODE_OVERLAY: return hard_light(below, above);
    case BLEND_MODE_DARKEN: return above < below ? above : below;
    case BLEND_MODE_LIGHTEN: return above > below ? above : below;
    case BLEND_MODE_COLOUR_DODGE: return below == 0 ? 0 : below >= 1 - above ? 1 : below / (1 - above);
    case BLEND_MODE_COLOUR_BURN: return below == 1 ? 1 : 1 - below >= above ? 0 : 1 - (1 - below) / above;
    case BLEND_MODE_HARD_LIGHT: return hard_light(above, below);
    case BLEND_MODE_SOFT_LIGHT: return soft_light(above, below);
    case BLEND_MODE_DIFFERENCE: return fabs(above - below);
    case BLEND_MODE_EXCLUSION: return above + below - 2 * above * below;
    default: return above;
    }
}

uint32_t pixel_blend(blend_mode mode, uint32_t above, uint32_t below) {
    if (above >> 24 == 0 || below >> 24 == 0)
        return pixel_over(above, below);
    double above_alpha = above >> 24, below_alpha = below >> 24;
    uint32_t alpha = mode == BLEND_MODE_ADD ? (above >> 24) + (below >> 24) : pixel_over(above, below) >> 24;
    alpha = alpha < 255 ? alpha : 255;
    uint32_t pixel = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        double a = above >> shift & 255, b = below >> shift & 255, sum = a + b;
        if (mode != BLEND_MODE_ADD) /* where both cover the pixel, their blend takes the place of each */
            sum += (above_alpha * below_alpha * blend_channel(mode, a / above_alpha, b / below_alpha) -
                    a * below_alpha - b * above_alpha) /
                   255;
        pixel |= (sum < alpha ? (uint32_t)(sum + 0.5) : alpha) << shift;
    }
    return pixel;
}
