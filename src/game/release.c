/* Finds which release of a game a save or replay is of: today's, or one of those under past/. */
#include "game/play_parts.h"

#include "map/map.h"

static bool has_level(content *game, const play_head *file, report *trial) {
    content_level *loaded = content_load_map(game, file->level, trial);
    bool same = loaded && loaded->map->hash == file->level_hash;
    content_level_free(loaded);
    return same;
}

static bool is_named(content *game, const play_head *file, report *trial) {
    bool same_scripts = file->release_hash ? file->release_hash == content_release_hash(game)
                                           : file->content_hash == content_hash(game);
    return same_scripts && has_level(game, file, trial);
}

/* What keeps a past release from loading goes to `faults`, and all else to `trial`. */
static content *search(content *today, const play_head *file, release_test *test, report *faults, report *trial) {
    content *oldest = NULL, *passed = NULL;
    if (is_named(today, file, trial))
        return today;
    for (int32_t i = 0; i < content_past_count(today); i++) {
        content *past = content_past(today, i, faults);
        if (past && is_named(past, file, trial))
            return past;
        if (!past || file->release_hash || passed)
            continue;
        oldest = oldest || !has_level(past, file, trial) ? oldest : past;
        passed = test(file, past, trial) ? past : NULL;
    }
    if (passed || !oldest)
        return passed;
    return has_level(today, file, trial) && test(file, today, trial) ? today : oldest;
}

content *release_find(content *today, const play_head *file, release_test *test, unsigned keeps, report *log) {
    if (content_past_count(today) == 0 || keeps & PLAY_TODAY)
        return today;
    report faults = {.memory = file->memory}, trial = faults;
    content *found = search(today, file, test, &faults, &trial);
    bool enough = report_end_trial(&trial, log) && !faults.out_of_memory;
    if (enough && !found && faults.errors > 0 && file->release_hash != content_release_hash(today))
        report_warning(log, (origin){file->path, 0},
                       "it is opened on today's game, since an earlier release does not load with these mods. (%s)",
                       report_first_error(&faults));
    report_end_trial(&faults, log);
    return !enough ? NULL : found ? found : today;
}
