#include "ui/gui/dialog.h"

#include "ui/gui/menu_screen.h"

typedef struct {
    menu_screen base;
    dialog asked;
    description problems;
} dialog_screen;

static void answer_yes(const menu_choice *choice) {
    const dialog_screen *s = choice->screen;
    gui_pop(gui_of(s));
    gui_of(s)->posted = s->asked.then;
    gui_of(s)->posted.confirmed = true;
}

static void build(void *self, menu *m) {
    const dialog_screen *s = self;
    m->heading = s->asked.heading;
    m->body = s->asked.text ? s->asked.text : s->problems.text;
    menu_add_exit(m, s->asked.no ? s->asked.no : "OK");
    if (s->asked.yes)
        menu_add(m, (menu_row){.label = s->asked.yes, .act = answer_yes});
}

void dialog_open(gui *g, dialog asked) {
    static const menu_type type = {.build = build};
    if (asked.yes && menu_is_on_top(g, &type) && ((dialog_screen *)g->top)->asked.then.type == asked.then.type)
        gui_pop(g);
    MENU_PUSH(g, &type, dialog_screen, .asked = asked, .problems = gui_describe(&g->problems));
    if (!asked.text)
        audio_play(g->audio, "error");
}
