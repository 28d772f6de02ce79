/* What happens to a file that is dropped on the window. */
#include "ui/flow.h"

#include "base/platform.h"
#include "files/path.h"
#include "files/vfs.h"
#include "game/save.h"
#include "ui/gui/dialog.h"

#include <stdio.h>
#include <string.h>

static bool is_from_last_mod(const vfs *files, const level_info *info) {
    const vfs_file *file = info ? vfs_lookup(files, info->path) : NULL;
    return file && file->source == vfs_source_count(files) - 1;
}

/* A mod of one level is played at once. For one of none or several, or with a world map, the game is the place to
 * start. */
static const char *only_level_of_last_mod(const content *game) {
    const presentation *p = content_presentation(game);
    const char *name = NULL;
    for (int32_t i = 0; i < p->level_count; i++) {
        const level_info *info = &p->levels[i];
        if (!is_from_last_mod(content_files(game), info))
            continue;
        if (name || strcmp(info->name, MAP_LEVEL) == 0)
            return NULL;
        name = info->name;
    }
    return name;
}

/* NULL, with the list's dropped mod as it was, if the game does not load with this one. */
static content *load_with_dropped(app *a, const char *path) {
    gui *g = &a->gui;
    char *before = a->mods.dropped;
    a->mods.dropped = report_if_null(&g->problems, mem_copy_text(g->memory, path));
    content *fresh = a->mods.dropped ? mod_list_load(&a->mods, &g->problems) : NULL;
    mem_free(g->memory, fresh ? before : a->mods.dropped);
    if (!fresh)
        a->mods.dropped = before;
    return fresh;
}

/* Makes the dropped mod, which lies in the folder of mods, one like the others there: on, and above them. */
static void adopt_dropped(mod_list *list, report *log) {
    for (int32_t i = 0; i < list->count; i++) {
        if (strcmp(list->mods[i].path, list->dropped) != 0)
            continue;
        if (!list->mods[i].on)
            mod_list_toggle(list, i, log);
        if (i != list->count - 1)
            mod_list_move(list, i, list->count - 1, log);
    }
    mem_free(list->pool.memory, list->dropped);
    list->dropped = NULL;
    mod_list_scan(list, log);
}

/* In a browser the player cannot reach the folder of mods, so a dropped one is moved there. It takes the place of one
 * of the same name only if it loads. */
static content *install_dropped(app *a, const char *path) {
    report *log = &a->gui.problems;
    user_path from, place, older;
    snprintf(from.text, sizeof from.text, "%s", path);
    snprintf(place.text, sizeof place.text, "%s%s", a->mods.folder, strrchr(path, '/'));
    snprintf(older.text, sizeof older.text, "%s.older", path);
    bool replaces = profile_exists(&place);
    if (replaces && !profile_move(&place, &older, log))
        return NULL;
    content *fresh = profile_move(&from, &place, log) ? load_with_dropped(a, place.text) : NULL;
    if (fresh) {
        adopt_dropped(&a->mods, log);
        return fresh;
    }
    remove(place.text);
    if (replaces)
        profile_move(&older, &place, log);
    mod_list_scan(&a->mods, log);
    return NULL;
}

static bool open_mod(app *a, const char *path) {
    gui *g = &a->gui;
    bool installs = BUILT_FOR_WEB && a->mods.folder;
    content *fresh = installs ? install_dropped(a, path) : load_with_dropped(a, path);
    if (!fresh)
        return false;
    flow_title(a);
    if (!app_set_game(a, fresh))
        return false;
    const char *level_name = only_level_of_last_mod(fresh);
    if (level_name)
        return flow_play_level(a, level_name, false);
    gui_notice(g, installs ? "The mod is on" : "The mod is on until you quit");
    return true;
}

static bool is_replay(const allocator *memory, const char *path) {
    report reasons = {.memory = memory};
    stored_state state = stored_read(memory, path, STORED_REPLAY, NULL, NULL, &reasons);
    report_clear(&reasons);
    return state == STORED_GOOD;
}

static bool open_file(app *a, const char *path) {
    if (platform_path_info(path, true).type == PATH_FOLDER || vfs_has_type(path, "zip"))
        return open_mod(a, path);
    if (vfs_has_type(path, "tmx tmj json"))
        return flow_play_level(a, path, false);
    if (vfs_has_type(path, "save")) {
        flow_show_loaded(a, save_read(a->gui.memory, a->game, path, PLAY_REWINDS, &a->gui.problems));
        return true;
    }
    if (vfs_has_type(path, "replay") || is_replay(a->gui.memory, path))
        return flow_watch(a, path, NULL);
    return report_error(&a->gui.problems, (origin){path, 0},
                        "this is not a file that Pogo plays. Drop a mod's zip or folder, a map, a replay or a save.");
}

void flow_open_file(app *a, const char *path) {
    gui *g = &a->gui;
    if (!flow_autosave(a)) {
        dialog_open(g, (dialog){.heading = "The game in play cannot be saved"});
        return;
    }
    flow_record(a);
    flow_note_score(a);
    if (a->score.score != 0) { /* the game has ended, and its score has yet to get a name */
        flow_store_score(a);
        flow_title(a);
    }
    gui_warn(g, &g->problems);
    gui_refresh(g); /* saving may have settled a death */
    if (!open_file(a, path))
        dialog_open(g, (dialog){.heading = "That cannot be played"});
}
