#include "media/text.h"

#include "base/utf8.h"
#include "media/draw.h"

#include <string.h>

enum { CODE_UNKNOWN = 127, CODE_ELLIPSIS = 133, NO_GLYPH = -1 };

/* Wider than any bitmap, and small enough that adding to it cannot overflow. */
enum { MAX_TEXT_WIDTH = 1 << 28 };

/* The code that stands in for a character when the font has no glyph of its own for it. */
static int32_t stand_in(uint32_t character) {
    /* U+00C0 to U+017F without their accents. */
    static const char plain[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
                                "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
                                "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    static const struct {
        uint32_t first, last;
        int32_t code;
    } others[] = {
        {'\t', '\n', ' '},          {'\r', '\r', NO_GLYPH},          {0xA0, 0xA0, ' '},
        {0x300, 0x36F, NO_GLYPH},   {0x2000, 0x200A, ' '},           {0x200B, 0x200F, NO_GLYPH},
        {0x2010, 0x2015, '-'},      {0x2018, 0x201B, '\''},          {0x201C, 0x201F, '"'},
        {0x2022, 0x2022, '*'},      {0x2026, 0x2026, CODE_ELLIPSIS}, {0x202F, 0x202F, ' '},
        {0x2190, 0x2190, 128},      {0x2191, 0x2191, 129},           {0x2192, 0x2192, 130},
        {0x2193, 0x2193, 131},      {0x2713, 0x2713, 132},           {0xFE00, 0xFE0F, NO_GLYPH},
        {0xFEFF, 0xFEFF, NO_GLYPH},
    };
    if (character >= 0xC0 && character - 0xC0 < sizeof plain - 1)
        return plain[character - 0xC0];
    if (character >= 'a' && character <= 'z')
        return (int32_t)character - 'a' + 'A';
    if (character >= 128 && character <= CODE_ELLIPSIS)
        return (int32_t)character;
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (character >= others[i].first && character <= others[i].last)
            return others[i].code;
    return CODE_UNKNOWN;
}

static bool has_glyph(const bitmap_font *f, uint32_t code) {
    return code >= FONT_FIRST && code < FONT_FIRST + FONT_GLYPHS && f->glyphs[code - FONT_FIRST].width > 0;
}

/* The index of the glyph that shows a character, or NO_GLYPH. */
static int32_t glyph_for(const bitmap_font *f, uint32_t character) {
    int32_t code = has_glyph(f, character) ? (int32_t)character : stand_in(character);
    if (code == NO_GLYPH)
        return NO_GLYPH;
    return (has_glyph(f, (uint32_t)code) ? code : CODE_UNKNOWN) - FONT_FIRST;
}

static int32_t scale_of(const text_style *style) {
    return max_of(style->scale, 1);
}

/* A glyph's width with the gap of one font pixel that follows it. */
static int32_t advance_of(const text_style *style, int32_t glyph) {
    return glyph == NO_GLYPH ? 0 : (style->font->glyphs[glyph].width + 1) * scale_of(style);
}

static text_line whole(const char *text) {
    return (text_line){text, strlen(text)};
}

/* The longest start of `line` that fits in `room`, and in `*width` how wide that is. */
static text_line fitting_part(const text_style *style, text_line line, int32_t room, int32_t *width) {
    const char *at = line.start, *end = line.start + line.length;
    int32_t gap = scale_of(style), used = 0;
    for (const char *next = at; at < end; at = next) {
        int32_t advance = advance_of(style, glyph_for(style->font, utf8_next(&next, end)));
        if (used + advance - gap > min_of(room, MAX_TEXT_WIDTH))
            break;
        used += advance;
    }
    *width = max_of(used - gap, 0);
    return (text_line){line.start, (size_t)(at - line.start)};
}

int32_t text_line_width(const text_style *style, text_line line) {
    int32_t width;
    fitting_part(style, line, MAX_TEXT_WIDTH, &width);
    return width;
}

int32_t text_width(const text_style *style, const char *text) {
    return text_line_width(style, whole(text));
}

int32_t text_line_height(const text_style *style) {
    return style->font->height * scale_of(style);
}

static void draw_glyphs(bitmap *to, const text_style *style, pixel_point at, text_line line, argb colour) {
    const bitmap_font *f = style->font;
    const char *end = line.start + line.length;
    while (line.start < end && at.x < to->width) {
        int32_t index = glyph_for(f, utf8_next(&line.start, end));
        if (index == NO_GLYPH)
            continue;
        font_glyph glyph = f->glyphs[index];
        sprite s = sprite_part(&f->sheet, (pixel_rect){index % FONT_COLUMNS * f->cell_width + glyph.left,
                                                       index / FONT_COLUMNS * f->height, glyph.width, f->height});
        s.tint = colour;
        draw_stretched(to, &s, (pixel_rect){at.x, at.y, glyph.width * scale_of(style), text_line_height(style)});
        at.x += advance_of(style, index);
    }
}

static void draw_shadowed(bitmap *to, const text_style *style, int32_t left, int32_t y, text_line line) {
    if (style->shadow != 0)
        draw_glyphs(to, style, (pixel_point){left + scale_of(style), y + scale_of(style)}, line, style->shadow);
    draw_glyphs(to, style, (pixel_point){left, y}, line, style->colour);
}

/* How far the point that text is aligned by lies from the left of something so wide. */
static int32_t align_offset(const text_style *style, int32_t width) {
    if (style->align == ALIGN_LEFT)
        return 0;
    return style->align == ALIGN_CENTRE ? width / 2 : width;
}

int32_t text_draw_line(bitmap *to, const text_style *style, int32_t x, int32_t y, text_line line) {
    int32_t width = text_line_width(style, line);
    draw_shadowed(to, style, x - align_offset(style, width), y, line);
    return width;
}

int32_t text_draw(bitmap *to, const text_style *style, int32_t x, int32_t y, const char *text) {
    return text_draw_line(to, style, x, y, whole(text));
}

static text_line without_trailing_spaces(text_line line) {
    while (line.length > 0 && line.start[line.length - 1] == ' ')
        line.length--;
    return line;
}

/* Draws as much of `line` as leaves room for an ellipsis, then that. */
static int32_t draw_cut(bitmap *to, const text_style *style, pixel_point at, int32_t room, text_line line) {
    int32_t dots_width, head_width;
    text_line dots = whole(has_glyph(style->font, CODE_ELLIPSIS) ? TEXT_ELLIPSIS : "...");
    dots = fitting_part(style, dots, room, &dots_width);
    line = without_trailing_spaces(fitting_part(style, line, room - dots_width - scale_of(style), &head_width));
    head_width = text_line_width(style, line);
    if (head_width > 0 && dots_width > 0)
        head_width += scale_of(style);
    int32_t left = at.x - align_offset(style, head_width + dots_width);
    draw_shadowed(to, style, left, at.y, line);
    draw_shadowed(to, style, left + head_width, at.y, dots);
    return head_width + dots_width;
}

int32_t text_draw_fitted(bitmap *to, const text_style *style, int32_t x, int32_t y, int32_t width, const char *text) {
    text_line line = whole(text);
    int32_t fitting_width;
    if (fitting_part(style, line, width, &fitting_width).length == line.length)
        return text_draw_line(to, style, x, y, line);
    return draw_cut(to, style, (pixel_point){x, y}, width, line);
}

/* Where to end a line of which only `fits` fits: before its last word that is cut, if that is not its first. */
static size_t break_length(text_line fits, const char *end) {
    size_t indent = strspn(fits.start, " "), length = fits.length;
    while (length > indent && fits.start[length] != ' ')
        length--;
    if (length > indent)
        return length;
    const char *second = fits.start;
    utf8_next(&second, end);
    return fits.length > 0 ? fits.length : (size_t)(second - fits.start);
}

bool text_wrap(const text_style *style, const char **text, int32_t width, text_line *line) {
    /* Looking no further keeps the wrapping of a huge text linear. */
    enum { MAX_LINE_BYTES = 4096 };
    const char *start = *text;
    if (*start == '\0')
        return false;
    size_t length = 0;
    while (length < MAX_LINE_BYTES && start[length] != '\0' && start[length] != '\n')
        length++;
    int32_t fitting_width;
    text_line fits = fitting_part(style, (text_line){start, length}, width, &fitting_width);
    if (fits.length < length)
        length = break_length(fits, start + length);
    *line = without_trailing_spaces((text_line){start, length});
    const char *rest = start + length + strspn(start + length, " \r");
    *text = rest + (*rest == '\n');
    return true;
}

int32_t text_count_lines(const text_style *style, const char *text, int32_t width) {
    int32_t count = 0;
    for (text_line line; text_wrap(style, &text, width, &line);)
        count++;
    return count;
}

int32_t text_draw_wrapped(bitmap *to, const text_style *style, pixel_rect box, const char *text) {
    int32_t step = text_line_height(style), x = box.x + align_offset(style, box.width), used = 0;
    for (text_line line; used + step <= box.height && text_wrap(style, &text, box.width, &line); used += step) {
        if (used + 2 * step > box.height && *text != '\0')
            draw_cut(to, style, (pixel_point){x, box.y + used}, box.width, line);
        else
            text_draw_line(to, style, x, box.y + used, line);
    }
    return used;
}
