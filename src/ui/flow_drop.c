/* What happens to a file that is dropped on the window. */
#include "ui/flow.h"

#include "base/platform.h"
#include "files/path.h"
#include "files/vfs.h"
#include "ui/user_files.h"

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
static const char *only_level_of_last_mod(const edition *game) {
    const char *name = NULL;
    for (int32_t i = 0; i < game->shown->level_count; i++) {
        const level_info *info = &game->shown->levels[i];
        if (!is_from_last_mod(content_files(game->content), info))
            continue;
        if (name || strcmp(info->name, MAP_LEVEL) == 0)
            return NULL;
        name = info->name;
    }
    return name;
}

static bool open_mod(app *a, const char *path) {
    char *before = a->mods.dropped;
    a->mods.dropped = mem_copy_text(a->memory, path);
    edition *fresh = a->mods.dropped ? mods_load(&a->mods, a->options->content, &a->problems) : NULL;
    if (!fresh) {
        if (!a->mods.dropped)
            report_no_memory(&a->problems);
        mem_free(a->memory, a->mods.dropped);
        a->mods.dropped = before;
        return false;
    }
    mem_free(a->memory, before);
    app_pass_on_problems(a);
    flow_title(a);
    app_set_edition(a, fresh);
    const char *level_name = only_level_of_last_mod(fresh);
    if (level_name)
        return flow_play_level(a, level_name);
    app_notice(a, "The mod is on until you quit");
    return true;
}

static bool open_file(app *a, const char *path) {
    if (platform_path_info(path, true).type == PATH_FOLDER || has_extension(path, "zip"))
        return open_mod(a, path);
    if (has_extension(path, "tmx tmj json"))
        return flow_play_level(a, path);
    if (has_extension(path, "save")) {
        flow_load(a, path);
        return true;
    }
    if (has_extension(path, "replay") || user_file_state(a->memory, path, STORED_REPLAY) == STORED_GOOD)
        return flow_watch(a, path, NULL);
    return report_error(&a->problems, (origin){path, 0},
                        "this is not a file that Pogo plays. Drop a mod's zip or folder, a map, a replay or a save.");
}

void flow_open_file(app *a, const char *path) {
    if (!flow_save_progress(a))
        app_show_problems(a, "The game in play cannot be saved");
    else if (!open_file(a, path))
        app_show_problems(a, "That cannot be played");
}
