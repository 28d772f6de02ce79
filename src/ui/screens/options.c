/* The options and the assists: two stretches of the one table in settings.c. */
#include "ui/screens/screens.h"

static void adjust(const menu_choice *choice) {
    settings_adjust(&choice->app->settings, (option)choice->number, choice->step);
    app_change_settings(choice->app);
}

static void add_options(const app *a, menu *m, option first, option end) {
    for (option i = first; i < end; i++) {
        const option_def *def = &option_defs[i];
        int32_t n = a->settings.of[i];
        menu_add(m, (menu_row){.label = def->label,
                               .value = def->words[0] ? label_capitalised(def->words[n]).text
                                                      : menu_format(m, "%d%%", (int)n),
                               .help = def->about,
                               .act = adjust,
                               .number = (int32_t)i,
                               .adjusts = true,
                               .has_gauge = !def->words[0],
                               .percent = n});
    }
}

static void build_assists(app *a, menu_screen *s) {
    s->menu.heading = "Assists";
    add_options(a, &s->menu, OPTION_SPEED, OPTION_COUNT);
    menu_screen_add_back(s);
}

static void show_assists(const menu_choice *choice) {
    static const menu_type type = {.build = build_assists};
    menu_screen_push(choice->app, &type, sizeof(menu_screen));
}

static void show_controls(const menu_choice *choice) {
    controls_open(choice->app);
}

static void build(app *a, menu_screen *s) {
    menu *m = &s->menu;
    m->heading = "Options";
    menu_add(m, (menu_row){.label = "Controls", .help = "Choose your own keys and buttons.", .act = show_controls});
    menu_add(
        m, (menu_row){.label = "Assists", .help = "Make the game easier, or easier on the eyes.", .act = show_assists});
    add_options(a, m, 0, OPTION_SPEED);
    menu_screen_add_back(s);
}

void options_open(app *a) {
    static const menu_type type = {.build = build};
    menu_screen_push(a, &type, sizeof(menu_screen));
}
