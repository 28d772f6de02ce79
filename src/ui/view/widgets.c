#include "ui/view/widgets.h"

#include "content/translation.h"

#include <stdio.h>

enum { LONGEST_LINE = 1024, ACCENT_ROOM = 2, PLAIN_PADDING = 8, MAX_PADDING = 16, GROUND_BANDS = 12, DIMMING = 130 };

text_style widget_text_style(const renderer *r, argb colour, text_align align) {
    return (text_style){.font = &r->font, .colour = colour, .shadow = INK_SHADOW, .align = align};
}

int32_t widget_text_width(const renderer *r, const char *text) {
    return text ? text_width(&(text_style){&r->font}, text) : 0;
}

int32_t widget_count_lines(const renderer *r, const char *text, int32_t width) {
    return text ? text_count_lines(&(text_style){&r->font}, text, width) : 0;
}

int32_t widget_row_height(const renderer *r) {
    return max_of(r->font.height + 1, 11);
}

int32_t widget_padding(const renderer *r) {
    return r->panel ? clamp(r->panel->height / 3, WIDGET_GAP, MAX_PADDING) : PLAIN_PADDING;
}

pixel_rect widget_room(const renderer *r) {
    return pixel_rect_grown(bitmap_bounds(r->page), -WIDGET_MARGIN - widget_padding(r));
}

static int32_t pointer_width(const renderer *r) {
    return r->cursor ? min_of(r->cursor->width, 2 * widget_row_height(r)) : widget_row_height(r) / 2;
}

int32_t widget_cursor_width(const renderer *r) {
    return pointer_width(r) + WIDGET_GAP;
}

int32_t widget_text(const renderer *r, argb colour, text_align align, pixel_rect box, const char *text) {
    text_style style = widget_text_style(r, colour, align);
    int32_t x = box.x + (align == ALIGN_RIGHT ? box.width : align == ALIGN_CENTRE ? box.width / 2 : 0);
    return text_draw_fitted(r->page, &style, x, box.y + max_of(box.height - r->font.height, 0) / 2, box.width, text);
}

int32_t widget_phrase(const renderer *r, argb colour, text_align align, pixel_rect box, const char *format, ...) {
    char text[LONGEST_LINE], translated[TRANSLATED_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return widget_text(r, colour, align, box, translate(r->language, text, translated));
}

void widget_dim(renderer *r) {
    draw_dim(&r->canvas, DIMMING);
}

void widget_panel(const renderer *r, pixel_rect inside) {
    draw_panel(r->page, r->panel, pixel_rect_grown(inside, widget_padding(r)));
}

void widget_selection(const renderer *r, pixel_rect row) {
    draw_fill(r->page, row, FILL_SELECTED);
    if (r->cursor) {
        sprite pointer = sprite_of(r->cursor);
        int32_t width = pointer_width(r), height = r->cursor->height * width / r->cursor->width;
        draw_stretched(r->page, &pointer, (pixel_rect){row.x + 1, row.y + (row.height - height) / 2, width, height});
        return;
    }
    int32_t reach = pointer_width(r) - 2;
    for (int32_t i = 0; i <= reach; i++)
        draw_fill(r->page, (pixel_rect){row.x + 2 + i, row.y + row.height / 2 - reach + i, 1, 2 * (reach - i) + 1},
                  INK_ACCENT);
}

void widget_gauge(bitmap *to, pixel_rect box, int64_t amount, int64_t most, argb colour) {
    draw_fill(to, box, INK_SHADOW);
    pixel_rect inside = pixel_rect_grown(box, -1);
    draw_fill(to, inside, FILL_SELECTED);
    if (amount <= 0 || most <= 0)
        return;
    if (amount < most)
        inside.width = max_of(scale(inside.width, amount, most), 1);
    draw_fill(to, inside, colour);
}

void widget_footer(const renderer *r, const char *text) {
    int32_t height = widget_row_height(r), top = r->page->height - height;
    draw_fill(r->page, (pixel_rect){0, top, r->page->width, height}, FILL_STRIP);
    widget_phrase(r, INK_PLAIN, ALIGN_CENTRE,
                  (pixel_rect){WIDGET_MARGIN, top, r->page->width - 2 * WIDGET_MARGIN, height}, "%s", text);
}

void widget_lines(const renderer *r, pixel_rect box, const char *text, int32_t first) {
    text_style style = widget_text_style(r, INK_BRIGHT, ALIGN_LEFT);
    text_line line;
    for (int32_t i = -first; i < box.height / r->font.height && text_wrap(&style, &text, box.width, &line); i++)
        if (i >= 0)
            text_draw_line(r->page, &style, box.x, box.y + i * r->font.height, line);
}

/* Of the widest line, once it is wrapped to `most`. */
static int32_t wrapped_width(const text_style *style, const char *text, int32_t most) {
    int32_t widest = 0;
    for (text_line line; text && text_wrap(style, &text, most, &line);)
        widest = max_of(widest, text_line_width(style, line));
    return widest;
}

void widget_notice(const renderer *r, const char *text) {
    char translated[TRANSLATED_SIZE];
    text = translate(r->language, text, translated);
    text_style style = widget_text_style(r, INK_SHADOW, ALIGN_CENTRE);
    style.shadow = 0;
    int32_t most = r->page->width - 4 * WIDGET_GAP, spare = ACCENT_ROOM;
    pixel_rect box = {2 * WIDGET_GAP, spare, most, text_count_lines(&style, text, most) * r->font.height};
    int32_t width = wrapped_width(&style, text, most) + 2 * WIDGET_GAP;
    pixel_rect ground = {(r->page->width - width) / 2, 0, width, box.height + 2 * spare};
    draw_fill(r->page, pixel_rect_grown(ground, 1), INK_SHADOW);
    draw_fill(r->page, ground, INK_ACCENT);
    text_draw_wrapped(r->page, &style, box, text);
}

void widget_banner(const renderer *r, int32_t place, const char *heading, const char *text) {
    char translated[2][TRANSLATED_SIZE];
    heading = translate(r->language, heading, translated[0]);
    text = translate(r->language, text, translated[1]);
    text_style plain = widget_text_style(r, INK_BRIGHT, ALIGN_CENTRE);
    pixel_rect room = widget_room(r);
    int32_t line = text_line_height(&plain),
            width = max_of(wrapped_width(&plain, text, room.width), widget_text_width(r, heading));
    pixel_rect box = {.width = min_of(width + 2 * WIDGET_GAP, room.width), .height = heading ? line : 0};
    box.height = min_of(box.height + widget_count_lines(r, text, box.width) * line, room.height);
    box.x = (r->page->width - box.width) / 2;
    box.y = room.y + (room.height - box.height) * place / 100;
    widget_panel(r, box);
    if (heading) {
        widget_text(r, INK_ACCENT, ALIGN_CENTRE, (pixel_rect){box.x, box.y, box.width}, heading);
        box.y += line;
        box.height -= line;
    }
    if (text)
        text_draw_wrapped(r->page, &plain, box, text);
}

pixel_rect widget_fit(const bitmap *picture, pixel_rect room) {
    pixel_rect fit = {.width = room.width, .height = scale(picture->height, room.width, picture->width)};
    if (fit.height > room.height)
        fit = (pixel_rect){.width = scale(picture->width, room.height, picture->height), .height = room.height};
    fit.x = room.x + (room.width - fit.width) / 2;
    fit.y = room.y + (room.height - fit.height) / 2;
    return fit;
}

void widget_backdrop(renderer *r, const bitmap *picture) {
    bitmap *to = &r->canvas;
    if (picture) {
        sprite whole = sprite_of(picture);
        draw_stretched(to, &whole, widget_fit(picture, bitmap_bounds(to)));
        return;
    }
    draw_clear(to, INK_SHADOW);
    for (int32_t band = 1; band < GROUND_BANDS; band++)
        draw_fill(to, (pixel_rect){0, to->height * band / GROUND_BANDS, to->width, to->height}, UINT32_C(0x0C3570D4));
}
