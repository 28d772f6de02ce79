#include "support/picture.h"

#include "support/test.h"

#include <string.h>

static const char letters[] = ".rgbycmwk";
static const uint32_t pixels[] = {0,          0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFF00,
                                  0xFF00FFFF, 0xFFFF00FF, 0xFFFFFFFF, 0xFF000000};

bitmap picture_from(const char *rows) {
    int32_t width = (int32_t)strcspn(rows, " ");
    bitmap b;
    assert_true(bitmap_init(&b, &mem_system, width, ((int32_t)strlen(rows) + 1) / (width + 1)));
    for (int32_t y = 0; y < b.height; y++)
        for (int32_t x = 0; x < width; x++)
            *bitmap_at(&b, x, y) = pixels[strchr(letters, rows[y * (width + 1) + x]) - letters];
    return b;
}

static char letter_at(const bitmap *b, pixel_point p) {
    for (size_t i = 0; pixel_rect_holds(bitmap_bounds(b), p) && letters[i]; i++)
        if (*bitmap_at(b, p.x, p.y) == pixels[i])
            return letters[i];
    return '?';
}

void check_picture(const bitmap *b, pixel_point corner, const char *rows, const char *file, int line) {
    char seen[1024] = "";
    assert_true(strlen(rows) < sizeof seen);
    int32_t stride = (int32_t)strcspn(rows, " ") + 1;
    for (int32_t i = 0; rows[i]; i++)
        seen[i] = rows[i] == ' ' ? ' ' : letter_at(b, (pixel_point){corner.x + i % stride, corner.y + i / stride});
    _assert_string_equal(seen, rows, file, line);
}
