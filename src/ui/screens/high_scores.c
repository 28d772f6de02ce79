/* The table of high scores, and the way into it at a game's end. */
#include "ui/screens/screens.h"

#include "ui/flow.h"
#include "ui/session.h"
#include "ui/slots.h"

#include <string.h>
#include <time.h>

static bool read_table(app *a, score_table *table) {
    user_path path;
    *table = (score_table){0};
    return slot_scores_path(a, &path) && scores_read(a->memory, path.text, table, &a->problems);
}

static void build(app *a, menu_screen *s) {
    menu *m = &s->menu;
    score_table table;
    m->heading = "High scores";
    if (!read_table(a, &table))
        m->body = menu_format(m, "%s", report_first_error(&a->problems));
    else if (table.count == 0)
        m->body = "No scores yet. Play a game to its end, and yours will be the first.";
    app_pass_on_problems(a);
    for (int32_t i = 0; i < table.count; i++) {
        const score_entry *entry = &table.entries[i];
        const char *reached =
            entry->ended ? "won"
                         : menu_format(m, entry->levels_won == 1 ? "%d level" : "%d levels", (int)entry->levels_won);
        menu_add(m, (menu_row){.label = menu_format(m, "%d. %s", (int)i + 1, entry->name),
                               .value = label_number(entry->score).text,
                               .help = menu_format(m, "%s, %s, %s",
                                                   label_capitalised(difficulty_names[entry->difficulty]).text, reached,
                                                   label_date(entry->date).text)});
    }
    menu_screen_add_back(s);
}

void high_scores_open(app *a, int32_t fresh) {
    static const menu_type type = {.build = build};
    menu_screen *s = menu_screen_push(a, &type, sizeof *s);
    if (s)
        s->menu.selected = fresh;
}

int32_t high_scores_store(app *a, const score_entry *entry) {
    user_path path, copy;
    if (!slot_scores_path(a, &path) || !user_file_prepare(&path, &a->problems))
        return NONE;
    score_table table = {0};
    bool damaged = user_file_state(a->memory, path.text, STORED_SCORES) == STORED_UNREADABLE;
    if (damaged ? !user_file_set_aside(a->memory, path.text, &copy, &a->problems) : !read_table(a, &table))
        return NONE;
    int32_t rank = scores_add(&table, entry);
    if (!scores_write(a->memory, path.text, &table, damaged ? OVERWRITE_ANY : OVERWRITE_GOOD, &a->problems))
        return NONE;
    if (damaged)
        app_notice(a, "The old scores were damaged, and are set aside as %s", strrchr(copy.text, '/') + 1);
    return rank;
}

void high_scores_conclude(app *a) {
    const campaign *c = a->session->campaign;
    score_entry entry = {.score = campaign_score(c),
                         .date = time(NULL),
                         .difficulty = campaign_difficulty(c),
                         .ended = a->session->outcome == GAME_WON};
    campaign_records(c, &entry.levels_won);
    flow_title(a);
    score_table table;
    read_table(a, &table);
    app_pass_on_problems(a);
    if (scores_rank(&table, entry.score) == NONE)
        return;
    int64_t latest = 0; /* the name that was given last is likely to be wanted again */
    for (int32_t i = 0; i < table.count; i++)
        if (table.entries[i].date > latest) {
            latest = table.entries[i].date;
            memcpy(entry.name, table.entries[i].name, sizeof entry.name);
        }
    name_entry_open(a, &entry);
}
