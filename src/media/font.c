/* font.c: measures a game's glyphs, and reads the built-in ones from font/glyphs.txt to suit them. */
#include "media/font.h"

#include "base/embedded.h"
#include "base/utf8.h"
#include "media/draw.h"

#include <stdlib.h>
#include <string.h>

enum { INK_ROWS = 9, CAPITAL_ROWS = 7, BUILTIN_HEIGHT = INK_ROWS + 1, BUILTIN_SPACE = 2 };
/* The built-in glyphs lie side by side, with room to be made bold. */
enum { BUILTIN_SHEET_WIDTH = 4096, DOTTED_CIRCLE = 0x25CC };

extern const embedded_file font_files[];

/* The least rectangle within `cell` that holds all its ink. */
static pixel_rect ink_in(const bitmap *sheet, pixel_rect cell) {
    int32_t left = INT32_MAX, top = INT32_MAX, right = 0, bottom = 0;
    for (int32_t y = cell.y; y < cell.y + cell.height; y++)
        for (int32_t x = cell.x; x < cell.x + cell.width; x++)
            if (*bitmap_at(sheet, x, y) != 0) {
                left = min_of(left, x), top = min_of(top, y);
                right = max_of(right, x + 1), bottom = y + 1;
            }
    return right ? (pixel_rect){left, top, right - left, bottom - top} : (pixel_rect){0};
}

/* ---- The built-in glyphs ---- */

typedef struct {
    bitmap_font *font;
    size_t capacity;
    int32_t x; /* the first free column of the sheet */
    bool bold;
} glyph_reader;

static bool add_glyph(glyph_reader *r, builtin_glyph glyph) {
    bitmap_font *f = r->font;
    if (!MEM_RESERVE(f->builtin_sheet.memory, f->builtin, r->capacity, f->builtin_count + 1))
        return false;
    f->builtin[f->builtin_count++] = glyph;
    return true;
}

/* Bold is each pixel doubled to the right. Where that would close a gap, the gap's column is doubled first. */
static font_glyph paint_glyph(glyph_reader *r, const char *rows, size_t stride, bool is_accent) {
    bitmap *sheet = &r->font->builtin_sheet;
    int32_t left = r->x;
    size_t width = strcspn(rows, " \r\n");
    bool bold = r->bold && !(is_accent && width > 3);
    for (size_t column = 0; column < width; column++) {
        bool has_gap = false;
        for (size_t y = 0; bold && y < INK_ROWS && column > 0 && column + 1 < width; y++)
            has_gap |= memcmp(rows + y * stride + column - 1, "#.#", 3) == 0;
        for (size_t y = 0; y < INK_ROWS; y++)
            if (rows[y * stride + column] == '#')
                draw_fill(sheet, (pixel_rect){r->x, (int32_t)y, 1 + has_gap + bold, 1}, ARGB_WHITE);
        r->x += 1 + has_gap;
    }
    r->x += bold;
    pixel_rect ink = ink_in(sheet, pixel_rect_overlap((pixel_rect){left, 0, r->x - left, INK_ROWS}, sheet->clip));
    return (font_glyph){ink, ink.y - CAPITAL_ROWS};
}

/* `line` starts with ":" or "=". */
static bool read_line(glyph_reader *r, const char *line) {
    const char *end = line + strcspn(line, "\r\n"), *rows = strchr(line, '\n') + 1;
    size_t stride = strcspn(rows, "\n") + 1;
    for (const char *at = line + 1; (at += strspn(at, " ")) < end;) {
        builtin_glyph glyph = {utf8_next(&at, end)};
        bool is_accent = glyph.character == DOTTED_CIRCLE;
        if (is_accent)
            glyph.character = utf8_next(&at, end);
        if (*line == '=') {
            glyph.same_as = utf8_next(&at, end);
        } else {
            rows += strspn(rows, " ");
            glyph.glyph = paint_glyph(r, rows, stride, is_accent);
            rows += strcspn(rows, " \r\n");
        }
        if (!add_glyph(r, glyph))
            return false;
    }
    return true;
}

static int compare_glyphs(const void *a, const void *b) {
    return (int)((const builtin_glyph *)a)->character - (int)((const builtin_glyph *)b)->character;
}

static bool read_builtin(bitmap_font *f, const allocator *memory, bool bold) {
    glyph_reader r = {f, .bold = bold};
    bool enough = bitmap_init(&f->builtin_sheet, memory, BUILTIN_SHEET_WIDTH, INK_ROWS);
    for (const char *line = font_files[0].bytes; enough && *line; line = strchr(line, '\n') + 1)
        enough = (*line != ':' && *line != '=') || read_line(&r, line);
    if (enough)
        qsort(f->builtin, f->builtin_count, sizeof *f->builtin, compare_glyphs);
    else
        font_free(f);
    return enough;
}

bool font_init_builtin(bitmap_font *f, const allocator *memory) {
    *f = (bitmap_font){BUILTIN_HEIGHT, 1 + CAPITAL_ROWS, BUILTIN_SPACE, .zoom = 1};
    return read_builtin(f, memory, false);
}

/* ---- A game's glyphs ---- */

/* Sets the baseline and the zoom by the first flat capital that the font has. Returns whether that is bold. */
static bool measure_capitals(bitmap_font *f) {
    const font_glyph *capital = NULL;
    for (const char *c = "HELFh0"; *c && !capital; c++)
        capital = f->glyphs[*c - FONT_FIRST].ink.width ? &f->glyphs[*c - FONT_FIRST] : NULL;
    pixel_rect ink = capital ? capital->ink : (pixel_rect){.height = f->height * CAPITAL_ROWS / BUILTIN_HEIGHT};
    f->baseline = ink.height + (capital ? capital->top : f->height / BUILTIN_HEIGHT);
    f->zoom = max_of((ink.height + 2) / CAPITAL_ROWS, 1);
    f->same_sizes = ink.height == f->zoom * CAPITAL_ROWS;
    int32_t stem = 0;
    while (stem < ink.width && *bitmap_at(&f->sheet, ink.x + stem, ink.y + ink.height / 4) != 0)
        stem++;
    return 2 * stem >= 3 * f->zoom;
}

bool font_init(bitmap_font *f, const allocator *memory, const bitmap *sheet, const char *name, report *log) {
    *f = (bitmap_font){sheet->height / FONT_ROWS};
    if (sheet->width % FONT_COLUMNS != 0 || sheet->height % FONT_ROWS != 0)
        return report_error(log, (origin){name, 0},
                            "a font is %d x %d cells of one size, and %d x %d px does not divide so. Resize the image.",
                            FONT_COLUMNS, FONT_ROWS, sheet->width, sheet->height);
    if (!bitmap_init(&f->sheet, memory, sheet->width, sheet->height))
        return report_no_memory(log);
    draw_image(&f->sheet, sheet, 0, 0);
    int32_t width = sheet->width / FONT_COLUMNS;
    for (int32_t i = 0; i < FONT_GLYPHS; i++) {
        pixel_rect cell = {i % FONT_COLUMNS * width, i / FONT_COLUMNS * f->height, width, f->height};
        pixel_rect ink = ink_in(&f->sheet, cell);
        f->glyphs[i] = (font_glyph){ink, ink.y - cell.y};
    }
    f->space = max_of(width / 2 - 1, 1); /* with the gap that follows every glyph, half a cell */
    return read_builtin(f, memory, measure_capitals(f)) || report_no_memory(log);
}

void font_free(bitmap_font *f) {
    if (f->builtin)
        mem_free(f->builtin_sheet.memory, f->builtin);
    bitmap_free(&f->builtin_sheet);
    bitmap_free(&f->sheet);
    *f = (bitmap_font){0};
}
