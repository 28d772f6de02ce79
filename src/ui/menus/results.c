/* After a level is won: the time, and the items found. */
#include "ui/menus/menus.h"

typedef struct {
    menu_screen base;
    level_result result;
} results_menu;

static void go_on(const menu_choice *choice) {
    const results_menu *s = choice->screen;
    gui_pop(gui_of(s));
    if (s->result.ends_game)
        gui_post(gui_of(s), COMMAND_SHOW_ENDING, 0);
}

static void build(void *self, menu *m) {
    const level_result *r = &((results_menu *)self)->result;
    m->heading = menu_format(m, "Finished: %s", r->title.text);
    bool beaten = r->best_before != NONE && r->ticks < r->best_before;
    menu_add(
        m,
        (menu_row){.label = beaten ? "New best time!" : "Time", .value = label_time(r->ticks).text, .read_only = true});
    if (r->best_before != NONE)
        menu_add(m, (menu_row){.label = beaten ? "Old best" : "Best",
                               .value = label_time(r->best_before).text,
                               .read_only = true});
    if (r->items.total > 0)
        menu_add(m, (menu_row){.label = "Items",
                               .value = menu_format(m, "%d of %d (%d%%)", (int)r->items.found, (int)r->items.total,
                                                    (int)label_percent_found(r->items)),
                               .read_only = true});
    if (!r->alone) {
        menu_add(m, (menu_row){.label = "Go on", .act = go_on});
        return;
    }
    menu_add(m, (menu_row){.label = "Play again", .command = COMMAND_RESTART});
    menu_add_quitting(m);
}

void results_open(gui *g, const level_result *result) {
    static const menu_type onward = {.build = build, .back = go_on}, alone = {.build = build, .back = menu_select_last};
    MENU_PUSH(g, result->alone ? &alone : &onward, results_menu, .result = *result);
}
