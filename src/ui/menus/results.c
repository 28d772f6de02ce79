/* How it went: the time and the items after a level is won, and the score after the last life. */
#include "ui/menus/menus.h"

typedef struct {
    menu_screen base;
    level_result result;
} results_menu;

static void add_fact(menu *m, const char *name, const char *fact) {
    menu_add(m, (menu_row){.label = name, .value = fact, .read_only = true});
}

/* The target is in the row's name, since a time among the values would read as the player's own. */
static void add_target(menu *m, const level_result *r) {
    int32_t over = r->ticks - r->target_ticks;
    add_fact(m, menu_format(m, "Target %s", label_time(r->target_ticks).text),
             over > 0 ? menu_format(m, "Missed by %s", label_time(over).text) : "Met!");
}

static void add_shares(menu *m, const level_result *r, bool has_score) {
    for (int32_t i = 0; i < MAX_PLAYERS && r->players != FIRST_PLAYER; i++) {
        const player_share *share = &r->shares[i];
        if (!(r->players >> i & 1))
            continue;
        const char *points =
            has_score ? menu_format(m, "%s points   ", label_number(m->language, share->score).text) : "";
        menu_add(m, (menu_row){
                        .label = menu_format(m, "Player %d", (int)i + 1),
                        .value = menu_format(m, "%s%d found   %d× out", points, (int)share->items, (int)share->deaths),
                        .ink = player_colours[i],
                        .read_only = true});
    }
}

static void build(void *self, menu *m) {
    const level_result *r = &((results_menu *)self)->result;
    m->heading = menu_format(m, "Finished: %s", r->title.text);
    bool beaten = r->best_before != NONE && r->ticks < r->best_before;
    add_fact(m, beaten ? "New best time!" : "Time", label_time(r->ticks).text);
    if (r->target_ticks > 0)
        add_target(m, r);
    if (r->best_before != NONE)
        add_fact(m, beaten ? "Old best" : "Best", label_time(r->best_before).text);
    if (r->ghost_ticks != NONE)
        add_fact(m, "Against the ghost", label_lead(r->ghost_ticks - r->ticks).text);
    if (r->secrets.total > 0)
        add_fact(m, r->secrets.found == r->secrets.total ? "Every secret!" : "Secrets",
                 menu_format(m, "%d of %d", (int)r->secrets.found, (int)r->secrets.total));
    if (r->items.total > 0)
        add_fact(m, "Items",
                 menu_format(m, "%d of %d (%d%%)", (int)r->items.found, (int)r->items.total,
                             (int)label_percent_found(r->items)));
    add_shares(m, r, gui_of(self)->renderer->presentation->score_var != NONE);
    if (!r->alone) {
        menu_add(m, (menu_row){.label = "Go on", .command = COMMAND_GO_ON, .on_escape = true});
        return;
    }
    menu_add(m, (menu_row){.label = "Play again", .command = COMMAND_RESTART});
    menu_add_quitting(m);
}

void results_open(gui *g, const level_result *result) {
    static const menu_type type = {.build = build};
    MENU_PUSH(g, &type, results_menu, .result = *result);
}

static void build_game_over(void *self, menu *m) {
    const campaign *c = ((session_menu *)self)->session->campaign;
    int32_t won;
    campaign_records(c, &won);
    m->heading = "Game over";
    if (gui_of(self)->renderer->presentation->score_var != NONE)
        add_fact(m, "Score", label_number(m->language, campaign_score(c)).text);
    add_fact(m, "Levels finished", label_number(m->language, won).text);
    menu_add(m, (menu_row){.label = "Go on", .command = COMMAND_TITLE, .on_escape = true});
}

void game_over_open(const session *s) {
    static const menu_type type = {.build = build_game_over};
    gui_music(s->gui, NULL);
    audio_play(s->gui->audio, "game_over");
    MENU_PUSH(s->gui, &type, session_menu, .session = s);
}
