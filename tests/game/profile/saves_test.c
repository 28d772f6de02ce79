#include "sitting.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define SAVES "games/moth/saves/"

typedef struct {
    small_game *g;
    scratch home;
    sitting *s;
} fixture;

static int set_up(void **state) {
    fixture *f = *state = test_calloc(1, sizeof *f);
    f->g = spelling_game("game { id = 'moth' }");
    f->home = scratch_make();
    f->s = sitting_open(f->home.path, f->g->options.game);
    sitting_begin(f->s, NULL);
    return 0;
}

static int tear_down(void **state) {
    fixture *f = *state;
    sitting_close(f->s);
    scratch_remove(&f->home);
    small_game_free(f->g);
    test_free(f);
    return 0;
}

static uint64_t size_of(fixture *f, const char *name) {
    return platform_path_info(scratch_path(&f->home, name), false).size;
}

static void score_and_save(sitting *s, int score, int32_t slot) {
    sitting_score(s, score);
    sitting_save(s, slot);
}

static void going_back_keeps_the_later_autosave_until_it_is_played_on_from(void **state) {
    sitting *s = ((fixture *)*state)->s;
    score_and_save(s, 1, SLOT_QUICK);
    sitting_win(s, BUTTON_UP);
    score_and_save(s, 2, SLOT_AUTO);
    assert_int_equal(sitting_quick_load(s), 1);
    sitting_save(s, SLOT_AUTO);
    assert_contains(report_text(&s->log, 0), "kept under Load game");
    assert_int_equal(sitting_continued_score(s), 1);

    sitting_load(s, SLOT_FIRST_KEPT);
    assert_int_equal(campaign_score(s->playing), 2);
    score_and_save(s, 3, SLOT_FIRST_NUMBERED);
    assert_int_equal(sitting_saved_score(s, SLOT_FIRST_KEPT), NONE);
}

static void ordinary_play_keeps_nothing_extra(void **state) {
    sitting *s = ((fixture *)*state)->s;
    for (int round = 1; round <= 3; round++) {
        score_and_save(s, round, SLOT_AUTO);
        for (int i = 0; i <= MAX_SAVE_ANCESTORS / 2; i++) {
            score_and_save(s, 100 + i, SLOT_QUICK);
            sitting_score(s, 0);
            assert_int_equal(sitting_quick_load(s), 100 + i);
        }
        sitting_load_game(s);
        sitting_load(s, saves_newest(&s->user, &s->log));
    }
    assert_int_equal(sitting_saved_score(s, SLOT_FIRST_KEPT), NONE);
    assert_int_equal(report_count(&s->log), 0);
}

static void a_slot_is_given_up_only_as_the_player_saw_it(void **state) {
    sitting *s = ((fixture *)*state)->s;
    save_label seen;
    score_and_save(s, 1, SLOT_FIRST_NUMBERED);
    saves_read_label(&s->user, SLOT_FIRST_NUMBERED, &seen, &s->log);
    save_request request = {.slot = SLOT_FIRST_NUMBERED, .given_up = seen.id};
    for (int score = 2; score <= 3; score++) {
        sitting_begin(s, NULL);
        sitting_score(s, score);
        assert_true(saves_write(&s->user, s->game, s->playing, &request, &s->log));
        assert_int_equal(sitting_saved_score(s, SLOT_FIRST_KEPT), score == 2 ? NONE : 2);
    }
}

static void the_furthest_kept_save_stays_in_the_list_and_the_oldest_leave_it(void **state) {
    fixture *f = *state;
    sitting_win(f->s, BUTTON_UP);
    for (int score = 1; score <= MAX_KEPT_SAVES + 3; score++) {
        score_and_save(f->s, score, SLOT_AUTO);
        sitting_begin(f->s, NULL);
    }
    assert_int_equal(sitting_saved_score(f->s, SLOT_FIRST_KEPT), 1);
    for (int number = 1; number <= 2; number++) {
        const char *path = scratch_format(&f->home, "%s/" SAVES "older/%d.save", f->home.path, number);
        sitting_play(f->s, save_read(&mem_system, f->s->game, path, 0, &f->s->log));
        assert_int_equal(campaign_score(f->s->playing), number + 1);
    }
}

static void a_damaged_or_newer_save_makes_way_and_is_whole(void **state) {
    fixture *f = *state;
    scratch_write(&f->home, SAVES "autosave.save", "rubbish");
    scratch_write_bytes(&f->home, SAVES "quick-save.save", "POGOSAVE\x63\0\0\0", 12);
    score_and_save(f->s, 5, SLOT_AUTO);
    score_and_save(f->s, 6, SLOT_QUICK);
    assert_contains(report_text(&f->s->log, 0), "autosave.save.damaged-1");
    assert_int_equal(size_of(f, SAVES "autosave.save.damaged-1"), strlen("rubbish"));
    assert_int_equal(size_of(f, SAVES "kept-1.save"), 12);
    assert_int_equal(sitting_saved_score(f->s, SLOT_AUTO), 5);
}

static void a_game_that_cannot_be_saved_in_its_folder_is_rescued(void **state) {
    fixture *f = *state;
    sitting *s = f->s;
    scratch_write(&f->home, "games/moth/saves", "a file in the folder's place");
    sitting_score(s, 9);
    assert_false(saves_write(&s->user, s->game, s->playing, &(save_request){.slot = SLOT_AUTO}, &s->log));
    report_clear(&s->log);
    assert_true(saves_rescue(&s->user, s->playing, &s->log));
    const char *note = report_text(&s->log, 0);
    const char *path = scratch_format(&f->home, "%.*s", (int)(strstr(note, ": warning") - note), note);
    sitting_play(s, save_read(&mem_system, s->game, path, 0, &s->log));
    unlink(path);
    assert_int_equal(campaign_score(s->playing), 9);
}

static void each_lone_level_has_a_quick_save_of_its_own(void **state) {
    fixture *f = *state;
    small_game *other = spelling_game("");
    small_game_map(f->g, "a-b", "h\n#\n", "h=hero");
    small_game_map(f->g, "a_b", "h\n#\n", "h=hero");
    sitting_load_game(f->s);
    const char *levels[] = {NULL, "test", scratch_path(&other->folder, "game/levels/test.tmx"), "a-b", "a_b"};
    for (int i = 0; i < (int)COUNT_OF(levels); i++) {
        sitting_begin(f->s, levels[i]);
        assert_int_equal(sitting_quick_load(f->s), NONE);
        score_and_save(f->s, i, SLOT_QUICK);
    }
    levels[2] = scratch_path(&other->folder, "game/actors/../levels/test.tmx");
    for (int i = 0; i < (int)COUNT_OF(levels); i++) {
        sitting_begin(f->s, levels[i]);
        assert_int_equal(sitting_quick_load(f->s), i);
    }
    assert_int_equal(sitting_continued_score(f->s), 0);
    sitting_begin(f->s, "test");
    sitting_save(f->s, SLOT_QUICK);
    assert_int_not_equal(size_of(f, SAVES "older/1.save"), 0);
    small_game_free(other);
}

static void copies_that_write_at_once_lose_no_save_and_no_score(void **state) {
    enum { COPIES = 5 };
    sitting *s = ((fixture *)*state)->s;
    for (int copy = 1; copy <= COPIES; copy++) {
        sitting_score(s, copy);
        if (fork() == 0)
            _exit(saves_add_score(&s->user, &(score_entry){.score = copy}, &s->log) == NONE ||
                  !saves_write(&s->user, s->game, s->playing, &(save_request){.slot = SLOT_AUTO}, &s->log));
    }
    for (int status; wait(&status) > 0;)
        assert_int_equal(status, 0);
    score_table table;
    assert_true(saves_read_scores(&s->user, &table, &s->log));
    assert_int_equal(table.count, COPIES);
    int64_t sum = sitting_saved_score(s, SLOT_AUTO);
    for (int32_t i = 0; i < COPIES - 1; i++)
        sum += sitting_saved_score(s, SLOT_FIRST_KEPT + i);
    assert_int_equal(sum, COPIES * (COPIES + 1) / 2);
}

static void damaged_scores_are_set_aside_and_newer_ones_left_alone(void **state) {
    fixture *f = *state;
    scratch_write(&f->home, SAVES SCORES_FILE, "rubbish");
    assert_int_equal(saves_add_score(&f->s->user, &(score_entry){.score = 1}, &f->s->log), 0);
    assert_int_equal(size_of(f, SAVES SCORES_FILE ".damaged-1"), strlen("rubbish"));
    scratch_write_bytes(&f->home, SAVES SCORES_FILE, "POGOBEST\x63\0\0\0", 12);
    assert_int_equal(saves_add_score(&f->s->user, &(score_entry){.score = 1}, &f->s->log), NONE);
    assert_contains(report_first_error(&f->s->log), "newer Pogo");
    assert_int_equal(size_of(f, SAVES SCORES_FILE), 12);
}

static void running_out_of_memory_loses_no_save(void **state) {
    sitting *s = ((fixture *)*state)->s;
    score_and_save(s, 1, SLOT_AUTO);
    bool written = false;
    for (long fail_at = 1; !written; fail_at++) {
        test_memory memory;
        profile starved = s->user;
        starved.memory = test_memory_init(&memory, fail_at);
        sitting_begin(s, NULL);
        written = saves_write(&starved, s->game, s->playing, &(save_request){.slot = SLOT_AUTO}, &s->log);
        assert_int_equal(memory.live, 0);
        assert_int_equal(sitting_saved_score(s, written ? SLOT_FIRST_KEPT : SLOT_AUTO), 1);
    }
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(going_back_keeps_the_later_autosave_until_it_is_played_on_from),
        CASE(ordinary_play_keeps_nothing_extra),
        CASE(a_slot_is_given_up_only_as_the_player_saw_it),
        CASE(the_furthest_kept_save_stays_in_the_list_and_the_oldest_leave_it),
        CASE(a_damaged_or_newer_save_makes_way_and_is_whole),
        CASE(a_game_that_cannot_be_saved_in_its_folder_is_rescued),
        CASE(each_lone_level_has_a_quick_save_of_its_own),
        CASE(copies_that_write_at_once_lose_no_save_and_no_score),
        CASE(damaged_scores_are_set_aside_and_newer_ones_left_alone),
        CASE(running_out_of_memory_loses_no_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
