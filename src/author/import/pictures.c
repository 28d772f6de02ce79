/* EGA's pixels as PNG: whole pictures, and fonts. */
#include "author/import/importer.h"

#include <stdio.h>

enum {
    FONT_COLUMNS = 16,
    FONT_ROWS = 14,
    FIRST_CHARACTER = ' ',
    DELETE = 127,
    FIRST_LATIN = 161,
    SMALL_TILE_COLUMNS = 13
};

static const uint32_t palette[16] = {0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
                                     0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF};

/* DOS tints what is behind a see-through pixel that has a colour. The nearest thing here is that colour, half clear. */
void import_draw(bitmap *onto, const galaxy_picture *picture, int32_t x, int32_t y) {
    pixel_rect part = pixel_rect_overlap(bitmap_bounds(onto), (pixel_rect){x, y, picture->width, picture->height});
    for (int32_t row = part.y; row < part.y + part.height; row++)
        for (int32_t column = part.x; column < part.x + part.width; column++) {
            unsigned pixel = picture_pixel(picture, column - x, row - y);
            if (pixel < PIXEL_SEE_THROUGH)
                *bitmap_at(onto, column, row) = ARGB_BLACK | palette[pixel];
            else if (pixel > PIXEL_SEE_THROUGH)
                *bitmap_at(onto, column, row) =
                    argb_with_alpha(palette[pixel - PIXEL_SEE_THROUGH] >> 1 & 0x7F7F7F, 128);
        }
}

bool import_add_grid(importer *im, const galaxy_picture *pictures, int32_t count, int32_t columns, const char *folder,
                     const char *name) {
    int32_t width = max_of(pictures->width, 1), height = max_of(pictures->height, 1);
    bitmap image;
    if (bitmap_init(&image, im->pool.memory, columns * width, (count + columns - 1) / columns * height))
        for (int32_t i = 0; i < count; i++)
            import_draw(&image, &pictures[i], i % columns * width, i / columns * height);
    return import_add_image(im, &image, folder, name);
}

/* Pogo's own glyphs lie between the two ranges. */
static bool is_kept(int32_t code) {
    return code > FIRST_CHARACTER && (code < DELETE || code >= FIRST_LATIN);
}

static bool add_font(importer *im, const galaxy_font *font, const char *name) {
    int32_t width = 2, height = max_of(font->height, 1);
    for (int32_t code = 0; code < 256; code++)
        width = max_of(width, is_kept(code) ? font->widths[code] : 0);
    bitmap image;
    bool has_image = bitmap_init(&image, im->pool.memory, FONT_COLUMNS * width, FONT_ROWS * height);
    for (int32_t code = 0; has_image && code < 256; code++) {
        int32_t cell = code - FIRST_CHARACTER, ink = is_kept(code) ? font->widths[code] : 0;
        for (int32_t y = 0; y < font->height; y++)
            for (int32_t x = 0; x < ink; x++)
                if (font->glyphs[code][y * ((ink + 7) / 8) + x / 8] & 0x80 >> x % 8)
                    *bitmap_at(&image, cell % FONT_COLUMNS * width + x, cell / FONT_COLUMNS * height + y) = ARGB_WHITE;
    }
    return import_add_image(im, &image, "fonts", name);
}

/* The third font holds only letters and a few marks, in an order of its own. */
static galaxy_font in_ascii_order(const galaxy_font *font) {
    static const char order[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz.,-\" !'";
    galaxy_font sorted = {font->height};
    for (size_t i = 0; order[i]; i++) {
        sorted.widths[(unsigned char)order[i]] = font->widths[FIRST_CHARACTER + i];
        sorted.glyphs[(unsigned char)order[i]] = font->glyphs[FIRST_CHARACTER + i];
    }
    return sorted;
}

static bool add_picture(importer *im, uint32_t chunk) {
    const named_address *known = keen4_pictures;
    while (known->name && known->address != chunk)
        known++;
    char name[IMPORT_NAME_SIZE];
    snprintf(name, sizeof name, "other/%03u", (unsigned)chunk);
    const galaxy_picture *picture = &im->graphics->pictures[chunk - PICTURE_FIRST];
    return (!known->name && !(picture->planes && picture->width && picture->height)) ||
           import_add_grid(im, picture, 1, 1, "pictures", known->name ? known->name : name);
}

bool import_pictures(importer *im) {
    const galaxy_graphics *g = im->graphics;
    for (uint32_t chunk = PICTURE_FIRST; chunk < SPRITE_FIRST; chunk++)
        if (!add_picture(im, chunk))
            return false;
    galaxy_font large = in_ascii_order(&g->fonts[2]);
    return add_font(im, &g->fonts[0], "main") && add_font(im, &g->fonts[1], "small") && add_font(im, &large, "large") &&
           import_add_grid(im, g->small_tiles, SMALL_TILE_COUNT, SMALL_TILE_COLUMNS, "sprites", "small_tiles");
}
