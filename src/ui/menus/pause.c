/* The menu over a level or a replay. */
#include "ui/menus/menus.h"

void pause_add_ways_out(menu *m, const session *s) {
    if (s->mode == SESSION_PLAYED && !campaign_on_map(s->campaign))
        menu_add(m, (menu_row){.label = "Restart level", .command = COMMAND_RESTART});
    if (campaign_can_leave(s->campaign))
        menu_add(m, (menu_row){.label = "Leave level", .command = COMMAND_LEAVE});
    menu_add_quitting(m);
}

static void build(void *self, menu *m) {
    const session *s = ((session_menu *)self)->session;
    m->heading = "Paused";
    menu_add(m, (menu_row){.label = "Resume", .act = menu_leave});
    if (s->mode == SESSION_WATCHED) {
        menu_add(m,
                 (menu_row){.label = "Play from here", .command = COMMAND_TAKE_OVER, .disabled = !session_is_live(s)});
    } else if (!campaign_is_lone(s->campaign)) {
        menu_add(m, (menu_row){.label = "Save game", .command = COMMAND_SHOW_SAVE, .disabled = !session_is_live(s)});
        menu_add(m, (menu_row){.label = "Load game", .command = COMMAND_SHOW_LOAD});
        menu_add(m, (menu_row){.label = "Records", .command = COMMAND_SHOW_RECORDS});
    }
    menu_add(m, (menu_row){.label = "Options", .command = COMMAND_SHOW_OPTIONS});
    pause_add_ways_out(m, s);
}

void pause_open(const session *s) {
    static const menu_type type = {.build = build};
    audio_play(s->gui->audio, "pause");
    MENU_PUSH(s->gui, &type, session_menu, .session = s);
}
