/* How a menu answers input. menu_draw.c lays it out and draws it. */
#include "ui/menu_screen.h"

static void rebuild(app *a, menu_screen *s) {
    menu_begin(&s->menu);
    s->type->build(a, s);
    menu_end(&s->menu);
    s->base.name = s->menu.heading ? s->menu.heading : s->type->name;
    if (s->menu.incomplete)
        app_run_out_of_memory(a);
}

static void run(app *a, menu_screen *s, menu_action *act, int32_t number, int32_t step) {
    act(&(menu_choice){.app = a, .screen = s, .number = number, .step = step});
    if (a->top == &s->base)
        rebuild(a, s);
}

static void act_on_selected(app *a, menu_screen *s, int32_t step) {
    const menu_row *row = menu_selected(&s->menu);
    if (!row || !row->act)
        return;
    audio_play(a->audio, row->act == menu_screen_leave ? "menu_back" : step ? "menu_move" : "menu_select");
    run(a, s, row->act, row->number, step);
}

static void go_back(app *a, menu_screen *s) {
    audio_play(a->audio, "menu_back");
    run(a, s, s->type->back ? s->type->back : menu_screen_leave, 0, 0);
}

static void note_move(app *a, bool moved) {
    if (moved)
        audio_play(a->audio, "menu_move");
}

static void turn_page(app *a, menu_screen *s, const menu_layout *layout, int32_t step) {
    int32_t page = clamp(s->body_page + step, 0, layout->body_pages - 1);
    note_move(a, page != s->body_page);
    s->body_page = page;
}

static void go_sideways(app *a, menu_screen *s, const menu_layout *layout, int32_t step) {
    const menu_row *row = menu_selected(&s->menu);
    if (row && row->adjusts)
        act_on_selected(a, s, step);
    else
        turn_page(a, s, layout, step);
}

static void use_mouse(app *a, menu_screen *s, const menu_layout *layout, const ui_event *event) {
    if (event->wheel && layout->body_pages > 1)
        turn_page(a, s, layout, event->wheel);
    else if (event->wheel)
        note_move(a, menu_move(&s->menu, event->wheel, false));
    else if (event->clicked && pixel_rect_holds(layout->body, event->mouse))
        s->body_page = (s->body_page + 1) % layout->body_pages;
    else if (pixel_rect_holds(layout->rows, event->mouse)) {
        int32_t row = s->menu.first + (event->mouse.y - layout->rows.y) / layout->row_height;
        note_move(a, menu_select(&s->menu, row));
        if (event->clicked && row == s->menu.selected)
            act_on_selected(a, s, menu_screen_step_at(a->game, layout, &s->menu.rows[row], event->mouse.x));
    }
}

static void take_input(app *a, screen *base, const ui_event *event) {
    menu_screen *s = (menu_screen *)base;
    menu_layout layout = menu_screen_layout(a->game, s);
    menu_scroll(&s->menu, layout.visible_rows);
    s->touched_ns = a->now_ns;
    if (event->moved || event->clicked || event->wheel) {
        use_mouse(a, s, &layout, event);
        return;
    }
    bool repeated = event->keys.source.type == BINDING_NONE; /* a held key stops at the list's end */
    switch (event->keys.menu) {
    case MENU_UP: note_move(a, menu_move(&s->menu, -1, !repeated)); break;
    case MENU_DOWN: note_move(a, menu_move(&s->menu, 1, !repeated)); break;
    case MENU_LEFT: go_sideways(a, s, &layout, -1); break;
    case MENU_RIGHT: go_sideways(a, s, &layout, 1); break;
    case MENU_ACCEPT: act_on_selected(a, s, 0); break;
    case MENU_BACK: go_back(a, s); break;
    case MENU_NONE:
        if (event->opens_menu)
            go_back(a, s);
        break;
    }
}

static void enter(app *a, screen *base) {
    menu_screen *s = (menu_screen *)base;
    s->touched_ns = a->now_ns;
    rebuild(a, s);
}

static void update(app *a, screen *base) {
    menu_screen *s = (menu_screen *)base;
    if (s->type->update)
        s->type->update(a, s);
}

static void close_menu(app *a, screen *base) {
    menu_screen *s = (menu_screen *)base;
    if (s->type->close)
        s->type->close(a, s);
    menu_free(&s->menu);
}

void *menu_screen_push(app *a, const menu_type *type, size_t size) {
    static const screen_type any_menu = {
        .enter = enter, .input = take_input, .update = update, .draw = menu_screen_draw, .close = close_menu};
    menu_screen *s = screen_push(a, &any_menu, size);
    if (s) {
        s->type = type;
        s->place = (pixel_point){50, 50};
        s->menu = (menu){.texts = {.memory = a->memory}};
    }
    return s;
}

void menu_screen_leave(const menu_choice *choice) {
    screen_pop(choice->app);
}

void menu_screen_add_back(menu_screen *s) {
    menu_add(&s->menu, (menu_row){.label = "Back", .act = menu_screen_leave});
}
