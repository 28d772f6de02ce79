#include "game/profile/best_runs.h"

#include "base/hash.h"
#include "game/ghost.h"
#include "game/play_parts.h"
#include "game/replay.h"

#include <stdio.h>

bool best_run_path(const profile *p, const play *like, user_path *path, report *log) {
    const world *w = play_world(like);
    char name[2 * sizeof(file_name)];
    snprintf(name, sizeof name, "best/%s-%s%s%s.replay",
             profile_unique_slug(w->level->name, hash_text(HASH_START, w->level->name)).text,
             difficulty_names[w->start.difficulty], w->now.party.is_shared ? "-together" : "",
             play_assists_had(like).invincible ? "-invincible" : "");
    return profile_saves_path(p, path, name, log);
}

/* The tick on which the run at `path` wins, or NONE if it does not match to its end. */
static int32_t winning_tick(const profile *p, const play *like, const user_path *path, report *log) {
    report reasons = {.memory = p->memory};
    ghost *kept = ghost_open(p->memory, like, path->text, &reasons);
    int32_t tick = kept && ghost_prepare(kept, MAX_GHOST_TICKS, &reasons) ? ghost_winning_tick(kept) : NONE;
    if (reasons.out_of_memory)
        report_no_memory(log);
    ghost_free(kept);
    report_clear(&reasons);
    return tick;
}

/* Taking off a mod may make it match again, so it is not thrown away. */
static bool set_aside(const user_path *path, report *log) {
    user_path aside;
    int number = 0;
    do {
        if (snprintf(aside.text, sizeof aside.text, "%s.old-%d", path->text, ++number) >= PLATFORM_PATH_SIZE)
            return profile_set_aside(path, &aside, log);
    } while (profile_exists(&aside));
    return profile_move(path, &aside, log);
}

static bool is_from_newer_pogo(const profile *p, const user_path *path) {
    report reasons = {.memory = p->memory};
    void *bytes = NULL;
    byte_reader body;
    bool newer = stored_read(p->memory, path->text, STORED_REPLAY, &bytes, &body, &reasons) == STORED_NEWER;
    mem_free(p->memory, bytes);
    report_clear(&reasons);
    return newer;
}

/* A game in play is not recorded, which would cost time on every tick. So the few wins that are kept are run again. */
static bool keep_if_faster(const profile *p, const play *won, const user_path *path, report *log) {
    bool is_taken = profile_exists(path);
    int32_t to_beat = is_taken ? winning_tick(p, won, path, log) : NONE;
    if (log->out_of_memory || (to_beat != NONE && to_beat <= play_world(won)->now.tick) || is_from_newer_pogo(p, path))
        return !log->out_of_memory;
    play *again = play_rerun(won, play_content(won), PLAY_RECORDS, MAX_GHOST_TICKS, log);
    bool good = !log->out_of_memory;
    if (again && world_hash(play_world(again)) == world_hash(play_world(won))) {
        play_note_assists(again, play_assists_had(won));
        good = (!is_taken || to_beat != NONE || set_aside(path, log)) &&
               replay_write(again, path->text, OVERWRITE_GOOD, log);
    }
    play_free(again);
    return good;
}

bool best_run_offer(const profile *p, const play *won, report *log) {
    user_path path;
    if (play_content(won) != content_today(play_content(won)))
        return true;
    if (!best_run_path(p, won, &path, log) || !profile_make_folder_for(&path, log))
        return false;
    folder_lock lock = profile_lock(p);
    bool good = keep_if_faster(p, won, &path, log);
    platform_unlock_folder(lock);
    return good;
}
