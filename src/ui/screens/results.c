/* After a level is won: the time, and the items found. */
#include "ui/screens/screens.h"

#include "ui/flow.h"

typedef struct {
    menu_screen base;
    level_result result;
    results_next next;
} results_screen;

/* Also the way back. A level played alone has nowhere to go on to, so that only points at Quit. */
static void go_on(const menu_choice *choice) {
    results_next next = ((results_screen *)choice->screen)->next;
    if (next == RESULTS_ALONE) {
        menu_select(&choice->screen->menu, choice->screen->menu.count - 1);
        return;
    }
    screen_pop(choice->app);
    if (next == RESULTS_ENDING)
        story_open(choice->app, STORY_ENDING, high_scores_conclude);
}

static void play_again(const menu_choice *choice) {
    flow_restart(choice->app);
}

static void build(app *a, menu_screen *base) {
    (void)a;
    const results_screen *s = (results_screen *)base;
    const level_result *r = &s->result;
    menu *m = &base->menu;
    m->heading = menu_format(m, "Finished: %s", r->title.text);
    bool beaten = r->best_before != NONE && r->ticks < r->best_before;
    menu_add(m, (menu_row){
                    .label = beaten ? "New best time!" : "Time", .value = label_time(r->ticks).text, .is_fact = true});
    if (r->best_before != NONE)
        menu_add(m, (menu_row){.label = beaten ? "Old best" : "Best",
                               .value = label_time(r->best_before).text,
                               .is_fact = true});
    if (r->items.total > 0)
        menu_add(m, (menu_row){.label = "Items",
                               .value = menu_format(m, "%d of %d (%d%%)", (int)r->items.found, (int)r->items.total,
                                                    (int)label_percent_found(r->items)),
                               .is_fact = true});
    if (s->next != RESULTS_ALONE) {
        menu_add(m, (menu_row){.label = "Go on", .act = go_on});
        return;
    }
    menu_add(m, (menu_row){.label = "Play again", .act = play_again});
    pause_add_quitting(base);
}

void results_open(app *a, const level_result *result, results_next next) {
    static const menu_type type = {.build = build, .back = go_on};
    results_screen *s = menu_screen_push(a, &type, sizeof *s);
    if (!s)
        return;
    s->result = *result;
    s->next = next;
}
