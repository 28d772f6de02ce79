/* Lays a menu out to fit the page, and draws it. What is too tall scrolls, and what is too wide wraps or is cut. */
#include "ui/look.h"
#include "ui/menu_screen.h"

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>
#include <stdio.h>

enum {
    COLUMN_GAP = 12,
    GAUGE_WIDTH = 52,
    SCROLLBAR_WIDTH = 5,
    MAX_HELP_LINES = 3,
    /* In lines' heights, so that they follow the font. */
    LEAST_WIDTH = 10,
    PROSE_WIDTH = 20,
};

static int32_t width_of(const edition *e, const char *text) {
    text_style style = look_text(e, INK_PLAIN, ALIGN_LEFT);
    return text ? text_width(&style, text) : 0;
}

static int32_t lines_of(const edition *e, const char *text, int32_t width) {
    text_style style = look_text(e, INK_PLAIN, ALIGN_LEFT);
    return text ? text_count_lines(&style, text, width) : 0;
}

static int32_t arrow_width(const edition *e) {
    return max_of(width_of(e, "<"), width_of(e, ">")) + LOOK_GAP;
}

/* Without its arrows. */
static int32_t setting_width(const edition *e, const menu_row *row) {
    return row->has_gauge ? GAUGE_WIDTH + LOOK_GAP + width_of(e, "100%") : width_of(e, row->value);
}

static int32_t value_width(const edition *e, const menu_row *row) {
    return setting_width(e, row) + (row->adjusts ? 2 * arrow_width(e) : 0);
}

static int32_t natural_width(const edition *e, const menu_screen *s, int32_t most) {
    const menu *m = &s->menu;
    int32_t rows = 0, prose = width_of(e, m->body), usual = PROSE_WIDTH * look_row_height(e);
    bool adjusts = false;
    for (int32_t i = 0; i < m->count; i++) {
        const menu_row *row = &m->rows[i];
        rows = max_of(rows, width_of(e, row->label) + (row->value ? COLUMN_GAP + value_width(e, row) : 0));
        prose = max_of(prose, width_of(e, row->help));
        adjusts |= row->adjusts;
    }
    if (lines_of(e, m->body, usual) > MAX_HELP_LINES || s->type->draw_side)
        return most;
    rows += look_cursor_width(e) + LOOK_GAP + (s->type->bare ? 0 : SCROLLBAR_WIDTH);
    int32_t least = s->type->bare ? 0 : max_of(LEAST_WIDTH * look_row_height(e), width_of(e, m->heading) + COLUMN_GAP);
    if (adjusts) /* so that changing a value moves nothing */
        least = max_of(least, usual);
    return min_of(max_of(max_of(rows, least), min_of(prose, usual)), most);
}

/* Gives `part` the next `height` of the panel, after a gap. */
static void stack(menu_layout *layout, pixel_rect *part, int32_t height) {
    pixel_rect *inside = &layout->inside;
    if (height > 0 && inside->height > 0)
        inside->height += LOOK_GAP;
    *part = (pixel_rect){0, inside->height, inside->width, height};
    inside->height += height;
}

static void stack_parts(menu_layout *layout, const edition *e, const menu_screen *s, int32_t room) {
    const menu *m = &s->menu;
    int32_t width = layout->inside.width, line = e->font.height, help_lines = 0;
    for (int32_t i = 0; i < m->count; i++)
        help_lines = clamp(lines_of(e, m->rows[i].help, width), help_lines, MAX_HELP_LINES);
    int32_t heading = m->heading ? line + 2 : 0, help = help_lines > 0 ? help_lines * line + 2 : 0;
    room -= heading + help + LOOK_GAP * ((heading > 0) + (help > 0) + (m->body != NULL));

    int32_t all_lines = lines_of(e, m->body, width), least_body = min_of(all_lines * line, room / 2);
    layout->visible_rows = min_of(max_of((room - least_body) / layout->row_height, 1), m->count);
    int32_t rows = max_of(layout->visible_rows * layout->row_height, s->type->side_height);
    int32_t room_lines = max_of((room - rows) / line, 2);
    bool paged = all_lines > room_lines; /* the last line then counts the pages */
    layout->body_lines = paged ? room_lines - 1 : all_lines;
    layout->body_pages = paged ? (all_lines + layout->body_lines - 1) / layout->body_lines : 1;

    stack(layout, &layout->heading, heading);
    stack(layout, &layout->body, (layout->body_lines + paged) * line);
    stack(layout, &layout->rows, rows);
    stack(layout, &layout->help, help);
}

menu_layout menu_screen_layout(const edition *e, const menu_screen *s) {
    int32_t edge = LOOK_MARGIN + look_padding(e), footer = s->type->bare ? 0 : look_row_height(e);
    pixel_rect room = {edge, edge, e->page->width - 2 * edge, e->page->height - 2 * edge - footer};
    menu_layout layout = {.row_height = look_row_height(e), .inside.width = natural_width(e, s, room.width)};
    stack_parts(&layout, e, s, room.height);

    layout.inside.x = room.x + (room.width - layout.inside.width) * s->place.x / 100;
    layout.inside.y = room.y + (room.height - layout.inside.height) * s->place.y / 100;
    pixel_rect *parts[] = {&layout.heading, &layout.body, &layout.rows, &layout.help};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        parts[i]->x += layout.inside.x;
        parts[i]->y += layout.inside.y;
    }
    if (s->type->draw_side) {
        layout.side = layout.rows;
        layout.side.width = s->type->side_width;
        layout.side.x += layout.rows.width - layout.side.width;
        layout.rows.width -= layout.side.width + LOOK_GAP;
    }
    if (layout.visible_rows < s->menu.count)
        layout.rows.width -= SCROLLBAR_WIDTH;
    layout.rows.height = layout.visible_rows * layout.row_height;
    return layout;
}

int32_t menu_screen_step_at(const edition *e, const menu_layout *layout, const menu_row *row, int32_t x) {
    int32_t right = layout->rows.x + layout->rows.width - LOOK_GAP, width = value_width(e, row);
    if (!row->adjusts || x < right - width - LOOK_GAP)
        return 0;
    return x < right - width / 2 ? -1 : 1;
}

/* Right-aligned in `box`. */
static void draw_value(const edition *e, const menu_row *row, pixel_rect box, bool selected) {
    argb ink = row->disabled ? INK_DISABLED : row->alarming ? INK_ALARM : INK_VALUE;
    text_style style = look_text(e, ink, ALIGN_RIGHT), arrows = look_text(e, INK_ACCENT, ALIGN_LEFT);
    int32_t arrow = row->adjusts ? arrow_width(e) : 0, right = box.x + box.width - arrow;
    if (row->adjusts && selected) {
        text_draw(e->page, &arrows, box.x, box.y, "<");
        text_draw(e->page, &arrows, right + LOOK_GAP, box.y, ">");
    }
    if (row->has_gauge)
        look_gauge(e->page, (pixel_rect){box.x + arrow, box.y + e->font.height / 2 - 3, GAUGE_WIDTH, 7}, row->percent,
                   100, selected ? INK_ACCENT : INK_VALUE);
    text_draw_fitted(e->page, &style, right, box.y, box.width - 2 * arrow, row->value);
}

static void draw_row(const edition *e, const menu_row *row, pixel_rect box, bool selected) {
    if (selected)
        look_selection(e, box);
    int32_t left = box.x + look_cursor_width(e), right = box.x + box.width - LOOK_GAP;
    int32_t top = box.y + (box.height - e->font.height) / 2, room = right - left;
    if (row->value) {
        room -= COLUMN_GAP;
        int32_t width = min_of(value_width(e, row), max_of(room - width_of(e, row->label), room / 2));
        draw_value(e, row, (pixel_rect){right - width, top, width, box.height}, selected);
        room -= width;
    }
    text_style style = look_text(e, row->disabled ? INK_DISABLED : selected ? INK_BRIGHT : INK_PLAIN, ALIGN_LEFT);
    text_draw_fitted(e->page, &style, left, top, room, row->label);
}

static void draw_rows(const edition *e, const menu *m, const menu_layout *layout) {
    pixel_rect box = layout->rows;
    box.height = layout->row_height;
    for (int32_t i = m->first; i < m->first + layout->visible_rows; i++, box.y += box.height)
        draw_row(e, &m->rows[i], box, i == m->selected);
    if (layout->visible_rows == m->count)
        return;
    pixel_rect bar = {box.x + box.width + SCROLLBAR_WIDTH - 2, layout->rows.y, 2, layout->rows.height};
    draw_fill(e->page, bar, FILL_SELECTED);
    int32_t height = max_of(scale(bar.height, layout->visible_rows, m->count), LOOK_GAP);
    bar.y += scale(bar.height - height, m->first, m->count - layout->visible_rows);
    bar.height = height;
    draw_fill(e->page, bar, INK_ACCENT);
}

static void draw_body(const edition *e, const menu_screen *s, const menu_layout *layout) {
    int32_t page = min_of(s->body_page, layout->body_pages - 1);
    pixel_rect box = layout->body;
    look_lines(e, (pixel_rect){box.x, box.y, box.width, layout->body_lines * e->font.height}, s->menu.body,
               page * layout->body_lines);
    if (layout->body_pages == 1)
        return;
    char count[64];
    snprintf(count, sizeof count, TEXT_LEFT " Page %d of %d " TEXT_RIGHT, (int)page + 1, (int)layout->body_pages);
    text_style style = look_text(e, INK_ACCENT, ALIGN_RIGHT);
    text_draw(e->page, &style, box.x + box.width, box.y + box.height - e->font.height, count);
}

static void draw_rule(const edition *e, pixel_rect part, int32_t y) {
    draw_fill(e->page, (pixel_rect){part.x, y, part.width, 1}, FILL_SELECTED);
}

static void draw_hints(const app *a, const menu_screen *s) {
    char back[BINDING_TEXT_SIZE], accept[BINDING_TEXT_SIZE], hints[2 * BINDING_TEXT_SIZE + 32];
    bool pad = input_uses_pad(a->input);
    binding_label(pad ? (binding){BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_A}
                      : (binding){BINDING_KEY, SDL_SCANCODE_RETURN},
                  accept);
    binding_label(pad ? (binding){BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_B}
                      : (binding){BINDING_KEY, SDL_SCANCODE_ESCAPE},
                  back);
    snprintf(hints, sizeof hints, "%s: choose", accept);
    if (!s->type->back) /* one with a way of its own has nothing to go back to */
        snprintf(hints, sizeof hints, "%s: choose     %s: back", accept, back);
    look_footer(a->game, hints);
}

void menu_screen_draw(app *a, screen *base) {
    menu_screen *s = (menu_screen *)base;
    edition *e = a->game;
    menu_layout layout = menu_screen_layout(e, s);
    menu_scroll(&s->menu, layout.visible_rows);
    if (!s->type->bare) {
        look_dim(e);
        draw_hints(a, s);
    }
    look_panel(e, layout.inside);
    if (s->menu.heading) {
        text_style style = look_text(e, INK_ACCENT, ALIGN_CENTRE);
        pixel_rect box = layout.heading;
        text_draw_fitted(e->page, &style, box.x + box.width / 2, box.y, box.width, s->menu.heading);
        draw_rule(e, box, box.y + box.height);
    }
    if (s->menu.body)
        draw_body(e, s, &layout);
    draw_rows(e, &s->menu, &layout);
    if (s->type->draw_side)
        s->type->draw_side(a, s, layout.side);
    const menu_row *row = menu_selected(&s->menu);
    if (layout.help.height > 0)
        draw_rule(e, layout.help, layout.help.y - 1);
    if (row && row->help) {
        text_style style = look_text(e, INK_FAINT, ALIGN_LEFT);
        layout.help.y += 2;
        layout.help.height -= 2;
        text_draw_wrapped(e->page, &style, layout.help, row->help);
    }
}
