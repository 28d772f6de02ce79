/* font.h: a game's font, the built-in one that it falls back on, and how a character is put together from the two. */
#pragma once

#include "base/report.h"
#include "media/bitmap.h"

/* A font's picture has 16 x 14 cells for the codes 32 to 255. They are Latin-1, but for these and the box at 127. */
#define TEXT_LEFT "\xE2\x86\x90"     /* 128 */
#define TEXT_UP "\xE2\x86\x91"       /* 129 */
#define TEXT_RIGHT "\xE2\x86\x92"    /* 130 */
#define TEXT_DOWN "\xE2\x86\x93"     /* 131 */
#define TEXT_TICK "\xE2\x9C\x93"     /* 132 */
#define TEXT_ELLIPSIS "\xE2\x80\xA6" /* 133 */

enum { FONT_COLUMNS = 16, FONT_ROWS = 14, FONT_FIRST = 32, FONT_GLYPHS = FONT_COLUMNS * FONT_ROWS };

typedef struct {
    pixel_rect ink; /* in its picture. Width 0: there is no such glyph */
    int32_t top;    /* of the ink: from the top of the line, or for a built-in one from the baseline */
} font_glyph;

typedef struct {
    uint32_t character, same_as; /* with `same_as` it has no glyph of its own */
    font_glyph glyph;
} builtin_glyph;

typedef struct bitmap_font {
    int32_t height;   /* of a line */
    int32_t baseline; /* the first row under a capital */
    int32_t space;    /* its width */
    bitmap sheet;     /* a copy of the game's picture, or all zero */
    font_glyph glyphs[FONT_GLYPHS];

    bitmap builtin_sheet;   /* in bold, if the game's letters are */
    builtin_glyph *builtin; /* sorted */
    size_t builtin_count;
    int32_t zoom;    /* of those, to come near the game's letters in size */
    bool same_sizes; /* they are just as tall, so a Greek or Cyrillic word may mix the two */
} bitmap_font;

/* Measures the glyphs of `sheet`, which are white where they are to take the text's colour. `name` is for messages. */
bool font_init(bitmap_font *f, const allocator *memory, const bitmap *sheet, const char *name, report *log);
/* A small font that needs no file. False if memory ran out. */
bool font_init_builtin(bitmap_font *f, const allocator *memory);
/* One that is all zero may be freed. */
void font_free(bitmap_font *f);

enum { MAX_LETTER_PARTS = 4 };

typedef struct {
    const bitmap *picture;
    pixel_rect from, to; /* `to` is from the letter's left and the line's top. An accent may reach above that */
} letter_part;

typedef struct {
    letter_part parts[MAX_LETTER_PARTS];
    int32_t part_count;
    int32_t width;    /* 0 for one that takes no room */
    uint32_t missing; /* a character of it that neither font has, or 0 */
} font_letter;

/* Takes from `*text`, which is before `end`, a character and the accents that follow it. */
void font_next_letter(const bitmap_font *f, const char **text, const char *end, font_letter *letter);
