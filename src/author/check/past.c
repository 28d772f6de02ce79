/* past.c: each earlier release under past/ must load, or the saves and replays that were made on it are lost. */
#include "author/check/checker.h"

size_t count_errors(content *game, report *found, const atomic_bool *cancelled) {
    const presentation *shown = game ? content_presentation(game) : NULL;
    for (int32_t i = 0; shown && i < shown->level_count && !(cancelled && *cancelled); i++)
        content_level_free(content_load_level(game, shown->levels[i].name, found));
    return found->errors;
}

static void check_release(checker *c, content *today, int32_t index, const vfs_file *archive) {
    report found = {.memory = c->memory};
    count_errors(content_past(today, index, &found), &found, c->cancelled);
    if (found.errors > 0 && !found.out_of_memory)
        report_error(c->log, (origin){archive->display, 0},
                     "this release does not load, so what players saved on it will not play: %s",
                     report_first_error(&found));
    report_end_trial(&found, c->log);
}

/* Mods are left off, since one may well need what only today's release has. */
void check_past(checker *c, content_options options) {
    report ignored = {.memory = c->memory};
    bool has_mods = options.mod_count > 0;
    options.mod_count = 0;
    content *bare = has_mods && content_past_count(c->game) > 0 ? content_load(c->memory, &options, &ignored) : NULL;
    content *today = has_mods ? bare : c->game;
    vfs_listing zips;
    if (today && vfs_list(content_files(today), &c->pool, PAST_FOLDER, "zip", &zips, c->log))
        for (int32_t i = 0; i < content_past_count(today) && !must_stop(c); i++)
            check_release(c, today, i, zips.files[i]);
    content_free(bare);
    report_end_trial(&ignored, c->log);
}
