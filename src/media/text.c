#include "media/text.h"

#include "base/utf8.h"
#include "media/draw.h"

#include <string.h>
#include <utf8proc.h>

/* Wider than any bitmap, and small enough that adding to it cannot overflow. */
enum { MAX_TEXT_WIDTH = 1 << 28 };

static int32_t scale_of(const text_style *style) {
    return max_of(style->scale, 1);
}

/* A letter's width with the gap of one font pixel that follows it. */
static int32_t advance_of(const text_style *style, const font_letter *letter) {
    return letter->width == 0 ? 0 : (letter->width + 1) * scale_of(style);
}

static text_line whole(const char *text) {
    return (text_line){text, strlen(text)};
}

/* The longest start of `line` that fits in `room`, and in `*width` how wide that is. */
static text_line fitting_part(const text_style *style, text_line line, int32_t room, int32_t *width) {
    const char *at = line.start, *end = line.start + line.length;
    int32_t gap = scale_of(style), used = 0;
    for (const char *next = at; at < end; at = next) {
        font_letter letter;
        font_next_letter(style->font, &next, end, &letter);
        int32_t advance = advance_of(style, &letter);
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
    const char *end = line.start + line.length;
    int32_t zoom = scale_of(style);
    for (font_letter letter; line.start < end && at.x < to->width; at.x += advance_of(style, &letter)) {
        font_next_letter(style->font, &line.start, end, &letter);
        for (const letter_part *part = letter.parts; part < letter.parts + letter.part_count; part++) {
            sprite s = sprite_part(part->picture, part->from);
            s.tint = colour;
            draw_stretched(to, &s,
                           (pixel_rect){at.x + part->to.x * zoom, at.y + part->to.y * zoom, part->to.width * zoom,
                                        part->to.height * zoom});
        }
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
    text_line dots = whole(TEXT_ELLIPSIS);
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

int32_t text_encode(uint32_t character, char bytes[4]) {
    return (int32_t)utf8proc_encode_char((int32_t)character, (utf8proc_uint8_t *)bytes);
}
