/* The way through a game: lives, endings, replays and failures. */
#include "support/errand.h"

#include "base/hash.h"
#include "base/random.h"
#include "game/profile/saves.h"
#include "ui/view/widgets.h"

static void a_death_costs_a_life_and_the_last_leads_to_the_high_scores(void **state) {
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    player_tap(p, SDL_SCANCODE_UP);
    errand_lose_a_life(p);
    errand_try_again(p);
    assert_int_equal(errand_var(p, "lives"), 1);
    assert_int_equal(errand_var(p, "score"), 0);
    player_tap(p, SDL_SCANCODE_UP);
    errand_lose_a_life(p);
    errand_try_again(p);
    assert_string_equal(player_screen(p), "Game over");
    player_choose(p, "Go on");
    player_send(p, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "Zoëé"}});
    player_press(p, SDL_SCANCODE_BACKSPACE);
    player_press(p, SDL_SCANCODE_Z); /* is jump, but here only a letter */
    player_press(p, SDL_SCANCODE_RETURN);
    assert_string_equal(player_row(p, "1. Zoë")->value, "10");
}

static void unlimited_lives_make_a_death_free(void **state) {
    player *p = *state;
    scratch_write(&p->home, "settings.txt", "version = 1\nunlimited_lives = on\ngame_speed = 90");
    player_start(p);
    errand_enter_field(p);
    errand_lose_a_life(p);
    errand_try_again(p);
    assert_int_equal(errand_var(p, "lives"), 2);
    assert_int_equal(play_assists_had(session_play(&p->app->session)).speed_percent, 90);
}

static void the_box_after_a_death_keeps_to_the_other_half_of_the_view(void **state) {
    player *p = *state;
    static const char *const maps[] = {"h\n#\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n",
                                       ".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\nh\n#\n"};
    for (size_t is_low = 0; is_low < COUNT_OF(maps); is_low++) {
        small_game_map(p->game, "field", maps[is_low], "h=hero");
        p->options.level = "field";
        player_start(p);
        errand_lose_a_life(p);
        for (int32_t i = 0; i < TICKS_PER_SECOND / 2; i++)
            player_frame(p);
        const bitmap *canvas = &p->app->gui.renderer->canvas;
        int32_t heading = 0;
        while (heading < canvas->width * canvas->height && canvas->pixels[heading] != INK_ACCENT)
            heading++;
        assert_int_equal(heading / canvas->width / (canvas->height / 2), !is_low);
        player_stop(p);
    }
}

static void rewinding_undoes_a_death(void **state) {
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    player_tap(p, SDL_SCANCODE_UP);
    errand_lose_a_life(p);
    player_hold(p, SDL_SCANCODE_R, true);
    PLAYER_UNTIL(p, player_world(p)->now.tick == 0);
    player_hold(p, SDL_SCANCODE_R, false);
    PLAYER_UNTIL(p, player_world(p)->now.tick > 3);
    assert_non_null(world_hero(player_world(p)));
    assert_int_equal(errand_var(p, "lives"), 2);
    assert_int_equal(errand_var(p, "score"), 0);
}

static void the_menu_opens_over_the_ending_and_leaving_it_keeps_the_score(void **state) {
    player *p = *state;
    static const char *const ways_out[] = {"Skip the ending", "Title screen"};
    for (size_t i = 0; i < COUNT_OF(ways_out); i++) {
        player_start(p);
        if (i == 0) {
            player_choose(p, "New game");
            player_choose(p, "Normal");
        } else {
            player_choose(p, "Continue");
        }
        player_tap(p, SDL_SCANCODE_UP);
        player_press(p, SDL_SCANCODE_X);
        player_reach(p, "finale");
        errand_win(p, "Finished: finale");
        player_choose(p, "Go on");
        player_press(p, SDL_SCANCODE_ESCAPE);
        player_choose(p, "Resume");
        assert_string_equal(player_screen(p), "Ending");
        player_press(p, SDL_SCANCODE_ESCAPE);
        player_choose(p, ways_out[i]);
        assert_string_equal(player_screen(p), "Your name");
        player_stop(p);
    }
}

/* The hash of the ink in the canvas's top left corner. */
static uint64_t counters_hash(const player *p) {
    const bitmap *canvas = &p->app->gui.renderer->canvas;
    uint64_t hash = HASH_START;
    for (int32_t i = 0; i < 24 * 24; i++)
        hash = hash_bytes(hash, &(bool){*bitmap_at(canvas, i % 24, i / 24) == INK_BRIGHT}, sizeof(bool));
    return hash;
}

/* The box and the counter both show the lives that the next try starts with. */
static void the_counter_takes_a_life_off_as_soon_as_the_box_does(void **state) {
    player *p = *state;
    small_game_file(p->game, "actors/hud.lua", "hud 'lives' { order = -1 } patch.hud 'score' { anchor = 'top_right' }");
    player_start(p);
    errand_enter_field(p);
    PLAYER_UNTIL(p, p->app->gui.fade_left_ns <= 0 && player_frame(p));
    uint64_t with_two = counters_hash(p);
    errand_lose_a_life(p);
    uint64_t when_dead = counters_hash(p);
    errand_try_again(p);
    PLAYER_UNTIL(p, p->app->gui.fade_left_ns <= 0 && player_frame(p));
    assert_int_equal(errand_var(p, "lives"), 1);
    assert_true(when_dead != with_two && when_dead == counters_hash(p));
}

static void a_scripts_error_pauses_on_its_file_and_line(void **state) {
    player *p = *state;
    player_start(p);
    errand_enter_field(p);
    player_press(p, SDL_SCANCODE_V);
    player_reach(p, "Something went wrong");
    assert_contains(player_menu(p)->menu.body, "actors/test.lua:3: ");
    assert_contains(player_menu(p)->menu.body, "the boiler burst");
    player_choose(p, "Go back two seconds");
    player_tap(p, SDL_SCANCODE_UP);
    assert_int_equal(errand_var(p, "score"), 10);
    assert_true(player_stop(p));
    assert_contains(report_text(&p->log, 0), "the boiler burst");
}

static void a_level_that_will_not_load_leads_back_to_the_map(void **state) {
    player *p = *state;
    small_game_file(p->game, "levels/field.tmx", "<map");
    player_start(p);
    player_choose(p, "New game");
    player_choose(p, "Hard");
    player_press(p, SDL_SCANCODE_Z);
    player_reach(p, "Something went wrong");
    assert_contains(player_menu(p)->menu.body, "levels/field.tmx");
    player_press(p, SDL_SCANCODE_ESCAPE);
    player_tap(p, SDL_SCANCODE_UP);
    assert_string_equal(player_screen(p), "map");
    assert_int_equal(player_world(p)->start.difficulty, DIFFICULTY_HARD);
}

/* A win of "field" with a score of 10, and after it the start of another attempt. */
static const char *record_a_win(player *p) {
    const char *path = p->options.record = scratch_format(&p->home, "%s/win.replay", p->game->options.game);
    p->options.level = "field";
    player_start(p);
    player_tap(p, SDL_SCANCODE_UP);
    errand_win(p, "Finished: field");
    player_choose(p, "Play again");
    assert_int_equal(saves_newest(&p->app->profile, &p->log), NONE);
    assert_true(player_stop(p));
    p->options.record = p->options.level = NULL;
    return path;
}

static void a_replay_can_be_stepped_and_taken_over(void **state) {
    player *p = *state;
    p->options.replay = record_a_win(p);
    player_start(p);
    player_press(p, SDL_SCANCODE_UP);
    player_reach(p, "Replay ended");
    assert_int_equal(player_world(p)->now.status, STATUS_WON);
    player_press(p, SDL_SCANCODE_HOME);
    player_press(p, SDL_SCANCODE_RIGHT);
    player_press(p, SDL_SCANCODE_RIGHT);
    player_press(p, SDL_SCANCODE_LEFT);
    assert_int_equal(player_world(p)->now.tick, 1);
    player_click(p, p->app->gui.renderer->page->width - 1, p->app->gui.renderer->page->height - 1);
    assert_int_equal(player_world(p)->now.status, STATUS_WON);
    player_press(p, SDL_SCANCODE_LEFT);
    player_press(p, SDL_SCANCODE_ESCAPE);
    player_choose(p, "Play from here");
    player_tap(p, SDL_SCANCODE_UP);
    assert_int_equal(errand_var(p, "score"), 20);
}

static void a_replay_that_no_longer_matches_fails_the_program(void **state) {
    player *p = *state;
    p->options.replay = record_a_win(p);
    small_game_mod_file(p->game, 1, "actors/lazy.lua", "patch 'hero' { tick = false }");
    player_start(p);
    player_reach(p, "The replay cannot go on");
    assert_false(player_stop(p));
    assert_contains(report_first_error(&p->log), "tick");
}

static void an_idle_title_plays_a_demo_and_comes_back(void **state) {
    player *p = *state;
    record_a_win(p);
    errand_configure(p, "title_screen = { demos = { 'win.replay' } }");
    player_start(p);
    p->now_ns += MILLISECONDS(15000);
    player_reach(p, "Demo");
    player_reach(p, "Title");
    assert_null(p->app->session.campaign);
    assert_true(player_row(p, "Continue")->disabled);
}

static void a_demo_that_no_longer_matches_is_never_started(void **state) {
    player *p = *state;
    record_a_win(p);
    small_game_file(p->game, "actors/drift.lua", "patch 'hero' { move = { x = 1 } }");
    errand_configure(p, "title_screen = { demos = { 'win.replay' } }");
    player_start(p);
    p->now_ns += MILLISECONDS(15000);
    player_frame(p);
    assert_string_equal(player_screen(p), "Title");
    assert_contains(report_text(&p->log, 0), "no longer matches");
}

static void the_title_answers_while_a_long_demo_is_vetted(void **state) {
    player *p = *state;
    p->options.record = scratch_format(&p->home, "%s/long.replay", p->game->options.game);
    p->options.level = "field";
    player_start(p);
    player_idle(p, 3000);
    assert_true(player_stop(p));
    p->options.record = p->options.level = NULL;
    errand_configure(p, "title_screen = { demos = { 'long.replay' } }");
    player_start(p);
    p->now_ns += MILLISECONDS(15000);
    player_frame(p);
    assert_non_null(p->app->preroll.play);
    player_press(p, SDL_SCANCODE_DOWN);
    assert_null(p->app->preroll.play);
    assert_string_equal(player_screen(p), "Title");
    p->now_ns += MILLISECONDS(15000);
    player_frame(p);
    for (int frames = 0; p->app->preroll.play; frames++) /* the clock stands, or the next demo would fall due */
        assert_true(ui_frame(p->app, p->now_ns) != UI_QUIT && frames < 10000);
    assert_string_equal(player_screen(p), "Demo");
}

static void running_out_of_memory_in_play_leaks_nothing(void **state) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_F5,   SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN,
                                        SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN};
    player *p = *state;
    p->options.level = "field";
    SDL_setenv("SDL_AUDIODRIVER", "none", 1); /* closing a device takes longer than all the rest */
    for (long spared = 0, used = 1; spared < used; spared++) {
        player_start(p);
        p->app->session.paused = true;
        long before = p->memory.calls;
        p->memory.fail_at = before + spared + 1;
        for (size_t i = 0; i < COUNT_OF(keys) && !p->app->gui.quitting; i++)
            player_press(p, keys[i]);
        bool well = player_stop(p);
        assert_int_equal(well, p->log.errors == 0);
        used = p->memory.calls - before + (p->memory.calls >= p->memory.fail_at);
    }
}

static void no_run_of_keys_breaks_the_screens(void **state) {
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_Z,      SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,
        SDL_SCANCODE_UP,     SDL_SCANCODE_LEFT,   SDL_SCANCODE_ESCAPE, SDL_SCANCODE_X,    SDL_SCANCODE_C,
        SDL_SCANCODE_V,      SDL_SCANCODE_F5,     SDL_SCANCODE_F9};
    player *p = *state;
    player_install(p, "bad/game.lua", "nonsense");
    player_install(p, "big/game.lua", "game { view = { width = 640, height = 400 } }");
    uint64_t seed = 1;
    player_start(p);
    for (int i = 0; i < 300; i++) {
        player_press(p, keys[random_between(&seed, 0, COUNT_OF(keys) - 1)]);
        if (p->app->gui.quitting) {
            assert_true(player_stop(p));
            player_start(p);
        }
        assert_non_null(p->app->gui.top);
        assert_int_equal(report_count(&p->app->gui.problems), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ERRAND_CASE(no_run_of_keys_breaks_the_screens),
        ERRAND_CASE(a_death_costs_a_life_and_the_last_leads_to_the_high_scores),
        ERRAND_CASE(unlimited_lives_make_a_death_free),
        ERRAND_CASE(the_box_after_a_death_keeps_to_the_other_half_of_the_view),
        ERRAND_CASE(rewinding_undoes_a_death),
        ERRAND_CASE(the_menu_opens_over_the_ending_and_leaving_it_keeps_the_score),
        ERRAND_CASE(the_counter_takes_a_life_off_as_soon_as_the_box_does),
        ERRAND_CASE(a_scripts_error_pauses_on_its_file_and_line),
        ERRAND_CASE(a_level_that_will_not_load_leads_back_to_the_map),
        ERRAND_CASE(a_replay_can_be_stepped_and_taken_over),
        ERRAND_CASE(a_replay_that_no_longer_matches_fails_the_program),
        ERRAND_CASE(an_idle_title_plays_a_demo_and_comes_back),
        ERRAND_CASE(a_demo_that_no_longer_matches_is_never_started),
        ERRAND_CASE(the_title_answers_while_a_long_demo_is_vetted),
        ERRAND_CASE(running_out_of_memory_in_play_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
