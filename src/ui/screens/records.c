/* Each finished level's best time and share of items. Levels that are still to be found stay secret. */
#include "ui/screens/screens.h"

#include "ui/session.h"

static void build(app *a, menu_screen *s) {
    int32_t count;
    const level_record *records = campaign_records(a->session->campaign, &count);
    menu *m = &s->menu;
    m->heading = "Records";
    for (int32_t i = 0; i < count; i++) {
        const level_info *info = content_find_level(a->game->content, records[i].level);
        if (info)
            menu_add(m, (menu_row){.label = info->title, .value = label_record(&records[i]).text});
    }
    if (m->count == 0)
        m->body = "Finish a level, and its best time and the share of items found show here.";
    menu_screen_add_back(s);
}

void records_open(app *a) {
    static const menu_type type = {.build = build};
    menu_screen_push(a, &type, sizeof(menu_screen));
}
