/* The table of high scores. */
#include "ui/menus/menus.h"

#include "game/profile/saves.h"

typedef struct {
    menu_screen base;
    const profile *saves;
    int32_t fresh; /* the rank among the players' scores to point at, or NONE */
} scores_menu;

static void add_score(menu *m, const char *name, int64_t score, const char *help) {
    menu_add(m, (menu_row){.label = menu_format(m, "%d. %s", (int)m->count + 1, name),
                           .value = label_number(m->language, score).text,
                           .help = help});
}

static void add_entry(menu *m, const score_entry *entry) {
    const char *reached =
        entry->ended ? "won"
                     : menu_format(m, entry->levels_won == 1 ? "%d level" : "%d levels", (int)entry->levels_won);
    add_score(m, entry->name, entry->score,
              menu_format(m, "%s, %s, %s",
                          menu_translate(m, label_capitalised(difficulty_names[entry->difficulty]).text),
                          menu_translate(m, reached), menu_translate(m, label_date(entry->date).text)));
}

/* The game's own scores take only the places that players leave empty. */
static void build(void *self, menu *m) {
    scores_menu *s = self;
    gui *g = gui_of(self);
    const presentation *game = g->renderer->presentation;
    score_table table;
    m->heading = "High scores";
    if (!saves_read_scores(s->saves, &table, &g->problems))
        m->body = menu_format(m, "%s", report_first_error(&g->problems));
    else if (table.count + game->high_score_count == 0)
        m->body = "No scores yet. Play a game to its end, and yours will be the first.";
    gui_warn(g, &g->problems);
    int32_t seeds = m->body ? 0 : min_of(game->high_score_count, MAX_SCORES - table.count);
    for (int32_t own = 0, seed = 0; own < table.count || seed < seeds;) {
        const seeded_score *given = &game->high_scores[seed];
        if (seed < seeds && (own == table.count || given->score >= table.entries[own].score)) {
            add_score(m, menu_translate(m, given->name), given->score, given->note);
            seed++;
            continue;
        }
        if (own == s->fresh)
            m->selected = m->count;
        add_entry(m, &table.entries[own++]);
    }
    s->fresh = NONE;
    menu_add_exit(m, "Back");
}

void high_scores_open(gui *g, const profile *saves, int32_t fresh) {
    static const menu_type type = {.build = build};
    MENU_PUSH(g, &type, scores_menu, .saves = saves, .fresh = fresh);
}
