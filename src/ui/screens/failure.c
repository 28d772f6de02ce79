/* A script failed or a level would not load: the message, and the ways to go on. */
#include "ui/screens/screens.h"

#include "ui/session.h"

enum { BACK_TICKS = 2 * TICKS_PER_SECOND };

typedef struct {
    menu_screen base;
    char *text;
} failure_screen;

static void go_back(const menu_choice *choice) {
    app *a = choice->app;
    if (!a->session->scene)
        return;
    screen_pop(a);
    if (!session_seek(a, -BACK_TICKS))
        failure_open(a);
}

static void build(app *a, menu_screen *s) {
    s->menu.heading = "Something went wrong";
    s->menu.body = ((failure_screen *)s)->text;
    if (a->session->scene)
        menu_add(&s->menu, (menu_row){.label = "Go back two seconds", .act = go_back});
    pause_add_ways_out(a, s);
}

static void close_failure(app *a, menu_screen *s) {
    mem_free(a->memory, ((failure_screen *)s)->text);
}

static const menu_type type = {.build = build, .back = go_back, .close = close_failure};

bool failure_is_open(const app *a) {
    return a->top->type->draw == menu_screen_draw && ((menu_screen *)a->top)->type == &type;
}

void failure_open(app *a) {
    failure_screen *s = menu_screen_push(a, &type, sizeof *s);
    if (s)
        s->text = app_problem_text(a, &a->problems);
    audio_play(a->audio, "error");
    app_pass_on_problems(a);
}
