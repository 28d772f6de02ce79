/* The choice of difficulty. */
#include "ui/screens/screens.h"

#include "ui/flow.h"
#include "ui/slots.h"

static void start(const menu_choice *choice) {
    flow_new_game(choice->app, (difficulty)choice->number);
}

static void choose(const menu_choice *choice) {
    app *a = choice->app;
    save_label found;
    stored_state state = slot_read_label(a, SLOT_AUTO, &found);
    mem_free(a->memory, found.picture);
    report_clear(&a->problems);
    if (state != STORED_GOOD) {
        start(choice);
        return;
    }
    dialog_open(a, (dialog){.heading = "Replace the autosave?",
                            .text = "A new game takes the place of the autosave. The other saves are kept.",
                            .no = "Back",
                            .yes = "Start a new game",
                            .act = start,
                            .number = choice->number});
}

static void build(app *a, menu_screen *s) {
    (void)a;
    static const char *const about[DIFFICULTY_COUNT] = {"A gentler trip, with fewer dangers.",
                                                        "The game as it is meant to be.",
                                                        "More dangers, for those who know the way."};
    s->menu.heading = "New game";
    for (int32_t i = 0; i < DIFFICULTY_COUNT; i++)
        menu_add(&s->menu, (menu_row){.label = label_capitalised(difficulty_names[i]).text,
                                      .help = about[i],
                                      .act = choose,
                                      .number = i});
    menu_screen_add_back(s);
}

void new_game_open(app *a) {
    static const menu_type type = {.build = build};
    menu_screen *s = menu_screen_push(a, &type, sizeof *s);
    if (s)
        s->menu.selected = DIFFICULTY_NORMAL;
}
