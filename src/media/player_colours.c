#include "media/player_colours.h"

#include "media/pixel.h"
#include "sim/definitions.h"

/* Blue, red, green and yellow, of unlike brightness. */
const argb player_colours[MAX_PLAYERS] = {0xFF4C8CFF, 0xFFFF4560, 0xFF45DC5C, 0xFFFFDC30};

enum {
    HUES = 360,
    HUE_REACH = 32,    /* either side of the main hue, which covers its shades */
    LEAST_CHROMA = 24, /* below which a pixel is grey */
    /* Skin, hair and leather have these hues, so they count for this much less. */
    FIRST_SKIN_HUE = 5,
    LAST_SKIN_HUE = 50,
    SKIN_DISCOUNT = 6,
    LEAST_PERCENT_DYED = 10,
};

/* A colour as its hue, and its darkest and brightest channels. */
typedef struct {
    int32_t hue, low, high;
} shade;

static shade shade_of(argb colour) {
    int32_t r = (int32_t)(colour >> 16 & 255), g = (int32_t)(colour >> 8 & 255), b = (int32_t)(colour & 255);
    shade s = {0, min_of(r, min_of(g, b)), max_of(r, max_of(g, b))};
    int32_t chroma = max_of(s.high - s.low, 1);
    s.hue = s.high == r   ? 60 * (g - b) / chroma
            : s.high == g ? 120 + 60 * (b - r) / chroma
                          : 240 + 60 * (r - g) / chroma;
    s.hue = (s.hue + HUES) % HUES;
    return s;
}

static bool has_hue(shade s, int32_t hue) {
    int32_t apart = abs_of(s.hue - hue);
    return s.high - s.low >= LEAST_CHROMA && min_of(apart, HUES - apart) <= HUE_REACH;
}

/* NONE if too little of the sheet has any one hue. */
static int32_t main_hue(const bitmap *sheet) {
    int64_t counts[HUES] = {0}, opaque = 0, best_weight = 0;
    for (size_t i = 0; i < (size_t)sheet->width * (size_t)sheet->height; i++) {
        if (sheet->pixels[i] >> 24 == 0)
            continue;
        shade s = shade_of(pixel_to_argb(sheet->pixels[i]));
        opaque++;
        counts[s.hue] += s.high - s.low >= LEAST_CHROMA;
    }
    int32_t best = NONE;
    for (int32_t hue = 0; hue < HUES; hue++) {
        int64_t count = 0, weight = 0;
        for (int32_t step = -HUE_REACH; step <= HUE_REACH; step++) {
            int32_t near = (hue + step + HUES) % HUES;
            bool is_skin = near >= FIRST_SKIN_HUE && near <= LAST_SKIN_HUE;
            count += counts[near];
            weight += counts[near] * (2 * HUE_REACH - abs_of(step)) * (is_skin ? 1 : SKIN_DISCOUNT);
        }
        if (weight > best_weight && count * 100 >= opaque * LEAST_PERCENT_DYED) {
            best_weight = weight;
            best = hue;
        }
    }
    return best;
}

/* Premultiplied, as `pixel` is. It keeps its darkest and brightest channels, and so its shading. */
static uint32_t with_hue_of(uint32_t pixel, argb colour) {
    shade own = shade_of(pixel), wanted = shade_of(colour);
    uint32_t out = pixel & ARGB_BLACK;
    for (int shift = 0; shift < 24; shift += 8) {
        int32_t part = (int32_t)(colour >> shift & 255) - wanted.low;
        out |= (uint32_t)(own.low + (own.high - own.low) * part / max_of(wanted.high - wanted.low, 1)) << shift;
    }
    return out;
}

/* Black is lifted a little, or a silhouette would stay as it is. */
static uint32_t tinted(uint32_t pixel, argb colour) {
    uint32_t alpha = pixel >> 24, light = (3 * (uint32_t)shade_of(pixel).high + alpha) / 4;
    return (pixel_scaled(colour, light) & ~ARGB_BLACK) | alpha << 24;
}

bool bitmap_dye(bitmap *dyed, const allocator *memory, const bitmap *sheet, argb colour) {
    if (!bitmap_init(dyed, memory, sheet->width, sheet->height))
        return false;
    int32_t hue = main_hue(sheet);
    for (size_t i = 0; i < (size_t)sheet->width * (size_t)sheet->height; i++) {
        uint32_t pixel = sheet->pixels[i];
        dyed->pixels[i] = hue == NONE                                    ? tinted(pixel, colour)
                          : has_hue(shade_of(pixel_to_argb(pixel)), hue) ? with_hue_of(pixel, colour)
                                                                         : pixel;
    }
    return true;
}
