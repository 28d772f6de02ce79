/* Lays a menu out to fit the page, and draws it. What is too tall scrolls, and what is too wide wraps or is cut. */
#include "ui/gui/menu_screen.h"
#include "ui/labels.h"
#include "ui/view/widgets.h"

enum {
    COLUMN_GAP = 12,
    GAUGE_WIDTH = 52,
    SCROLLBAR_WIDTH = 5,
    MAX_HELP_LINES = 3,
    /* In lines' heights, so that they follow the font. */
    LEAST_WIDTH = 10,
    PROSE_WIDTH = 20,
};

static int32_t arrow_width(const renderer *r) {
    return max_of(widget_text_width(r, "<"), widget_text_width(r, ">")) + WIDGET_GAP;
}

static int32_t value_width(const renderer *r, const menu_row *row) {
    int32_t width =
        row->has_gauge ? GAUGE_WIDTH + WIDGET_GAP + widget_text_width(r, "100%") : widget_text_width(r, row->value);
    return width + (row->adjusts ? 2 * arrow_width(r) : 0);
}

static int32_t natural_width(const renderer *r, const menu_screen *s, int32_t most) {
    const menu *m = &s->menu;
    int32_t rows = 0, prose = widget_text_width(r, m->body), usual = PROSE_WIDTH * widget_row_height(r);
    bool adjusts = false;
    for (int32_t i = 0; i < m->count; i++) {
        const menu_row *row = &m->rows[i];
        rows = max_of(rows, widget_text_width(r, row->label) + (row->value ? COLUMN_GAP + value_width(r, row) : 0));
        prose = max_of(prose, widget_text_width(r, row->help));
        adjusts |= row->adjusts;
    }
    if (widget_count_lines(r, m->body, usual) > MAX_HELP_LINES || s->type->draw_side)
        return most;
    rows += widget_cursor_width(r) + WIDGET_GAP + (s->type->bare ? 0 : SCROLLBAR_WIDTH);
    int32_t least =
        s->type->bare ? 0 : max_of(LEAST_WIDTH * widget_row_height(r), widget_text_width(r, m->heading) + COLUMN_GAP);
    if (adjusts) /* so that changing a value moves nothing */
        least = max_of(least, usual);
    return min_of(max_of(max_of(rows, least), min_of(prose, usual)), most);
}

/* Gives `part` the next `height` of the panel, after a gap. */
static void stack(menu_layout *layout, pixel_rect *part, int32_t height) {
    pixel_rect *inside = &layout->inside;
    if (height > 0 && inside->height > 0)
        inside->height += WIDGET_GAP;
    *part = (pixel_rect){0, inside->height, inside->width, height};
    inside->height += height;
}

static void stack_parts(menu_layout *layout, const renderer *r, const menu_screen *s, int32_t room) {
    const menu *m = &s->menu;
    int32_t width = layout->inside.width, line = r->font.height, help_lines = 0;
    for (int32_t i = 0; i < m->count; i++)
        help_lines = clamp(widget_count_lines(r, m->rows[i].help, width), help_lines, MAX_HELP_LINES);
    int32_t heading = m->heading ? line + 2 : 0, help = help_lines > 0 ? help_lines * line + 2 : 0;
    room -= heading + help + WIDGET_GAP * ((heading > 0) + (help > 0) + (m->body != NULL));

    int32_t all_lines = widget_count_lines(r, m->body, width), least_body = min_of(all_lines * line, room / 2);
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

menu_layout menu_screen_layout(const renderer *r, const menu_screen *s) {
    pixel_rect room = widget_room(r);
    room.height -= s->type->bare ? 0 : widget_row_height(r);
    menu_layout layout = {.row_height = widget_row_height(r), .inside.width = natural_width(r, s, room.width)};
    stack_parts(&layout, r, s, room.height);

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
        layout.rows.width -= layout.side.width + WIDGET_GAP;
    }
    if (layout.visible_rows < s->menu.count)
        layout.rows.width -= SCROLLBAR_WIDTH;
    layout.rows.height = layout.visible_rows * layout.row_height;
    return layout;
}

int32_t menu_screen_step_at(const renderer *r, const menu_layout *layout, const menu_row *row, int32_t x) {
    int32_t right = layout->rows.x + layout->rows.width - WIDGET_GAP, width = value_width(r, row);
    if (!row->adjusts || x < right - width - WIDGET_GAP)
        return 0;
    return x < right - width / 2 ? -1 : 1;
}

/* Right-aligned in `box`. */
static void draw_value(const renderer *r, const menu_row *row, pixel_rect box, bool selected) {
    argb ink = row->disabled ? INK_DISABLED : row->alarming ? INK_ALARM : INK_VALUE;
    int32_t arrow = row->adjusts ? arrow_width(r) : 0;
    if (row->adjusts && selected) {
        widget_text(r, INK_ACCENT, ALIGN_LEFT, box, "<");
        widget_text(r, INK_ACCENT, ALIGN_RIGHT, box, ">");
    }
    if (row->has_gauge)
        widget_gauge(r->page, (pixel_rect){box.x + arrow, box.y + r->font.height / 2 - 3, GAUGE_WIDTH, 7}, row->percent,
                     100, selected ? INK_ACCENT : INK_VALUE);
    widget_text(r, ink, ALIGN_RIGHT, (pixel_rect){box.x + arrow, box.y, box.width - 2 * arrow}, row->value);
}

static void draw_row(const renderer *r, const menu_row *row, pixel_rect box, bool selected) {
    if (selected)
        widget_selection(r, box);
    int32_t left = box.x + widget_cursor_width(r), right = box.x + box.width - WIDGET_GAP;
    int32_t top = box.y + (box.height - r->font.height) / 2, room = right - left;
    if (row->value) {
        room -= COLUMN_GAP;
        int32_t width = min_of(value_width(r, row), max_of(room - widget_text_width(r, row->label), room / 2));
        draw_value(r, row, (pixel_rect){right - width, top, width}, selected);
        room -= width;
    }
    argb ink = row->disabled ? INK_DISABLED : row->ink ? row->ink : selected ? INK_BRIGHT : INK_PLAIN;
    widget_text(r, ink, ALIGN_LEFT, (pixel_rect){left, top, room}, row->label);
}

static void draw_rows(const renderer *r, const menu *m, const menu_layout *layout) {
    pixel_rect box = layout->rows;
    box.height = layout->row_height;
    for (int32_t i = m->first; i < m->first + layout->visible_rows; i++, box.y += box.height)
        draw_row(r, &m->rows[i], box, i == m->selected);
    if (layout->visible_rows == m->count)
        return;
    pixel_rect bar = {box.x + box.width + SCROLLBAR_WIDTH - 2, layout->rows.y, 2, layout->rows.height};
    draw_fill(r->page, bar, FILL_SELECTED);
    int32_t height = max_of(scale(bar.height, layout->visible_rows, m->count), WIDGET_GAP);
    bar.y += scale(bar.height - height, m->first, m->count - layout->visible_rows);
    bar.height = height;
    draw_fill(r->page, bar, INK_ACCENT);
}

static void draw_body(const renderer *r, const menu_screen *s, const menu_layout *layout) {
    int32_t page = min_of(s->body_page, layout->body_pages - 1);
    pixel_rect box = layout->body;
    box.height = layout->body_lines * r->font.height;
    widget_lines(r, box, s->menu.body, page * layout->body_lines);
    if (layout->body_pages > 1)
        widget_phrase(r, INK_ACCENT, ALIGN_RIGHT, (pixel_rect){box.x, box.y + box.height, box.width},
                      TEXT_LEFT " Page %d of %d " TEXT_RIGHT, (int)page + 1, (int)layout->body_pages);
}

static void draw_rule(const renderer *r, pixel_rect part, int32_t y) {
    draw_fill(r->page, (pixel_rect){part.x, y, part.width, 1}, FILL_SELECTED);
}

static void draw_hints(const gui *g, const menu_screen *s) {
    char back[BINDING_TEXT_SIZE], accept[BINDING_TEXT_SIZE];
    input_menu_prompt(g->input, MENU_ACCEPT, accept);
    input_menu_prompt(g->input, MENU_BACK, back);
    /* A row with a command leads onward. */
    bool goes_back = s->menu.escape != NONE && !s->menu.rows[s->menu.escape].command;
    label hints =
        goes_back ? label_format("%s: choose     %s: back", accept, back) : label_format("%s: choose", accept);
    widget_footer(g->renderer, hints.text);
}

void menu_screen_draw(void *self) {
    menu_screen *s = self;
    renderer *r = s->screen.gui->renderer;
    menu_layout layout = menu_screen_layout(r, s);
    menu_scroll(&s->menu, layout.visible_rows);
    if (!s->type->bare) {
        widget_dim(r);
        draw_hints(s->screen.gui, s);
    }
    widget_panel(r, layout.inside);
    if (s->menu.heading) {
        pixel_rect box = layout.heading;
        widget_text(r, INK_ACCENT, ALIGN_CENTRE, (pixel_rect){box.x, box.y, box.width}, s->menu.heading);
        draw_rule(r, box, box.y + box.height);
    }
    if (s->menu.body)
        draw_body(r, s, &layout);
    draw_rows(r, &s->menu, &layout);
    if (s->type->draw_side)
        s->type->draw_side(s, layout.side);
    const menu_row *row = menu_selected(&s->menu);
    if (layout.help.height > 0)
        draw_rule(r, layout.help, layout.help.y - 1);
    if (row && row->help) {
        text_style style = widget_text_style(r, INK_FAINT, ALIGN_LEFT);
        layout.help.y += 2;
        layout.help.height -= 2;
        text_draw_wrapped(r->page, &style, layout.help, row->help);
    }
}
