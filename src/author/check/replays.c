/* replays.c: the replays under replays/ must still win, and those of the title screen must still match. */
#include "author/check/checker.h"
#include "files/path.h"
#include "game/replay.h"

/* Plays the buttons to their end, even past a tick that differs. With NULL `differences` none is looked for. */
static void play_out(const checker *c, play *p, report *differences) {
    world *w = play_world(p);
    while (w->now.tick < play_length(p) && w->now.status == STATUS_PLAYING && !w->failed && !must_stop(c)) {
        if (differences && differences->errors == 0)
            play_advance(p, differences);
        else
            world_step(w, play_buttons(p, w->now.tick + 1));
    }
}

static void judge(checker *c, const vfs_file *file, const play *p, const report *differences, bool must_win) {
    const world *w = play_world(p);
    origin where = {file->display, 0};
    const char *ending = w->now.status == STATUS_DEAD ? "the hero is lost" : "its buttons run out";
    if (w->failed)
        report_failure(c, w, "A replay met this.");
    else if (must_win && w->now.status != STATUS_WON && is_under_mods(c, file))
        report_warning(c->log, where,
                       "with these mods, this replay does not win \"%s\": %s on tick %d. See that the level can still "
                       "be won, and put a new replay of that name in the mod.",
                       w->level->name, ending, (int)w->now.tick);
    else if (must_win && w->now.status != STATUS_WON)
        report_error(c->log, where,
                     "this replay no longer wins \"%s\": %s on tick %d. Undo the change that broke it, or record it "
                     "again.",
                     w->level->name, ending, (int)w->now.tick);
    else if (differences->errors > 0)
        report_error(c->log, NOWHERE, "%s", report_first_error(differences));
}

/* A replay that cannot even begin: it is damaged, its level is gone, or the level starts otherwise. */
static void pass_on(checker *c, const vfs_file *file, const report *found) {
    for (size_t i = 0; i < found->count; i++) {
        if (strcmp(found->problems[i].file, file->display) != 0)
            continue; /* the level's own problems have been told */
        if (is_under_mods(c, file))
            report_warning(c->log, (origin){file->display, 0},
                           "with these mods, this replay cannot be played. Put a new replay of that name in the mod.");
        else
            report_error(c->log, NOWHERE, "%s", report_text(found, i));
    }
}

/* `is_proof`: it is there to show that today's game can be played so, and an earlier release cannot vouch for that. */
static void check_replay(checker *c, const vfs_file *file, bool is_proof) {
    const vfs *files = content_files(c->game);
    report found = {.memory = c->memory};
    size_t size = 0;
    char *bytes = vfs_read(files, file, MAX_STORED_BYTES, &size, c->log);
    play *p =
        bytes ? replay_decode(c->memory, c->game, bytes, size, file->display, NULL, is_proof ? PLAY_TODAY : 0, &found)
              : NULL;
    mem_free(vfs_memory(files), bytes);
    if (p) {
        forget_failure(c);
        play_out(c, p, is_under_mods(c, file) ? NULL : &found);
        judge(c, file, p, &found, is_proof && !c->is_endless);
    } else {
        pass_on(c, file, &found);
    }
    play_free(p);
    report_end_trial(&found, c->log);
}

int32_t check_replays(checker *c) {
    const vfs *files = content_files(c->game);
    const title_screen_def *title = &content_presentation(c->game)->title_screen;
    vfs_listing all;
    int32_t count = 0;
    if (!vfs_list(files, &c->pool, "replays", NULL, &all, c->log))
        return 0;
    for (size_t i = 0; i < all.count && !must_stop(c); i++)
        if (!vfs_has_type(all.files[i]->path, "txt md")) {
            check_replay(c, all.files[i], true);
            count++;
        }
    for (int32_t i = 0; i < title->demo_count; i++) {
        const vfs_file *file = vfs_lookup(files, title->demos[i]);
        if (file && !text_after(file->path, "replays/")) {
            check_replay(c, file, false);
            count++;
        }
    }
    return count;
}
