/* How a menu answers input. menu_draw.c lays it out and draws it. */
#include "ui/gui/menu_screen.h"

static void leave(const menu_choice *choice) {
    gui_pop(gui_of(choice->screen));
}

static void choose(menu_screen *s, const menu_row *row, int32_t step) {
    gui *g = gui_of(s);
    gui_refresh(g);
    if (row->act)
        row->act(&(menu_choice){.screen = s, .number = row->number, .step = step});
    else if (row->page)
        menu_screen_push(g, row->page, s, s->size);
    else
        gui_post(g, row->command, row->number);
}

static void act_on_selected(menu_screen *s, int32_t step) {
    const menu_row *row = menu_selected(&s->menu);
    if (!row || !(row->act || row->page || row->command))
        return;
    audio_play(s->screen.gui->audio, row->act == leave ? "menu_back" : step ? "menu_move" : "menu_select");
    choose(s, row, step);
}

static void go_back(menu_screen *s) {
    audio_play(s->screen.gui->audio, "menu_back");
    if (s->menu.escape == NONE)
        menu_select(&s->menu, s->menu.count - 1);
    else
        choose(s, &s->menu.rows[s->menu.escape], 0);
}

static void note_move(const menu_screen *s, bool moved) {
    if (moved)
        audio_play(s->screen.gui->audio, "menu_move");
}

static void turn_page(menu_screen *s, const menu_layout *layout, int32_t step) {
    int32_t page = clamp(s->body_page + step, 0, layout->body_pages - 1);
    note_move(s, page != s->body_page);
    s->body_page = page;
}

static void go_sideways(menu_screen *s, const menu_layout *layout, int32_t step) {
    const menu_row *row = menu_selected(&s->menu);
    if (row && row->adjusts)
        act_on_selected(s, step);
    else
        turn_page(s, layout, step);
}

static void use_mouse(menu_screen *s, const menu_layout *layout, const ui_event *event) {
    if (event->wheel && layout->body_pages > 1)
        turn_page(s, layout, event->wheel);
    else if (event->wheel)
        note_move(s, menu_move(&s->menu, event->wheel, false));
    else if (event->clicked && pixel_rect_holds(layout->body, event->mouse))
        s->body_page = (s->body_page + 1) % layout->body_pages;
    else if (pixel_rect_holds(layout->rows, event->mouse)) {
        int32_t row = s->menu.first + (event->mouse.y - layout->rows.y) / layout->row_height;
        note_move(s, menu_select(&s->menu, row));
        if (event->clicked && row == s->menu.selected)
            act_on_selected(s,
                            menu_screen_step_at(s->screen.gui->renderer, layout, &s->menu.rows[row], event->mouse.x));
    }
}

static void take_input(void *self, const ui_event *event) {
    menu_screen *s = self;
    menu_layout layout = menu_screen_layout(s->screen.gui->renderer, s);
    menu_scroll(&s->menu, layout.visible_rows);
    s->touched_ns = s->screen.gui->now_ns;
    if (event->moved || event->clicked || event->wheel) {
        use_mouse(s, &layout, event);
        return;
    }
    bool repeated = event->keys.source.type == BINDING_NONE; /* a held key stops at the list's end */
    switch (event->keys.menu) {
    case MENU_UP: note_move(s, menu_move(&s->menu, -1, !repeated)); break;
    case MENU_DOWN: note_move(s, menu_move(&s->menu, 1, !repeated)); break;
    case MENU_LEFT: go_sideways(s, &layout, -1); break;
    case MENU_RIGHT: go_sideways(s, &layout, 1); break;
    case MENU_ACCEPT: act_on_selected(s, 0); break;
    case MENU_BACK: go_back(s); break;
    case MENU_NONE:
        if (event->opens_menu)
            go_back(s);
        break;
    }
}

static void enter(void *self) {
    menu_screen *s = self;
    s->touched_ns = s->screen.gui->now_ns;
    menu_clear(&s->menu);
    s->menu.language = s->screen.gui->renderer->language;
    s->type->build(s, &s->menu);
    s->screen.name = s->menu.heading ? s->menu.heading : s->type->name;
    menu_end(&s->menu);
    if (s->menu.incomplete)
        gui_out_of_memory(s->screen.gui);
}

static void update(void *self) {
    menu_screen *s = self;
    if (s->type->update)
        s->type->update(s);
}

static void close_menu(void *self) {
    menu_screen *s = self;
    if (s->type->close)
        s->type->close(s);
    menu_clear(&s->menu);
}

static const screen_type any_menu = {
    .enter = enter, .input = take_input, .update = update, .draw = menu_screen_draw, .close = close_menu};

void *menu_screen_push(gui *g, const menu_type *type, const void *initial, size_t size) {
    menu_screen *s = gui_push(g, &any_menu, initial, size);
    if (s)
        *s = (menu_screen){{&any_menu, g, s->screen.below, .backdrop = type->backdrop},
                           type,
                           size,
                           {.texts = {.memory = g->memory}, .selected = type->first_selected},
                           .place = {50, 50}};
    return s;
}

bool menu_is_on_top(const gui *g, const menu_type *type) {
    return g->top && g->top->type == &any_menu && ((const menu_screen *)g->top)->type == type;
}

void menu_add_exit(menu *m, const char *label) {
    menu_add(m, (menu_row){.label = label, .act = leave, .on_escape = true});
}

void menu_add_quitting(menu *m) {
    menu_add(m, (menu_row){.label = "Title screen", .command = COMMAND_TITLE});
    if (!BUILT_FOR_WEB)
        menu_add(m, (menu_row){.label = "Quit", .command = COMMAND_QUIT});
}
