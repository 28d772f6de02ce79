/* The menu over a level or a replay. */
#include "ui/menus/menus.h"

void pause_add_ways_out(menu *m, const session *s) {
    if (s->mode == SESSION_PLAYED && !campaign_on_map(s->campaign))
        menu_add(m, (menu_row){.label = "Restart level", .command = COMMAND_RESTART});
    if (campaign_can_leave(s->campaign))
        menu_add(m, (menu_row){.label = "Leave level", .command = COMMAND_LEAVE});
    menu_add_quitting(m);
}

/* Each finished level's best time and share of items. Levels that are still to be found stay secret. */
static void build_records(void *self, menu *m) {
    const session *s = ((session_menu *)self)->session;
    int32_t count;
    const level_record *records = campaign_records(s->campaign, &count);
    m->heading = "Records";
    for (int32_t i = 0; i < count; i++) {
        const level_info *info = content_find_level(s->gui->renderer->content, records[i].level);
        if (!info)
            continue;
        label goals = label_goals(&records[i], info);
        menu_add(m, (menu_row){.label = info->title,
                               .value = label_record(&records[i]).text,
                               .help = *goals.text ? goals.text : NULL});
    }
    if (m->count == 0)
        m->body = "Finish a level, and its best time and the share of items found show here.";
    menu_add_exit(m, "Back");
}

static void build(void *self, menu *m) {
    static const menu_type records = {.build = build_records};
    const session *s = ((session_menu *)self)->session;
    m->heading = "Paused";
    menu_add_exit(m, "Resume");
    if (s->mode == SESSION_WATCHED) {
        menu_add(m,
                 (menu_row){.label = "Play from here", .command = COMMAND_TAKE_OVER, .disabled = !session_is_live(s)});
    } else if (!campaign_is_lone(s->campaign)) {
        menu_add(m, (menu_row){.label = "Save game", .command = COMMAND_SHOW_SAVE, .disabled = !session_is_live(s)});
        menu_add(m, (menu_row){.label = "Load game", .command = COMMAND_SHOW_LOAD});
        menu_add(m, (menu_row){.label = "Records", .page = &records});
    }
    if (s->mode == SESSION_PLAYED)
        menu_add(m, (menu_row){.label = "Players", .command = COMMAND_SHOW_PLAYERS});
    menu_add(m, (menu_row){.label = "Options", .command = COMMAND_SHOW_OPTIONS});
    pause_add_ways_out(m, s);
}

void pause_open(const session *s) {
    static const menu_type type = {.build = build};
    audio_play(s->gui->audio, "pause");
    MENU_PUSH(s->gui, &type, session_menu, .session = s);
}
