/* Each finished level's best time and share of items. Levels that are still to be found stay secret. */
#include "ui/menus/menus.h"

static void build(void *self, menu *m) {
    const session *s = ((session_menu *)self)->session;
    int32_t count;
    const level_record *records = campaign_records(s->campaign, &count);
    m->heading = "Records";
    for (int32_t i = 0; i < count; i++) {
        const level_info *info = content_find_level(s->gui->renderer->content, records[i].level);
        if (info)
            menu_add(m, (menu_row){.label = info->title, .value = label_record(&records[i]).text});
    }
    if (m->count == 0)
        m->body = "Finish a level, and its best time and the share of items found show here.";
    menu_add_back(m);
}

void records_open(const session *s) {
    static const menu_type type = {.build = build};
    MENU_PUSH(s->gui, &type, session_menu, .session = s);
}
