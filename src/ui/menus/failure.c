/* A script failed or a level would not load: the message, and the ways to go on. */
#include "ui/menus/menus.h"

enum { BACK_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    menu_screen base;
    session *session;
    description problems;
} failure_menu;

static void go_back(const menu_choice *choice) {
    session *s = ((failure_menu *)choice->screen)->session;
    gui_pop(s->gui);
    if (!session_seek(s, -BACK_TICKS))
        failure_open(s);
}

static void build(void *self, menu *m) {
    const failure_menu *f = self;
    m->heading = "Something went wrong";
    m->body = f->problems.text;
    if (f->session->scene)
        menu_add(m, (menu_row){.label = "Go back two seconds", .act = go_back, .on_escape = true});
    pause_add_ways_out(m, f->session);
}

static const menu_type type = {.build = build};

bool failure_is_open(const gui *g) {
    return menu_is_on_top(g, &type);
}

void failure_open(session *s) {
    gui *g = s->gui;
    MENU_PUSH(g, &type, failure_menu, .session = s, .problems = gui_describe(&g->problems));
    audio_play(g->audio, "error");
    gui_warn(g, &g->problems);
}
