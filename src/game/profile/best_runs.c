#include "game/profile/best_runs.h"

#include "base/hash.h"
#include "game/ghost.h"
#include "game/play_parts.h"
#include "game/replay.h"

#include <stdio.h>

struct best_run {
    const profile *profile;
    user_path path;
    play *again;   /* with the win's buttons on its tape */
    uint64_t hash; /* of the world that they must lead to */

    bool has_looked;
    path_info seen; /* the file, when it was looked at */
    ghost *rival;   /* the run in it, until that has been run to its end */
    bool rival_wins;
};

bool best_run_path(const profile *p, const play *like, user_path *path, report *log) {
    const world *w = play_world(like);
    char name[2 * sizeof(file_name)];
    snprintf(name, sizeof name, "best/%s-%s%s%s.replay",
             profile_unique_slug(w->level->name, hash_text(HASH_START, w->level->name)).text,
             difficulty_names[w->start.difficulty], w->now.party.is_shared ? "-together" : "",
             play_assists_had(like).invincible ? "-invincible" : "");
    return profile_saves_path(p, path, name, log);
}

best_run *best_run_offer(const profile *p, const play *won, report *log) {
    const world *w = play_world(won);
    if (play_content(won) != content_today(play_content(won)) || !play_can_rerun(won, MAX_GHOST_TICKS))
        return NULL;
    best_run *b = report_if_null(log, mem_alloc(p->memory, 1, sizeof *b));
    if (!b)
        return NULL;
    *b = (best_run){.profile = p, .hash = world_hash(w)};
    report trial = {.memory = p->memory};
    if (best_run_path(p, won, &b->path, log))
        b->again = play_begin(p->memory, play_content(won), play_level(won)->source, &w->start, PLAY_RECORDS, &trial);
    bool good = report_end_trial(&trial, log) && b->again;
    for (int32_t tick = 1; good && tick <= w->now.tick; tick++)
        good = tape_append(&b->again->tape, play_buttons(won, tick), 1) || report_no_memory(log);
    if (!good) {
        best_run_free(b);
        return NULL;
    }
    play_note_assists(b->again, play_assists_had(won));
    return b;
}

void best_run_free(best_run *b) {
    if (!b)
        return;
    ghost_free(b->rival);
    play_free(b->again);
    mem_free(b->profile->memory, b);
}

/* Each of these four is a step, and returns whether there is more to do. */

static bool look(best_run *b, report *trial) {
    b->has_looked = true;
    b->rival_wins = false;
    b->seen = platform_path_info(b->path.text, true);
    if (b->seen.type == PATH_MISSING)
        return true;
    b->rival = ghost_open(b->profile->memory, b->again, b->path.text, trial);
    return b->rival || stored_read(b->profile->memory, b->path.text, STORED_REPLAY, NULL, NULL, trial) != STORED_NEWER;
}

static bool run_rival(best_run *b, int32_t most_ticks, report *trial) {
    if (ghost_prepare(b->rival, most_ticks, trial) && !ghost_is_prepared(b->rival))
        return true;
    int32_t to_beat = ghost_winning_tick(b->rival);
    ghost_free(b->rival);
    b->rival = NULL;
    b->rival_wins = to_beat != NONE;
    return !b->rival_wins || play_length(b->again) < to_beat;
}

static bool run_again(best_run *b, int32_t most_ticks, report *trial) {
    const world_state *now = &play_world(b->again)->now;
    int32_t stop = now->tick + min_of(most_ticks, play_length(b->again) - now->tick);
    content_mute(play_content(b->again), true);
    bool ran = play_run(b->again, stop, stop, trial) && now->tick == stop;
    content_mute(play_content(b->again), false);
    return ran;
}

/* Another Pogo may have kept a run meanwhile, which is then the one to beat. */
static bool keep(best_run *b, report *log) {
    if (world_hash(play_world(b->again)) != b->hash || !profile_make_folder_for(&b->path, log))
        return false;
    folder_lock lock = profile_lock(b->profile);
    path_info file = platform_path_info(b->path.text, true);
    b->has_looked = file.type == b->seen.type && file.size == b->seen.size && file.changed_ns == b->seen.changed_ns;
    /* Taking off a mod may make a run match again, so one that does not is not thrown away. */
    user_path aside;
    if (b->has_looked && (file.type == PATH_MISSING || b->rival_wins ||
                          profile_move_numbered(&b->path, &b->path, ".old-", "", &aside, log)))
        replay_write(b->again, b->path.text, OVERWRITE_GOOD, log);
    platform_unlock_folder(lock);
    return !b->has_looked;
}

bool best_run_go_on(best_run *b, int32_t most_ticks, report *log) {
    report trial = {.memory = b->profile->memory};
    bool has_more;
    if (!b->has_looked)
        has_more = look(b, &trial);
    else if (b->rival)
        has_more = run_rival(b, most_ticks, &trial);
    else if (play_world(b->again)->now.tick < play_length(b->again))
        has_more = run_again(b, most_ticks, &trial);
    else
        has_more = keep(b, log);
    return report_end_trial(&trial, log) && has_more;
}
