/* The mods in the player's folder, and a page for each: on or off, its place in the order, and its faults. */
#include "ui/menus/menus.h"

#include <stdio.h>

enum { MAX_FAULTS_LISTED = 20 };

typedef struct {
    menu_screen base;
    mod_list *list;
    user_path name; /* of the mod whose page it is */
} mods_menu;

static void reload(gui *g, bool stored) {
    if (!stored)
        gui_notice(g, "The change lasts only until you quit: %s", report_first_error(&g->problems));
    gui_warn(g, &g->problems);
    gui_post(g, COMMAND_RELOAD_MODS, 0);
}

static void toggle(const menu_choice *choice) {
    const mods_menu *s = choice->screen;
    reload(gui_of(s), mod_list_toggle(s->list, choice->number, &gui_of(s)->problems));
}

static void move(const menu_choice *choice) {
    const mods_menu *s = choice->screen;
    int32_t to = choice->step ? choice->number + choice->step : (choice->number + 1) % s->list->count;
    if (to >= 0 && to < s->list->count)
        reload(gui_of(s), mod_list_move(s->list, choice->number, to, &gui_of(s)->problems));
}

static const char *state_of(const installed_mod *mod) {
    return !mod->on ? "Off" : installed_mod_is_broken(mod) ? "Broken" : "On";
}

/* The heading names the mod, so each file is named from there. */
static const char *list_faults(menu *m, const installed_mod *mod) {
    const char *list = NULL;
    for (size_t i = 0, listed = 0; i < report_count(&mod->faults) && listed < MAX_FAULTS_LISTED; i++) {
        const char *text = report_text(&mod->faults, i), *within = text_after(text, mod->path);
        if (report_severity(&mod->faults, i) != SEVERITY_ERROR)
            continue;
        text = within && *within == '/' ? within + 1 : text;
        list = listed++ ? menu_format(m, "%s\n\n%s", list, text) : menu_format(m, "%s", text);
    }
    return mod->faults.errors > MAX_FAULTS_LISTED
               ? menu_format(m, "%s\n\nThere are more: pogo check lists them all.", list)
               : list;
}

static void build_page(void *self, menu *m) {
    const mods_menu *s = self;
    /* A reload takes stock afresh, so a page finds its mod by name. */
    int32_t index = SCAN_NAMED(s->list->mods, s->list->count, s->name.text);
    m->heading = s->name.text;
    if (index == NONE) {
        m->body = "This mod is no longer in the folder.";
        menu_add_exit(m, "Back");
        return;
    }
    const installed_mod *mod = &s->list->mods[index];
    if (installed_mod_is_broken(mod))
        m->body = list_faults(m, mod);
    menu_add(m, (menu_row){.label = "In use",
                           .value = state_of(mod),
                           .act = toggle,
                           .number = index,
                           .adjusts = true,
                           .alarming = installed_mod_is_broken(mod)});
    menu_add(m, (menu_row){.label = "Place in the order",
                           .value = menu_format(m, "%d of %d", (int)index + 1, (int)s->list->count),
                           .help = m->body ? NULL : "Where two mods differ, the later one wins.",
                           .act = move,
                           .number = index,
                           .adjusts = true});
    menu_add_exit(m, "Back");
}

static void choose(const menu_choice *choice) {
    static const menu_type type = {.build = build_page};
    mods_menu *s = choice->screen;
    snprintf(s->name.text, sizeof s->name.text, "%s", s->list->mods[choice->number].name);
    if (choice->step != 0)
        toggle(choice);
    else
        menu_screen_push(gui_of(s), &type, s, sizeof *s);
}

static void put_away_dropped(const menu_choice *choice) {
    const mods_menu *s = choice->screen;
    mem_free(gui_of(s)->memory, s->list->dropped);
    s->list->dropped = NULL;
    reload(gui_of(s), true);
}

static void build(void *self, menu *m) {
    const mods_menu *s = self;
    m->heading = "Mods";
    for (int32_t i = 0; i < s->list->count; i++) {
        const installed_mod *mod = &s->list->mods[i];
        menu_add(m, (menu_row){.label = mod->name,
                               .value = state_of(mod),
                               .help = installed_mod_is_broken(mod)
                                           ? "It is left out of the game. Choose it to see why."
                                           : "Left or right turns it on or off. Choose it to change the order.",
                               .act = choose,
                               .number = i,
                               .adjusts = true,
                               .alarming = installed_mod_is_broken(mod)});
    }
    if (s->list->dropped)
        menu_add(m, (menu_row){.label = "Turn off the dropped mod", .help = s->list->dropped, .act = put_away_dropped});
    if (s->list->count == 0 && BUILT_FOR_WEB)
        m->body = "Drop a mod's zip on this window.";
    else if (s->list->count == 0 && s->list->folder)
        m->body =
            menu_format(m, "Drop a mod's zip on this window to try it. To keep it, put it in\n%s", s->list->folder);
    menu_add_exit(m, "Back");
}

void mod_list_open(gui *g, mod_list *mods) {
    static const menu_type type = {.build = build};
    MENU_PUSH(g, &type, mods_menu, .list = mods);
    reload(g, true);
}
