/* The choice of difficulty. */
#include "ui/menus/menus.h"

static void build(void *self, menu *m) {
    (void)self;
    static const char *const about[DIFFICULTY_COUNT] = {"A gentler trip, with fewer dangers.",
                                                        "The game as it is meant to be.",
                                                        "More dangers, for those who know the way."};
    m->heading = "New game";
    for (int32_t i = 0; i < DIFFICULTY_COUNT; i++)
        menu_add(m, (menu_row){.label = label_capitalised(difficulty_names[i]).text,
                               .help = about[i],
                               .command = COMMAND_NEW_GAME,
                               .number = i});
    menu_add_back(m);
}

void new_game_open(gui *g) {
    static const menu_type type = {.build = build};
    MENU_PUSH(g, &type, menu_screen, .menu.selected = DIFFICULTY_NORMAL);
}
