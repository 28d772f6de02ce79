#include "game/profile/saves.h"

bool saves_read_scores(const profile *p, score_table *table, report *log) {
    user_path path;
    *table = (score_table){0};
    return profile_saves_path(p, &path, SCORES_FILE, log) && scores_read(p->memory, path.text, table, log);
}

/* A damaged table is set aside, and an empty one takes its place. */
static bool read_to_change(const profile *p, const user_path *path, score_table *table, report *log) {
    report reasons = {.memory = p->memory};
    bool damaged = !scores_read(p->memory, path->text, table, &reasons) &&
                   stored_read(p->memory, path->text, STORED_SCORES, NULL, NULL, &reasons) != STORED_NEWER &&
                   !reasons.out_of_memory;
    bool good = reasons.errors == 0;
    report_clear(&reasons);
    if (!damaged)
        return good || scores_read(p->memory, path->text, table, log);
    user_path aside;
    if (!profile_set_aside(path, &aside, log))
        return false;
    report_warning(log, NOWHERE, "The old scores were damaged, and are set aside as %s.", strrchr(aside.text, '/') + 1);
    return true;
}

int32_t saves_add_score(const profile *p, const score_entry *entry, report *log) {
    user_path path;
    if (!profile_saves_path(p, &path, SCORES_FILE, log) || !profile_make_folder_for(&path, log))
        return NONE;
    score_table table;
    folder_lock lock = profile_lock(p);
    int32_t rank = read_to_change(p, &path, &table, log) ? scores_add(&table, entry) : NONE;
    if (rank != NONE && !scores_write(p->memory, path.text, &table, OVERWRITE_GOOD, log))
        rank = NONE;
    platform_unlock_folder(lock);
    return rank;
}
