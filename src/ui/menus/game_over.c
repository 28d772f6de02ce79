/* After the last life. */
#include "ui/menus/menus.h"

static void go_on(const menu_choice *choice) {
    gui_post(gui_of(choice->screen), COMMAND_TITLE, 0);
}

static void build(void *self, menu *m) {
    const campaign *c = ((session_menu *)self)->session->campaign;
    int32_t won;
    campaign_records(c, &won);
    m->heading = "Game over";
    if (gui_of(self)->renderer->presentation->score_var != NONE)
        menu_add(m, (menu_row){.label = "Score", .value = label_number(campaign_score(c)).text, .read_only = true});
    menu_add(m, (menu_row){.label = "Levels finished", .value = label_number(won).text, .read_only = true});
    menu_add(m, (menu_row){.label = "Go on", .act = go_on});
}

void game_over_open(const session *s) {
    static const menu_type type = {.build = build, .back = go_on};
    gui_music(s->gui, NULL);
    audio_play(s->gui->audio, "game_over");
    MENU_PUSH(s->gui, &type, session_menu, .session = s);
}
