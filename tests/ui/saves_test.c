/* When the game is saved, and what is asked before play is given up. */
#include "support/errand.h"

#include "base/platform.h"
#include "game/profile/saves.h"

static void a_quick_save_comes_back_and_a_death_cannot_replace_it(void **state) {
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    player_press(p, SDL_SCANCODE_F9);
    assert_contains(p->app->gui.notice, "no quick save");
    player_tap(p, SDL_SCANCODE_UP);
    player_press(p, SDL_SCANCODE_F5);
    player_tap(p, SDL_SCANCODE_UP);
    errand_lose_a_life(p);
    player_press(p, SDL_SCANCODE_F5);
    player_press(p, SDL_SCANCODE_F9);
    assert_int_equal(player_world(p)->now.status, STATUS_PLAYING);
    assert_int_equal(errand_var(p, "score"), 10);
}

static void closing_the_window_saves_the_very_tick(void **state) {
    player *p = *state;
    player_start(p);
    assert_true(player_row(p, "Continue")->disabled);
    errand_enter_field(p);
    player_tap(p, SDL_SCANCODE_UP);
    player_send(p, (SDL_Event){.type = SDL_QUIT});
    int32_t tick = player_world(p)->now.tick;
    assert_false(player_frame(p));
    assert_true(player_stop(p));
    player_start(p);
    player_choose(p, "Continue");
    assert_string_equal(player_screen(p), "field");
    assert_in_range(player_world(p)->now.tick, tick, tick + 2 * PACER_MAX_TICKS);
    assert_int_equal(errand_var(p, "score"), 10);
}

static void a_win_is_saved_and_recorded_and_the_ending_follows_the_last(void **state) {
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    player_tap(p, SDL_SCANCODE_UP);
    errand_win(p, "Finished: field");
    assert_int_equal(saves_newest(&p->app->profile, &p->log), SLOT_AUTO);
    player_choose(p, "Go on");
    player_press(p, SDL_SCANCODE_ESCAPE);
    player_choose(p, "Records");
    assert_contains(player_row(p, "field")->value, "Best 0:");
    player_choose(p, "Back");
    player_choose(p, "Resume");
    player_press(p, SDL_SCANCODE_X);
    player_reach(p, "finale");
    errand_win(p, "Finished: finale");
    player_choose(p, "Go on");
    assert_string_equal(player_screen(p), "Ending");
    assert_true(player_stop(p)); /* before any name is given */
    player_start(p);
    player_choose(p, "High scores");
    assert_contains(player_row(p, "1. Player")->help, "Normal, won");
}

static const char *save_path(player *p, const char *name) {
    const profile *saves = &p->app->profile;
    return scratch_format(&p->home, "games/%s/%s/%s", saves->game.text, saves->saves.text, name);
}

static void choose_in_pause(player *p, const char *row) {
    player_press(p, SDL_SCANCODE_ESCAPE);
    player_choose(p, row);
}

static void a_slot_shows_its_place_and_asks_before_it_is_replaced(void **state) {
    player *p = *state;
    player_start(p);
    scratch_write(&p->home, save_path(p, "slot-2.save"), "something else");
    player_stop(p);
    player_start(p);
    assert_contains(p->app->gui.notice, "A save cannot be read");
    errand_enter_field(p);
    choose_in_pause(p, "Save game");
    player_choose(p, "Slot 1");
    assert_string_equal(player_row(p, "Slot 1")->value, "field");
    player_choose(p, "Slot 1");
    player_choose(p, "Keep it");
    assert_string_equal(player_row(p, "Slot 2")->value, "Damaged");
    player_choose(p, "Slot 2");
    assert_contains(p->app->gui.notice, "set aside");
    assert_string_equal(player_row(p, "Slot 2")->value, "field");
}

static void a_save_that_came_while_the_question_was_open_is_asked_about_too(void **state) {
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    choose_in_pause(p, "Save game");
    player_choose(p, "Slot 1");
    player_choose(p, "Slot 1");
    save_label there;
    saves_read_label(&p->app->profile, SLOT_FIRST_NUMBERED, &there, &p->log);
    mem_free(p->app->profile.memory, there.picture);
    save_request other = {.slot = SLOT_FIRST_NUMBERED, .given_up = there.id};
    assert_true(saves_write(&p->app->profile, p->app->game, p->app->session.campaign, &other, &p->log));
    player_choose(p, "Replace it");
    assert_string_equal(player_screen(p), "Slot 1");
    player_choose(p, "Replace it");
    assert_string_equal(player_screen(p), "Save game");
}

static void quitting_or_closing_asks_first_when_the_game_cannot_be_saved(void **state) {
    player *p = *state;
    scratch_write(&p->home, "games", "a file in the folder's way");
    player_start(p);
    errand_enter_field(p);
    for (int i = 0; i < 2; i++) {
        player_send(p, (SDL_Event){.type = SDL_QUIT});
        assert_string_equal(player_screen(p), "The game was not saved");
    }
    player_choose(p, "Back");
    assert_string_equal(player_screen(p), "field");
    choose_in_pause(p, "Quit");
    assert_contains(player_menu(p)->menu.body, "games");
    player_choose(p, "Leave without saving");
    assert_false(player_frame(p));
    assert_true(player_stop(p));
}

static void a_signal_asks_nothing_and_rescues_a_game_that_cannot_be_saved(void **state) {
    static volatile sig_atomic_t stop;
    player *p = *state;
    p->options.stop = &stop;
    scratch_write(&p->home, "games", "a file in the folder's way");
    player_start(p);
    errand_enter_field(p);
    player_tap(p, SDL_SCANCODE_UP);
    stop = 1;
    assert_false(player_frame(p));
    const char *usual = scratch_format(&p->home, "%s", platform_temporary_folder());
    SDL_setenv("TMPDIR", p->home.path, 1);
    assert_false(player_stop(p));
    SDL_setenv("TMPDIR", usual, 1);
    const char *told = report_text(&p->log, report_count(&p->log) - 1);
    assert_contains(told, "saved here instead");
    const char *rescued = scratch_format(&p->home, "%.*s", (int)(strstr(told, ": warning") - told), told);
    stop = 0;
    player_start(p);
    player_drop(p, rescued);
    assert_string_equal(player_screen(p), "field");
    assert_int_equal(errand_var(p, "score"), 10);
}

static void a_dropped_save_is_not_recorded_over_the_attempt(void **state) {
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    const char *save = scratch_path(&p->home, save_path(p, "autosave.save"));
    player_stop(p);
    p->options.level = "finale";
    p->options.record = scratch_path(&p->home, "finale.replay");
    player_start(p);
    player_drop(p, save);
    assert_string_equal(player_screen(p), "field");
    assert_true(player_stop(p));
    p->options.replay = p->options.record;
    p->options.record = p->options.level = NULL;
    player_start(p);
    assert_string_equal(play_level(session_play(&p->app->session))->info->name, "finale");
}

static void restarting_and_leaving_ask_first(void **state) {
    static const char *const rows[][3] = {{"Restart level", "Restart", "field"}, {"Leave level", "Leave", "map"}};
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        player_tap(p, SDL_SCANCODE_UP);
        choose_in_pause(p, rows[i][0]);
        player_press(p, SDL_SCANCODE_RETURN); /* the same slip again */
        assert_string_equal(player_screen(p), "Paused");
        assert_int_equal(errand_var(p, "score"), 10);
        player_choose(p, rows[i][0]);
        player_choose(p, rows[i][1]);
        assert_string_equal(player_screen(p), rows[i][2]);
        assert_int_equal(errand_var(p, "score"), 0);
    }
}

static void loading_asks_first_after_half_a_minute_of_unsaved_play(void **state) {
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    player_press(p, SDL_SCANCODE_F5);
    player_tap(p, SDL_SCANCODE_UP);
    player_idle(p, 31);
    choose_in_pause(p, "Load game");
    player_choose(p, "Quick save");
    assert_string_equal(player_screen(p), "Load the save?");
    while (p->app->gui.top->below)
        player_press(p, SDL_SCANCODE_ESCAPE);
    player_press(p, SDL_SCANCODE_F9);
    assert_int_equal(errand_var(p, "score"), 10);
    player_choose(p, "Load");
    assert_int_equal(errand_var(p, "score"), 0);
    player_press(p, SDL_SCANCODE_F9);
    assert_string_equal(player_screen(p), "field");
}

static void ending_a_long_attempt_at_a_lone_level_asks_first(void **state) {
    player *p = *state;
    p->options.level = "field";
    player_start(p);
    player_idle(p, 31);
    player_drop(p, scratch_format(&p->home, "%s/levels/finale.tmx", p->game->options.game));
    player_choose(p, "Back");
    player_send(p, (SDL_Event){.type = SDL_QUIT});
    player_choose(p, "Back");
    assert_string_equal(player_screen(p), "field");
    choose_in_pause(p, "Title screen");
    player_choose(p, "End it");
    assert_string_equal(player_screen(p), "Title");
}

static void a_win_outlives_going_back_to_an_old_quick_save(void **state) {
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    player_press(p, SDL_SCANCODE_F5);
    player_tap(p, SDL_SCANCODE_UP);
    errand_win(p, "Finished: field");
    player_choose(p, "Go on");
    player_press(p, SDL_SCANCODE_F9);
    assert_int_equal(errand_var(p, "score"), 0);
    assert_true(player_stop(p));
    player_start(p);
    player_choose(p, "Load game");
    player_choose(p, "Kept save");
    assert_non_null(campaign_record(p->app->session.campaign, "field"));
    assert_int_equal(errand_var(p, "score"), 10);
}

static void closing_on_the_last_death_keeps_the_score(void **state) {
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    errand_lose_a_life(p);
    errand_try_again(p);
    player_tap(p, SDL_SCANCODE_UP);
    errand_lose_a_life(p);
    assert_true(player_stop(p));
    player_start(p);
    player_choose(p, "High scores");
    assert_string_equal(player_row(p, "1. Player")->value, "10");
}

static void a_long_save_can_be_rewound_to_its_start_once_it_is_prepared(void **state) {
    player *p = *state;
    p->options.level = "field";
    player_start(p);
    player_idle(p, 3000);
    player_press(p, SDL_SCANCODE_F5);
    int32_t saved = player_world(p)->now.tick;
    player_press(p, SDL_SCANCODE_F9);
    session *s = &p->app->session;
    assert_false(play_is_prepared(session_play(s)));
    assert_true(session_seek(s, -saved));
    assert_in_range(session_tick(s), saved - 2, saved);
    PLAYER_UNTIL(p, play_is_prepared(session_play(s)));
    assert_true(session_seek(s, -session_tick(s)));
    assert_int_equal(session_tick(s), 0);
}

static void a_long_recording_plays_on_after_a_quick_load_and_stays_whole(void **state) {
    player *p = *state;
    p->options.level = "field";
    p->options.record = scratch_path(&p->home, "long.replay");
    player_start(p);
    player_idle(p, 3000);
    player_press(p, SDL_SCANCODE_F5);
    int32_t saved = player_world(p)->now.tick;
    player_press(p, SDL_SCANCODE_F9);
    assert_false(play_is_prepared(session_play(&p->app->session)));
    player_tap(p, SDL_SCANCODE_UP);
    assert_true(player_stop(p));
    p->options.replay = p->options.record;
    p->options.record = p->options.level = NULL;
    player_start(p);
    assert_true(session_seek(&p->app->session, 2 * saved));
    assert_int_equal(errand_var(p, "score"), 10);
}

static void a_save_whose_map_changed_says_that_the_level_restarts(void **state) {
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    player_stop(p);
    small_game_map(p->game, "field", "h.\n##\n", "h=hero");
    player_start(p);
    player_choose(p, "Continue");
    assert_contains(player_menu(p)->menu.body, "level restarts");
    player_choose(p, "OK");
    assert_string_equal(player_screen(p), "field");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ERRAND_CASE(a_quick_save_comes_back_and_a_death_cannot_replace_it),
        ERRAND_CASE(closing_the_window_saves_the_very_tick),
        ERRAND_CASE(a_win_is_saved_and_recorded_and_the_ending_follows_the_last),
        ERRAND_CASE(a_slot_shows_its_place_and_asks_before_it_is_replaced),
        ERRAND_CASE(a_save_that_came_while_the_question_was_open_is_asked_about_too),
        ERRAND_CASE(quitting_or_closing_asks_first_when_the_game_cannot_be_saved),
        ERRAND_CASE(a_signal_asks_nothing_and_rescues_a_game_that_cannot_be_saved),
        ERRAND_CASE(a_dropped_save_is_not_recorded_over_the_attempt),
        ERRAND_CASE(restarting_and_leaving_ask_first),
        ERRAND_CASE(loading_asks_first_after_half_a_minute_of_unsaved_play),
        ERRAND_CASE(ending_a_long_attempt_at_a_lone_level_asks_first),
        ERRAND_CASE(a_win_outlives_going_back_to_an_old_quick_save),
        ERRAND_CASE(closing_on_the_last_death_keeps_the_score),
        ERRAND_CASE(a_long_save_can_be_rewound_to_its_start_once_it_is_prepared),
        ERRAND_CASE(a_long_recording_plays_on_after_a_quick_load_and_stays_whole),
        ERRAND_CASE(a_save_whose_map_changed_says_that_the_level_restarts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
