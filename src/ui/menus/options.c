/* The options and the assists: two stretches of the one table in settings.c. */
#include "ui/menus/menus.h"

#include <stdio.h>

typedef struct {
    menu_screen base;
    settings *edited;
} options_menu;

static void adjust(const menu_choice *choice) {
    settings_adjust(((options_menu *)choice->screen)->edited, (option)choice->number, choice->step);
    gui_post(gui_of(choice->screen), COMMAND_APPLY_SETTINGS, 0);
}

static void turn_language(const menu_choice *choice) {
    gui *g = gui_of(choice->screen);
    const language_list *all = &g->languages;
    ptrdiff_t next = (g->renderer->language - all->items + (choice->step < 0 ? all->count - 1 : 1)) % all->count;
    snprintf(((options_menu *)choice->screen)->edited->language, LANGUAGE_CODE_SIZE, "%s", all->items[next].code);
    gui_post(g, COMMAND_APPLY_SETTINGS, 0);
}

static void add_options(const options_menu *s, menu *m, option first, option end) {
    for (option i = first; i < end; i++) {
        const option_def *def = &option_defs[i];
        int32_t n = s->edited->of[i];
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

static void build_assists(void *self, menu *m) {
    m->heading = "Assists";
    add_options(self, m, OPTION_SPEED, OPTION_RUMBLE_2);
    menu_add_exit(m, "Back");
}

static void build(void *self, menu *m) {
    static const menu_type assists = {.build = build_assists};
    m->heading = "Options";
    menu_add(
        m,
        (menu_row){.label = "Controls", .help = "Choose your own keys and buttons.", .command = COMMAND_SHOW_CONTROLS});
    menu_add(m,
             (menu_row){.label = "Assists", .help = "Make the game easier, or easier on the eyes.", .page = &assists});
    menu_add(m, (menu_row){.label = "Language",
                           .value = m->language->name,
                           .help = "For the menus, and for the game if it is translated.",
                           .act = turn_language,
                           .adjusts = true});
    add_options(self, m, 0, OPTION_SPEED);
    menu_add_exit(m, "Back");
}

void options_open(gui *g, settings *edited) {
    static const menu_type type = {.build = build};
    MENU_PUSH(g, &type, options_menu, .edited = edited);
}
