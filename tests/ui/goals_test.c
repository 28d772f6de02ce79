/* What there is to beat: secrets, target times and the scores that a game comes with. */
#include "support/errand.h"

static void the_results_and_the_records_show_secrets_and_the_target(void **state) {
    player *p = *state;
    small_game_file(p->game, "actors/goals.lua",
                    "actor 'nook' { secret = true, touch = function(self) self:kill() end,\n"
                    "  box = { width = 40, height = 16 } }\n"
                    "level 'field' { target_time = 60 } patch.level 'finale' { target_time = 1 }");
    small_game_map(p->game, "field", "nh.......n\n##########\n", "h=hero n=nook");
    player_start(p);
    errand_enter_field(p);
    errand_win(p, "Finished: field");
    assert_string_equal(player_row(p, "Secrets")->value, "1 of 2");
    assert_string_equal(player_row(p, "Target 1:00.00")->value, "Met!");
    player_choose(p, "Go on");
    player_press(p, SDL_SCANCODE_ESCAPE);
    player_choose(p, "Records");
    assert_string_equal(player_row(p, "field")->help, "Secrets: 1 of 2   Target 1:00.00 met");
    player_choose(p, "Back");
    player_choose(p, "Resume");
    player_press(p, SDL_SCANCODE_X);
    player_reach(p, "finale");
    PLAYER_UNTIL(p, player_world(p)->now.tick > TICKS_PER_SECOND);
    errand_win(p, "Finished: finale");
    assert_contains(player_row(p, "Target 0:01.00")->value, "Missed by 0:0");
}

static void a_level_with_no_results_runs_on_into_the_map_or_the_ending(void **state) {
    player *p = *state;
    small_game_file(p->game, "actors/goals.lua",
                    "level 'field' { results = false } patch.level 'finale' { results = false }");
    player_start(p);
    errand_enter_field(p);
    errand_win(p, "map");
    player_press(p, SDL_SCANCODE_X);
    player_reach(p, "finale");
    errand_win(p, "Ending");
    assert_int_equal(p->app->session.outcome, GAME_WON);
    assert_non_null(campaign_record(p->app->session.campaign, "finale"));
}

static void a_players_score_takes_its_rank_and_the_lowest_seeded_one_gives_way(void **state) {
    player *p = *state;
    small_game_file(p->game, "actors/scores.lua",
                    "local all = {} for i = 1, 10 do all[i] = { name = 'Old ' .. i, score = 13 - i } end\n"
                    "game { high_scores = all }");
    player_start(p);
    player_choose(p, "High scores");
    assert_string_equal(player_row(p, "10. Old 10")->value, "3");
    player_choose(p, "Back");
    errand_enter_field(p);
    player_tap(p, SDL_SCANCODE_UP);
    errand_win(p, "Finished: field");
    player_choose(p, "Go on");
    player_press(p, SDL_SCANCODE_X);
    player_reach(p, "finale");
    errand_win(p, "Finished: finale");
    player_choose(p, "Go on");
    PLAYER_UNTIL(p, (player_press(p, SDL_SCANCODE_RETURN), strcmp(player_screen(p), "High scores") == 0));
    const menu *m = &player_menu(p)->menu;
    assert_string_equal(m->rows[m->selected].label, "4. Player");
    assert_string_equal(m->rows[9].label, "10. Old 9");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_results_and_the_records_show_secrets_and_the_target, errand_set_up,
                                        errand_tear_down),
        ERRAND_CASE(a_level_with_no_results_runs_on_into_the_map_or_the_ending),
        cmocka_unit_test_setup_teardown(a_players_score_takes_its_rank_and_the_lowest_seeded_one_gives_way,
                                        errand_set_up, errand_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
