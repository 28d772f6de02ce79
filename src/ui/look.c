#include "ui/look.h"

enum { PLAIN_PADDING = 8, MAX_PADDING = 16, GROUND_BANDS = 12, DIMMING = 130 };

text_style look_text(const edition *e, argb colour, text_align align) {
    return (text_style){.font = &e->font, .colour = colour, .shadow = INK_SHADOW, .align = align};
}

int32_t look_row_height(const edition *e) {
    return max_of(e->font.height + 1, 11);
}

int32_t look_padding(const edition *e) {
    return e->panel ? clamp(e->panel->height / 3, LOOK_GAP, MAX_PADDING) : PLAIN_PADDING;
}

static int32_t pointer_width(const edition *e) {
    return e->cursor ? min_of(e->cursor->width, 2 * look_row_height(e)) : look_row_height(e) / 2;
}

int32_t look_cursor_width(const edition *e) {
    return pointer_width(e) + LOOK_GAP;
}

void look_dim(edition *e) {
    draw_dim(&e->canvas, DIMMING);
}

void look_panel(const edition *e, pixel_rect inside) {
    int32_t pad = look_padding(e);
    draw_panel(e->page, e->panel,
               (pixel_rect){inside.x - pad, inside.y - pad, inside.width + 2 * pad, inside.height + 2 * pad});
}

void look_selection(const edition *e, pixel_rect row) {
    draw_fill(e->page, row, FILL_SELECTED);
    if (e->cursor) {
        sprite pointer = sprite_of(e->cursor);
        int32_t width = pointer_width(e), height = e->cursor->height * width / e->cursor->width;
        draw_stretched(e->page, &pointer, (pixel_rect){row.x + 1, row.y + (row.height - height) / 2, width, height});
        return;
    }
    int32_t reach = pointer_width(e) - 2;
    for (int32_t i = 0; i <= reach; i++)
        draw_fill(e->page, (pixel_rect){row.x + 2 + i, row.y + row.height / 2 - reach + i, 1, 2 * (reach - i) + 1},
                  INK_ACCENT);
}

void look_gauge(bitmap *to, pixel_rect r, int64_t amount, int64_t most, argb colour) {
    draw_fill(to, r, INK_SHADOW);
    pixel_rect inside = {r.x + 1, r.y + 1, r.width - 2, r.height - 2};
    draw_fill(to, inside, FILL_SELECTED);
    if (amount <= 0 || most <= 0)
        return;
    if (amount < most)
        inside.width = max_of(scale(inside.width, amount, most), 1);
    draw_fill(to, inside, colour);
}

void look_footer(const edition *e, const char *text) {
    int32_t height = look_row_height(e), top = e->page->height - height;
    text_style style = look_text(e, INK_PLAIN, ALIGN_CENTRE);
    draw_fill(e->page, (pixel_rect){0, top, e->page->width, height}, FILL_STRIP);
    text_draw_fitted(e->page, &style, e->page->width / 2, top + (height - e->font.height) / 2,
                     e->page->width - 2 * LOOK_MARGIN, text);
}

void look_lines(const edition *e, pixel_rect box, const char *text, int32_t first) {
    text_style style = look_text(e, INK_BRIGHT, ALIGN_LEFT);
    text_line line;
    for (int32_t i = -first; i < box.height / e->font.height && text_wrap(&style, &text, box.width, &line); i++)
        if (i >= 0)
            text_draw_line(e->page, &style, box.x, box.y + i * e->font.height, line);
}

/* Of the widest line, once it is wrapped to `most`. */
static int32_t wrapped_width(const text_style *style, const char *text, int32_t most) {
    int32_t widest = 0;
    for (text_line line; text && text_wrap(style, &text, most, &line);)
        widest = max_of(widest, text_line_width(style, line));
    return widest;
}

void look_notice(const edition *e, const char *text) {
    text_style style = look_text(e, INK_SHADOW, ALIGN_CENTRE);
    style.shadow = 0;
    int32_t most = e->page->width - 4 * LOOK_GAP, spare = look_row_height(e) - e->font.height;
    pixel_rect box = {2 * LOOK_GAP, spare, most, text_count_lines(&style, text, most) * e->font.height};
    int32_t width = wrapped_width(&style, text, most) + 2 * LOOK_GAP;
    pixel_rect ground = {(e->page->width - width) / 2, 0, width, box.height + 2 * spare};
    draw_fill(e->page, (pixel_rect){ground.x - 1, 0, ground.width + 2, ground.height + 1}, INK_SHADOW);
    draw_fill(e->page, ground, INK_ACCENT);
    text_draw_wrapped(e->page, &style, box, text);
}

void look_banner(const edition *e, int32_t place, const char *heading, const char *text) {
    text_style strong = look_text(e, INK_ACCENT, ALIGN_CENTRE), plain = look_text(e, INK_BRIGHT, ALIGN_CENTRE);
    int32_t edge = LOOK_MARGIN + look_padding(e), line = text_line_height(&plain);
    int32_t most_width = e->page->width - 2 * edge, most_height = e->page->height - 2 * edge;
    int32_t width = max_of(wrapped_width(&plain, text, most_width), heading ? text_width(&strong, heading) : 0);
    pixel_rect box = {.width = min_of(width + 2 * LOOK_GAP, most_width), .height = heading ? line : 0};
    if (text)
        box.height = min_of(box.height + text_count_lines(&plain, text, box.width) * line, most_height);
    box.x = (e->page->width - box.width) / 2;
    box.y = edge + (most_height - box.height) * place / 100;
    look_panel(e, box);
    if (heading) {
        text_draw_fitted(e->page, &strong, box.x + box.width / 2, box.y, box.width, heading);
        box.y += line;
        box.height -= line;
    }
    if (text)
        text_draw_wrapped(e->page, &plain, box, text);
}

pixel_rect look_fit(const bitmap *picture, pixel_rect room) {
    pixel_rect fit = {.width = room.width, .height = scale(picture->height, room.width, picture->width)};
    if (fit.height > room.height)
        fit = (pixel_rect){.width = scale(picture->width, room.height, picture->height), .height = room.height};
    fit.x = room.x + (room.width - fit.width) / 2;
    fit.y = room.y + (room.height - fit.height) / 2;
    return fit;
}

void look_backdrop(edition *e, const bitmap *picture) {
    bitmap *to = &e->canvas;
    if (picture) {
        sprite whole = sprite_of(picture);
        draw_stretched(to, &whole, look_fit(picture, bitmap_bounds(to)));
        return;
    }
    draw_clear(to, INK_SHADOW);
    for (int32_t band = 1; band < GROUND_BANDS; band++)
        draw_fill(to, (pixel_rect){0, to->height * band / GROUND_BANDS, to->width, to->height}, UINT32_C(0x0C3570D4));
}
