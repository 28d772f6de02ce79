#include "game/release.h"

#include "map/map.h"

content_id content_id_of(const play *p) {
    content *game = play_content(p);
    return (content_id){play_level(p)->source, play_level(p)->level->hash, content_hash(game),
                        content_release_hash(game)};
}

void serial_release(serializer *s, content_id *id) {
    if (serial_optional_chunk(s, "release")) {
        id->content_hash = serial_word(s, id->content_hash, sizeof(uint64_t));
        id->release_hash = serial_word(s, id->release_hash, sizeof(uint64_t));
    }
}

static bool has_level(content *game, const content_id *id, report *trial) {
    content_level *loaded = content_load_map(game, id->level, trial);
    bool same = loaded && loaded->map->hash == id->level_hash;
    content_level_free(loaded);
    return same;
}

static bool is_named(content *game, const content_id *id, report *trial) {
    bool same_scripts =
        id->release_hash ? id->release_hash == content_release_hash(game) : id->content_hash == content_hash(game);
    return same_scripts && has_level(game, id, trial);
}

/* What keeps a past release from loading goes to `faults`, and all else to `trial`. */
static content *search(content *today, const content_id *id, release_test *test, void *file, report *faults,
                       report *trial) {
    content *oldest = NULL, *passed = NULL;
    if (is_named(today, id, trial))
        return today;
    for (int32_t i = 0; i < content_past_count(today); i++) {
        content *past = content_past(today, i, faults);
        if (past && is_named(past, id, trial))
            return past;
        if (!past || id->release_hash || passed)
            continue;
        oldest = oldest || !has_level(past, id, trial) ? oldest : past;
        passed = test(file, past, trial) ? past : NULL;
    }
    if (passed || !oldest)
        return passed;
    return has_level(today, id, trial) && test(file, today, trial) ? today : oldest;
}

content *release_find(const allocator *memory, content *today, const content_id *id, release_test *test, void *file,
                      const char *path, report *log) {
    if (content_past_count(today) == 0)
        return today;
    report faults = {.memory = memory}, trial = {.memory = memory};
    content *found = search(today, id, test, file, &faults, &trial);
    bool starved = faults.out_of_memory || trial.out_of_memory;
    if (starved)
        report_no_memory(log);
    else if (!found && faults.errors > 0 && id->release_hash != content_release_hash(today))
        report_warning(log, (origin){path, 0},
                       "it is opened on today's game, since an earlier release does not load with these mods. (%s)",
                       report_first_error(&faults));
    report_clear(&faults);
    report_clear(&trial);
    return starved ? NULL : found ? found : today;
}
