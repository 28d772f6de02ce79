/* A message or a question. */
#include "ui/screens/screens.h"

typedef struct {
    menu_screen base;
    dialog asked;
    arena texts;
} dialog_screen;

static void answer_yes(const menu_choice *choice) {
    screen_pop(choice->app);
    ((dialog_screen *)choice->screen)->asked.act(choice);
}

static void build(app *a, menu_screen *s) {
    (void)a;
    const dialog *asked = &((dialog_screen *)s)->asked;
    s->menu.heading = asked->heading;
    s->menu.body = asked->text;
    menu_add(&s->menu, (menu_row){.label = asked->no ? asked->no : "OK", .act = menu_screen_leave});
    if (asked->yes)
        menu_add(&s->menu, (menu_row){.label = asked->yes, .act = answer_yes, .number = asked->number});
}

static void close_dialog(app *a, menu_screen *s) {
    (void)a;
    arena_free(&((dialog_screen *)s)->texts);
}

void dialog_open(app *a, dialog asked) {
    static const menu_type type = {.build = build, .close = close_dialog};
    dialog_screen *s = menu_screen_push(a, &type, sizeof *s);
    if (!s)
        return;
    s->texts = (arena){.memory = a->memory};
    s->asked = asked;
    s->asked.heading = arena_copy_text(&s->texts, asked.heading);
    s->asked.text = arena_copy_text(&s->texts, asked.text);
    if (!s->asked.heading || !s->asked.text)
        app_run_out_of_memory(a);
}

void dialog_open_on_problems(app *a, dialog asked) {
    char *text = app_problem_text(a, &a->problems);
    asked.text = text ? text : "Memory ran out.";
    audio_play(a->audio, "error");
    dialog_open(a, asked);
    mem_free(a->memory, text);
    app_pass_on_problems(a);
}
