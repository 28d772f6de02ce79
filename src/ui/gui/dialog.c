#include "ui/gui/dialog.h"

#include "ui/gui/menu_screen.h"

typedef struct {
    menu_screen base;
    dialog asked;
    char *heading, *text;
} dialog_screen;

static void answer_yes(const menu_choice *choice) {
    const dialog_screen *s = choice->screen;
    gui_pop(gui_of(s));
    gui_of(s)->posted = s->asked.then;
}

static void build(void *self, menu *m) {
    const dialog_screen *s = self;
    m->heading = s->heading;
    m->body = s->text;
    m->incomplete = !s->heading || !s->text;
    menu_add(m, (menu_row){.label = s->asked.no ? s->asked.no : "OK", .act = menu_leave});
    if (s->asked.yes)
        menu_add(m, (menu_row){.label = s->asked.yes, .act = answer_yes});
}

static void close_dialog(void *self) {
    dialog_screen *s = self;
    mem_free(gui_of(s)->memory, s->heading);
    mem_free(gui_of(s)->memory, s->text);
}

void dialog_open(gui *g, dialog asked) {
    static const menu_type type = {.build = build, .close = close_dialog};
    if (asked.yes && menu_is_on_top(g, &type) && ((dialog_screen *)g->top)->asked.then.type == asked.then.type)
        gui_pop(g);
    dialog_screen *s = MENU_PUSH(g, &type, dialog_screen, .asked = asked);
    if (s) {
        s->heading = mem_copy_text(g->memory, asked.heading);
        s->text = asked.text ? mem_copy_text(g->memory, asked.text) : gui_describe(g, &g->problems);
    }
    if (!asked.text) {
        audio_play(g->audio, "error");
        gui_warn(g, &g->problems);
    }
}
