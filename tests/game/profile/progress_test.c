/* Whatever the player and the machine do, progress that was once saved can be loaded until it is given up.
 *
 * Each stretch of play is a node of a tree, and spells its number as the score. A save holds the progress of its node
 * and of every node on the way to it. */
#include "sitting.h"

#include "base/hash.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { SEEDS = 5, STEPS = 220, COPIES = 2, MAX_NODES = 1 << SCORE_BITS, KILLED = 7 };

static time_t wall_clock;

time_t time(time_t *timer) {
    return timer ? *timer = wall_clock : wall_clock;
}

typedef struct {
    uint64_t seed, draws;
    small_game *g;
    scratch home;
    sitting *copies[COPIES];
    int node_count;
    int parents[MAX_NODES]; /* node 0 is a new game */
    bool owed[MAX_NODES];   /* it was saved, and not given up */
    int last_saved;         /* or NONE */
} model;

static int draw(model *m, int choices) {
    return (int)(hash_number(m->seed, (int64_t)m->draws++) % (uint64_t)choices);
}

static int node_of(const sitting *s) {
    return (int)campaign_score(s->playing);
}

static size_t find_files(model *m, const char *pattern, glob_t *found, int flags) {
    glob(scratch_format(&m->home, "%s/games/tree/saves/%s", m->home.path, pattern), flags, NULL, found);
    return found->gl_pathc;
}

/* Marks the nodes whose progress is in a save, but for the file that is named `except`. */
static void find_held(model *m, const char *except, bool held[MAX_NODES]) {
    glob_t found = {0};
    find_files(m, "*.save", &found, 0);
    assert_true(found.gl_pathc <= SLOT_COUNT);
    find_files(m, "older/*.save", &found, GLOB_APPEND);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        save_label label;
        assert_int_equal(save_read_label(&mem_system, found.gl_pathv[i], &label, &m->g->log), STORED_GOOD);
        if (strcmp(strrchr(found.gl_pathv[i], '/') + 1, except) != 0)
            for (int node = (int)label.score; !held[node]; node = m->parents[node])
                held[node] = true;
    }
    globfree(&found);
}

/* To give up a slot is to give up only what no other save holds. */
static void save_over(model *m, sitting *s, int32_t slot, bool gives_up) {
    save_request request = {.slot = slot};
    save_label old;
    if (gives_up && saves_read_label(&s->user, slot, &old, &s->log) == STORED_GOOD) {
        request.given_up = old.id;
        bool held[MAX_NODES] = {true};
        find_held(m, saves_file_name(slot).text, held);
        for (int node = (int)old.score; !held[node]; node = m->parents[node])
            m->owed[node] = false;
    }
    expect_done(saves_write(&s->user, s->game, s->playing, &request, &s->log), &s->log);
    m->last_saved = node_of(s);
    m->owed[m->last_saved] = true;
}

static void save(model *m, sitting *s, int32_t slot) {
    save_over(m, s, slot, slot >= SLOT_FIRST_NUMBERED && !draw(m, 3));
}

/* Goes on from a kept save, and is killed between writing the slot and dropping that save. */
static void save_and_leave_kept(model *m, sitting *s, int32_t kept, int32_t slot) {
    user_path path, spare;
    assert_true(profile_saves_path(&s->user, &path, saves_file_name(kept).text, &s->log) &&
                profile_saves_path(&s->user, &spare, "spare", &s->log));
    assert_int_equal(link(path.text, spare.text), 0);
    sitting_load(s, kept);
    save(m, s, slot);
    assert_int_equal(profile_exists(&path) ? unlink(spare.text) : rename(spare.text, path.text), 0);
}

static void die_at_once(int number) {
    (void)number;
    _exit(KILLED);
}

/* The write gets no further than a few bytes: the program is killed there, or finds the disk full. */
static void fail_to_save(model *m, sitting *s, int32_t slot, bool killed) {
    rlim_t room = (rlim_t)draw(m, 200);
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, killed ? die_at_once : SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
        _exit(saves_write(&s->user, s->game, s->playing, &(save_request){.slot = slot}, &s->log));
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(WEXITSTATUS(status), killed ? KILLED : 0);
}

static void start_again(model *m, sitting *s) {
    sitting_load_game(s);
    int32_t newest = saves_newest(&s->user, &s->log);
    if (newest != NONE && draw(m, 4))
        sitting_load(s, newest);
    else
        sitting_begin(s, NULL);
}

static void act(model *m, sitting *s) {
    int32_t slot = draw(m, SLOT_FIRST_NUMBERED + 2), any_slot = draw(m, SLOT_COUNT);
    switch (draw(m, 13)) {
    case 0:
    case 1:
    case 2:
        m->parents[m->node_count] = node_of(s);
        sitting_score(s, m->node_count++);
        break;
    case 3:
        sitting_win(s, content_find_level(s->game, "cave") ? BUTTON_DOWN : BUTTON_UP);
        save(m, s, SLOT_AUTO);
        break;
    case 4:
    case 5: save(m, s, slot); break;
    case 6: sitting_quick_load(s); break;
    case 7:
        if (sitting_saved_score(s, any_slot) != NONE)
            sitting_load(s, any_slot);
        break;
    case 8:
        save(m, s, SLOT_AUTO);
        start_again(m, s);
        break;
    case 9:
        if (draw(m, 2)) {
            fail_to_save(m, s, slot, true);
            start_again(m, s);
        } else {
            fail_to_save(m, s, slot, false);
        }
        break;
    case 10: wall_clock += draw(m, 2000000) - 1000000; break;
    case 11:
        if (sitting_saved_score(s, SLOT_FIRST_KEPT) != NONE) {
            save_and_leave_kept(m, s, SLOT_FIRST_KEPT, SLOT_FIRST_NUMBERED);
            sitting_begin(s, NULL);
            save_over(m, s, SLOT_FIRST_NUMBERED, draw(m, 4));
        }
        break;
    default:
        save(m, s, SLOT_AUTO);
        assert_true(mod_list_toggle(&s->mods, 0, &s->log));
        start_again(m, s);
    }
    report_clear(&s->log);
}

static void check_nothing_is_lost(model *m, int step) {
    bool held[MAX_NODES] = {true};
    find_held(m, "", held);
    for (int node = 0; node < m->node_count; node++)
        if (m->owed[node] && !held[node])
            fail_msg("seed %d, step %d: the progress of node %d is in no save", (int)m->seed, step, node);
    assert_int_equal(sitting_continued_score(m->copies[0]), m->last_saved);
}

static void run_seed(uint64_t seed) {
    model m = {seed, .g = spelling_game("game { id = 'tree' }"), .home = scratch_make(), .node_count = 1,
               .last_saved = NONE};
    /* A save in the mod's level loses that level while the mod is off. */
    size_t size;
    char *map =
        platform_read_file(&mem_system, scratch_path(&m.g->folder, "game/levels/test.tmx"), 1 << 20, &size, &m.g->log);
    scratch_write(&m.home, "games/tree/mods/caves/levels/cave.tmx", map);
    mem_free(&mem_system, map);
    for (int i = 0; i < COPIES; i++) {
        m.copies[i] = sitting_open(m.home.path, m.g->options.game);
        sitting_begin(m.copies[i], NULL);
    }
    for (int step = 0; step < STEPS; step++) {
        act(&m, m.copies[draw(&m, 4) == 0]);
        check_nothing_is_lost(&m, step);
    }
    start_again(&m, m.copies[0]);
    glob_t found = {0};
    assert_int_equal(find_files(&m, "*.tmp", &found, 0), 0);
    globfree(&found);
    for (int i = 0; i < COPIES; i++)
        sitting_close(m.copies[i]);
    scratch_remove(&m.home);
    small_game_free(m.g);
}

TEST(saved_progress_outlasts_any_order_of_events) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++)
        run_seed(seed);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(saved_progress_outlasts_any_order_of_events)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
