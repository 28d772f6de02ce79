/* After the last life. */
#include "ui/screens/screens.h"

#include "ui/session.h"

static void go_on(const menu_choice *choice) {
    high_scores_conclude(choice->app);
}

static void build(app *a, menu_screen *s) {
    const campaign *c = a->session->campaign;
    int32_t won;
    campaign_records(c, &won);
    menu *m = &s->menu;
    m->heading = "Game over";
    if (a->game->shown->score_var != NONE)
        menu_add(m, (menu_row){.label = "Score", .value = label_number(campaign_score(c)).text, .is_fact = true});
    menu_add(m, (menu_row){.label = "Levels finished", .value = label_number(won).text, .is_fact = true});
    menu_add(m, (menu_row){.label = "Go on", .act = go_on});
}

void game_over_open(app *a) {
    static const menu_type type = {.build = build, .back = go_on};
    app_music(a, NULL);
    audio_play(a->audio, "game_over");
    menu_screen_push(a, &type, sizeof(menu_screen));
}
