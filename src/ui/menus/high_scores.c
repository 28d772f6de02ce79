/* The table of high scores. */
#include "ui/menus/menus.h"

#include "game/profile/saves.h"

typedef struct {
    menu_screen base;
    const profile *saves;
} scores_menu;

static void build(void *self, menu *m) {
    gui *g = gui_of(self);
    score_table table;
    m->heading = "High scores";
    if (!saves_read_scores(((scores_menu *)self)->saves, &table, &g->problems))
        m->body = menu_format(m, "%s", report_first_error(&g->problems));
    else if (table.count == 0)
        m->body = "No scores yet. Play a game to its end, and yours will be the first.";
    gui_warn(g, &g->problems);
    for (int32_t i = 0; i < table.count; i++) {
        const score_entry *entry = &table.entries[i];
        const char *reached =
            entry->ended ? "won"
                         : menu_format(m, entry->levels_won == 1 ? "%d level" : "%d levels", (int)entry->levels_won);
        menu_add(m, (menu_row){.label = menu_format(m, "%d. %s", (int)i + 1, entry->name),
                               .value = label_number(m->language, entry->score).text,
                               .help = menu_format(
                                   m, "%s, %s, %s",
                                   menu_translate(m, label_capitalised(difficulty_names[entry->difficulty]).text),
                                   menu_translate(m, reached), menu_translate(m, label_date(entry->date).text))});
    }
    menu_add_exit(m, "Back");
}

void high_scores_open(gui *g, const profile *saves, int32_t fresh) {
    static const menu_type type = {.build = build};
    menu_screen *s = MENU_PUSH(g, &type, scores_menu, .saves = saves);
    if (s)
        s->menu.selected = fresh;
}
