/* Which saves and mods a game gets. */
#include "sitting.h"

#include "media/probe.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>

#define FIXTURE SOURCE_DIR "/tests/fixtures/user_folder_1"

static scratch home;

static int set_up(void **state) {
    (void)state;
    home = scratch_make();
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    scratch_remove(&home);
    return 0;
}

static int copy_home(const char *path, const struct stat *status, int type) {
    (void)status;
    size_t size;
    char *bytes = type == FTW_F ? platform_read_file(&mem_system, path, 1 << 20, &size, &(report){&mem_system}) : NULL;
    if (bytes)
        scratch_write_bytes(&home, path + strlen(FIXTURE "/"), bytes, size);
    mem_free(&mem_system, bytes);
    return 0;
}

/* Of the fixture's copy. */
static sitting *open_old(const char *game) {
    sitting *s =
        sitting_make(&mem_system, scratch_path(&home, "user"), game[0] == '/' ? game : scratch_path(&home, game));
    s->options.probe = &media_file_probe;
    sitting_load_game(s);
    return s;
}

/* Returns the score that Continue had, and saves another. */
static int64_t visit(const char *game, int score) {
    sitting *s = sitting_open(home.path, game);
    int64_t before = sitting_continued_score(s);
    sitting_begin(s, NULL);
    sitting_score(s, score);
    sitting_save(s, SLOT_AUTO);
    sitting_close(s);
    return before;
}

TEST(different_games_never_share_saves) {
    const char *const settings[] = {"",
                                    "",
                                    "game { title = 'Moth' }",
                                    "game { title = 'Moth' }",
                                    "game { title = 'Moth', id = 'moth' }",
                                    "game { title = 'Moth', id = 'moth2' }",
                                    "game { id = 'pogo' }",
                                    "game { title = '../..' }"};
    small_game *games[COUNT_OF(settings)];
    for (int i = 0; i < (int)COUNT_OF(games); i++) {
        games[i] = spelling_game(settings[i]);
        assert_int_equal(visit(games[i]->options.game, i), NONE);
    }
    for (int i = 0; i < (int)COUNT_OF(games); i++)
        assert_int_equal(visit(scratch_path(&games[i]->folder, "game/levels/.."), 0), i);
    for (size_t i = 0; i < COUNT_OF(games); i++)
        small_game_free(games[i]);
}

TEST(a_game_keeps_its_saves_when_it_moves_gains_an_id_or_is_renamed_with_one) {
    small_game *first = spelling_game(""), *stranger = spelling_game(""), *moved = spelling_game("");
    visit(first->options.game, 1);
    small_game_free(first);
    small_game_map(stranger, "test", ".h\n##\n", "h=hero");
    assert_int_equal(visit(stranger->options.game, 9), NONE);
    assert_int_equal(visit(moved->options.game, 2), 1);
    small_game_file(moved, "game.lua", "game { id = 'moth' }");
    assert_int_equal(visit(moved->options.game, 3), 2);
    small_game_file(stranger, "game.lua", "game { id = 'moth', title = 'Moth, part two' }");
    assert_int_equal(visit(stranger->options.game, 4), 3);
    small_game_free(stranger);
    small_game_free(moved);
}

TEST(a_game_takes_no_folder_from_one_that_is_gone_however_alike_they_are) {
    const char *title = "game { title = 'Moth' }";
    small_game *gone = spelling_game(title), *other_script = spelling_game(title), *other_map = spelling_game(title),
               *more_maps = spelling_game(title), *moved = spelling_game(title);
    small_game_file(other_script, "game.lua", "game { title = 'Moth', vars = { keys = 0 } }");
    small_game_map(other_map, "test", ".h\n##\n", "h=hero");
    small_game_map(more_maps, "cave", "h\n#\n", "h=hero");
    visit(gone->options.game, 1);
    small_game_free(gone);
    small_game *const games[] = {other_script, other_map, more_maps, moved};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        assert_int_equal(visit(games[i]->options.game, 2), games[i] == moved ? 1 : NONE);
        small_game_free(games[i]);
    }
}

TEST(a_game_that_was_edited_keeps_its_folder_when_it_moves_with_no_save_in_it) {
    small_game *first = spelling_game(""), *moved = spelling_game("-- edited");
    sitting *s = sitting_open(home.path, first->options.game);
    assert_int_equal(saves_add_score(&s->user, &(score_entry){.score = 1}, &s->log), 0);
    small_game_file(first, "game.lua", "-- edited");
    sitting_load_game(s);
    sitting_close(s);
    small_game_free(first);
    s = sitting_open(home.path, moved->options.game);
    score_table table;
    assert_true(saves_read_scores(&s->user, &table, &s->log) && table.count == 1);
    sitting_close(s);
    small_game_free(moved);
}

TEST(a_mod_with_another_title_has_saves_of_its_own) {
    small_game *g = spelling_game("game { id = 'moth', title = 'Moth' }");
    const char *const mods[] = {"", "game { title = 'Night' }", "game { title = 'Night!' }"};
    for (int round = 0; round < 2; round++)
        for (int i = 0; i < (int)COUNT_OF(mods); i++) {
            scratch_write(&home, "games/moth/mods/it/game.lua", mods[i]);
            assert_int_equal(visit(g->options.game, i), round ? i : NONE);
        }
    small_game_free(g);
}

TEST(each_game_finds_its_own_saves_in_a_folder_that_release_1_shared) {
    ftw(FIXTURE, copy_home, 8);
    scratch_write(&home, "other/game.lua", "game {}");
    sitting *bee = open_old("bee"), *moth = open_old("moth"), *other = open_old("other");
    assert_int_equal(sitting_continued_score(bee), 30);
    assert_int_equal(sitting_saved_score(bee, SLOT_QUICK), NONE);
    assert_int_equal(sitting_continued_score(moth), 10);
    assert_int_equal(sitting_saved_score(moth, SLOT_AUTO), NONE);
    assert_int_equal(sitting_continued_score(other), NONE);
    assert_int_equal(moth->mods.count, 0);

    score_table table;
    assert_true(saves_read_scores(&moth->user, &table, &moth->log) && table.entries[0].score == 20);
    assert_true(saves_read_scores(&other->user, &table, &other->log) && table.count == 0);

    sitting_begin(moth, "two");
    sitting_begin(bee, "two");
    assert_int_equal(sitting_quick_load(moth), 20);
    assert_int_equal(sitting_quick_load(bee), NONE);

    sitting_begin(moth, NULL);
    sitting_save(moth, SLOT_QUICK);
    sitting_load_game(moth);
    assert_int_equal(sitting_continued_score(moth), 0);
    sitting_close(bee);
    sitting_close(moth);
    sitting_close(other);
}

TEST(a_save_of_release_1_can_be_loaded_after_its_game_has_changed) {
    ftw(FIXTURE, copy_home, 8);
    assert_int_equal(rename(scratch_path(&home, "bee/levels/two.tmx"), scratch_path(&home, "moth/levels/two.tmx")), 0);
    sitting *moth = open_old("moth");
    sitting_load(moth, SLOT_FIRST_KEPT + SLOT_QUICK);
    assert_non_null(campaign_record(moth->playing, "one"));
    sitting_close(moth);
}

TEST(the_demo_finds_its_mods_and_saves_of_release_1) {
    ftw(FIXTURE, copy_home, 8);
    scratch_write(&home, "user/games/" POGO_DEMO_ID "/mods/newer/game.lua", "");
    sitting *s = open_old(SOURCE_DIR "/assets");
    assert_int_equal(s->mods.count, 3);
    assert_string_equal(s->mods.mods[0].name, "night");
    assert_true(!s->mods.mods[0].on && s->mods.mods[1].on && s->mods.mods[2].on);
    sitting_load(s, saves_newest(&s->user, &s->log));
    save_label by_day, by_night;
    saves_read_label(&s->user, SLOT_AUTO, &by_day, &s->log);

    assert_true(mod_list_toggle(&s->mods, 0, &s->log));
    sitting_load_game(s);
    assert_int_equal(saves_read_label(&s->user, SLOT_AUTO, &by_night, &s->log), STORED_GOOD);
    assert_int_not_equal(by_day.id, by_night.id);
    mem_free(&mem_system, by_day.picture);
    mem_free(&mem_system, by_night.picture);
    sitting_close(s);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(different_games_never_share_saves),
        CASE(a_game_keeps_its_saves_when_it_moves_gains_an_id_or_is_renamed_with_one),
        CASE(a_game_takes_no_folder_from_one_that_is_gone_however_alike_they_are),
        CASE(a_game_that_was_edited_keeps_its_folder_when_it_moves_with_no_save_in_it),
        CASE(a_mod_with_another_title_has_saves_of_its_own),
        CASE(each_game_finds_its_own_saves_in_a_folder_that_release_1_shared),
        CASE(a_save_of_release_1_can_be_loaded_after_its_game_has_changed),
        CASE(the_demo_finds_its_mods_and_saves_of_release_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
