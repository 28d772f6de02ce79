/* The menu over a level or a replay. */
#include "ui/screens/screens.h"

#include "ui/flow.h"
#include "ui/session.h"

enum { TO_TITLE, TO_DESKTOP };

static void go_without_saving(const menu_choice *choice) {
    choice->app->session->over = true;
    if (choice->number == TO_DESKTOP)
        choice->app->quitting = true;
    else if (choice->app->session->outcome == GAME_GOES_ON)
        flow_title(choice->app);
    else
        high_scores_conclude(choice->app);
}

static void save_and_go(const menu_choice *choice) {
    if (flow_save_progress(choice->app))
        go_without_saving(choice);
    else
        dialog_open_on_problems(choice->app, (dialog){.heading = "The game was not saved",
                                                      .no = "Back",
                                                      .yes = "Leave without saving",
                                                      .act = go_without_saving,
                                                      .number = choice->number});
}

static void restart(const menu_choice *choice) {
    flow_restart(choice->app);
}

static void leave_level(const menu_choice *choice) {
    flow_leave_level(choice->app);
}

static void show_saves(const menu_choice *choice) {
    saves_open(choice->app, (saves_purpose)choice->number);
}

static void show_records(const menu_choice *choice) {
    records_open(choice->app);
}

static void show_options(const menu_choice *choice) {
    options_open(choice->app);
}

static void take_over(const menu_choice *choice) {
    app *a = choice->app;
    a->session->mode = SESSION_PLAYED;
    a->session->held = false;
    screen_clear(a);
    playing_open(a);
}

void pause_add_options(menu_screen *s) {
    menu_add(&s->menu, (menu_row){.label = "Options", .act = show_options});
}

void pause_add_quitting(menu_screen *s) {
    menu_add(&s->menu, (menu_row){.label = "Title screen", .act = save_and_go, .number = TO_TITLE});
    menu_add(&s->menu, (menu_row){.label = "Quit", .act = save_and_go, .number = TO_DESKTOP});
}

void pause_add_ways_out(const app *a, menu_screen *s) {
    const campaign *c = a->session->campaign;
    if (a->session->mode == SESSION_PLAYED && !campaign_on_map(c))
        menu_add(&s->menu, (menu_row){.label = "Restart level", .act = restart});
    if (campaign_can_leave(c))
        menu_add(&s->menu, (menu_row){.label = "Leave level", .act = leave_level});
    pause_add_quitting(s);
}

static void build(app *a, menu_screen *s) {
    const session *running = a->session;
    bool over = running->hero_defeated || session_world(running)->now.status != STATUS_PLAYING;
    menu *m = &s->menu;
    m->heading = "Paused";
    menu_add(m, (menu_row){.label = "Resume", .act = menu_screen_leave});
    if (running->mode == SESSION_WATCHED) {
        menu_add(m, (menu_row){.label = "Play from here", .act = take_over, .disabled = over});
    } else if (!campaign_is_lone(running->campaign)) {
        menu_add(m, (menu_row){.label = "Save game", .act = show_saves, .number = SAVES_STORE, .disabled = over});
        menu_add(m, (menu_row){.label = "Load game", .act = show_saves, .number = SAVES_LOAD});
        menu_add(m, (menu_row){.label = "Records", .act = show_records});
    }
    pause_add_options(s);
    pause_add_ways_out(a, s);
}

void pause_open(app *a) {
    static const menu_type type = {.build = build};
    audio_play(a->audio, "pause");
    menu_screen_push(a, &type, sizeof(menu_screen));
}
