/* The mods in the player's folder, and a page for each: on or off, its place in the order, and its faults. */
#include "ui/screens/screens.h"

#include "ui/flow.h"
#include "ui/user_files.h"

#include <string.h>

enum { MAX_FAULTS_LISTED = 20 };

typedef struct {
    menu_screen base;
    char *name;
} mod_screen;

static void reload(app *a) {
    if (!flow_load_game(a))
        app_show_problems(a, "The game cannot be loaded");
}

static void toggle(const menu_choice *choice) {
    app *a = choice->app;
    mod_setting *setting = settings_find_mod(&a->settings, a->mods.mods[choice->number].name);
    setting->on = !setting->on;
    a->settings_changed = true;
    reload(a);
}

static const char *state_of(const shelved_mod *mod) {
    return !mod->on ? "Off" : mod_is_broken(mod) ? "Broken" : "On";
}

/* A reload takes stock afresh, so a page finds its mod by name. NONE once that has left the folder. */
static int32_t index_of(const app *a, const mod_screen *s) {
    for (int32_t i = 0; i < a->mods.count && s->name; i++)
        if (strcmp(a->mods.mods[i].name, s->name) == 0)
            return i;
    return NONE;
}

static void move(const menu_choice *choice) {
    app *a = choice->app;
    int32_t to = choice->step ? choice->number + choice->step : (choice->number + 1) % a->mods.count;
    if (to < 0 || to >= a->mods.count)
        return;
    for (int32_t at = choice->number; at != to; at += sign_of(to - at))
        mods_swap(&a->mods, &a->settings, at, at + sign_of(to - at));
    a->settings_changed = true;
    reload(a);
}

/* The heading names the mod, so each file is named from there. */
static const char *list_faults(menu *m, const shelved_mod *mod) {
    const char *list = NULL;
    size_t prefix = strlen(mod->path);
    for (size_t i = 0, listed = 0; i < report_count(&mod->faults) && listed < MAX_FAULTS_LISTED; i++) {
        const char *text = report_text(&mod->faults, i);
        if (report_severity(&mod->faults, i) != SEVERITY_ERROR)
            continue;
        if (strncmp(text, mod->path, prefix) == 0 && text[prefix] == '/')
            text += prefix + 1;
        list = listed++ ? menu_format(m, "%s\n\n%s", list, text) : menu_format(m, "%s", text);
    }
    return mod->faults.errors > MAX_FAULTS_LISTED
               ? menu_format(m, "%s\n\nThere are more: pogo check lists them all.", list)
               : list;
}

static void build_page(app *a, menu_screen *s) {
    menu *m = &s->menu;
    int32_t index = index_of(a, (mod_screen *)s);
    m->heading = ((mod_screen *)s)->name;
    if (index == NONE) {
        m->body = "This mod is no longer in the folder.";
        menu_screen_add_back(s);
        return;
    }
    const shelved_mod *mod = &a->mods.mods[index];
    if (mod_is_broken(mod))
        m->body = list_faults(m, mod);
    menu_add(m, (menu_row){.label = "In use",
                           .value = state_of(mod),
                           .act = toggle,
                           .number = index,
                           .adjusts = true,
                           .alarming = mod_is_broken(mod)});
    menu_add(m, (menu_row){.label = "Place in the order",
                           .value = menu_format(m, "%d of %d", (int)index + 1, (int)a->mods.count),
                           .help = m->body ? NULL : "Where two mods differ, the later one wins.",
                           .act = move,
                           .number = index,
                           .adjusts = true});
    menu_screen_add_back(s);
}

static void close_page(app *a, menu_screen *s) {
    mem_free(a->memory, ((mod_screen *)s)->name);
}

static void choose(const menu_choice *choice) {
    static const menu_type type = {.build = build_page, .close = close_page};
    app *a = choice->app;
    if (choice->step != 0) {
        toggle(choice);
        return;
    }
    mod_screen *s = menu_screen_push(a, &type, sizeof *s);
    if (s)
        s->name = mem_copy_text(a->memory, a->mods.mods[choice->number].name);
}

static void put_away_dropped(const menu_choice *choice) {
    app *a = choice->app;
    mem_free(a->memory, a->mods.dropped);
    a->mods.dropped = NULL;
    reload(a);
}

static void build(app *a, menu_screen *s) {
    menu *m = &s->menu;
    m->heading = "Mods";
    for (int32_t i = 0; i < a->mods.count; i++) {
        const shelved_mod *mod = &a->mods.mods[i];
        menu_add(m, (menu_row){.label = mod->name,
                               .value = state_of(mod),
                               .help = mod_is_broken(mod)
                                           ? "It is left out of the game. Choose it to see why."
                                           : "Left or right turns it on or off. Choose it to change the order.",
                               .act = choose,
                               .number = i,
                               .adjusts = true,
                               .alarming = mod_is_broken(mod)});
    }
    if (a->mods.dropped)
        menu_add(m, (menu_row){.label = "Turn off the dropped mod", .help = a->mods.dropped, .act = put_away_dropped});
    if (a->mods.count == 0 && a->options->user_folder)
        m->body = menu_format(m, "Drop a mod's zip on this window to try it. To keep it, put it in\n%s/" MODS_FOLDER,
                              a->options->user_folder);
    menu_screen_add_back(s);
}

void mod_list_open(app *a) {
    static const menu_type type = {.build = build};
    menu_screen_push(a, &type, sizeof(menu_screen));
    reload(a);
}
