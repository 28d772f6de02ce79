/* What happens to a file that is dropped on the window. */
#include "ui/flow.h"

#include "base/platform.h"
#include "files/path.h"
#include "files/vfs.h"
#include "game/save.h"
#include "ui/gui/dialog.h"

#include <string.h>

static bool has_extension(const char *path, const char *list) {
    const char *extension = vfs_extension(path);
    return vfs_word_in(list, extension, strlen(extension));
}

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

static bool open_mod(app *a, const char *path) {
    gui *g = &a->gui;
    char *before = a->mods.dropped;
    a->mods.dropped = mem_copy_text(g->memory, path);
    content *fresh = a->mods.dropped ? mod_list_load(&a->mods, &g->problems) : NULL;
    if (!fresh) {
        if (!a->mods.dropped)
            report_no_memory(&g->problems);
        mem_free(g->memory, a->mods.dropped);
        a->mods.dropped = before;
        return false;
    }
    mem_free(g->memory, before);
    flow_title(a);
    if (!app_set_game(a, fresh))
        return false;
    const char *level_name = only_level_of_last_mod(fresh);
    if (level_name)
        return flow_play_level(a, level_name, false);
    gui_notice(g, "The mod is on until you quit");
    return true;
}

static bool is_replay(const allocator *memory, const char *path) {
    report reasons = {.memory = memory};
    void *bytes;
    byte_reader body;
    stored_state state = stored_read(memory, path, STORED_REPLAY, &bytes, &body, &reasons);
    mem_free(memory, bytes);
    report_clear(&reasons);
    return state == STORED_GOOD;
}

static bool open_file(app *a, const char *path) {
    if (platform_path_info(path, true).type == PATH_FOLDER || has_extension(path, "zip"))
        return open_mod(a, path);
    if (has_extension(path, "tmx tmj json"))
        return flow_play_level(a, path, false);
    if (has_extension(path, "save")) {
        flow_show_loaded(a, save_read(a->gui.memory, a->game, path, PLAY_REWINDS, &a->gui.problems));
        return true;
    }
    if (has_extension(path, "replay") || is_replay(a->gui.memory, path))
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
